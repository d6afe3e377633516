// Shows one part of a burn from frame to frame. It makes a front when the part's turn has come, and another whenever the
// surface has moved or changed too much for the last.

import { trySetUp } from '../../core/scheduler.js';
import type { Box } from '../../dom/box.js';
import type { Cleanup } from '../../dom/cleanup.js';
import { type Point, areaOf, contains, grown, intersection, overlap, windowBox } from '../../dom/rects.js';
import type { BurnPart } from '../part.js';
import { EdgeSpeed } from './edge-speed.js';
import { Front, type FrontSettings, fitsOneFront } from './front.js';
import { SCROLL_SLACK, type Stage, type StageRequest, findStage } from './stage.js';
import type { Surface } from './surface.js';

/** The space that flames need around what burns, in multiples of their height. */
const [BESIDE, ABOVE, BELOW] = [0.6, 1.4, 0.2];

/** All that fixes a part's edge. A burn that takes the part over half-way keeps it. */
export interface Look extends FrontSettings {
  /** That of the whole burn, from whole to gone. */
  duration: number;
  /** The fires that later calls have started, which a new front needs again. */
  laterFires: { point: Point; fraction: number }[];
}

/** A lick of flame that sets the part alight, in the coordinates of its stage. */
export interface Leap {
  from: Point;
  to: Point;
  /** It sets out this many milliseconds before the part's turn. */
  lead: number;
}

/** The area of the viewport that a stage must cover for the part of a surface that is in view. */
export function stageAreaFor(rect: Box, inView: Box, flameHeight: number): Box {
  const burning = areaOf(rect) ? intersection(rect, grown(inView, SCROLL_SLACK)) : inView;
  return grown(burning, BESIDE * flameHeight, ABOVE * flameHeight, BELOW * flameHeight);
}

export class PartView {
  leap: Leap | undefined;
  /** It has one from when its turn has come. */
  surface: Surface | undefined;
  front: Front | undefined;
  needsFront = false;
  /**
   * A view that has this keeps its front only while the edge is in sight, and calls this where it has none. Any other
   * keeps its front and its stage to the end.
   */
  showWithoutFront: ((fraction: number) => void) | undefined;
  /** The fraction that was last shown, with a front or without. */
  private shownFraction: number | undefined;
  private fraction: number;
  private readonly speed: EdgeSpeed;
  private releaseStage: Cleanup | undefined;
  /** What the last burn of the same element showed. */
  private earlier: BurnPart['view'];
  /** The later fires leave nothing once this fraction of the first fire's way has gone. */
  private lastFraction = 1;

  constructor(
    readonly part: BurnPart,
    private readonly createSurface: () => Surface,
    readonly look: Look,
    private readonly request: StageRequest,
    public stage?: Stage,
  ) {
    this.speed = new EdgeSpeed((this.fraction = part.fraction));
    this.releaseStage = stage?.hold();
    [this.earlier, part.view] = [part.view, this];
  }

  /** Whether it still is what shows its part. */
  get isCurrent(): boolean {
    return this.part.view === this;
  }

  /** Whether it has nothing to do until it is told of a change. */
  get isIdle(): boolean {
    const waitsForTurn = !!this.part.burn.playhead.rate && this.fraction % 1 === 0;
    return !!this.showWithoutFront && !this.front && !this.needsFront && !waitsForTurn;
  }

  get wantsFrames(): boolean {
    if (!this.showWithoutFront || this.needsFront || this.front?.hasMoved || this.speed.rate) return true;
    return !!this.part.burn.playhead.rate || this.part.fraction !== this.shownFraction;
  }

  /** About how far the front has moved since it was drawn, in CSS pixels. It is infinite before the first time. */
  get lag(): number {
    const { width = 0, height = 0 } = this.surface?.inView ?? {};
    const isVertical = !this.look.point && /top|bottom/.test(this.look.from);
    if (!this.front?.isShown) return Infinity;
    return Math.abs(this.fraction - (this.shownFraction ?? 0)) * (isVertical ? height : Math.max(width, height));
  }

  /** Reads the layout, and changes nothing in it. `areaOfStage` tells where a stage is. */
  measure(areaOfStage: (stage: Stage) => Box): void {
    const { part } = this;
    if (part.touches.length && !this.front && !part.fraction && part.span) {
      // A part that is waiting for the fire to spread to it catches at once.
      part.span = { ...part.span, start: Math.min(part.span.start, part.burn.progress) };
      [this.look.point, this.leap] = [part.touches.shift(), undefined];
    }
    this.needsFront = false;
    if (!this.front && !this.hasEdge) return;
    if (this.surface) this.surface.measure();
    else this.surface = this.createSurface();
    const isFollowed = this.stage && this.front?.follow(areaOfStage(this.stage)) && !this.hasLeftAnchor();
    this.needsFront = !isFollowed && areaOf(this.surface.inView) > 0;
  }

  /** Makes a front if one is needed, as far as this frame's budget for set-up allows. */
  setUp(): void {
    const { surface } = this;
    if (!this.needsFront || !surface) return;
    // Each is about half of the work, so on a slow device they get a frame each.
    if (trySetUp(() => this.openStage(surface))) trySetUp(() => this.makeFront(surface));
  }

  /** Completes a part that has come all the way, and otherwise lets its flames keep up. */
  advance(now: number): void {
    const { part, look } = this;
    const { burn } = part;
    if (!part.isPresent) return part.abort();
    const fraction = (this.fraction = part.fraction);
    if (this.front && part.touches.length) {
      look.laterFires.push({ point: part.touches.shift() as Point, fraction });
      this.lastFraction = this.front.ignite(look.laterFires[look.laterFires.length - 1]?.point as Point, fraction);
    }
    if (burn.driver === 'clock' && (burn.hides ? fraction >= this.lastFraction : !fraction)) {
      part.complete();
      return void (burn.parts.some(({ phase }) => phase === 'running') || burn.finish());
    }
    const untilTurn = this.millisecondsUntilTurn;
    if (this.leap && untilTurn <= this.leap.lead) {
      const { from, to } = this.leap;
      this.leap = undefined;
      if (untilTurn > 0) this.stage?.invoke((core) => core.addLeap(from, to, untilTurn));
    }
    this.speed.update(fraction, now);
    if (this.showWithoutFront && !(this.hasEdge && this.isNearWindow)) this.dropFront();
    this.front?.advance(fraction, this.rate);
  }

  /** Brings the char and the clip up to date. */
  show(): void {
    const { front, fraction } = this;
    if (front && !front.isWaitingForShape) {
      if (front.isShown && fraction === this.shownFraction && !front.needsShowing) return;
      front.show();
    } else if (!this.showWithoutFront) return;
    else if (fraction !== this.shownFraction) this.showWithoutFront(fraction);
    this.shownFraction = fraction;
    this.dropEarlier();
  }

  /** Where frames stop for its stage, its flames would otherwise stay frozen over the page. */
  putOutFlames(): void {
    if (this.front) this.stage?.invoke((core) => core.onStopped());
  }

  destroy(): void {
    try {
      this.dropFront();
    } finally {
      this.dropEarlier();
    }
  }

  private get hasEdge(): boolean {
    const { burn, fraction } = this.part;
    if (this.showWithoutFront) return fraction % 1 > 0;
    // A framework may wait for a delay of its own before it moves the burn.
    return burn.driver === 'framework' ? fraction !== 1 - burn.goal : this.millisecondsUntilTurn <= 0;
  }

  private get isNearWindow(): boolean {
    const { rect, inView } = this.surface ?? {};
    // One that has just left the window keeps its front, since the visitor may well scroll back.
    return (
      !!rect &&
      !!inView &&
      (areaOf(inView) > 0 || (!overlap(rect, windowBox()) && overlap(rect, grown(windowBox(), SCROLL_SLACK))))
    );
  }

  private get millisecondsUntilTurn(): number {
    const { burn, span } = this.part;
    if (!span) return Infinity;
    const progressLeft = burn.hides ? span.start - burn.progress : burn.progress - span.start - span.length;
    // A rounding error must not keep the first part waiting.
    return Math.floor(progressLeft * burn.duration) + burn.playhead.delayLeft;
  }

  /** The fraction of the part that goes in a millisecond. */
  private get rate(): number {
    const { burn, span } = this.part;
    if (burn.driver === 'framework') return (burn.hides ? 1 : -1) / burn.duration;
    return burn.playhead.rate ? burn.playhead.rate / (span?.length ?? 1) : this.speed.rate;
  }

  /** A library that pins an element fixes it to the window, where a stage that scrolls would trail behind it. */
  private hasLeftAnchor(): boolean {
    return !!this.showWithoutFront && !!this.front?.hasMoved && this.surface?.findAnchor() !== this.stage?.anchor;
  }

  private openStage(surface: Surface): void {
    surface.measure();
    const anchor = this.showWithoutFront ? surface.findAnchor() : this.request.anchor;
    let { stage } = this;
    if (!stage || stage.anchor !== anchor || !contains(stage.area, surface.inView)) {
      const coversAll = this.look.canRest && fitsOneFront(surface.rect);
      const area = stageAreaFor(surface.rect, coversAll ? surface.rect : surface.inView, this.look.flameHeight);
      const releaseOld = this.releaseStage;
      stage = findStage({ ...this.request, anchor, area, reachesOffScreen: coversAll });
      [this.stage, this.releaseStage] = [stage, stage.hold()];
      releaseOld?.();
    }
    stage.open();
  }

  private makeFront(surface: Surface): void {
    const [old, stage] = [this.front, this.stage as Stage];
    const front = (this.front = new Front(surface, stage, this.look));
    this.needsFront = false;
    old?.destroy();
    front.follow(stage.area);
    for (const { point, fraction } of this.look.laterFires) this.lastFraction = front.ignite(point, fraction);
  }

  private dropFront(): void {
    const { front, releaseStage } = this;
    this.front = this.stage = this.releaseStage = this.surface = undefined;
    this.needsFront = false;
    try {
      releaseStage?.();
    } finally {
      front?.destroy();
    }
  }

  private dropEarlier(): void {
    const { earlier } = this;
    this.earlier = undefined;
    earlier?.destroy();
  }
}

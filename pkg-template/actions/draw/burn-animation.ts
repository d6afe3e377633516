// Shows one element's burn from frame to frame. It makes a front when the element's turn has come, and another whenever
// the element has moved or changed too much for the last.

import type { Box } from '../../dom/box.js';
import type { Cleanup } from '../../dom/cleanup.js';
import { type Point, areaOf, contains, grown, intersection } from '../../dom/rects.js';
import type { Burn, BurnView } from '../burn.js';
import { Front, type FrontSettings } from './front.js';
import { VisibleArea, shownBoxOf } from './visible-area.js';
import { SCROLL_SLACK, type Stage, type StageRequest, findStages } from './stage.js';

/** The space that flames need around what burns, in multiples of their height. */
const [BESIDE, ABOVE, BELOW] = [0.6, 1.4, 0.2];

/** How the fraction that is gone changes. Times are those of `performance.now()`. */
export interface Timing {
  from: number;
  to: number;
  start: number;
  end: number;
}

/** A lick of flame that sets the element alight, in the coordinates of its stage. */
export interface Leap {
  from: Point;
  to: Point;
  start: number;
}

/** The area of the viewport that a stage must cover for the part of an element that is in view. */
export function stageAreaFor(rect: Box, inView: Box, flameHeight: number): Box {
  const burning = areaOf(rect) ? intersection(rect, grown(inView, SCROLL_SLACK)) : inView;
  return grown(burning, BESIDE * flameHeight, ABOVE * flameHeight, BELOW * flameHeight);
}

export class BurnAnimation implements BurnView {
  leap: Leap | undefined;
  isDestroyed = false;
  /** It has one from when its turn has come. */
  visibleArea: VisibleArea | undefined;
  needsFront = false;
  front: Front | undefined;
  /** Whether its element had moved on the stage when it was last measured. */
  hasMoved = false;
  /** The fraction that its front was last drawn at. */
  private shownFraction: number | undefined;
  private releaseStage: Cleanup;
  /** The fires that later calls have started, which a new front needs again. */
  private readonly touches: { point: Point; fraction: number }[] = [];
  /** They leave nothing once this fraction of the first fire's way has gone. */
  private lastFraction = 1;

  /** `duration` is the time from whole to gone. */
  constructor(
    public burn: Burn,
    public timing: Timing,
    public duration: number,
    private readonly settings: FrontSettings,
    private readonly request: StageRequest,
    public stage: Stage,
  ) {
    this.releaseStage = stage.hold();
  }

  get fraction(): number {
    if (this.burn.givenFraction !== undefined) return this.burn.givenFraction;
    const { from, to, start, end } = this.timing;
    return from + (to - from) * Math.max(Math.min((performance.now() - start) / (end - start || 1), 1), 0);
  }

  get isShown(): boolean {
    return this.shownFraction !== undefined;
  }

  /** About how far the front has moved since it was drawn, in CSS pixels. */
  get lag(): number {
    const { width = 0, height = 0 } = this.visibleArea?.inView ?? {};
    const isVertical = !this.settings.point && /top|bottom/.test(this.settings.from);
    return Math.abs(this.fraction - (this.shownFraction ?? 0)) * (isVertical ? height : Math.max(width, height));
  }

  /** Reads the layout, and changes nothing in it. */
  measure(now: number, stageArea: Box): void {
    const { givenFraction, touches } = this.burn;
    // An element that is waiting for the fire to spread to it catches at once.
    if (touches.length && now < this.timing.start && !this.front) {
      this.timing = { ...this.timing, start: now, end: now + this.timing.end - this.timing.start };
      [this.settings.point, this.leap] = [touches.shift(), undefined];
    }
    const hasBegun = givenFraction === undefined ? now >= this.timing.start : givenFraction !== this.timing.from;
    if (!hasBegun && !this.front) return;
    if (this.visibleArea) this.visibleArea.measure();
    else this.visibleArea = new VisibleArea(shownBoxOf(this.burn.element));
    const isFollowed = this.front?.follow(stageArea);
    this.hasMoved = !!this.front?.hasMoved;
    this.needsFront = !isFollowed && areaOf(this.visibleArea.inView) > 0;
  }

  makeFront(): void {
    const { visibleArea, settings } = this;
    if (!visibleArea) return;
    visibleArea.measure();
    this.needsFront = false;
    if (!contains(this.stage.area, visibleArea.inView)) {
      const area = stageAreaFor(visibleArea.rect, visibleArea.inView, settings.flameHeight);
      const releaseOld = this.releaseStage;
      this.stage = findStages([{ ...this.request, area }])[0] as Stage;
      this.releaseStage = this.stage.hold();
      releaseOld();
    }
    const old = this.front;
    this.front = new Front(this.burn, visibleArea, this.stage, settings);
    this.shownFraction = undefined;
    old?.destroy();
    this.front.follow(this.stage.area);
    for (const { point, fraction } of this.touches) this.lastFraction = this.front.ignite(point, fraction);
  }

  /** Ends the burn if its time is up, and otherwise lets its flames keep up. */
  advance(now: number): void {
    const { burn } = this;
    const { from, to, start, end } = this.timing;
    if (!burn.element.isConnected) return burn.abort();
    if (now >= end && burn.givenFraction === undefined) return burn.complete();
    if (this.front && burn.touches.length) {
      const touch = { point: burn.touches.shift() as Point, fraction: this.fraction };
      this.touches.push(touch);
      this.lastFraction = this.front.ignite(touch.point, touch.fraction);
    }
    if (burn.hides && this.lastFraction < 1 && this.fraction >= this.lastFraction) return burn.finish();
    if (this.leap && now >= this.leap.start) {
      const { leap } = this;
      this.leap = undefined;
      if (start > now) this.stage.invoke((core) => core.addLeap(leap.from, leap.to, start - now));
    }
    this.front?.advance(this.fraction, (to - from) / (end - start));
  }

  /** Brings the char and the clip up to date. */
  show(): void {
    if (!this.front || this.isDestroyed) return;
    if (this.front.isWaitingForShape) return;
    this.shownFraction = this.fraction;
    this.burn.clip(this.front.show());
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    this.releaseStage();
    this.front?.destroy();
  }
}

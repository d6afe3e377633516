// Shows one element's burn from frame to frame. It makes a front when the element's turn has come, and another whenever
// the element has moved or changed too much for the last.

import type { Box } from '../../dom/box.js';
import type { Cleanup } from '../../dom/cleanup.js';
import { type Point, areaOf, contains, grown, intersection } from '../../dom/rects.js';
import { type BurnView, burnOf } from '../calls/burn.js';
import { Front, type FrontSettings } from './front.js';
import { Sight } from './sight.js';
import { SCROLL_SLACK, type Stage, type StageNeed, findStages } from './stage.js';

/** The room that flames need round what burns, in multiples of their height. */
const [BESIDE, ABOVE, BELOW] = [0.6, 1.4, 0.2];

/** How the share that is gone changes. Times are those of `performance.now()`. */
export interface Course {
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
export function roomFor(rect: Box, inView: Box, flameHeight: number): Box {
  const burning = areaOf(rect) ? intersection(rect, grown(inView, SCROLL_SLACK)) : inView;
  return grown(burning, BESIDE * flameHeight, ABOVE * flameHeight, BELOW * flameHeight);
}

export class BurnAnimation implements BurnView {
  leap: Leap | undefined;
  isDestroyed = false;
  /** It has one from when its turn has come. */
  sight: Sight | undefined;
  needsFront = false;
  front: Front | undefined;
  shownAt = 0;
  private releaseStage: Cleanup;

  /** `duration` is that of the whole way. */
  constructor(
    readonly element: HTMLElement,
    public course: Course,
    public duration: number,
    private readonly settings: FrontSettings,
    private readonly need: StageNeed,
    public stage: Stage,
  ) {
    this.releaseStage = stage.hold();
  }

  get share(): number {
    const { from, to, start, end } = this.course;
    return from + (to - from) * Math.max(Math.min((performance.now() - start) / (end - start || 1), 1), 0);
  }

  /** Reads the layout, and changes nothing in it. */
  measure(now: number, stageArea: Box): void {
    if (now < this.course.start && !this.front) return;
    if (this.sight) this.sight.measure();
    else this.sight = new Sight(this.element);
    const isFollowed = this.front?.follow(stageArea);
    this.needsFront = !isFollowed && areaOf(this.sight.inView) > 0;
  }

  makeFront(): void {
    const { sight, settings } = this;
    if (!sight) return;
    this.needsFront = false;
    if (!contains(this.stage.area, sight.inView)) {
      const area = roomFor(sight.rect, sight.inView, settings.flameHeight);
      const releaseOld = this.releaseStage;
      this.stage = findStages([{ ...this.need, area }])[0] as Stage;
      this.releaseStage = this.stage.hold();
      releaseOld();
    }
    const old = this.front;
    this.front = new Front(this.element, sight, this.stage, settings);
    this.shownAt = 0;
    old?.destroy();
    this.front.follow(this.stage.area);
  }

  /** Ends the burn if its time is up, and otherwise lets its flames keep up. */
  advance(now: number): void {
    const [burn, { from, to, start, end }] = [burnOf(this.element), this.course];
    if (!this.element.isConnected) return burn?.abort();
    if (now >= end) return burn?.complete();
    if (this.leap && now >= this.leap.start) {
      const { leap } = this;
      this.leap = undefined;
      if (start > now) this.stage.call((core) => core.addLeap(leap.from, leap.to, start - now));
    }
    this.front?.advance(this.share, (to - from) / (end - start));
  }

  /** Brings the char and the clip up to date. */
  show(now: number): void {
    this.shownAt = now;
    if (this.front) burnOf(this.element)?.concealment.clip(this.front.show());
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    this.releaseStage();
    this.front?.destroy();
  }
}

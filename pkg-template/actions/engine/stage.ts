// Burns and bursts that are near each other, and alike in look, scale and scroller, share one fire: a stage. It is only
// as large as they need, so a page pays for the area that is alight and not for the number of calls.

import type { Controller } from '../../controller.js';
import type { Box } from '../../dom/box.js';
import { type Cleanup, runCleanups } from '../../dom/cleanup.js';
import { originOf } from '../../dom/clipping.js';
import { removeItem } from '../../dom/lists.js';
import {
  type Point,
  areaOf,
  between,
  boundsOf,
  contains,
  grown,
  intersection,
  moved,
  overlap,
  windowBox,
} from '../../dom/rects.js';
import { floatingHost } from '../../hosts/floating.js';
import { CONTROLLER } from '../../instances.js';
import { coarsenessAt } from '../../runtime/governor.js';
import type { Call } from '../../wasm/simulation.js';
import type { Look } from './look.js';

/** How far a stage may reach above and below the window, so that a little scrolling shows no edge. */
export const SCROLL_SLACK = 200;
/** A stage that nothing holds is looked at this often, and goes when it is dark or has had this long. */
const [CHECK_MS, LONGEST_DYING_MS] = [100, 5000];

/** The flames of this many calls together are taller than those of each, and need this much more room. */
const [CROWD, CROWD_ROOM] = [5, 90];

/** What a burn or a burst needs of a stage. */
export interface StageNeed {
  call: 'burn' | 'burst';
  look: Look;
  flameHeight?: number;
  isOnDark: boolean;
  /** What it scrolls with. */
  anchor: Element | null;
  /** In the viewport. */
  area: Box;
  /** About how much of that will be alight at once, in square pixels. */
  alightArea: number;
}

const stages: Stage[] = [];

/** These are not the fire's business, so calls that differ in them can share one. */
const NOT_OF_THE_FIRE = { from: undefined, duration: undefined };

function keyOf({ call, look, flameHeight, isOnDark }: StageNeed): string {
  return JSON.stringify([call, { ...look.given, ...NOT_OF_THE_FIRE }, flameHeight, isOnDark]);
}

function nearWindow(area: Box): Box {
  const { left, top, width, height } = intersection(area, grown(windowBox(), SCROLL_SLACK / 5, SCROLL_SLACK));
  return between(Math.floor(left), Math.floor(top), Math.ceil(left + width), Math.ceil(top + height));
}

export class Stage {
  /** Resolves when the stage has gone. */
  readonly gone: Promise<void>;
  /** How many times it has been held. */
  holdCount = 0;
  private holders = 0;
  private readonly key: string;
  /** From the anchor's origin, which is kept for when the anchor has left the page. */
  private readonly offset: Box;
  private origin: Point;
  private readonly cleanups: Cleanup[] = [];
  private opened: { controller: Controller; underlay: HTMLElement } | undefined;
  private timer = 0;

  constructor(private readonly need: StageNeed) {
    this.key = keyOf(need);
    this.origin = originOf(need.anchor) ?? { x: 0, y: 0 };
    this.offset = moved(nearWindow(need.area), -this.origin.x, -this.origin.y);
    this.gone = new Promise((resolve) => this.cleanups.push(resolve));
    this.cleanups.push(
      () => removeItem(stages, this),
      () => clearInterval(this.timer),
    );
    stages.push(this);
  }

  /** Where it is in the viewport now. */
  get area(): Box {
    this.origin = originOf(this.need.anchor) ?? this.origin;
    return moved(this.offset, this.origin.x, this.origin.y);
  }

  /** Lies under the flames, and is as large. */
  get underlay(): HTMLElement {
    return this.open().underlay;
  }

  /** The pixels of its bitmap to a CSS pixel. The char need be no sharper. */
  get density(): number {
    return this.open().controller.canvas.width / this.offset.width;
  }

  /** Calls the fire, which is made by the first call. The result is `undefined` once the page has destroyed it. */
  readonly call: Call = (action, argument) => {
    const { controller } = this.open();
    const result = controller.simulation.call(action, argument);
    controller.updatePlayback();
    return result;
  };

  suits(need: StageNeed, key: string): boolean {
    const isStopped = this.opened && !this.opened.controller.playback.isRunning;
    return key === this.key && need.anchor === this.need.anchor && !isStopped;
  }

  /** The stage stays until the result is called, and then until its last flames have gone. */
  hold(): Cleanup {
    this.holders++;
    this.holdCount++;
    clearInterval(this.timer);
    return () => void (--this.holders || this.fadeOut());
  }

  private open(): { controller: Controller; underlay: HTMLElement } {
    if (this.opened) return this.opened;
    const { call, look, flameHeight, alightArea, isOnDark, anchor } = this.need;
    const host = floatingHost(call, () => this.area, anchor === document.documentElement);
    Object.assign(host, {
      flameHeight,
      alightArea,
      checking: 'quiet',
      defaults: { backdrop: isOnDark ? 'dark' : 'light' },
    });
    host.backdrop = () => document.body;
    host.coarseness = coarsenessAt(performance.now());
    const controller = look.createFire(host, { ...look.given, ...NOT_OF_THE_FIRE })[CONTROLLER]();
    if (controller.isDestroyed) runCleanups(this.cleanups);
    else controller.cleanups.push(() => runCleanups(this.cleanups));
    return (this.opened = { controller, underlay: host.underlay });
  }

  private fadeOut(): void {
    const controller = this.opened?.controller;
    if (!controller || controller.isDestroyed) return runCleanups(this.cleanups);
    controller.simulation.call((core) => core.extinguish(false));
    let waited = 0;
    this.timer = window.setInterval(() => {
      waited += CHECK_MS;
      if (!controller.isMoving || waited >= LONGEST_DYING_MS) controller.destroy();
    }, CHECK_MS);
  }
}

/** Joins the needs whose areas overlap. Each cluster has the indices of its needs. */
function findClusters(needs: StageNeed[]): { need: StageNeed; key: string; members: number[] }[] {
  let clusters: ReturnType<typeof findClusters> = [];
  needs.forEach((need, index) => {
    const key = keyOf(need);
    const near = clusters.filter(
      (other) => other.key === key && other.need.anchor === need.anchor && overlap(other.need.area, need.area),
    );
    const area = boundsOf([need.area, ...near.map((other) => other.need.area)]);
    let { alightArea } = need;
    for (const other of near) alightArea += other.need.alightArea;
    clusters = clusters.filter((other) => !near.includes(other));
    clusters.push({
      need: { ...need, area, alightArea },
      key,
      members: [...near.flatMap((other) => other.members), index],
    });
  });
  return clusters;
}

function findStage(need: StageNeed, key: string): Stage {
  const alike = stages.filter((stage) => stage.suits(need, key));
  const roomy = alike.find((stage) => contains(stage.area, nearWindow(need.area)));
  if (roomy) return roomy;
  // More calls are likely to follow one that has just missed a stage, so each new stage is larger than the last.
  const missed = alike.map((stage) => stage.area).filter((area) => overlap(area, need.area));
  const most = (side: 'width' | 'height') => Math.max(0, ...missed.map((area) => area[side]));
  const area = grown(need.area, most('width') / 2, most('height') / 4);
  return new Stage({ ...need, area, alightArea: (need.alightArea * areaOf(area)) / areaOf(need.area) });
}

/** A stage for each need. The caller must hold each. */
export function findStages(needs: StageNeed[]): Stage[] {
  const found: Stage[] = [];
  for (const { need, key, members } of findClusters(needs)) {
    const area = members.length < CROWD ? need.area : grown(need.area, CROWD_ROOM / 4, CROWD_ROOM, 0);
    const stage = findStage({ ...need, area }, key);
    for (const index of members) found[index] = stage;
  }
  return found;
}

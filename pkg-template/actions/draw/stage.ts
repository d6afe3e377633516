// Burns and bursts that are near each other, and have the same options, scale and scroller, share one fire: a stage. It is only
// as large as they need, so a page pays for the area that is alight and not for the number of calls.

import { createFire } from '../../core/create-fire.js';
import type { Fire } from '../../core/fire.js';
import type { Backdrop } from '../../dom/background.js';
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
import { type TopLayerHost, topLayerHost } from './top-layer.js';
import { coarsenessAt } from '../../core/adaptive-quality.js';
import type { Invoke } from '../../core/wasm/simulation.js';
import type { FlameOptions } from './flame-options.js';

/** How far a stage may reach above and below the window, so that a little scrolling shows no edge. */
export const SCROLL_SLACK = 200;
/** A stage that nothing holds goes when it is dark, or at the latest after this long. */
const MAX_FADE_MS = 5000;

/** The flames of this many calls together are taller than those of each, and need this much more space. */
const [CROWD_SIZE, CROWD_SPACE] = [5, 90];

/** What a burn or a burst needs of a stage. */
export interface StageRequest {
  call: 'burn' | 'burst';
  flames: FlameOptions;
  flameHeight?: number;
  backdrop: Backdrop;
  /** What it scrolls with. */
  anchor: Element | null;
  /** In the viewport. */
  area: Box;
  /** Whether all of that is needed, however far from the window it is. */
  reachesOffScreen?: boolean;
  /** About how much of that will be alight at once, in square pixels. */
  alightArea: number;
}

const stages: Stage[] = [];

/** These do not affect the fire, so calls that differ in them can share one. */
const WITHOUT_TIMING = { from: undefined, duration: undefined };

function keyOf({ call, flames, flameHeight, backdrop }: StageRequest): string {
  return JSON.stringify([call, { ...flames.given, ...WITHOUT_TIMING }, flameHeight, backdrop]);
}

function neededArea({ area, reachesOffScreen }: StageRequest): Box {
  const near = grown(windowBox(), SCROLL_SLACK / 5, reachesOffScreen ? innerHeight + 2 * SCROLL_SLACK : SCROLL_SLACK);
  const { left, top, width, height } = intersection(area, near);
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
  private opened: { fire: Fire; underlay: HTMLElement } | undefined;
  private timer = 0;

  constructor(private readonly request: StageRequest) {
    this.key = keyOf(request);
    this.origin = originOf(request.anchor) ?? { x: 0, y: 0 };
    this.offset = moved(neededArea(request), -this.origin.x, -this.origin.y);
    this.gone = new Promise((resolve) => this.cleanups.push(resolve));
    this.cleanups.push(
      () => removeItem(stages, this),
      () => clearTimeout(this.timer),
    );
    stages.push(this);
  }

  get anchor(): Element | null {
    return this.request.anchor;
  }

  get obeysReducedMotion(): boolean {
    return this.request.flames.resolved.reducedMotion === 'still';
  }

  /** Where it is in the viewport now. */
  get area(): Box {
    this.origin = originOf(this.request.anchor) ?? this.origin;
    return moved(this.offset, this.origin.x, this.origin.y);
  }

  /** Lies under the flames, and is as large. */
  get underlay(): HTMLElement {
    return this.open().underlay;
  }

  /** Bitmap pixels per CSS pixel. The char is drawn no sharper than this. */
  get density(): number {
    return this.open().fire.host.canvas.width / this.offset.width;
  }

  /** Calls the fire, which is made by the first call. The result is `undefined` once the page has destroyed it. */
  readonly invoke: Invoke = (action, argument) => {
    const { fire } = this.open();
    const result = fire.simulation.invoke(action, argument);
    fire.update();
    return result;
  };

  /** Changes what the flames are coloured for, unless the page has given that. */
  suggestBackdrop(backdrop: Backdrop): void {
    if (!this.request.flames.given.backdrop) this.opened?.fire.set({ backdrop }, 'quiet');
  }

  wake(): void {
    this.opened?.fire.update();
  }

  suits(request: StageRequest, key: string): boolean {
    const isStopped = this.opened && !this.opened.fire.playback.isRunning;
    return key === this.key && request.anchor === this.request.anchor && !isStopped;
  }

  /** The stage stays until the result is called, and then until its last flames have gone. */
  hold(): Cleanup {
    this.holders++;
    this.holdCount++;
    clearTimeout(this.timer);
    return () => void (--this.holders || this.fadeOut());
  }

  /** Makes its fire and its canvas, if that has not been done yet. */
  open(): { fire: Fire; underlay: HTMLElement } {
    if (this.opened) return this.opened;
    const { call, flames, flameHeight, alightArea, backdrop, anchor } = this.request;
    const host: TopLayerHost = {
      ...topLayerHost(call, () => this.area, anchor === document.documentElement),
      fuel: { flameHeight, alightArea },
      defaults: { backdrop },
      coarseness: coarsenessAt(performance.now()),
    };
    const fire = createFire(host, { ...flames.given, ...WITHOUT_TIMING }, 'quiet');
    fire.ensureReady();
    if (fire.isDestroyed) runCleanups(this.cleanups);
    else fire.cleanups.push(() => runCleanups(this.cleanups));
    fire.onUpdate = () => !this.holders && !fire.isMoving && fire.destroy();
    return (this.opened = { fire, underlay: host.underlay });
  }

  private fadeOut(): void {
    const fire = this.opened?.fire;
    if (!fire || fire.isDestroyed) return runCleanups(this.cleanups);
    this.timer = window.setTimeout(() => fire.destroy(), MAX_FADE_MS);
    this.invoke((core) => core.extinguish(false));
  }
}

/** Joins the requests whose areas overlap. Each cluster has the indices of its requests. */
function findClusters(requests: StageRequest[]): { request: StageRequest; key: string; members: number[] }[] {
  let clusters: ReturnType<typeof findClusters> = [];
  requests.forEach((request, index) => {
    const key = keyOf(request);
    const near = clusters.filter(
      (other) =>
        other.key === key && other.request.anchor === request.anchor && overlap(other.request.area, request.area),
    );
    const area = boundsOf([request.area, ...near.map((other) => other.request.area)]);
    let { alightArea } = request;
    for (const other of near) alightArea += other.request.alightArea;
    clusters = clusters.filter((other) => !near.includes(other));
    clusters.push({
      request: { ...request, area, alightArea },
      key,
      members: [...near.flatMap((other) => other.members), index],
    });
  });
  return clusters;
}

/** The caller must hold it. */
export function findStage(request: StageRequest, key = keyOf(request)): Stage {
  const alike = stages.filter((stage) => stage.suits(request, key));
  const largeEnough = alike.find((stage) => contains(stage.area, neededArea(request)));
  if (largeEnough) return largeEnough;
  // More calls are likely to follow one that has just missed a stage, so each new stage is larger than the last.
  const missed = alike.map((stage) => stage.area).filter((area) => overlap(area, request.area));
  const most = (side: 'width' | 'height') => Math.max(0, ...missed.map((area) => area[side]));
  const larger = { ...request, area: grown(request.area, most('width') / 2, most('height') / 4) };
  // What lies beyond the window is no part of it, and must not make it seem crowded.
  const growth = areaOf(neededArea(larger)) / (areaOf(neededArea(request)) || 1);
  return new Stage({ ...larger, alightArea: request.alightArea * growth });
}

/** A stage for each request. The caller must hold each. */
export function findStages(requests: StageRequest[]): Stage[] {
  const found: Stage[] = [];
  for (const { request, key, members } of findClusters(requests)) {
    const area = members.length < CROWD_SIZE ? request.area : grown(request.area, CROWD_SPACE / 4, CROWD_SPACE, 0);
    const stage = findStage({ ...request, area }, key);
    for (const index of members) found[index] = stage;
  }
  return found;
}

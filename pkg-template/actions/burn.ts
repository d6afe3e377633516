// The owner of a burn. It has one progress, from whole at 0 to gone at 1, and each of its parts follows that. `burn`,
// `reveal`, `createBurn`, `transition` and Svelte differ only in how they move it. Nothing here imports the engine, so an
// app can load that later.

import { warnOnce } from '../core/errors.js';
import type { Point } from '../dom/rects.js';
import type { BurnSettings } from './burn-options.js';
import { Playhead } from './playhead.js';

/** How long the neighbours take to move, with `collapse`. */
export const LAYOUT_ANIMATION_MS = 260;

/** Who moves the progress. */
export type Driver =
  /** It runs to its end as soon as the engine has planned it. With nobody to see it, it ends at once. */
  | 'clock'
  /** The same, but a framework keeps the time. */
  | 'framework'
  /** The page moves it both ways, for as long as it likes. It always shows. */
  | 'page';

/** What a burn needs of the things that it works on. `BurnPart` tells what these mean. */
export interface Part {
  readonly phase: 'running' | 'complete' | 'ended';
  readonly isPresent: boolean;
  readonly mustCollapse: boolean;
  complete(): void;
  end(): void;
  abort(): void;
  dropView(): void;
}

/** Shows a burn. The engine's has flames, and a burn that the page moves has a straight clip without that. */
export interface BurnView {
  /** Called when the progress has been set, or has begun or ceased to run. */
  update(): void;
  /** Works out the burn's duration, if that has not been done yet. */
  prepare?(): void;
  /** Takes the space of these parts away. The promise, if there is one, resolves when their neighbours have moved. */
  closeGaps?(parts: Part[]): Promise<void> | undefined;
}

export class Burn {
  readonly parts: Part[] = [];
  /** The milliseconds from whole to gone. */
  duration = 0;
  view: BurnView | undefined;
  /** Takes over if the engine fails. Without one, the burn ends then. */
  fallbackView: BurnView | undefined;
  /** Where the call's point is now. */
  locatePoint: (() => Point) | undefined;
  readonly playhead: Playhead;
  private isFinishing = false;
  private endedCount = 0;

  /** Without `hides` it is a reveal, which ends at 0. */
  constructor(
    readonly driver: Driver,
    readonly hides: boolean,
    readonly settings: BurnSettings,
  ) {
    this.playhead = new Playhead(1 - this.goal, () => (this.progress === this.goal ? this.finish() : this.update()));
  }

  get goal(): number {
    return Number(this.hides);
  }

  get progress(): number {
    return this.playhead.progress;
  }

  get isOver(): boolean {
    return this.isFinishing || this.endedCount === this.parts.length;
  }

  seek(progress: number): void {
    if (this.isOver) return;
    this.playhead.stopAt(progress);
    this.update();
  }

  /** At its own goal it finishes, and at the other end it waits. */
  runTo(end: number, delay?: number): void {
    this.guard(() => this.view?.prepare?.());
    if (this.isOver) return;
    this.playhead.runTo(end, this.duration, delay);
    this.update();
  }

  /** All parts reach their end together, and then their promises resolve. */
  finish(movesNeighbours = true): void {
    if (this.isOver) return;
    this.isFinishing = true;
    this.playhead.stopAt(this.goal);
    this.forEachPart((part) => part.complete());
    const end = () => this.forEachPart((part) => part.end());
    const closing = movesNeighbours && this.view?.closeGaps?.(this.parts.filter((part) => part.mustCollapse));
    if (closing) void closing.then(end);
    else end();
  }

  /** Leaves whole all parts that have not ended. */
  cancel(): void {
    this.forEachPart((part) => part.abort());
  }

  /** Must follow anything that may change what is to be seen. */
  update(): void {
    if (this.driver === 'page') this.forEachPart((part) => part.isPresent || part.abort());
    if (!this.isOver) this.guard(() => this.view?.update());
  }

  /** A part has been removed, aborted or taken over by another burn. */
  onPartEnded(): void {
    if (++this.endedCount === this.parts.length) this.playhead.stopAt(this.progress);
  }

  /** If the work fails, this burn goes on without flames, and all others go on with theirs. */
  guard(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    warnOnce(error);
    if (!this.fallbackView || this.view === this.fallbackView) return this.finish(false);
    this.view = this.fallbackView;
    this.update();
  }

  /** A part that fails must not keep the promises of the others waiting. */
  private forEachPart(work: (part: Part) => unknown): void {
    for (const part of this.parts) {
      try {
        work(part);
      } catch (error) {
        warnOnce(error);
      }
    }
  }
}

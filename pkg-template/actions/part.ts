// One of the things that a burn works on: an element, or the picture of a page that is leaving. It has no time of its
// own, only a stretch of the burn's progress.

import { type Cleanup, runCleanups } from '../dom/cleanup.js';
import type { Point } from '../dom/rects.js';
import type { Burn, Part } from './burn.js';
import { clampFraction } from './playhead.js';

/** The burn's progress at which a part is whole, and how much more it takes until it is gone. */
export interface Span {
  start: number;
  length: number;
}

export const WHOLE_SPAN: Span = { start: 0, length: 1 };

export abstract class BurnPart implements Part {
  /** Whether it has reached its end. It never rejects. */
  readonly done: Promise<boolean>;
  /** `complete` means that the front has come all the way. The promise may still be waiting for other parts. */
  phase: Part['phase'] = 'running';
  /** Until it has one, it stays as it was found. */
  span: Span | undefined;
  /** The engine's char and flames for it. A part that takes over shows them until it has its own. */
  view: { destroy(): void } | undefined;
  /** Where later calls have set it alight, in fractions of its bounding rectangle, until the engine takes them. */
  readonly touches: Point[] = [];
  /** These run when it ends. */
  readonly cleanups: Cleanup[] = [];
  private resolve!: (outcome: boolean) => void;

  /** `firstFraction` is how much of it was gone when the burn took it. */
  constructor(
    readonly burn: Burn,
    readonly firstFraction: number,
  ) {
    this.done = new Promise((resolve) => (this.resolve = resolve));
    burn.parts.push(this);
  }

  /** How much of it is gone, from 0 to 1. */
  get fraction(): number {
    const { span } = this;
    if (!span) return this.firstFraction;
    const { progress } = this.burn;
    // A rounding error must leave nothing at the burn's own ends.
    const isAtEnd = progress === this.burn.goal;
    return isAtEnd ? progress : clampFraction((progress - span.start) / span.length);
  }

  abstract get isPresent(): boolean;

  /** Whether it is gone, and is still to give up its space. */
  get mustCollapse(): boolean {
    return false;
  }

  /** Shows only what lies inside this `clip-path`. */
  abstract clip(clipPath: string): void;

  /** The front has come all the way. A part that has left the document is left whole. */
  complete(): void {
    if (this.phase !== 'running') return;
    if (!this.isPresent) return this.abort();
    this.onComplete();
    this.dropView();
    this.phase = 'complete';
  }

  /** Does at once whatever is left to do, and resolves the promise. */
  end(): void {
    try {
      this.complete();
    } finally {
      if (this.phase !== 'ended') {
        this.settle(true);
        this.dropView();
        this.onEnd();
      }
    }
  }

  /** Leaves it whole, unless it has ended. */
  abort(): void {
    if (this.phase === 'ended') return;
    this.settle(false);
    this.dropView();
    this.restore();
  }

  dropView(): void {
    const { view } = this;
    this.view = undefined;
    view?.destroy();
  }

  protected abstract onComplete(): void;
  protected abstract onEnd(): void;
  /** Undoes every change to the page. */
  protected abstract restore(): void;

  protected settle(outcome: boolean): void {
    if (this.phase === 'ended') return;
    this.phase = 'ended';
    this.resolve(outcome);
    this.burn.onPartEnded();
    runCleanups(this.cleanups);
  }
}

/** Resolves to whether every part has reached its end. */
export function outcomeOf(parts: BurnPart[]): Promise<boolean> {
  return Promise.all(parts.map((part) => part.done)).then((outcomes) => outcomes.every(Boolean));
}

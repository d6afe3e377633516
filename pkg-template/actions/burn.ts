// One element's burn or reveal: its promise, and what it does to the element. The engine draws the flames, and without
// the engine a burn ends at once. Nothing here imports the engine, so an app can load that later.

import { warnOnce } from '../core/errors.js';
import { type Cleanup, runCleanups } from '../dom/cleanup.js';
import { sharedWeakMap } from '../dom/lists.js';
import type { Point } from '../dom/rects.js';
import { HeldStyle, canAnimate } from '../dom/style.js';
import type { BurnSettings } from './burn-options.js';
import { lockControl } from './control-lock.js';
import { CLIP_ALL, hiddenStateOf, hide, unhide } from './hidden-state.js';
import { DIALOGS, closeDialogs, reattachFields } from './removal.js';
import { readPoint } from './targets.js';

/** How long the neighbours take to move, with `collapse`. */
export const LAYOUT_ANIMATION_MS = 260;

/** What the engine shows of a burn. A call that reverses the burn takes it over. */
export interface BurnView {
  /** How much of the element is gone, from 0 to 1. */
  readonly fraction: number;
  destroy(): void;
}

const burns = () => sharedWeakMap<Burn>('burns');

/** An element has its burn while that is running, and then for as long as it is burnt. */
export function burnOf(element: Element): Burn | undefined {
  return burns().get(element);
}

/** Leaves an element as its author had it, whether its burn has ended or not. */
export function resetBurn(element: Element): void {
  const burn = burnOf(element);
  burn?.abort();
  burn?.release();
  reattachFields(element);
}

/** These burns end without flames, and all others go on. */
export function endWithError(affected: Burn[], error: unknown): void {
  warnOnce(error);
  for (const burn of affected) burn.end();
}

export function endOnError(affected: Burn[], work: () => unknown): void {
  try {
    work();
  } catch (error) {
    endWithError(affected, error);
  }
}

export class Burn {
  readonly done: Promise<boolean>;
  /** Whether the element takes space that it did not have before the call. */
  readonly isNewInLayout: boolean;
  /** `complete` means that the front has come all the way. The promise may still be waiting for other elements. */
  phase: 'running' | 'complete' | 'ended' = 'running';
  view: BurnView | undefined;
  /** Replaces the clock, for a framework that keeps the time itself. */
  givenFraction: number | undefined;
  /** Called when it reaches its end before its time, or by a given fraction. The engine replaces it with one that animates the layout. */
  finish = (): void => this.end();
  /** Where later calls have set it alight, in fractions of its bounding rectangle, until the engine takes them. */
  readonly touches: Point[] = [];
  private readonly heldStyle: HeldStyle;
  private readonly cleanups: Cleanup[] = [];
  private lastFraction: number;
  private savedClip: string | undefined;
  private stopWatchingDialogs: Cleanup | undefined;
  private resolve!: (outcome: boolean) => void;

  /** It takes over from the element's last burn. `begin` makes the changes to the element. */
  constructor(
    readonly element: HTMLElement,
    readonly hides: boolean,
    readonly settings: BurnSettings,
  ) {
    const [last, state] = [burnOf(element), hiddenStateOf(element)];
    const running = last?.phase === 'running' ? last : undefined;
    this.done = new Promise((resolve) => (this.resolve = resolve));
    this.heldStyle = last?.heldStyle ?? new HeldStyle(element);
    this.view = last?.view;
    this.savedClip = running?.savedClip;
    last?.stopWatchingDialogs?.();
    this.lastFraction = running?.fraction ?? (hides && !state ? 0 : 1);
    this.givenFraction = settings.isDriven ? this.lastFraction : undefined;
    this.isNewInLayout = !hides && (state === 'collapsed' || !(last || state));
    last?.settle(false);
    burns().set(element, this);
  }

  /** How much of the element is gone, from 0 to 1. */
  get fraction(): number {
    return this.givenFraction ?? this.view?.fraction ?? this.lastFraction;
  }

  /** The author's own `clip-path`, which ours hides while it is held. */
  get ownClip(): string {
    return (this.savedClip ??= getComputedStyle(this.element).clipPath);
  }

  begin(): void {
    const { element, hides, settings } = this;
    if (hides && this.lastFraction === 1 && hiddenStateOf(element)) return;
    unhide(element);
    if (!hides) reattachFields(element);
    if (!canAnimate()) return;
    if (!this.view && this.lastFraction === 1) this.clip(CLIP_ALL);
    const unlock =
      hides && !settings.inert && lockControl(element, (event) => settings.point && this.touch(readPoint(event)));
    if (unlock) this.cleanups.push(unlock);
    if (settings.inert) this.makeInert();
  }

  /** The element takes no input, and looks as it did. */
  makeInert(): void {
    if (hiddenStateOf(this.element)) return;
    if (!this.heldStyle.isHeld) this.clip(this.ownClip);
    hide(this.element, 'inert');
  }

  clip(clipPath: string): void {
    this.savedClip = this.ownClip;
    this.heldStyle.set({ clipPath });
  }

  /** Starts another fire at a point of the viewport, if that lies on the element. */
  touch(place: Point | null | undefined): void {
    if (!place) return;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const point = { x: (place.x - left) / width, y: (place.y - top) / height };
    if (Math.min(point.x, point.y) >= 0 && Math.max(point.x, point.y) <= 1) this.touches.push(point);
  }

  setFraction(fraction: number): void {
    if (this.phase !== 'running' || fraction === this.givenFraction) return;
    this.givenFraction = fraction;
    if (fraction === Number(this.hides)) this.finish();
  }

  /** Hides the element, or shows all of it. One that has left the document is left whole. */
  complete(): void {
    if (this.phase !== 'running') return;
    const { element } = this;
    if (!element.isConnected) return this.abort();
    if (!this.hides) unhide(element);
    else if (hiddenStateOf(element) !== 'collapsed') hide(element, 'hidden');
    this.stopShowing();
    this.phase = 'complete';
  }

  /** Takes a burnt element's space away, if the call has asked for that. */
  collapse(): void {
    const isDue = this.phase === 'complete' && this.hides && this.settings.collapse;
    if (isDue && hiddenStateOf(this.element) !== 'collapsed') hide(this.element, 'collapsed');
  }

  /** Does at once whatever is left to do, and resolves the promise. */
  end(): void {
    this.complete();
    if (this.phase === 'ended') return;
    this.collapse();
    this.settle(true);
    if (!this.hides) return this.release();
    this.stopWatchingDialogs = closeDialogs(this.element, () => this.release());
    if (this.element.matches(DIALOGS)) this.leaveClosed();
    else if (!this.settings.keepBurnt) (canAnimate() ? requestAnimationFrame : setTimeout)(() => this.release());
  }

  /** Leaves the element whole, unless the burn has ended. */
  abort(): void {
    if (this.phase === 'ended') return;
    this.settle(false);
    this.release();
  }

  /** Undoes every change to the element, unless another call has taken it over. */
  release(): void {
    if (burnOf(this.element) !== this) return;
    burns().delete(this.element);
    this.stopWatchingDialogs?.();
    unhide(this.element);
    reattachFields(this.element);
    this.stopShowing();
  }

  /** A closed dialog needs no hiding, and must be whole when it is next shown. Its own fade-out would flash it. */
  private leaveClosed(): void {
    this.release();
    for (const animation of canAnimate() ? this.element.getAnimations() : []) {
      if ('transitionProperty' in animation) animation.finish();
    }
  }

  private stopShowing(): void {
    this.heldStyle.release();
    this.view?.destroy();
    this.view = undefined;
  }

  private settle(outcome: boolean): void {
    this.phase = 'ended';
    this.resolve(outcome);
    runCleanups(this.cleanups);
  }
}

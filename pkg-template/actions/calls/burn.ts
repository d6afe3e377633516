// `burn` and `reveal`, as far as they keep their promises and hide their elements. The engine shows the flames, and
// without it a call reaches its end at once. Nothing here imports the engine, so an app can load that later.

import { type Cleanup, listen, runCleanups } from '../../dom/cleanup.js';
import { warnOfFailure } from '../../warnings.js';
import { CLIP_ALL, Concealment, canAnimate, isMarked } from './concealment.js';
import { lockControl } from './control-lock.js';
import type { BurnRequest } from './request.js';

/** It is shared, so that a second copy of the package can reveal what the first has burnt. */
const BURN = Symbol.for('particlefire.burn');
type Holder = HTMLElement & { [BURN]?: Burn };

/** How long the neighbours take to glide, with `collapse`. */
export const GLIDE_MS = 260;

/** What the engine shows of a burn. A call that turns the burn back takes it over. */
export interface BurnView {
  /** How much of the element is gone, from 0 to 1. */
  readonly share: number;
  destroy(): void;
}

/** The burns that one call has begun. */
export interface BurnCall {
  hides: boolean;
  request: BurnRequest;
  burns: Burn[];
}

/** Animates a call, and ends its burns. */
export type ShowCall = (call: BurnCall) => void;

export function burnOf(element: Holder): Burn | undefined {
  return element[BURN];
}

/** Takes all that is ours off an element, whether its burn has ended or not. */
export function letGo(element: Element): void {
  const burn = burnOf(element as Holder);
  burn?.abort();
  burn?.release();
}

/**
 * One element's burn or reveal. The element holds it while it is under way, and then for as long as it is burnt. No way of
 * ending it throws, since other burns end in the same task.
 */
export class Burn {
  readonly done: Promise<boolean>;
  readonly concealment: Concealment;
  view: BurnView | undefined;
  /** Whether the element takes room that it did not have before the call. */
  readonly isNewInLayout: boolean;
  /** `complete` means that the front has come all the way. The call may still be waiting for others. */
  phase: 'running' | 'complete' | 'ended' = 'running';
  /** They run when it ends. */
  readonly cleanups: Cleanup[] = [];
  private lastShare: number;
  private resolve!: (outcome: boolean) => void;

  constructor(
    readonly element: Holder,
    readonly hides: boolean,
    readonly request: BurnRequest,
  ) {
    const last = element[BURN];
    this.done = new Promise((resolve) => (this.resolve = resolve));
    this.concealment = last?.concealment ?? new Concealment(element);
    this.view = last?.view;
    this.lastShare = last?.share ?? (hides && !isMarked(element) ? 0 : 1);
    this.isNewInLayout = !hides && (this.concealment.isCollapsed || !(last || isMarked(element)));
    last?.resolveWith(false);
    element[BURN] = this;
    warnOfFailure(() => this.prepareElement());
  }

  private prepareElement(): void {
    const { element, hides, request } = this;
    if (hides && this.lastShare === 1 && isMarked(element)) return;
    this.concealment.unmark();
    if (!canAnimate()) return;
    if (!this.view && this.lastShare === 1) this.concealment.clip(CLIP_ALL);
    const unlock = hides && !request.inert && lockControl(element);
    if (unlock) this.cleanups.push(unlock);
    if (request.inert) this.concealment.makeInert();
  }

  /** How much of the element is gone, from 0 to 1. */
  get share(): number {
    return this.view?.share ?? this.lastShare;
  }

  /** Hides the element, or shows all of it. One that has left the document is left whole. */
  complete(): void {
    if (this.phase !== 'running') return;
    if (!this.element.isConnected) return this.abort();
    this.phase = 'complete';
    this.dropView(Number(this.hides));
    warnOfFailure(() => (this.hides ? this.concealment.hide() : this.concealment.release()));
  }

  /** Takes a burnt element's room away, if the call has asked for that. */
  collapse(): void {
    if (this.phase === 'complete' && this.hides && this.request.collapse)
      warnOfFailure(() => this.concealment.collapse());
  }

  /** Does at once whatever is left to do, and resolves the promise. */
  end(): void {
    this.complete();
    if (this.phase === 'ended') return;
    this.collapse();
    this.resolveWith(true);
    if (!this.hides) this.release();
    else if (!this.request.keepBurnt) (canAnimate() ? requestAnimationFrame : setTimeout)(() => this.release());
  }

  /** Leaves the element whole, unless the burn has ended. */
  abort(): void {
    if (this.phase === 'ended') return;
    this.resolveWith(false);
    this.release();
  }

  /** Takes all that is ours off the element, unless another call has taken it over. */
  release(): void {
    if (this.element[BURN] !== this) return;
    delete this.element[BURN];
    this.dropView(0);
    warnOfFailure(() => this.concealment.release());
  }

  private dropView(share: number): void {
    const { view } = this;
    [this.view, this.lastShare] = [undefined, share];
    warnOfFailure(() => view?.destroy());
  }

  private resolveWith(outcome: boolean): void {
    this.phase = 'ended';
    this.resolve(outcome);
    warnOfFailure(() => runCleanups(this.cleanups));
  }
}

function begin(element: Holder, call: BurnCall): Burn {
  const { hides, request } = call;
  const last = element[BURN];
  // A call that repeats the one under way shares its outcome.
  if (last?.hides === hides && last.phase !== 'ended') {
    if (request.collapse) last.request.collapse = true;
    if (request.inert && last.phase === 'running' && canAnimate()) last.concealment.makeInert();
    return last;
  }
  if (last?.phase === 'ended' && !last.request.keepBurnt) last.release();
  const burn = new Burn(element, hides, { ...request });
  call.burns.push(burn);
  return burn;
}

/** Resolves to whether every element has reached its end. */
export async function burnOrReveal(
  elements: HTMLElement[],
  hides: boolean,
  request: BurnRequest,
  show: ShowCall | Promise<ShowCall | undefined> | undefined,
): Promise<boolean> {
  const call: BurnCall = { hides, request, burns: [] };
  const burns = elements.map((element) => begin(element, call));
  const { signal } = request;
  const abort = () => burns.forEach((burn) => burn.abort());
  const stopListening = signal && listen(signal, ['abort'], abort);
  if (signal?.aborted) abort();
  // Nothing is painted before a microtask, whereas a hidden tab may hold a timer back for a minute.
  void Promise.resolve(show).then((show) => (show ? show(call) : call.burns.forEach((burn) => burn.end())));
  const outcomes = await Promise.all(burns.map((burn) => burn.done));
  stopListening?.();
  return outcomes.every(Boolean);
}

// `burn` and `reveal`. A timer ends them and frames only show them, so an app never waits on its decoration.

import { type Cleanup, runCleanups, listen } from '../dom/cleanup.js';
import { typeName } from '../dom/nodes.js';
import { holdStyle } from '../dom/style.js';
import { findElement, isPoint } from '../targets.js';
import { toPlainValue } from '../wasm/plain-values.js';
import type { CreateFire } from './action.js';
import { type Front, createFront } from './front.js';

/** A burn or a reveal. An element holds it while it is under way, and afterwards for as long as it is burnt. */
interface BurnState {
  hides: boolean;
  done: Promise<boolean>;
  /** How much of the element is gone, from 0 to 1. */
  share: number;
  /** It has one only while it is under way and can be seen. */
  front: Front | undefined;
  /** Takes its styles off the element, and makes its promise `false` if that is still open. */
  halt: Cleanup;
  /** Leaves the element whole, unless it has ended. */
  abort: Cleanup;
}

/** It is shared, so that a second copy of the package can reveal what the first has burnt. */
const BURN_STATE = Symbol.for('particlefire.burn');
type Holder = HTMLElement & { [BURN_STATE]?: BurnState };

/** Keeps the element's space, but takes it out of sight and out of reach. */
function hide(element: HTMLElement): Cleanup {
  const { inert } = element;
  if (element.matches(':focus-within'))
    ((element.getRootNode() as Document).activeElement as HTMLElement | null)?.blur();
  // A child can make itself visible again, so the clip and `inert` are needed too.
  const release = holdStyle(element, { visibility: 'hidden', clipPath: 'inset(50%)' });
  element.inert = true;
  return () => {
    release();
    element.inert = inert;
  };
}

function begin(element: Holder, hides: boolean, front: Front | undefined, startShare: number): BurnState {
  const started = performance.now();
  const styles: Cleanup[] = [];
  let resolve: (outcome: boolean) => void;
  let isOver = false;

  function end(isComplete: boolean): void {
    if (isOver) return;
    const outcome = isComplete && element.isConnected;
    resolve(outcome);
    state.halt();
    state.front = void front?.end();
    if (outcome && hides) styles.push(hide(element));
    else delete element[BURN_STATE];
  }

  function onFrame(): void {
    if (!element.isConnected) end(false);
    if (isOver || !front) return;
    const way = (performance.now() - started) / front.duration;
    state.share = hides ? Math.min(startShare + way, 1) : Math.max(startShare - way, 0);
    const clipPath = front.show(state.share);
    runCleanups(styles);
    styles.push(holdStyle(element, { clipPath }));
    requestAnimationFrame(onFrame);
  }

  const state: BurnState = {
    hides,
    done: new Promise((settle) => (resolve = settle)),
    share: startShare,
    front,
    halt() {
      isOver = true;
      resolve(false);
      runCleanups(styles);
    },
    abort: () => end(false),
  };
  element[BURN_STATE] = state;
  // A hidden tab may hold a timer back for a minute, and nothing is painted before a microtask.
  if (front) setTimeout(end, front.duration * (hides ? 1 - startShare : startShare), true);
  else queueMicrotask(() => end(true));
  onFrame();
  return state;
}

function burnOrReveal(createFire: CreateFire, element: Holder, hides: boolean, options: unknown): Promise<boolean> {
  const { from, signal } = (options ?? {}) as { from?: unknown; signal?: AbortSignal | null };
  if (signal != null && typeName(signal) !== 'AbortSignal') {
    throw new TypeError(`particlefire: signal must be an AbortSignal; got ${toPlainValue(signal).description}.`);
  }
  const point = isPoint(from) ? from : undefined;
  // These two are of the DOM, so the table cannot read them.
  const plain =
    signal !== undefined || point
      ? { ...(options as object), signal: undefined, from: point ? undefined : from }
      : options;
  const front = createFront(createFire, element, plain, point, !hides);

  let state = element[BURN_STATE];
  // A call that meets another goes on with that one's front.
  if (state?.front || state?.hides === hides) front?.end();
  if (state?.hides !== hides) {
    state?.halt();
    state = state?.front
      ? begin(element, hides, state.front, state.share)
      : begin(element, hides, front, hides ? 0 : 1);
  }
  const { done, abort } = state;
  if (signal?.aborted) abort();
  if (signal) void done.then(listen(signal, ['abort'], abort));
  return done;
}

export function burn(createFire: CreateFire, target: unknown, options: unknown): Promise<boolean> {
  return burnOrReveal(createFire, findElement(target), true, options);
}

export function reveal(createFire: CreateFire, target: unknown, options: unknown): Promise<boolean> {
  return burnOrReveal(createFire, findElement(target), false, options);
}

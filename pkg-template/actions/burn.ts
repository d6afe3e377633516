// `burn` and `reveal`. A timer ends them and frames only show them, so an app never waits on its decoration.

import { type Cleanup, drain, listen } from '../dom/cleanup.js';
import { typeName } from '../dom/nodes.js';
import { holdStyle } from '../dom/style.js';
import { toPlainValue } from '../wasm/plain-values.js';
import { type Light, isPoint } from './action.js';
import { type Front, createFront } from './front.js';

/** A burn or a reveal. An element holds it while it is under way, and afterwards for as long as it is burnt. */
interface Passage {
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
const PASSAGE = Symbol.for('particlefire.burn');
type Holder = HTMLElement & { [PASSAGE]?: Passage };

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

function begin(element: Holder, hides: boolean, front: Front | undefined, startShare: number): Passage {
  const started = performance.now();
  const styles: Cleanup[] = [];
  let resolve: (outcome: boolean) => void;
  let isOver = false;

  function end(isComplete: boolean): void {
    if (isOver) return;
    const outcome = isComplete && element.isConnected;
    resolve(outcome);
    passage.halt();
    passage.front = void front?.end();
    if (outcome && hides) styles.push(hide(element));
    else delete element[PASSAGE];
  }

  function onFrame(): void {
    if (!element.isConnected) end(false);
    if (isOver || !front) return;
    const way = (performance.now() - started) / front.duration;
    passage.share = hides ? Math.min(startShare + way, 1) : Math.max(startShare - way, 0);
    const clipPath = front.show(passage.share);
    drain(styles);
    styles.push(holdStyle(element, { clipPath }));
    requestAnimationFrame(onFrame);
  }

  const passage: Passage = {
    hides,
    done: new Promise((settle) => (resolve = settle)),
    share: startShare,
    front,
    halt() {
      isOver = true;
      resolve(false);
      drain(styles);
    },
    abort: () => end(false),
  };
  element[PASSAGE] = passage;
  // A hidden tab may hold a timer back for a minute, and nothing is painted before a microtask.
  if (front) setTimeout(end, front.duration * (hides ? 1 - startShare : startShare), true);
  else queueMicrotask(() => end(true));
  onFrame();
  return passage;
}

export function burnOrReveal(light: Light, element: Holder, hides: boolean, options: unknown): Promise<boolean> {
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
  const front = createFront(light, element, plain, point, !hides);

  let passage = element[PASSAGE];
  // A call that meets another goes on with that one's front.
  if (passage?.front || passage?.hides === hides) front?.end();
  if (passage?.hides !== hides) {
    passage?.halt();
    passage = passage?.front
      ? begin(element, hides, passage.front, passage.share)
      : begin(element, hides, front, hides ? 0 : 1);
  }
  const { done, abort } = passage;
  if (signal?.aborted) abort();
  if (signal) void done.then(listen(signal, ['abort'], abort));
  return done;
}

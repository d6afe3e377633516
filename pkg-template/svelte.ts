// particlefire/svelte. Svelte keeps the time itself: it wants a duration at once, and then calls `tick`, backwards on a
// reversal. So whenever the ticks change direction, a burn or a reveal is begun that ends when they will.

import type { BurnOptions } from './action-types.js';
import { GLIDE_MS, burnOf, letGo } from './actions/calls/burn.js';
import { startBurn } from './actions/calls/lazy-actions.js';
import { engineSoon, isPending } from './actions/calls/load-engine.js';
import { readRequest } from './actions/calls/request.js';

/** Svelte itself makes an element inert while it leaves. */
export interface BurnParameters extends Omit<BurnOptions, 'keepBurnt' | 'inert'> {
  /** The milliseconds before it starts, as in any transition. */
  delay?: number;
}

/** What Svelte takes from a transition. */
export interface BurnConfig {
  delay: number;
  duration: number;
  tick: (shown: number) => void;
}

/** The engine knows the duration that suits an element. This one serves until it has come. */
const GUESSED_MS = 1200;

function durationFor(node: Element, options: BurnOptions): number {
  const engine = engineSoon();
  const { look, collapse } = readRequest(options, 'quiet');
  const burning = isPending(engine) ? Number(options.duration ?? GUESSED_MS) : engine?.measureBurn(node, look);
  return burning ? burning + (collapse ? GLIDE_MS : 0) : 0;
}

/** A burn without flames ends early. Svelte's clock is an animation with no keyframes, which is then ended too. */
function stopClock(node: Element): void {
  for (const animation of node.getAnimations()) {
    if (!(animation.effect as KeyframeEffect).getKeyframes().length) animation.finish();
  }
}

/** For `transition:burn`, `in:burn` and `out:burn`. It takes the options of `burn`. */
export function burn(node: Element, { delay = 0, ...options }: BurnParameters = {}): BurnConfig {
  const duration = durationFor(node, options);
  let hides: boolean | undefined;
  let last = burnOf(node as HTMLElement)?.hides ? 0 : 1;

  /** Svelte removes the element only when all the others of its block have left too. */
  function letGoWhenRemoved(): void {
    if (!node.isConnected) letGo(node);
    else if (hides && burnOf(node as HTMLElement)?.hides) requestAnimationFrame(letGoWhenRemoved);
  }

  function tick(shown: number): void {
    // An intro begins with a tick of 0.
    const isLeaving = hides === undefined && !shown ? false : shown === last ? hides : shown < last;
    last = shown;
    if (shown === 1) {
      hides = undefined;
      return letGo(node);
    }
    if (!shown && hides) queueMicrotask(letGoWhenRemoved);
    if (isLeaving === hides || isLeaving === undefined) return;
    hides = isLeaving;
    const timeLeft = duration * (hides ? shown : 1 - shown);
    const done = startBurn(node, hides, { ...options, inert: false, keepBurnt: true }, timeLeft);
    void done.then((isComplete) => isComplete && hides === isLeaving && stopClock(node));
  }

  return { delay, duration, tick };
}

// The Svelte transition. Svelte keeps the time itself: it wants a duration, and then calls `tick`, backwards on a reversal.
// Each tick sets the burn's progress.

import { readBurnOptions } from '../actions/burn-options.js';
import { LAYOUT_ANIMATION_MS } from '../actions/burn.js';
import { partOf, resetBurn } from '../actions/element-part.js';
import { treatAsRemoved } from '../actions/fields.js';
import { isPending, startBurn } from '../actions/start.js';
import type { BurnOptions } from '../api/action-types.js';
import { engineSoon } from '../api/load-engine.js';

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

/** The engine knows the duration that suits an element. This one is used until it has loaded. */
const FALLBACK_DURATION_MS = 1200;

/** Elements that have burnt, but that Svelte removes only when the others of their block have left too. */
const leaving = new Set<Element>();

function resetRemoved(): void {
  for (const node of leaving) {
    if (!node.isConnected) resetBurn(node);
    if (!partOf(node)?.burn.hides) leaving.delete(node);
  }
}

function createConfig(node: Element, delay: number, options: BurnOptions): BurnConfig {
  const engine = engineSoon();
  const [{ collapse }, flameOptions] = readBurnOptions(options, 'quiet');
  const burning = isPending(engine)
    ? Number(options.duration ?? FALLBACK_DURATION_MS)
    : engine?.measureBurn(node as HTMLElement, flameOptions);
  // Hiding an element that nobody sees would only make the next one's measurement force a layout.
  if (!burning) return { delay, duration: 0, tick: (shown) => shown && resetBurn(node) };

  const duration = burning + (collapse ? LAYOUT_ANIMATION_MS : 0);
  let hides: boolean | undefined;
  let last = partOf(node)?.burn.hides ? 0 : 1;

  function tick(shown: number): void {
    // An intro begins with a tick of 0.
    const isLeaving = hides === undefined && !shown ? false : shown === last ? hides : shown < last;
    last = shown;
    if (shown === 1) {
      hides = undefined;
      return resetBurn(node);
    }
    if (isLeaving !== undefined && isLeaving !== hides) {
      hides = isLeaving;
      const settings = { ...options, inert: false, keepBurnt: true };
      void startBurn(engineSoon(), hides ? 'burn' : 'reveal', node, settings, 'lenient', 'framework');
    }
    // With `collapse`, the rest of the time is for the neighbours to move.
    const [progress, driven] = [Math.min(((1 - shown) * duration) / (burning as number), 1), partOf(node)?.burn];
    if (progress === driven?.goal) driven.finish();
    else driven?.seek(progress);
    if (!shown && hides) {
      leaving.add(node);
      queueMicrotask(resetRemoved);
    }
  }

  return { delay, duration, tick };
}

/**
 * For `transition:burn`, `in:burn` and `out:burn`. It takes the options of `burn`. It returns a function, which Svelte
 * calls once it has made all of its own changes, so that measuring a long list takes one layout.
 */
export function burn(
  node: Element,
  { delay = 0, ...options }: BurnParameters = {},
): (transition?: { direction?: 'in' | 'out' | 'both' }) => BurnConfig {
  let config: BurnConfig | undefined;
  return ({ direction } = {}) => {
    if (!config?.duration) config = createConfig(node, delay, options);
    const { tick } = config;
    // The first tick comes only after the delay, and the element must not show until then.
    if (direction === 'in' && !partOf(node)) tick(0);
    if (direction !== 'out') return config;
    treatAsRemoved(node);
    function tickOut(shown: number): void {
      tick(shown);
      // A tick of 1 resets the element. It begins an outro, and also cancels one, after which the element is not inert.
      if (shown === 1 && node.hasAttribute('inert')) treatAsRemoved(node);
    }
    return { ...config, tick: tickOut };
  };
}

// Props for Vue's transitions.

import type { BurnOptions } from '../api/action-types.js';
import { partOf, resetBurn } from '../actions/element-part.js';
import { treatAsRemoved } from '../actions/fields.js';
import { burn, reveal } from '../api/lazy-actions.js';

/** Props for Vue's `Transition` and `TransitionGroup`. */
export interface BurnTransition {
  css: false;
  onEnter: (element: Element, done: () => void) => void;
  onLeave: (element: Element, done: () => void) => void;
  onAfterLeave: (element: Element) => void;
}

/** When a `v-if` comes back in mid-burn, Vue swaps the element for a new one, whose gap is therefore open already. */
let swapsInThisTick = 0;

function countSwap(): void {
  if (!swapsInThisTick++) queueMicrotask(() => (swapsInThisTick = 0));
}

/** For `v-bind` on a `Transition` or a `TransitionGroup`. It takes the options of `burn`, and `inert` is on while an element leaves. */
export function burnTransition(options: Omit<BurnOptions, 'keepBurnt'> = {}): BurnTransition {
  // Vue waits for `done` only if a hook declares it.
  return {
    css: false,
    onEnter(element, done) {
      const collapse = !swapsInThisTick && options.collapse;
      void reveal(element, { ...options, collapse, inert: false }).then(() => done());
    },
    onLeave(element, done) {
      treatAsRemoved(element);
      void burn(element, { ...options, inert: options.inert ?? true, keepBurnt: true }).then(() => done());
    },
    onAfterLeave(element) {
      if (partOf(element)?.phase === 'running') countSwap();
      // `v-show` and `KeepAlive` will use the element again.
      resetBurn(element);
    },
  };
}

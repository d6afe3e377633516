// A view transition is drawn over the top layer. What has a name of its own in it stays live, and can lie on top. A name
// from inside a shadow root is ignored, so the document gives it, through a part.

import { adoptRules } from '../../dom/adopted-sheet.js';
import type { Cleanup } from '../../dom/cleanup.js';

const RULES = `particlefire-layer::part(flames){view-transition-name:var(--particlefire-name);view-transition-class:particlefire}
::view-transition-group(.particlefire){z-index:2147483647!important}
::view-transition-group(.particlefire),::view-transition-image-pair(.particlefire),::view-transition-new(.particlefire){animation:none!important;mix-blend-mode:normal!important;pointer-events:none!important}
::view-transition-old(.particlefire){display:none!important}`;

let removeRules: Cleanup | undefined;
let namedCount = 0;

/** The first browsers with view transitions lack this selector, and classes of transitions too. */
export const hasViewTransitions = (): boolean => CSS.supports('selector(:active-view-transition)');

/**
 * Names the holder inside a layer's shadow root. The result must be asked to remove the layer, since a browser skips a
 * whole transition if one of its elements goes.
 */
export function keepAboveTransitions(layer: HTMLElement, holder: HTMLElement): (remove: Cleanup) => void {
  if (!hasViewTransitions()) return (remove) => remove();
  holder.part.add('flames');
  // Another copy of the package must not choose the same name.
  layer.style.setProperty('--particlefire-name', `particlefire-${Math.random().toString(36).slice(2)}`);
  removeRules ??= adoptRules(RULES);
  namedCount++;
  return function release(remove) {
    if (document.documentElement.matches(':active-view-transition'))
      return void requestAnimationFrame(() => release(remove));
    remove();
    if (--namedCount) return;
    removeRules?.();
    removeRules = undefined;
  };
}

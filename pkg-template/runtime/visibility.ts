// Whether a fire can be seen, and whether its viewer wants it to move.

import { type Cleanup, drain } from '../dom/cleanup.js';
import { prefersReducedMotion } from './loop.js';
import { watch } from './watch.js';

export interface Visibility {
  obeysReducedMotion: boolean;
  isOnScreen: () => boolean;
  isHeldStill: () => boolean;
  stop: Cleanup;
}

/** `onChange` is also told of a new size. */
export function watchVisibility(
  { canvas, element, sizesCanvas }: { canvas: Element; element: Element; sizesCanvas?: boolean },
  onChange: () => void,
): Visibility {
  // Both are taken to be in the viewport until the observer reports.
  const inViewport = [true, true];
  const cleanups = [canvas, element].map((watched, index) =>
    watch(
      watched,
      (isInViewport) => {
        inViewport[index] = isInViewport ?? !!inViewport[index];
        onChange();
      },
      watched === canvas && sizesCanvas,
    ),
  );
  const visibility: Visibility = {
    obeysReducedMotion: true,
    isOnScreen: () => inViewport.includes(true) && element.isConnected && !!element.ownerDocument.defaultView,
    isHeldStill: () => visibility.obeysReducedMotion && prefersReducedMotion(),
    stop: () => drain(cleanups),
  };
  return visibility;
}

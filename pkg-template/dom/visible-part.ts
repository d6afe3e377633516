import { boxesAround } from './ancestors.js';
import type { Box } from './box.js';
import type { Frame } from './frame.js';

/** The part of an element that is within the window and its scrollers, in its own coordinates. It may be empty. */
export function visiblePart(element: HTMLElement, frame: Frame): Box {
  const rect = element.getBoundingClientRect();
  let [left, top, right, bottom] = [0, 0, innerWidth, innerHeight];
  for (const { element: outer, style } of boxesAround(element)) {
    // The overflow of the root and the body is the window's.
    if (outer === element || (style.overflow !== 'visible' && !outer.matches('html,body'))) {
      const edges = outer.getBoundingClientRect();
      left = Math.max(left, edges.left);
      top = Math.max(top, edges.top);
      right = Math.min(right, edges.right);
      bottom = Math.min(bottom, edges.bottom);
    }
    if (style.position === 'fixed') break;
  }
  const [across, down] = [frame.width / rect.width || 0, frame.height / rect.height || 0];
  return {
    left: (left - rect.left) * across,
    top: (top - rect.top) * down,
    width: Math.max(right - left, 0) * across,
    height: Math.max(bottom - top, 0) * down,
  };
}

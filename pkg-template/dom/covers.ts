// Finds what lies over an element and hides it, such as a fixed header or a dialog.

import { type Styled, boxesAround, isInTopLayer } from './ancestors.js';
import type { Box } from './box.js';
import { holdsFixed } from './clipping.js';
import { toRgba } from './color.js';
import { unique } from './lists.js';

/** Less than this lets enough through, as the usual backdrop of a dialog does. */
const LEAST_OPACITY = 0.6;
/** What is neither positioned nor a stacking context is painted under all that has a `z-index` of 0. */
const IN_FLOW = -0.5;

function isOpaque(element: Element): boolean {
  const { backgroundColor, backgroundImage, backdropFilter = 'none', opacity } = getComputedStyle(element);
  const isFilled = backgroundImage !== 'none' || backdropFilter !== 'none' || element.matches('img,video,iframe');
  return (isFilled ? 1 : toRgba(backgroundColor)[3]) * Number(opacity) >= LEAST_OPACITY;
}

function elementsAt(root: Document | ShadowRoot, x: number, y: number): Element[] {
  const found = root.elementsFromPoint(x, y).filter((element) => element.getRootNode() === root);
  return found.flatMap((element) => [element, ...(element.shadowRoot ? elementsAt(element.shadowRoot, x, y) : [])]);
}

/** The opaque elements at points of an area of the viewport, which are given in shares of its width and height. */
export function findOpaque({ left, top, width, height }: Box, probes: [across: number, down: number][]): Element[] {
  const found = probes.flatMap(([across, down]) =>
    elementsAt(document, left + 1 + (width - 2) * across, top + 1 + (height - 2) * down),
  );
  return unique(found).filter(isOpaque);
}

/** Where the innermost of these boxes comes in the painting order of the outermost's parent. */
function stackingLevel(branch: Styled[], level: number): number {
  for (const box of branch) {
    const { zIndex, position, opacity, isolation } = box.style;
    if (isInTopLayer(box)) return Infinity;
    const isContext = /fixed|sticky/.test(position) || opacity !== '1' || isolation !== 'auto' || holdsFixed(box.style);
    if (zIndex !== 'auto') level = Number(zIndex);
    else if (isContext || (position !== 'static' && level === IN_FLOW)) level = 0;
  }
  return level;
}

/** The element is taken to be clipped, which makes it a stacking context. */
export function isPaintedOver(cover: Element, element: Element): boolean {
  const [above, below] = [[...boxesAround(cover)], [...boxesAround(element)]];
  while (above.length && above[above.length - 1]?.element === below[below.length - 1]?.element) {
    above.pop();
    below.pop();
  }
  const [coverRoot, elementRoot] = [above[above.length - 1]?.element, below[below.length - 1]?.element];
  // One of them is inside the other.
  if (!coverRoot || !elementRoot) return false;
  const [coverLevel, elementLevel] = [stackingLevel(above, IN_FLOW), stackingLevel(below, 0)];
  const comesLater = elementRoot.compareDocumentPosition(coverRoot) & elementRoot.DOCUMENT_POSITION_FOLLOWING;
  return coverLevel === elementLevel ? !!comesLater : coverLevel > elementLevel;
}

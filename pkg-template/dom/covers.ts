// Finds what lies over an element and hides it, such as a fixed header or a dialog.

import { type Styled, boxesAround, isInTopLayer } from './ancestors.js';
import type { Box } from './box.js';
import { holdsFixed } from './clipping.js';
import { toRgba } from './color.js';

/** An area is probed at this many points across and down, its edges among them. */
const PROBES = 5;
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

/** The opaque elements in an area of the viewport. A small one between the probes is missed. */
export function findOpaque({ left, top, width, height }: Box): Element[] {
  const found: Element[] = [];
  const along = (length: number, step: number) => 1 + ((length - 2) * step) / (PROBES - 1);
  for (let probe = 0; probe < PROBES * PROBES; probe++) {
    const [x, y] = [left + along(width, probe % PROBES), top + along(height, Math.floor(probe / PROBES))];
    for (const element of elementsAt(document, x, y)) if (!found.includes(element)) found.push(element);
  }
  return found.filter(isOpaque);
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

// Which of two elements the browser paints on top.

import { type Styled, ancestorBoxes, isInTopLayer } from './ancestors.js';
import { backgroundAlpha } from './background.js';
import { containsFixed } from './clipping.js';

/** What is neither positioned nor a stacking context is painted under all that has a `z-index` of 0. */
const IN_FLOW = -0.5;

/** The `z-index` that orders these boxes, which go from the inside out, among the siblings of the outermost. */
export function outermostZIndex(boxes: Styled[]): string | undefined {
  return boxes.filter(({ style }) => style.zIndex !== 'auto').pop()?.style.zIndex;
}

const isAboveFlow = (style: CSSStyleDeclaration) => style.position !== 'static' || containsFixed(style);

/** Where the innermost of these boxes comes in the paint order of the outermost's parent. */
function stackingLevel(boxes: Styled[], level: number): number {
  for (const box of boxes) {
    const { zIndex, position, opacity, isolation } = box.style;
    if (isInTopLayer(box)) return Infinity;
    const isContext =
      /fixed|sticky/.test(position) || opacity !== '1' || isolation !== 'auto' || containsFixed(box.style);
    if (zIndex !== 'auto') level = Number(zIndex);
    else if (isContext || (isAboveFlow(box.style) && level === IN_FLOW)) level = 0;
  }
  return level;
}

/** The element is taken to be clipped, which makes it a stacking context. */
export function isPaintedOver(cover: Element, element: Element): boolean {
  const [above, below] = [[...ancestorBoxes(cover)], [...ancestorBoxes(element)]];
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

/** Whether a layer behind the first of these boxes would be hidden by the background of another, or of one just above. */
export function wouldHideLayerBehind(boxes: Styled[]): boolean {
  const hides = (style: CSSStyleDeclaration) => isAboveFlow(style) && backgroundAlpha(style) > 0;
  return boxes.some((box, index) => {
    const before = box.element.previousElementSibling as HTMLElement | null;
    const isCoveredAbove = before && before.offsetTop < box.element.offsetTop && hides(getComputedStyle(before));
    return isInTopLayer(box) || isCoveredAbove || (index > 0 && hides(box.style));
  });
}

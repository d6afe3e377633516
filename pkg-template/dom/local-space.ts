// Where an element's own coordinates lie in the viewport, however it and its ancestors are turned or scaled.

import { ancestorBoxes, isInTopLayer } from './ancestors.js';
import { middleOf } from './rects.js';

export interface LocalSpace {
  /** The border box, before any transform. */
  width: number;
  height: number;
  /** From a point in that box to the viewport. */
  matrix: DOMMatrix;
}

/** A `calc()` that divides by zero gives a computed transform which `DOMMatrix` cannot parse. It counts as none. */
function readMatrix(transform: string): DOMMatrix {
  try {
    return new DOMMatrix(transform);
  } catch {
    return new DOMMatrix();
  }
}

/** All the transforms on an element, without their translations. */
function linearTransformOf(element: Element): DOMMatrix {
  const linear = new DOMMatrix();
  for (const box of ancestorBoxes(element)) {
    const { transform, rotate, scale = '', zoom } = box.style;
    // Most boxes have none of these, and matrices are slow to make.
    if (!/^(none)*1?$/.test([transform, rotate, scale, zoom].join(''))) {
      const [across = 1, down = across] = scale.match(/-?[\d.]+/g)?.map(Number) ?? [];
      const own = new DOMMatrix().rotate(parseFloat(rotate) || 0).scale(across, down);
      linear.preMultiplySelf(own.scale(Number(zoom) || 1).multiply(readMatrix(transform)));
    }
    if (isInTopLayer(box)) break;
  }
  return new DOMMatrix([linear.a, linear.b, linear.c, linear.d, 0, 0]);
}

export function localSpaceOf(element: HTMLElement): LocalSpace {
  const rect = element.getBoundingClientRect();
  const linear = linearTransformOf(element);
  // The box of an element that is split over lines or columns is the one around all of its fragments.
  const isSplit = element.getClientRects().length > 1 && !linear.b && linear.a && linear.d;
  // An <svg> has no offsetWidth, and the shapes in it have no clientWidth either.
  const width = isSplit
    ? rect.width / Math.abs(linear.a)
    : (element.offsetWidth ?? (element.clientWidth || rect.width));
  const height = isSplit
    ? rect.height / Math.abs(linear.d)
    : (element.offsetHeight ?? (element.clientHeight || rect.height));
  // Those are whole numbers, so an upright box is stretched by the fraction that is missing.
  if (!linear.b && width && height) {
    linear.a = (Math.sign(linear.a) * rect.width) / width;
    linear.d = (Math.sign(linear.d) * rect.height) / height;
  }
  const { x, y } = middleOf(rect);
  const matrix = new DOMMatrix().translate(x, y).multiply(linear);
  return { width, height, matrix: matrix.translate(-width / 2, -height / 2) };
}

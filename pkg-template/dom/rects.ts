// Upright rectangles. One with no width or no height is empty.

import type { Box } from './box.js';

export interface Point {
  x: number;
  y: number;
}

export function between(left: number, top: number, right: number, bottom: number): Box {
  return { left, top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
}

const rightOf = (box: Box) => box.left + box.width;
const bottomOf = (box: Box) => box.top + box.height;

export const areaOf = (box: Box): number => box.width * box.height;

/** The middle of a bounding rectangle is the middle of what it bounds, however that is turned. */
export function middleOf({ left, top, width, height }: Box): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

export function moved({ left, top, width, height }: Box, right: number, down: number): Box {
  return { left: left + right, top: top + down, width, height };
}

export function grown(box: Box, beside: number, above = beside, below = above): Box {
  return between(box.left - beside, box.top - above, rightOf(box) + beside, bottomOf(box) + below);
}

export function intersection(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return between(left, top, Math.min(rightOf(a), rightOf(b)), Math.min(bottomOf(a), bottomOf(b)));
}

export function overlap(a: Box, b: Box): boolean {
  return areaOf(intersection(a, b)) > 0;
}

/** A pixel too many does not count. */
export function contains(outer: Box, inner: Box): boolean {
  const common = intersection(outer, inner);
  return common.width >= inner.width - 1 && common.height >= inner.height - 1;
}

export function boundsOf(boxes: Box[]): Box {
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  return between(left, top, Math.max(...boxes.map(rightOf)), Math.max(...boxes.map(bottomOf)));
}

export function transformed(box: Box, matrix: DOMMatrixReadOnly): Box {
  const { a, b, c, d, e, f } = matrix;
  const { x, y } = middleOf(box);
  const width = Math.abs(a) * box.width + Math.abs(c) * box.height;
  const height = Math.abs(b) * box.width + Math.abs(d) * box.height;
  return { left: a * x + c * y + e - width / 2, top: b * x + d * y + f - height / 2, width, height };
}

/** What is left of a box around a hole. */
export function without(box: Box, hole: Box): Box[] {
  const cut = intersection(box, hole);
  if (!areaOf(cut)) return [box];
  return [
    between(box.left, box.top, rightOf(box), cut.top),
    between(box.left, cut.top, cut.left, bottomOf(cut)),
    between(rightOf(cut), cut.top, rightOf(box), bottomOf(cut)),
    between(box.left, bottomOf(cut), rightOf(box), bottomOf(box)),
  ].filter(areaOf);
}

/** In the coordinates of `getBoundingClientRect`. In a pinched Safari, both follow the visual viewport. */
export function windowBox(): Box {
  return { left: 0, top: 0, width: innerWidth, height: innerHeight };
}

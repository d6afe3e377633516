// The outline of an element's box, as an SVG path in the element's own coordinates.

import type { Box } from '../box.js';
import type { LocalSpace } from '../local-space.js';
import { middleOf } from '../rects.js';

type Radius = [across: number, down: number];

function roundedBox({ left, top, width, height: wanted }: Box, style: CSSStyleDeclaration): string {
  const height = Math.max(wanted, 1);
  const [a, b, c, d] = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) => {
    const [across = '', down = across] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    const pixels = (length: string, whole: number) => parseFloat(length) * (/%/.test(length) ? whole / 100 : 1) || 0;
    return [pixels(across, width), pixels(down, height)];
  }) as [Radius, Radius, Radius, Radius];
  // As in CSS, radii that would overlap all shrink alike.
  const fit = Math.min(1, width / Math.max(a[0] + b[0], c[0] + d[0]), height / Math.max(a[1] + d[1], b[1] + c[1]));
  const arc = ([across, down]: Radius, right: number, lower: number) =>
    `a${across * fit} ${down * fit} 0 0 1 ${right * across * fit} ${lower * down * fit}`;
  return (
    `M${left} ${top + a[1] * fit}${arc(a, 1, -1)}H${left + width - b[0] * fit}${arc(b, 1, 1)}` +
    `V${top + height - c[1] * fit}${arc(c, -1, 1)}H${left + d[0] * fit}${arc(d, -1, -1)}Z`
  );
}

/** An inline element that wraps has a box on each line. `lift` raises the lower edge of each box. */
export function outlineOf(element: Element, { width, height, matrix }: LocalSpace, lift = 0): string {
  const style = getComputedStyle(element);
  const lines = [...element.getClientRects()];
  if (lines.length < 2) return roundedBox({ left: 0, top: 0, width, height: height - lift }, style);
  const fromViewport = matrix.inverse();
  return lines
    .map((line) => {
      const { x, y } = fromViewport.transformPoint(middleOf(line));
      const [width, height] = [line.width * Math.abs(fromViewport.a), line.height * Math.abs(fromViewport.d)];
      return roundedBox({ left: x - width / 2, top: y - height / 2, width, height: height - lift }, style);
    })
    .join('');
}

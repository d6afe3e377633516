// The shape of an element as the page shows it: its rounded box, or its glyphs if it shows no box.

import { WORDS } from '../dom/words.js';

type Radius = [across: number, down: number];

export function showsBox(element: HTMLElement): boolean {
  const style = getComputedStyle(element);
  const hasGround = !/^rgba.* 0\)$/.test(style.backgroundColor) || style.backgroundImage !== 'none';
  return (
    (hasGround && !/text/.test(style.backgroundClip)) ||
    // A rule under a heading is not a box.
    (element.clientTop > 0 && element.clientLeft > 0) ||
    style.boxShadow !== 'none' ||
    element.matches('select,textarea,svg') ||
    !element.textContent.trim()
  );
}

/** The border box as an SVG path, with its corner at (x, y). */
export function outline(element: HTMLElement, x: number, y: number, width: number, height: number): string {
  const style = getComputedStyle(element);
  const radii = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) => {
    const [across = '', down = across] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    const pixels = (length: string, whole: number) => parseFloat(length) * (/%/.test(length) ? whole / 100 : 1) || 0;
    return [pixels(across, width), pixels(down, height)];
  }) as [Radius, Radius, Radius, Radius];
  const [a, b, c, d] = radii;
  // As in CSS, radii that would overlap all shrink alike.
  const fit = Math.min(1, width / Math.max(a[0] + b[0], c[0] + d[0]), height / Math.max(a[1] + d[1], b[1] + c[1]));
  return (
    radii
      .map(([across, down], corner) => {
        const [isRight, isBottom] = [corner === 1 || corner === 2, corner > 1];
        const [edgeX, edgeY] = [isRight ? x + width : x, isBottom ? y + height : y];
        const onSide = `${edgeX} ${edgeY + (isBottom ? -down : down) * fit}`;
        const onEnd = `${edgeX + (isRight ? -across : across) * fit} ${edgeY}`;
        const arc = `A${across * fit} ${down * fit} 0 0 1 `;
        return (corner ? 'L' : 'M') + (corner % 2 ? onEnd + arc + onSide : onSide + arc + onEnd);
      })
      .join('') + 'Z'
  );
}

/** Draws each word where the browser has put it, in the viewport's coordinates. */
export function drawGlyphs(context: CanvasRenderingContext2D, element: HTMLElement): void {
  const range = element.ownerDocument.createRange();
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode() as Text | null);) {
    const style = getComputedStyle(node.parentElement as Element);
    context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    let end = 0;
    // A line may also break after a hyphen.
    for (const piece of node.data.match(WORDS)?.flatMap((word) => word.match(/[^-]*-|[^-]+/g) ?? []) ?? []) {
      range.setStart(node, end);
      range.setEnd(node, (end += piece.length));
      const rect = range.getBoundingClientRect();
      const word = style.textTransform === 'uppercase' ? piece.toUpperCase() : piece;
      const {
        width,
        fontBoundingBoxAscent: ascent = 4,
        fontBoundingBoxDescent: descent = 1,
      } = context.measureText(word);
      if (!rect.width || !word.trim()) continue;
      context.save();
      // Stretching to the real width takes care of letter spacing.
      context.transform(rect.width / width, 0, 0, 1, rect.x, rect.y + (rect.height * ascent) / (ascent + descent));
      // Only the tops burn, so that most of each letter stands on the page's own ground and stays legible.
      context.beginPath();
      context.rect(0, -2 * ascent, width, 1.55 * ascent);
      context.clip();
      context.fillText(word, 0, 0);
      context.restore();
    }
  }
}

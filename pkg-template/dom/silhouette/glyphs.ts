// Draws an element's text where the browser has put it, in the element's own coordinates.

import { localSpaceOf } from '../local-space.js';
import { middleOf } from '../rects.js';
import { WORDS } from '../words.js';

/** Smaller letters would be lost among flames that began on their sides. */
const SMALLEST_LICKED_EM = 40;

function clipAbove(context: CanvasRenderingContext2D, y: number, width: number, em: number): void {
  context.beginPath();
  context.rect(-em, -3 * em, width + 2 * em, 3 * em + y);
  context.clip();
}

/** Its tops, and patches along the edges of its strokes. Between those the page shows, which keeps it legible. */
function drawAsFuel(context: CanvasRenderingContext2D, word: string, width: number, em: number, ascent: number): void {
  if (em >= SMALLEST_LICKED_EM) {
    clipAbove(context, -0.04 * em, width, em);
    context.setLineDash([0.2 * em, 0.24 * em]);
    Object.assign(context, { lineWidth: 0.055 * em, lineJoin: 'round' }).strokeText(word, 0, 0);
  }
  clipAbove(context, -0.45 * ascent, width, em);
  context.fillText(word, 0, 0);
}

export function drawGlyphs(context: CanvasRenderingContext2D, element: HTMLElement, isFuel: boolean): void {
  const { matrix } = localSpaceOf(element);
  const fromViewport = matrix.inverse();
  const [cosine, sine] = [Math.abs(matrix.a), Math.abs(matrix.b)];
  const range = element.ownerDocument.createRange();
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode() as Text | null);) {
    const style = getComputedStyle(node.parentElement as Element);
    const em = parseFloat(style.fontSize);
    context.font = `${style.fontStyle} ${style.fontWeight} ${em}px ${style.fontFamily}`;
    let end = 0;
    // A line may also break after a hyphen.
    for (const piece of node.data.match(WORDS)?.flatMap((word) => word.match(/[^-]*-|[^-]+/g) ?? []) ?? []) {
      range.setStart(node, end);
      range.setEnd(node, (end += piece.length));
      const rect = range.getBoundingClientRect();
      const word = style.textTransform === 'uppercase' ? piece.toUpperCase() : piece;
      if (!rect.width || !word.trim()) continue;
      // Firefox before 116 does not tell these two. The defaults are near those of the common fonts.
      const {
        width,
        fontBoundingBoxAscent: ascent = 0.91 * em,
        fontBoundingBoxDescent: descent = 0.22 * em,
      } = context.measureText(word);
      // The rectangle around a word that is turned takes in a fraction of its height.
      const realWidth =
        cosine > sine
          ? (rect.width - Math.abs(matrix.c) * (ascent + descent)) / cosine
          : (rect.height - Math.abs(matrix.d) * (ascent + descent)) / sine;
      const { x, y } = fromViewport.transformPoint(middleOf(rect));
      context.save();
      // Stretching to the real width takes care of letter spacing.
      context.transform(realWidth / width, 0, 0, 1, x - realWidth / 2, y + (ascent - descent) / 2);
      // An element that is scaled to nothing has no coordinates.
      if (isFinite(x) && isFuel) drawAsFuel(context, word, width, em, ascent);
      else if (isFinite(x)) context.fillText(word, 0, 0);
      context.restore();
    }
  }
}

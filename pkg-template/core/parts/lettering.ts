// Draws text as fuel on a canvas.

import type { Box } from '../../dom/box.js';
import { EM, type Placement, isRightToLeft, layOutText } from '../fuel-layout.js';

/** A `font` option as a canvas font. */
export function canvasFont(font: string | null): string {
  const { style } = document.createElement('i');
  if (font) {
    const asFamily = font.replace(/^((bold|italic|normal|\d00) )*/i, (weight) => (weight || 'bold ') + '1px ');
    // It may be a shorthand, a family with or without a weight, or a name that needs quotes.
    for (const guess of [font, asFamily, `bold 1px "${font}"`]) if (!style.fontFamily) style.font = guess;
  }
  return `${style.fontStyle} ${style.fontWeight || 800} ${EM}px ${style.fontFamily || 'system-ui'},sans-serif`;
}

/** Scales and moves a context whose canvas covers the box. */
export function applyPlacement(context: CanvasRenderingContext2D, box: Box, { left, top, scale }: Placement): void {
  context.scale(context.canvas.width / box.width, context.canvas.height / box.height);
  context.translate(left, top);
  context.scale(scale, scale);
}

/** Draws the text with an outline of at least `outline` CSS pixels, in the context's own colours. */
export function drawText(
  context: CanvasRenderingContext2D,
  box: Box,
  text: string,
  font: string,
  outline: number,
): void {
  Object.assign(context, { font, textAlign: 'center', lineJoin: 'round' });
  if (isRightToLeft(text)) context.direction = 'rtl';
  const layout = layOutText(text, box, outline, (line) => context.measureText(line));
  applyPlacement(context, box, layout);
  context.lineWidth = layout.strokeWidth;
  for (const method of ['strokeText', 'fillText'] as const) {
    for (const { text, x, y } of layout.lines) context[method](text, x, y);
  }
}

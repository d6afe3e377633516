// Draws text as fuel on a canvas.

import type { Box, Drawing } from '../../dom/box.js';
import type { ResolvedOptions } from '../../generated/options.js';
import { EM, TEXT_RIM, applyPlacement, isRightToLeft, layOutText, textColors } from '../fuel-layout.js';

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

/** `shape` draws what burns, and `picture` what is shown over the flames. */
export function textDrawings(
  text: string,
  font: string,
  options: ResolvedOptions,
): Record<'shape' | 'picture', Drawing> {
  return {
    shape: (context, box) => drawText(context, box, text, font, box.width / context.canvas.width),
    picture: (context, box) => drawText(Object.assign(context, textColors(options)), box, text, font, TEXT_RIM),
  };
}

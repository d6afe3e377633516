// Lays text out to fill the lower part of a box, leaving space above for the flames.

import type { Box } from '../../dom/box.js';
import { WORDS } from '../../dom/words.js';

/** Text is measured at this size and then scaled. */
const EM = 100;
const LINE_HEIGHT = 1.12 * EM;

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

function wrap(text: string, measure: (line: string) => number, aspect: number): string[] {
  // Somewhat wider than the block that would fill the box best, so that short phrases stay whole.
  const limit = Math.max(1.4 * Math.sqrt(measure(text) * LINE_HEIGHT * aspect), 9 * EM);
  const lines: string[] = [];
  for (const paragraph of text.split(/\r?\n/)) {
    let line = '';
    // A word that would shrink the rest to half their size or less may break anywhere.
    for (const word of paragraph.match(WORDS)?.flatMap((word) => (measure(word) > 2 * limit ? [...word] : word)) ??
      []) {
      if (line && word.trim() && measure(line + word) > limit) {
        lines.push(line.trim());
        line = '';
      }
      line += word;
    }
    lines.push(line.trim());
  }
  return lines;
}

/** Scales and moves a context so that content of this size stands where fuel should. Returns the scale. */
export function fitAsFuel(
  context: CanvasRenderingContext2D,
  box: Box,
  width: number,
  height: number,
  fraction: number,
): number {
  const scale = Math.min((box.width * 0.84) / width, (box.height * fraction) / height);
  context.scale(context.canvas.width / box.width, context.canvas.height / box.height);
  context.translate((box.width - width * scale) / 2, box.height * 0.92 - height * scale);
  context.scale(scale, scale);
  return scale;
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
  // Punctuation belongs on the left of Arabic and Hebrew.
  if (/^[^a-z]*[\u0590-\u08ff]/i.test(text)) context.direction = 'rtl';
  const lines = wrap(text, (line) => context.measureText(line).width, box.width / box.height / 0.7);
  const metrics = lines.map((line) => context.measureText(line));
  const width = Math.max(...metrics.map((line) => line.width));
  const ascent = metrics[0]?.actualBoundingBoxAscent ?? 0;
  const height = ascent + (lines.length - 1) * LINE_HEIGHT + (metrics.pop()?.actualBoundingBoxDescent ?? 0);
  const scale = fitAsFuel(context, box, width, height, lines.length > 1 ? 0.6 : 0.48);
  context.lineWidth = Math.min(Math.max((2 * outline) / scale, 2), 14);
  for (const method of ['strokeText', 'fillText'] as const) {
    lines.forEach((line, index) => context[method](line, width / 2, ascent + index * LINE_HEIGHT));
  }
}

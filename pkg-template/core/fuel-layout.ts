// Where text and logos stand in their box: in its lower part, with space above for the flames. Pages and files share this.

import { fromHex, isDark } from '../dom/color.js';
import { WORDS } from '../dom/words.js';
import type { ResolvedOptions } from '../generated/options.js';

/** Text is measured at this size and then scaled. */
export const EM = 100;
const LINE_HEIGHT = 1.12 * EM;
/** The thickness of the rim of text that is shown, in pixels. */
export const TEXT_RIM = 0.8;
export const CHARCOAL = '#1c0b04';
/** What burns stands this far down its box. */
export const FUEL_BASE = 0.92;

export interface Size {
  width: number;
  height: number;
}

/** The top left corner of the content in the box, and what it is scaled by. */
export interface Placement {
  left: number;
  top: number;
  scale: number;
}

type LineMetrics = Pick<TextMetrics, 'width' | 'actualBoundingBoxAscent' | 'actualBoundingBoxDescent'>;

/** Apart from the placement, its lengths are those of text of size {@link EM}. */
export interface TextLayout extends Placement {
  /** Each line's middle is at `x`, and its baseline at `y`. */
  lines: { text: string; x: number; y: number }[];
  strokeWidth: number;
}

function place(box: Size, { width, height }: Size, fraction: number): Placement {
  const scale = Math.min((box.width * 0.84) / width, (box.height * fraction) / height);
  return { left: (box.width - width * scale) / 2, top: box.height * FUEL_BASE - height * scale, scale };
}

export const placeLogo = (box: Size, logo: Size): Placement => place(box, logo, 0.55);

/** Scales and moves a context whose canvas covers the box. */
export function applyPlacement(context: CanvasRenderingContext2D, box: Size, { left, top, scale }: Placement): void {
  context.scale(context.canvas.width / box.width, context.canvas.height / box.height);
  context.translate(left, top);
  context.scale(scale, scale);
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

/** The letters get an outline of at least `outline` pixels of the box. */
export function layOutText(
  text: string,
  box: Size,
  outline: number,
  measure: (line: string) => LineMetrics,
): TextLayout {
  const lines = wrap(text, (line) => measure(line).width, box.width / box.height / 0.7);
  const metrics = lines.map(measure);
  const width = Math.max(...metrics.map((line) => line.width));
  const ascent = metrics[0]?.actualBoundingBoxAscent ?? 0;
  const height = ascent + (lines.length - 1) * LINE_HEIGHT + (metrics.pop()?.actualBoundingBoxDescent ?? 0);
  const placement = place(box, { width, height }, lines.length > 1 ? 0.6 : 0.48);
  return {
    ...placement,
    lines: lines.map((text, index) => ({ text, x: width / 2, y: ascent + index * LINE_HEIGHT })),
    strokeWidth: Math.min(Math.max((2 * outline) / placement.scale, 2), 14),
  };
}

/** Punctuation belongs on the left of Arabic and Hebrew. */
export const isRightToLeft = (text: string) => /^[^a-z]*[\u0590-\u08ff]/i.test(text);

/** A rim of the opposite brightness keeps the letters legible on flames and on the page alike. */
export function textColors({ textColor, upColor }: Pick<ResolvedOptions, 'textColor' | 'upColor'>) {
  const fillStyle = textColor ?? CHARCOAL;
  return { fillStyle, strokeStyle: isDark(fromHex(fillStyle)) ? upColor : CHARCOAL };
}

// CSS colours, where there is no browser to read them.

import 'culori/css';
import { formatHex, parse } from 'culori/fn';
import { isDark } from '../dom/color.js';

/** An opaque CSS colour as 0xRRGGBB. */
export function readColor(text: string): number | undefined {
  const color = parse(text.toLowerCase());
  return color && (color.alpha ?? 1) === 1 ? parseInt(formatHex(color).slice(1), 16) : undefined;
}

/** The `backdrop` of a fire on this colour, which is 0xRRGGBB. */
export const backdropOf = (color: number) =>
  isDark([color >> 16, (color >> 8) & 255, color & 255, 1]) ? 'dark' : 'light';

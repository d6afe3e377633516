// CSS colours, where there is no browser to read them.

import 'culori/css';
import { formatHex, parse } from 'culori/fn';

/** An opaque CSS colour as 0xRRGGBB. */
export function readColor(text: string): number | undefined {
  const color = parse(text.toLowerCase());
  return color && (color.alpha ?? 1) === 1 ? parseInt(formatHex(color).slice(1), 16) : undefined;
}

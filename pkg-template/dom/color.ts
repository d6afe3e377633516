import { requireSwatch } from './canvas.js';

/** A canvas ignores a colour that it cannot read, which leaves this one in place. */
const UNREAD = 'rgba(0, 0, 0, 0)';

/** An opaque CSS colour as 0xRRGGBB. */
export function readCssColor(text: string): number | undefined {
  const swatch = requireSwatch();
  if (/currentcolor/i.test(text)) return undefined;
  swatch.fillStyle = UNREAD;
  swatch.fillStyle = text;
  if (swatch.fillStyle === UNREAD) return undefined;
  // Privacy settings add noise to pixels, so they are read only for the likes of oklch().
  if (swatch.fillStyle.startsWith('#')) return parseInt(swatch.fillStyle.slice(1), 16);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  const pixel = new DataView(swatch.getImageData(0, 0, 1, 1).data.buffer).getUint32(0);
  return (pixel & 255) === 255 ? pixel >>> 8 : undefined;
}

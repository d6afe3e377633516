import { requireTestCanvas } from './canvas.js';

/** The channels run from 0 to 255, and alpha from 0 to 1. */
export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** A canvas ignores a colour that it cannot read, which leaves this one in place. */
const CLEAR = 'rgba(0, 0, 0, 0)';

/** From `#rrggbb`. */
export function fromHex(color: string): Rgba {
  const rgb = parseInt(color.slice(1), 16);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 1];
}

/** Any CSS colour, converted by the browser. What is no colour is clear. */
export function toRgba(color: string): Rgba {
  const testCanvas = requireTestCanvas();
  testCanvas.fillStyle = CLEAR;
  testCanvas.fillStyle = color;
  // A colour of another space, such as oklch(), is written back as it came. A mixture is written in sRGB.
  if (!/^(#|rgba)/.test(testCanvas.fillStyle)) testCanvas.fillStyle = `color-mix(in srgb,${color},${color})`;
  const written = testCanvas.fillStyle;
  if (written.startsWith('#')) return fromHex(written);
  const [red = 0, green = 0, blue = 0, alpha = 1] = written.match(/-?[\d.]+(e-\d+)?|none/g)?.map(Number) ?? [];
  const toByte = (value: number) => (written.startsWith('rgba') ? value : 255 * value);
  return [...Uint8ClampedArray.of(toByte(red), toByte(green), toByte(blue)), alpha] as Rgba;
}

/** An opaque CSS colour as 0xRRGGBB. */
export function readCssColor(text: string): number | undefined {
  if (/currentcolor/i.test(text)) return undefined;
  const [red, green, blue, alpha] = toRgba(text);
  return alpha === 1 ? (red << 16) | (green << 8) | blue : undefined;
}

/** From 0 to 255. */
export function lightnessOf([red, green, blue]: Rgba): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

export function isDark(color: Rgba): boolean {
  return lightnessOf(color) < 128;
}

/** The colours in a computed value, such as a gradient's. */
export function colorsIn(value: string): string[] {
  return value.match(/\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([^)]*\)/g) ?? [];
}

/** A picture's own colours are not read, so it is scorched as if it had this one. */
export const PICTURE_COLOR: Rgba = [150, 140, 130, 1];

// The few questions about a JavaScript value that the Rust reader asks of the browser.

let swatch: CanvasRenderingContext2D | undefined;

/** A private canvas whose pixels can be read back cheaply. */
export function scratch(width: number, height: number, owner = document): CanvasRenderingContext2D {
  const canvas = Object.assign(owner.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** An opaque CSS colour as 0xRRGGBB. */
export function cssColor(text: string): number | undefined {
  swatch ??= scratch(1, 1);
  // A canvas ignores a colour that it cannot read, which leaves this see-through one.
  swatch.fillStyle = '#0000';
  if (!/currentcolor/i.test(text)) swatch.fillStyle = text;
  // Privacy settings add noise to pixels, so they are read only for the likes of oklch().
  if (swatch.fillStyle[0] === '#') return parseInt(swatch.fillStyle.slice(1), 16);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  const pixel = new DataView(swatch.getImageData(0, 0, 1, 1).data.buffer).getUint32(0);
  return (pixel & 255) === 255 ? pixel >>> 8 : undefined;
}

/** Works across frames, and on pages whose libraries replace `Element`. */
export function typeName(value: unknown): string {
  return {}.toString.call(value).slice(8, -1);
}

export function isImage(value: unknown): value is HTMLImageElement {
  return typeName(value) === 'HTMLImageElement';
}

/** A string without any Unicode space round it, or the items of a short list. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value.trim();
  const isShortList = Array.isArray(value) && value.length < 9;
  return isShortList && value.every((item) => /^(number|string)$/.test(typeof item)) ? value.join(' ') : undefined;
}

/** A value for a message, without running any of its code. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 60 ? value.slice(0, 60) + '...' : value}"`;
  const list = textOf(value);
  if (list !== undefined) return `[${list}]`;
  return Object(value) === value ? typeName(value) : String(value);
}

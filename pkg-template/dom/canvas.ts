import { create } from './nodes.js';

/** A private canvas whose pixels can be read back cheaply. */
export function scratchContext(width: number, height: number, owner = document): CanvasRenderingContext2D {
  const canvas = Object.assign(create(owner, 'canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** The pixels of a scratch canvas, or `undefined` if they may not be read. */
export function readImageData(context: CanvasRenderingContext2D): ImageData | undefined {
  if (hidesPixels()) return undefined;
  try {
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  } catch {
    return undefined;
  }
}

/** The same as RGBA bytes. */
export function readPixels(context: CanvasRenderingContext2D): Uint8Array | undefined {
  const image = readImageData(context);
  return image && new Uint8Array(image.data.buffer);
}

/** The alpha of each pixel of a scratch canvas, or `undefined` if they may not be read. */
export function readCoverage(context: CanvasRenderingContext2D): Uint8Array | undefined {
  const pixels = readImageData(context)?.data;
  if (!pixels) return undefined;
  const coverage = new Uint8Array(pixels.length / 4);
  for (let index = 0; index < coverage.length; index++) coverage[index] = pixels[4 * index + 3] as number;
  return coverage;
}

let testCanvas: CanvasRenderingContext2D | undefined;

/**
 * A canvas of one pixel, which stays blank.
 * @throws An `Error` where no canvas has a 2D context.
 */
export function requireTestCanvas(): CanvasRenderingContext2D {
  testCanvas ??= scratchContext(1, 1);
  if (testCanvas) return testCanvas;
  throw new Error('particlefire: no fire, because no canvas has a 2D context here. Under jsdom, mock the package.');
}

/** Whether a privacy setting, such as Firefox's `resistFingerprinting`, gives noise in place of any canvas's pixels. */
export function hidesPixels(): boolean {
  // Milder settings only nudge a value by one or two.
  return requireTestCanvas()
    .getImageData(0, 0, 1, 1)
    .data.some((value) => value > 3);
}

import { create } from './nodes.js';

/** A private canvas whose pixels can be read back cheaply. */
export function scratchContext(width: number, height: number, owner = document): CanvasRenderingContext2D {
  const canvas = Object.assign(create(owner, 'canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** The RGBA pixels of a scratch canvas, or `undefined` if it holds an image that may not be read. */
export function readPixels(context: CanvasRenderingContext2D): Uint8Array | undefined {
  try {
    return new Uint8Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);
  } catch {
    return undefined;
  }
}

let swatch: CanvasRenderingContext2D | undefined;

/**
 * A canvas of one pixel that anyone may draw on.
 * @throws An `Error` where no canvas has a 2D context.
 */
export function requireSwatch(): CanvasRenderingContext2D {
  swatch ??= scratchContext(1, 1);
  if (swatch) return swatch;
  throw new Error('particlefire: no fire, because no canvas has a 2D context here. Under jsdom, mock the package.');
}

// Scales and layers frames. A plain fire needs these too, so they use no canvas.

import type { Rgba } from '../dom/color.js';
import type { Frame } from './types.js';

export function blankFrame(width: number, height: number): Frame {
  return { data: new Uint8ClampedArray(4 * width * height), width, height };
}

/** One number for each pixel, as 0xAABBGGRR. It is a view, not a copy. */
export const pixelsOf = ({ data }: Frame) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

export const alphaOf = (frame: Frame) => new Uint8Array(pixelsOf(frame).map((pixel) => pixel >>> 24));

/** For each pixel along one side of the result: the first source pixel that counts, and the weights from there on. */
function weightsAlong(from: number, to: number, isSmooth: boolean): { first: number; weights: number[] }[] {
  const radius = Math.max(from / to, 1);
  return Array.from({ length: to }, (_, index) => {
    const middle = ((index + 0.5) * from) / to;
    if (!isSmooth && to >= from) return { first: Math.floor(middle), weights: [1] };
    const [first, end] = [Math.max(Math.round(middle - radius), 0), Math.min(Math.round(middle + radius), from)];
    const weights = Array.from({ length: end - first }, (_, tap) => 1 - Math.abs(first + tap + 0.5 - middle) / radius);
    const total = weights.reduce((sum, weight) => sum + weight);
    return { first, weights: weights.map((weight) => weight / total) };
  });
}

/** Colours count by their alpha, so that clear pixels leave no dark fringe. */
export function resize(source: Frame, width: number, height: number, isSmooth = true): Frame {
  if (source.width === width && source.height === height) return source;
  const [result, pixels] = [blankFrame(width, height), pixelsOf(source)];
  const columns = weightsAlong(source.width, width, isSmooth);
  const row = new Float32Array(4 * source.width);
  for (const [y, { first, weights }] of weightsAlong(source.height, height, isSmooth).entries()) {
    row.fill(0);
    weights.forEach((weight, tap) => addRow(row, pixels.subarray((first + tap) * source.width), weight));
    writeRow(result.data.subarray(4 * y * width), row, columns);
  }
  return result;
}

function addRow(row: Float32Array, pixels: Uint32Array, weight: number): void {
  for (let at = 0; at < row.length; at += 4) {
    const pixel = pixels[at >> 2] as number;
    if (!pixel) continue;
    const alpha = weight * (pixel >>> 24);
    (row[at] as number) += alpha * (pixel & 255);
    (row[at + 1] as number) += alpha * ((pixel >> 8) & 255);
    (row[at + 2] as number) += alpha * ((pixel >> 16) & 255);
    (row[at + 3] as number) += alpha;
  }
}

function writeRow(bytes: Uint8ClampedArray, row: Float32Array, columns: ReturnType<typeof weightsAlong>): void {
  for (let x = 0; x < columns.length; x++) {
    const { first, weights } = columns[x] as (typeof columns)[number];
    let red = 0,
      green = 0,
      blue = 0,
      alpha = 0;
    for (let tap = 0, at = 4 * first; tap < weights.length; tap++, at += 4) {
      const weight = weights[tap] as number;
      red += weight * (row[at] as number);
      green += weight * (row[at + 1] as number);
      blue += weight * (row[at + 2] as number);
      alpha += weight * (row[at + 3] as number);
    }
    if (alpha <= 0.5) continue;
    bytes[4 * x] = red / alpha;
    bytes[4 * x + 1] = green / alpha;
    bytes[4 * x + 2] = blue / alpha;
    bytes[4 * x + 3] = alpha;
  }
}

function over(upper: number, lower: number): number {
  const alpha = upper >>> 24;
  if (!alpha) return lower;
  if (alpha === 255 || !lower) return upper;
  const below = ((lower >>> 24) * (255 - alpha)) / 255;
  const fraction = alpha / (alpha + below);
  let pixel = Math.round(alpha + below) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const under = (lower >> shift) & 255;
    pixel |= (under + (((upper >> shift) & 255) - under) * fraction + 0.5) << shift;
  }
  return pixel;
}

const faded = (pixel: number, opacity: number) => (((pixel >>> 24) * opacity + 0.5) << 24) | (pixel & 0xffffff);

/** What lies outside `frame` is left out. */
export function drawOver(frame: Frame, upper: Frame, left = 0, top = 0, opacity = 1): void {
  const [target, source] = [pixelsOf(frame), pixelsOf(upper)];
  const [start, end] = [Math.max(left, 0), Math.min(left + upper.width, frame.width)];
  for (let y = Math.max(top, 0); y < Math.min(top + upper.height, frame.height); y++) {
    const shift = (y - top) * upper.width - left - y * frame.width;
    for (let at = y * frame.width + start, last = y * frame.width + end; at < last; at++) {
      const pixel = source[at + shift] as number;
      if (pixel >>> 24) target[at] = over(opacity < 1 ? faded(pixel, opacity) : pixel, target[at] as number);
    }
  }
}

/** `upper` and the matte, which is from 0 to 255, have the frame's size. */
export function drawThroughMatte(frame: Frame, upper: Frame, matte: Uint8Array): void {
  const [target, source] = [pixelsOf(frame), pixelsOf(upper)];
  for (let at = 0; at < target.length; at++) {
    const pixel = source[at] as number;
    const left = matte[at] as number;
    if (left && pixel >>> 24) target[at] = over(left < 255 ? faded(pixel, left / 255) : pixel, target[at] as number);
  }
}

export function haveSamePixels(one: Frame, other: Frame): boolean {
  const others = pixelsOf(other);
  return pixelsOf(one).every((pixel, at) => pixel === others[at]);
}

/** Of all that shows. */
export function meanColor({ data }: Frame): Rgba {
  function sumOf(channel?: number): number {
    let sum = 0;
    for (let at = 0; at < data.length; at += 4)
      sum += (data[at + 3] as number) * (channel === undefined ? 1 : (data[at + channel] as number));
    return sum;
  }
  const total = sumOf() || 1;
  return [sumOf(0) / total, sumOf(1) / total, sumOf(2) / total, 1];
}

/** Video shares colour between neighbouring pixels, so clear ones must not be black, or what shows would get a sooty fringe. */
export function bleedIntoClearPixels(frame: Frame): void {
  const [pixels, { width }] = [pixelsOf(frame), frame];
  let color = pixels.find((pixel) => pixel >>> 24 > 0) ?? 0;
  for (let at = 0; at < pixels.length; at++) {
    if ((pixels[at] as number) >>> 24) color = pixels[at] as number;
    else if (at + width < pixels.length && (pixels[at + width] as number) >>> 24) color = pixels[at + width] as number;
    else if (at >= width && (pixels[at - width] as number) >>> 24) color = pixels[at - width] as number;
    else if (at + 1 < pixels.length && (pixels[at + 1] as number) >>> 24) color = pixels[at + 1] as number;
    if (!((pixels[at] as number) >>> 24)) pixels[at] = color & 0xffffff;
  }
}

/** From 0xRRGGBB. */
export function filledFrame(width: number, height: number, color: number): Frame {
  const frame = blankFrame(width, height);
  pixelsOf(frame).fill(0xff000000 | ((color & 255) << 16) | (color & 0xff00) | (color >> 16));
  return frame;
}

// Finds the mark in a picture that has a white background or clear margins.

import type { Box } from '../dom/box.js';

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** A pixel whose darkest channel is at least this is white, which allows for JPEG and for scanned paper. */
const WHITE = 232;
const [LEAST_VISIBLE_ALPHA, LEAST_SOLID_ALPHA] = [8, 250];

const darkest = (data: Uint8ClampedArray, pixel: number) =>
  Math.min(data[4 * pixel] as number, data[4 * pixel + 1] as number, data[4 * pixel + 2] as number);

function borderOf({ width, height }: Pixels): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, y * width + width - 1);
  return border;
}

export function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if ((data[at] as number) < LEAST_SOLID_ALPHA) return false;
  return true;
}

export function hasWhiteBackground(pixels: Pixels): boolean {
  return borderOf(pixels).every((pixel) => darkest(pixels.data, pixel) >= WHITE) && isOpaque(pixels);
}

/** A pixel on the mark's outline is a blend with white. It gets the colour of its darkest neighbour, partly clear. */
function unblend({ data, width }: Pixels, pixel: number): void {
  let inner = pixel;
  for (const near of [-2, -1, 1, 2].flatMap((distance) => [pixel + distance, pixel + distance * width])) {
    if (data[4 * near + 3] === 255 && darkest(data, near) < darkest(data, inner)) inner = near;
  }
  const alpha = (255 * (255 - darkest(data, pixel))) / (255 - darkest(data, inner));
  data.copyWithin(4 * pixel, 4 * inner, 4 * inner + 3);
  data[4 * pixel + 3] = alpha;
}

/** Clears the white that can be reached from the border. */
export function removeBackground(pixels: Pixels): void {
  const { data, width, height } = pixels;
  const [isSeen, waiting, outline] = [new Uint8Array(width * height), borderOf(pixels), [] as number[]];
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    if (isSeen[pixel] !== 0) continue;
    isSeen[pixel] = 1;
    if (darkest(data, pixel) < WHITE) outline.push(pixel);
    else {
      data[4 * pixel + 3] = 0;
      // A step past the end of a row lands on the border, which is white anyway.
      waiting.push(pixel - 1, pixel + 1, pixel - width, pixel + width);
    }
  }
  for (const pixel of outline) unblend(pixels, pixel);
}

/** The box around all that shows, if anything does. */
export function findVisibleBox({ data, width, height }: Pixels): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if ((data[4 * pixel + 3] as number) < LEAST_VISIBLE_ALPHA) continue;
    const x = pixel % width;
    bottom = (pixel - x) / width + 1;
    left = Math.min(left, x);
    top = Math.min(top, bottom - 1);
    right = Math.max(right, x + 1);
  }
  return right ? { left, top, width: right - left, height: bottom - top } : undefined;
}

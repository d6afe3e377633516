// One palette for a whole clip, so that it cannot flicker. What stands still has colours of its own, so the fire's can be
// cut without harm to a logo or a photograph.

import { pixelsOf } from '../pixels.js';
import type { Frame } from '../types.js';
import { type Point, findFlameColors, findStillColors, toPoint } from './clusters.js';
import type { Clip } from './format.js';

/** The quality of a file that needs no palette. */
export const ALL_COLORS = Infinity;
/** A GIF needs one more for what has not changed. */
const MOST_COLORS = 255;
/** What stands still may have this many colours for each of the fire's, and at least these. */
const [STILL_COLORS_PER_FLAME, LEAST_STILL_COLORS] = [1.7, 48];
/** How much the grain of dithering counts, against an error of the same size. */
const GRAIN_COST = 0.17;
const SAMPLED_PIXELS = 40_000;
const CACHE_BITS = 20;

function countPixels(
  counts: Map<number, number>,
  frame: Frame,
  isWanted: (pixel: number, at: number) => boolean,
): void {
  const pixels = pixelsOf(frame);
  // A stride that is no whole number does not stay in the same columns.
  const stride = pixels.length > SAMPLED_PIXELS ? pixels.length / SAMPLED_PIXELS + 0.137 : 1;
  for (let place = 0; place < pixels.length; place += stride) {
    const pixel = pixels[Math.floor(place)] as number;
    if (isWanted(pixel, Math.floor(place))) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
}

/** From 0 to 255, evenly spread and the same in every frame, so that what stands still stays the same when dithered. */
const thresholdAt = (x: number, y: number) => (Math.imul(x, 0xc13fa9a9) + Math.imul(y, 0x91e10da5)) >>> 24;

export class Palette {
  /**
   * Each slot holds a pixel that has been looked up, and in three bytes its nearest colour, the one to mix that with, and
   * how much of that. All start as 0, which is clear.
   */
  private readonly cachedPixels = new Uint32Array(1 << CACHE_BITS);
  private readonly cachedMixes = new Uint32Array(1 << CACHE_BITS);
  private readonly knownMixes = new Map<number, number>();
  private readonly coordinates: Float64Array;

  private constructor(
    private readonly points: Point[],
    private readonly dithers: boolean,
  ) {
    this.coordinates = Float64Array.from(points.flat());
    this.colors.forEach((color, index) =>
      this.knownMixes.set(new Uint32Array(Uint8Array.from(color).buffer)[0] as number, index),
    );
  }

  /** The first colour is exactly the background: clear, or else the commonest. `size` is the number for the fire. */
  static async choose(clip: Clip, size: number): Promise<Palette> {
    const [still, moving, stills] = [new Map<number, number>(), new Map<number, number>(), clip.stills.map(pixelsOf)];
    for (const frame of clip.stills) countPixels(still, frame, (pixel) => pixel >>> 24 === 255);
    const isMoving = (pixel: number, at: number) =>
      pixel >>> 24 < 255 || !stills.some((pixels) => pixels[at] === pixel);
    for await (const frame of clip.samples()) countPixels(moving, frame, isMoving);
    const [commonest] = [...moving, ...still].reduce((most, entry) => (entry[1] > most[1] ? entry : most), [0, 0]);
    const background = clip.isTransparent ? 0 : commonest;
    for (const counts of [still, moving]) counts.delete(background);
    const stillSize = Math.min(Math.max(STILL_COLORS_PER_FLAME * size, LEAST_STILL_COLORS), MOST_COLORS - size);
    const colors = [...findFlameColors(moving, size - 1), ...findStillColors(still, stillSize)];
    return new Palette([toPoint(background), ...colors], !clip.isLoop);
  }

  /** Red, green, blue and alpha, from 0 to 255. */
  get colors(): number[][] {
    return this.points.map((point) =>
      point.map((value, axis) => Math.round(axis < 3 ? (255 * value) / (point[3] || 1) : value)),
    );
  }

  indicesOf(frame: Frame): Uint8Array {
    const { cachedPixels, cachedMixes } = this;
    const pixels = pixelsOf(frame);
    const indices = new Uint8Array(pixels.length);
    for (let y = 0, at = 0; y < frame.height; y++) {
      for (let x = 0; x < frame.width; x++, at++) {
        const pixel = pixels[at] as number;
        const slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - CACHE_BITS);
        if (cachedPixels[slot] !== pixel) {
          cachedPixels[slot] = pixel;
          cachedMixes[slot] =
            this.dithers && pixel >>> 24 === 255 ? this.lookUpMix(pixel) : this.nearest(toPoint(pixel));
        }
        const mix = cachedMixes[slot] as number;
        indices[at] = thresholdAt(x, y) < mix >> 16 ? mix >> 8 : mix;
      }
    }
    return indices;
  }

  /** A photograph has too many colours to search the palette for each, so near ones share a mix. One of the palette's own is not mixed. */
  private lookUpMix(pixel: number): number {
    const key = this.knownMixes.has(pixel) ? pixel : ((pixel & 0xfffcfcfc) | 0x020202) >>> 0;
    if (!this.knownMixes.has(key)) this.knownMixes.set(key, this.findMix(toPoint(key)));
    return this.knownMixes.get(key) as number;
  }

  private findMix(wanted: Point): number {
    const [index, { coordinates }] = [this.nearest(wanted), this];
    const [red, green, blue] = this.points[index] as Point;
    const [redLack, greenLack, blueLack] = [wanted[0] - red, wanted[1] - green, wanted[2] - blue];
    let [mix, best] = [index, 0];
    for (let at = 0; at < coordinates.length; at += 4) {
      const redWay = (coordinates[at] as number) - red;
      const greenWay = (coordinates[at + 1] as number) - green;
      const blueWay = (coordinates[at + 2] as number) - blue;
      const towards = redWay * redLack + greenWay * greenLack + blueWay * blueLack;
      if (towards <= 0 || coordinates[at + 3] !== 255) continue;
      const squaredLength = redWay ** 2 + greenWay ** 2 + blueWay ** 2;
      const fraction = towards / squaredLength;
      // What the mix takes off the error, less the grain that it adds.
      const gain = fraction * (towards - GRAIN_COST * (1 - fraction) * squaredLength);
      if (gain <= best) continue;
      best = gain;
      mix = index | ((at / 4) << 8) | ((255 * fraction) << 16);
    }
    return mix;
  }

  private nearest([red, green, blue, alpha]: Point): number {
    const { coordinates } = this;
    let nearest = 0;
    for (let at = 0, least = Infinity; at < coordinates.length; at += 4) {
      const distance =
        ((coordinates[at] as number) - red) ** 2 +
        ((coordinates[at + 1] as number) - green) ** 2 +
        ((coordinates[at + 2] as number) - blue) ** 2 +
        ((coordinates[at + 3] as number) - alpha) ** 2;
      if (distance >= least) continue;
      nearest = at / 4;
      least = distance;
    }
    return nearest;
  }
}

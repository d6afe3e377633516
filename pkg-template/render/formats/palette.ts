// One palette for a whole clip, so that it cannot flicker. Common quantisers keep 4 or 5 bits of a channel, which turns a
// glow into rings.

import { pixelsOf } from '../pixels.js';
import type { Frame } from '../types.js';

const SAMPLED_PIXELS = 40_000;
const CACHE_BITS = 20;

/** Red, green and blue multiplied by alpha, and alpha. So faint colours differ little, as they do on screen. */
type Point = [number, number, number, number];
const AXES = [0, 1, 2, 3] as const;

interface Cluster {
  colors: { point: Point; weight: number }[];
  mean: Point;
  /** The axis along which its colours differ most, and their weighted squared distance from the mean along it. */
  axis: (typeof AXES)[number];
  error: number;
}

function toPoint(pixel: number): Point {
  const alpha = pixel >>> 24;
  return [
    ((pixel & 255) * alpha) / 255,
    (((pixel >> 8) & 255) * alpha) / 255,
    (((pixel >> 16) & 255) * alpha) / 255,
    alpha,
  ];
}

function toCluster(colors: Cluster['colors']): Cluster {
  const total = colors.reduce((sum, { weight }) => sum + weight, 0);
  const mean = AXES.map(
    (axis) => colors.reduce((sum, { point, weight }) => sum + point[axis] * weight, 0) / total,
  ) as Point;
  const errors = AXES.map((axis) =>
    colors.reduce((sum, { point, weight }) => sum + (point[axis] - mean[axis]) ** 2 * weight, 0),
  );
  const error = Math.max(...errors);
  return { colors, mean, axis: errors.indexOf(error) as Cluster['axis'], error };
}

/** Splits the cluster with the largest error again and again. */
function findMeans(counts: Map<number, number>, most: number): Point[] {
  // The root keeps large plain areas from taking all of the colours.
  const colors = [...counts].map(([pixel, count]) => ({ point: toPoint(pixel), weight: Math.sqrt(count) }));
  const clusters = colors.length ? [toCluster(colors)] : [];
  while (clusters.length < most && (clusters[0]?.error ?? 0) > 0.01) {
    const { colors, mean, axis } = clusters.shift() as Cluster;
    for (const isAbove of [false, true])
      clusters.push(toCluster(colors.filter(({ point }) => point[axis] > mean[axis] === isAbove)));
    clusters.sort((left, right) => right.error - left.error);
  }
  return clusters.map(({ mean }) => mean);
}

export class Palette {
  /** Each slot holds a pixel that has been looked up, and its index. All start as 0, which is clear. */
  private readonly cachedPixels = new Uint32Array(1 << CACHE_BITS);
  private readonly cachedIndices = new Uint8Array(1 << CACHE_BITS);

  private constructor(private readonly points: Point[]) {}

  /** The first colour is exactly the background: clear, or else the commonest. */
  static async choose(frames: AsyncIterable<Frame>, size: number, isTransparent: boolean): Promise<Palette> {
    const counts = new Map<number, number>();
    for await (const frame of frames) {
      const pixels = pixelsOf(frame);
      // A stride that is no whole number does not stay in the same columns.
      const stride = pixels.length > SAMPLED_PIXELS ? pixels.length / SAMPLED_PIXELS + 0.137 : 1;
      for (let at = 0; at < pixels.length; at += stride) {
        const pixel = pixels[Math.floor(at)] as number;
        counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
      }
    }
    const [commonest] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
    const background = isTransparent ? 0 : commonest;
    counts.delete(background);
    return new Palette([toPoint(background), ...findMeans(counts, size - 1)]);
  }

  /** Red, green, blue and alpha, from 0 to 255. */
  get colors(): number[][] {
    return this.points.map((point) =>
      point.map((value, axis) => Math.round(axis < 3 ? (255 * value) / (point[3] || 1) : value)),
    );
  }

  indicesOf(frame: Frame): Uint8Array {
    const { cachedPixels, cachedIndices } = this;
    const pixels = pixelsOf(frame);
    const indices = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      const slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - CACHE_BITS);
      if (cachedPixels[slot] !== pixel) {
        cachedPixels[slot] = pixel;
        cachedIndices[slot] = this.nearest(toPoint(pixel));
      }
      indices[at] = cachedIndices[slot] as number;
    }
    return indices;
  }

  private nearest([red, green, blue, alpha]: Point): number {
    let nearest = 0;
    for (let index = 0, least = Infinity; index < this.points.length; index++) {
      const point = this.points[index] as Point;
      const distance =
        (point[0] - red) ** 2 + (point[1] - green) ** 2 + (point[2] - blue) ** 2 + (point[3] - alpha) ** 2;
      if (distance < least) [nearest, least] = [index, distance];
    }
    return nearest;
  }
}

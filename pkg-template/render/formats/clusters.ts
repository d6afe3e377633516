// Finds the few colours that stand for many. Common quantisers keep 4 or 5 bits of a channel, which turns a glow into rings.

/** Red, green and blue multiplied by alpha, and alpha. So faint colours differ little, as they do on screen. */
export type Point = [number, number, number, number];
const AXES = [0, 1, 2, 3] as const;
/** The errors at which more colours would not be seen, in the fire and in what stands still. */
const [FLAME_ERROR, STILL_ERROR] = [0.01, 400];

interface Cluster {
  colors: { point: Point; weight: number }[];
  mean: Point;
  /** The axis along which its colours differ most, and their weighted squared distance from the mean along it. */
  axis: (typeof AXES)[number];
  error: number;
}

export function toPoint(pixel: number): Point {
  const alpha = pixel >>> 24;
  return [
    ((pixel & 255) * alpha) / 255,
    (((pixel >> 8) & 255) * alpha) / 255,
    (((pixel >> 16) & 255) * alpha) / 255,
    alpha,
  ];
}

function toCluster(colors: Cluster['colors']): Cluster {
  const [sums, squares] = [new Float64Array(4), new Float64Array(4)];
  let total = 0;
  for (const { point, weight } of colors) {
    total += weight;
    for (let axis = 0; axis < 4; axis++) {
      (sums[axis] as number) += (point[axis] as number) * weight;
      (squares[axis] as number) += (point[axis] as number) ** 2 * weight;
    }
  }
  const mean = AXES.map((axis) => (sums[axis] as number) / total) as Point;
  const errors = AXES.map((axis) => (squares[axis] as number) - total * mean[axis] ** 2);
  const error = Math.max(...errors);
  return { colors, mean, axis: errors.indexOf(error) as Cluster['axis'], error };
}

/** A colour that covers most of its cluster, as a logo's does, stays exactly as it is. */
function representativeOf({ colors, mean }: Cluster): Point {
  const pixelCount = colors.reduce((sum, { weight }) => sum + weight ** 2, 0);
  return colors.find(({ weight }) => 2 * weight ** 2 > pixelCount)?.point ?? mean;
}

/** `counts` tells how often each pixel occurs. The cluster with the largest error is split, until that is `leastError`. */
function findClusters(counts: Map<number, number>, most: number, leastError: number): Cluster[] {
  // The root keeps large plain areas from taking all of the colours.
  const colors = [...counts].map(([pixel, count]) => ({ point: toPoint(pixel), weight: Math.sqrt(count) }));
  const clusters = colors.length ? [toCluster(colors)] : [];
  while (clusters.length < most && (clusters[0]?.error ?? 0) > leastError) {
    const { colors, mean, axis } = clusters.shift() as Cluster;
    for (const isAbove of [false, true])
      clusters.push(toCluster(colors.filter(({ point }) => point[axis] > mean[axis] === isAbove)));
    clusters.sort((left, right) => right.error - left.error);
  }
  return clusters;
}

export function findFlameColors(counts: Map<number, number>, most: number): Point[] {
  return findClusters(counts, most, FLAME_ERROR).map(({ mean }) => mean);
}

export function findStillColors(counts: Map<number, number>, most: number): Point[] {
  return findClusters(counts, most, STILL_ERROR).map(representativeOf);
}

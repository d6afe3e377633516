// When the front of a burn reaches each cell: the distance from where it starts, made ragged by ripples.

import type { ResolvedOptions } from '../options.js';
import type { Point } from '../targets.js';

/** The sizes of the ripples in cells. Each is about as steep as the distance, so holes open ahead of the front. */
const RIPPLES = [21, 8, 3.3];
const STEEPNESS = 0.75;

/** Two waves that bend each other, so that no pattern shows. It runs from -1 to 1. */
function ripple(x: number, y: number): number {
  return Math.sin(x + 1.3 * Math.sin(0.7 * y)) * Math.sin(y + 1.6 * Math.sin(0.43 * x));
}

/** The cells that a burn is worked out on. */
export interface Grid {
  columns: number;
  rows: number;
}

/** How far a cell is from the start, give or take a constant. A point is in cells. */
function distanceFrom(from: ResolvedOptions['from'] | Point, { columns, rows }: Grid, x: number, y: number): number {
  if (typeof from === 'object') return Math.hypot(x - from.x, y - from.y);
  if (from === 'center') return Math.hypot(x - columns / 2, y - rows / 2);
  if (from === 'edges') return Math.min(x, y, columns - x, rows - y);
  return { bottom: -y, top: y, left: x, right: -x }[from];
}

/** Row by row. The front moves by one cell in a unit of time. */
export function arrivalTimes(grid: Grid, from: ResolvedOptions['from'] | Point, seed: number): Float32Array {
  const { columns, rows } = grid;
  return new Float32Array(columns * rows).map((_, cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    let time = distanceFrom(from, grid, x, y);
    for (const size of RIPPLES) time += STEEPNESS * size * ripple((x + seed) / size, (y - seed) / size);
    return time;
  });
}

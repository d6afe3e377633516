// What a burn has left of an element, as a path. Its edge has the steps of the cells, which the char covers.

import type { Box } from '../dom/box.js';
import type { Grid } from './arrival.js';

/** The outer cells reach this far, so that a shadow and what is out of sight burn along with them. */
const FAR = 1e5;

/** A rectangle for each run of cells that the front has not reached by `now`. The grid lies over `area`. */
export function traceRemains({ columns, rows }: Grid, times: Float32Array, now: number, area: Box): string {
  const border = (index: number, count: number, start: number, length: number) =>
    index ? (index < count ? Math.round(start + (index * length) / count) : FAR) : -FAR;
  let path = 'M0 0';
  for (let row = 0; row < rows; row++) {
    const [top, bottom] = [row, row + 1].map((index) => border(index, rows, area.top, area.height));
    let isInRun = false;
    for (let column = 0; column <= columns; column++) {
      const remains: boolean = column < columns && (times[row * columns + column] as number) >= now;
      if (remains === isInRun) continue;
      const x = border(column, columns, area.left, area.width);
      path += remains ? `M${x} ${bottom}V${top}` : `H${x}V${bottom}Z`;
      isInRun = remains;
    }
  }
  return path;
}

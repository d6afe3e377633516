// A new grid for each frame of a growing progress bar would cost more than its flames. While a box keeps changing its
// size, its canvas is only stretched.

import type { Box } from '../dom/box.js';
import { trackChanges } from '../dom/changes.js';

/** Changes that are less than this far apart are one run. */
const RUN_MS = 150;
/** More than this would show in the shape of the flames. */
const MAX_STRETCH = 1.15;

type Size = Pick<Box, 'width' | 'height'>;

export interface Stretch {
  /** Stretches the canvas to this size of its element if that will do, and otherwise takes any stretch away. */
  isEnough(size: Size, mayStretch: boolean): boolean;
  /** The canvas has been given this box, for this size of its element. */
  onFitted(size: Size, box: Box): void;
}

export function createStretch({ style }: HTMLCanvasElement): Stretch {
  const isNewSize = trackChanges();
  let fitted: Size | undefined;
  let [changedAt, isInRun] = [-Infinity, false];

  return {
    isEnough({ width, height }, mayStretch) {
      const now = performance.now();
      const isRecent = now - changedAt < RUN_MS;
      if (isNewSize(width, height)) [changedAt, isInRun] = [fitted ? now : changedAt, isRecent];
      const [x, y] = fitted ? [width / fitted.width, height / fitted.height] : [NaN, NaN];
      const stretches = mayStretch && isInRun && isRecent && Math.max(x, y, 1 / x, 1 / y) <= MAX_STRETCH;
      if (stretches || style.transform) style.transform = stretches ? `scale(${x},${y})` : '';
      return stretches;
    },

    onFitted({ width, height }, { left, top }) {
      fitted = { width, height };
      style.transformOrigin = `${-left}px ${-top}px`;
    },
  };
}

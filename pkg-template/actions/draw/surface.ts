// All that a front knows of what it burns: something that it can measure and clip.

import type { Box } from '../../dom/box.js';
import type { LocalSpace } from '../../dom/local-space.js';
import type { Point } from '../../dom/rects.js';
import type { Shape } from './shape.js';

/** Boxes are in the viewport, as of the last `measure`. */
export interface Surface {
  readonly rect: Box;
  /** The part of `rect` that is not clipped. */
  readonly inView: Box;
  /** What is neither clipped nor covered, whether the surface is there or not. */
  readonly openings: Box[];
  readonly opacity: number;
  measure(): void;
  /** What it scrolls with. */
  findAnchor(): Element | null;
  /** Its own coordinates, in which the front is worked out. */
  readSpace(): LocalSpace;
  /** `onLoad` is called when the shape has changed, because a picture has arrived. */
  readShape(space: LocalSpace, onLoad: () => void): Shape;
  /** Where the corner of that space is in the coordinates of the `clip-path`. */
  readClipOffset(space: LocalSpace): Point;
  clip(clipPath: string): void;
}

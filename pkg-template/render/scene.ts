// A source of frames: a loop or a burn. The encoders take either.

import type { Size } from '../core/fuel-layout.js';
import type { Frame } from './types.js';

export interface Scene extends Size {
  isTransparent: boolean;
  /** Whether all of it keeps moving. Otherwise most of each frame is as in the last. */
  isLoop: boolean;
  /** The pictures of its size that stand still in it. Their colours must be kept. */
  stills: Frame[];
  /** How far down the fire's base is, as a fraction of the height. */
  findBase(): number;
  /** All of it, in frames that last equally long. No frame is kept, so each pass draws them again. */
  frames(count: number): AsyncGenerator<Frame>;
  /** A few frames that show all of its colours. */
  samples(): AsyncGenerator<Frame>;
  free(): void;
}

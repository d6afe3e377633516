// Measures a fire's place: its canvas's content box, and the size that the author has given it.

import { contentBox } from '../dom/box.js';
import { haveSameItems } from '../dom/lists.js';
import type { Place } from './wasm/start.js';
import type { Bitmap } from './bitmap.js';
import type { FireContext } from './host.js';

export class PlaceReader {
  private marked: number[] = [];
  private wasConnected = false;

  constructor(
    private readonly fire: Pick<FireContext, 'host' | 'fuel'>,
    private readonly bitmap: Bitmap,
  ) {}

  /** A quick test, which misses a change of padding alone. */
  mayHaveChanged(): boolean {
    return this.bitmap.isCleared() || !haveSameItems(this.measure(), this.marked);
  }

  read(coarseness: number): Place {
    const [{ canvas, element }, { size, flameHeight, alightArea }] = [this.fire.host, this.fire.fuel];
    const fixed = this.bitmap.authoredSize();
    this.wasConnected ||= element.isConnected;
    // A canvas that has never been in a page has no box but its attributes.
    const { width, height } = size ?? (this.wasConnected ? contentBox(canvas) : (fixed ?? { width: 0, height: 0 }));
    const [fixedWidth, fixedHeight] = [fixed?.width, fixed?.height];
    return {
      width,
      height,
      fixedWidth,
      fixedHeight,
      flameHeight,
      alightArea,
      pixelRatio: devicePixelRatio,
      coarseness,
    };
  }

  /** Makes the place as it is now the one that later changes are measured from. */
  mark(): void {
    this.marked = this.measure();
  }

  private measure(): number[] {
    const [{ canvas }, { size }] = [this.fire.host, this.fire.fuel];
    return [size?.width ?? canvas.clientWidth, size?.height ?? canvas.clientHeight, devicePixelRatio];
  }
}

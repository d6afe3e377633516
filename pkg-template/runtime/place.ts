// Reads where a fire stands: its canvas's content box, and the size that the author has given it.

import { contentBox } from '../dom/box.js';
import { haveSameItems } from '../dom/lists.js';
import type { Place } from '../wasm/start.js';
import type { Bitmap } from './bitmap.js';

export interface PlaceReader {
  /** A quick test, which misses a change of padding alone. */
  mayHaveChanged(): boolean;
  read(coarseness: number): Place;
  /** Makes the place as it is now the one that later changes are measured from. */
  mark(): void;
}

export function createPlaceReader(
  host: { canvas: HTMLCanvasElement; element: Element; flameHeight?: number },
  bitmap: Bitmap,
): PlaceReader {
  const { canvas, element } = host;
  const measure = () => [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  let marked: number[] = [];
  let wasConnected = false;

  return {
    mayHaveChanged: () => bitmap.isCleared() || !haveSameItems(measure(), marked),
    read(coarseness) {
      const fixed = bitmap.authoredSize();
      wasConnected ||= element.isConnected;
      // A canvas that has never been in a page has no box but its attributes.
      const { width, height } = wasConnected ? contentBox(canvas) : (fixed ?? { width: 0, height: 0 });
      return {
        width,
        height,
        fixedWidth: fixed?.width,
        fixedHeight: fixed?.height,
        flameHeight: host.flameHeight,
        pixelRatio: devicePixelRatio,
        coarseness,
      };
    },
    mark() {
      marked = measure();
    },
  };
}

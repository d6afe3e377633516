// Reads where a fire stands: its canvas's content box, and the size that the author has given it.

import { contentBox } from '../dom/box.js';
import type { Place } from '../wasm/start.js';
import type { Bitmap } from './bitmap.js';

export class PlaceReader {
  /** Whether the last place that was taken has an area. */
  hasSize = false;
  /** How many times larger `auto` makes the cells. */
  coarseness = 1;
  private clientWidth = 0;
  private clientHeight = 0;
  private pixelRatio = 0;
  private wasConnected = false;

  constructor(
    private readonly host: { canvas: HTMLCanvasElement; element: Element; flameHeight?: number },
    private readonly bitmap: Bitmap,
  ) {}

  /** A quick test, which misses a change of padding alone. */
  mayHaveChanged(): boolean {
    const { clientWidth, clientHeight } = this.host.canvas;
    return (
      this.bitmap.isCleared() ||
      clientWidth !== this.clientWidth ||
      clientHeight !== this.clientHeight ||
      devicePixelRatio !== this.pixelRatio
    );
  }

  read(): Place {
    const { canvas, element, flameHeight } = this.host;
    const fixed = this.bitmap.authoredSize();
    this.wasConnected ||= element.isConnected;
    // A canvas that has never been in a page has no box but its attributes.
    const { width, height } = this.wasConnected ? contentBox(canvas) : (fixed ?? { width: 0, height: 0 });
    return {
      width,
      height,
      fixedWidth: fixed?.width,
      fixedHeight: fixed?.height,
      flameHeight,
      pixelRatio: devicePixelRatio,
      coarseness: this.coarseness,
    };
  }

  /** Reads the place, and takes it as the one that later changes are measured from. */
  take(): Place {
    const place = this.read();
    ({ clientWidth: this.clientWidth, clientHeight: this.clientHeight } = this.host.canvas);
    this.pixelRatio = devicePixelRatio;
    this.hasSize = place.width > 0 && place.height > 0;
    return place;
  }
}

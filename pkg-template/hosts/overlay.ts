// The layer over a fire, which its parts share. It is in the page only while one of them has something to show.

import { contentBox, placeAt } from '../dom/box.js';
import { removeItem } from '../dom/lists.js';
import { create, detach } from '../dom/nodes.js';
import { type Layer, createLayer } from './layer.js';

/** From the bottom up. */
const LEVELS = ['fuel', 'image', 'link'] as const;
type Level = (typeof LEVELS)[number];

export class Overlay {
  /** Covers the content box. Events from what is shown bubble to it. */
  readonly frame: HTMLElement;
  /** Told of a new size or screen density. */
  readonly onResize: (() => void)[] = [];
  private readonly shown = Object.create(null) as Partial<Record<Level, HTMLElement>>;
  private layer: Layer | undefined;

  /** While it is in the page, its layer is one of `layers`. */
  constructor(
    private readonly covered: HTMLElement,
    private readonly layers: Layer[],
  ) {
    this.frame = create(covered.ownerDocument, 'div', 'position:absolute');
  }

  /** Puts an element at a level, in place of what was there. */
  show(level: Level, element: HTMLElement | undefined): void {
    const { frame, shown } = this;
    const old = shown[level];
    if (element === old) return void this.layer?.follow();
    if (old) detach(old);
    shown[level] = element;
    const above = LEVELS.slice(LEVELS.indexOf(level) + 1).map((higher) => shown[higher]);
    if (element) frame.insertBefore(element, above.find(Boolean) ?? null);
    if (frame.firstChild) (this.layer ??= this.addLayer()).poll();
    else this.removeLayer();
  }

  private addLayer(): Layer {
    const layer = createLayer(this.covered, {
      isInFront: () => true,
      takesInput: () => !!this.shown.link,
      onResize: () => {
        placeAt(this.frame, contentBox(this.covered));
        for (const listener of this.onResize) listener();
      },
    });
    layer.box.appendChild(this.frame);
    this.layers.push(layer);
    return layer;
  }

  private removeLayer(): void {
    if (!this.layer) return;
    removeItem(this.layers, this.layer);
    this.layer.destroy();
    this.layer = undefined;
  }
}

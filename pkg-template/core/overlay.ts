// The layer over a fire, which its parts share. It is in the page only while one of them has something to show.

import { contentBox, placeAt } from '../dom/box.js';
import { removeItem } from '../dom/lists.js';
import { create, detach } from '../dom/nodes.js';
import { type Layer, createLayer } from '../dom/layer/layer.js';

/** From the bottom up. */
const LEVELS = ['fuel', 'image', 'link'] as const;
type Level = (typeof LEVELS)[number];

export class Overlay {
  /** Covers the content box. Events from what is shown bubble to it. */
  readonly content: HTMLElement;
  /** Called for a new size or screen density. */
  readonly onResize: (() => void)[] = [];
  private readonly shown = Object.create(null) as Partial<Record<Level, HTMLElement>>;
  private layer: Layer | undefined;

  /** While it is in the page, its layer is one of `layers`. */
  constructor(
    readonly covered: HTMLElement,
    private readonly layers: Layer[],
  ) {
    this.content = create(covered.ownerDocument, 'div', 'position:absolute');
  }

  /** Puts an element at a level, in place of what was there. */
  show(level: Level, element: HTMLElement | undefined): void {
    const { content, shown } = this;
    const old = shown[level];
    if (element === old) return void this.layer?.follow();
    if (old) detach(old);
    shown[level] = element;
    const above = LEVELS.slice(LEVELS.indexOf(level) + 1).map((higher) => shown[higher]);
    if (element) content.insertBefore(element, above.find(Boolean) ?? null);
    if (content.firstChild) (this.layer ??= this.addLayer()).poll();
    else this.removeLayer();
  }

  private addLayer(): Layer {
    const layer = createLayer(this.covered, {
      isInFront: () => true,
      takesInput: () => !!this.shown.link,
      onResize: () => {
        placeAt(this.content, contentBox(this.covered));
        for (const listener of this.onResize) listener();
      },
    });
    layer.box.appendChild(this.content);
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

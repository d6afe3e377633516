// The layer over a fire, which its parts share. It is in the page only while one of them has something to show.

import { contentBox, placeAt } from '../dom/box.js';
import type { Cleanup } from '../dom/cleanup.js';
import { removeItem } from '../dom/lists.js';
import { create, detach } from '../dom/nodes.js';
import { type Layer, createLayer } from './layer.js';

/** From the bottom up. */
const LEVELS = ['fuel', 'image', 'link'] as const;
type Level = (typeof LEVELS)[number];

export interface Overlay {
  /** Covers the content box. Events from what is shown bubble to it. */
  frame: HTMLElement;
  /** Told of a new size or screen density. */
  onResize: (() => void)[];
  /** Puts an element at a level, in place of what was there. */
  show(level: Level, element: HTMLElement | undefined): void;
  destroy: Cleanup;
}

export function createOverlay(covered: HTMLElement, layers: Layer[]): Overlay {
  const frame = create(covered.ownerDocument, 'div', 'position:absolute');
  const onResize: (() => void)[] = [];
  const shown = Object.create(null) as Partial<Record<Level, HTMLElement>>;
  let layer: Layer | undefined;

  function addLayer(): Layer {
    const added = createLayer(covered, {
      isInFront: () => true,
      takesInput: () => !!shown.link,
      onResize() {
        placeAt(frame, contentBox(covered));
        for (const listener of onResize) listener();
      },
    });
    added.box.appendChild(frame);
    layers.push(added);
    return added;
  }

  function removeLayer(): void {
    if (!layer) return;
    removeItem(layers, layer);
    layer.destroy();
    layer = undefined;
  }

  return {
    frame,
    onResize,
    show(level, element) {
      const old = shown[level];
      if (element === old) return void layer?.follow();
      if (old) detach(old);
      shown[level] = element;
      const above = LEVELS.slice(LEVELS.indexOf(level) + 1).map((higher) => shown[higher]);
      if (element) frame.insertBefore(element, above.find(Boolean) ?? null);
      if (frame.firstChild) (layer ??= addLayer()).poll();
      else removeLayer();
    },
    destroy: removeLayer,
  };
}

// The canvas behind an attached element, with the element's silhouette as its fuel. Lying behind, the flames
// can neither hide the content nor take its clicks.

import { type Cleanup, create, patchStyle, placeAt } from './dom.js';
import type { Drawing } from './fuel.js';
import { type Layer, createLayer } from './layer.js';
import { drawGlyphs, outline, showsBox } from './silhouette.js';

export interface Halo {
  canvas: HTMLCanvasElement;
  layer: Layer;
  shape: Drawing;
  /** Set by the fire: the shape has changed. */
  onChange?: () => void;
  destroy: Cleanup;
}

/** How far the fuel sticks out from under the element, in CSS pixels. */
const LIP = 2;
const FLOOR = 10;

/** Light letters would be lost on bright flames without a dark edge. */
function shadeLightText(element: HTMLElement): Cleanup | undefined {
  const { color, textShadow, backgroundClip } = getComputedStyle(element);
  const isLight = Number(color.split(',')[1]) > 128;
  // A shadow would be painted over letters that are filled with their background.
  if (!isLight || textShadow !== 'none' || /text/.test(backgroundClip)) return undefined;
  return patchStyle(element, [['text-shadow', '0 0 2px #200,0 0 3px #200,0 0 .12em #200']]);
}

export function createHalo(element: HTMLElement): Halo {
  const layer = createLayer(element, true, fit);
  const canvas = create(layer.box, 'canvas', 'position:absolute');
  const observer = new MutationObserver(fit);
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  let path = '';
  let unshade: Cleanup | undefined;

  function fit(): void {
    const [width, height] = [layer.box.offsetWidth, layer.box.offsetHeight];
    const isBox = showsBox(element);
    const size = isBox ? Math.min(width, height) : parseFloat(getComputedStyle(element).fontSize);
    const above = Math.round(Math.min(36 + size * 0.9, 140));
    const beside = Math.round(above * 0.4);
    const box = { left: -beside, top: -above, width: width && width + 2 * beside, height: height + above + FLOOR };
    placeAt(canvas, box);
    path = isBox ? outline(element, beside, above, width, height) : '';
    // Flames must not show through a box that is itself see-through.
    canvas.style.clipPath = path && `path(evenodd,"M0 0H${box.width}V${box.height}H0Z${path}")`;
    unshade?.();
    unshade = isBox ? undefined : shadeLightText(element);
    halo.onChange?.();
  }

  const halo: Halo = {
    canvas,
    layer,
    shape(context, box) {
      const { width, height } = context.canvas;
      if (path) {
        context.scale(width / box.width, height / box.height);
        context.lineWidth = 2 * LIP;
        context.stroke(new Path2D(path));
      } else {
        const rect = canvas.getBoundingClientRect();
        context.scale(width / rect.width, height / rect.height);
        context.translate(-rect.x, -rect.y);
        drawGlyphs(context, element);
      }
    },
    destroy() {
      observer.disconnect();
      unshade?.();
      layer.remove();
    },
  };
  layer.follow();
  return halo;
}

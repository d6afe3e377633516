// A canvas behind an element, with the element's silhouette as its fuel. Lying behind, the flames can neither
// hide the content nor take its clicks.

import { type Drawing, placeAt } from '../dom/box.js';
import type { Cleanup } from '../dom/cleanup.js';
import { watchFonts } from '../dom/fonts.js';
import { create } from '../dom/nodes.js';
import { patchStyle } from '../dom/style.js';
import { ATTACHED, type Host, type HostContext } from './host.js';
import { createLayer } from './layer.js';
import { drawGlyphs, outline, showsBox } from './silhouette.js';

/** How far the fuel sticks out from under the element, in CSS pixels. */
const FUEL_OVERHANG = 2;
/** The canvas's room under the element, in CSS pixels. */
const ROOM_BELOW = 10;

/** Light letters would be lost on bright flames without a dark edge. */
function shadeLightText(element: HTMLElement): Cleanup | undefined {
  const { color, textShadow, backgroundClip } = getComputedStyle(element);
  const isLight = Number(color.split(',')[1]) > 128;
  // A shadow would be painted over letters that are filled with their background.
  if (!isLight || textShadow !== 'none' || /text/.test(backgroundClip)) return undefined;
  return patchStyle(element, [['text-shadow', '0 0 2px #200,0 0 3px #200,0 0 .12em #200']]);
}

function outlineShape(path: string): Drawing {
  return (context, box) => {
    context.scale(context.canvas.width / box.width, context.canvas.height / box.height);
    context.lineWidth = 2 * FUEL_OVERHANG;
    context.stroke(new Path2D(path));
  };
}

function glyphShape(element: HTMLElement, canvas: HTMLCanvasElement): Drawing {
  return (context) => {
    const rect = canvas.getBoundingClientRect();
    context.scale(context.canvas.width / rect.width, context.canvas.height / rect.height);
    context.translate(-rect.x, -rect.y);
    drawGlyphs(context, element);
  };
}

function mount(host: Host, fire: HostContext): Cleanup {
  const { canvas, element } = host;
  const layer = createLayer(element, { isBehind: true, onResize: fit, onMove: fire.carry, onRemoved: fire.destroy });
  const observer = new MutationObserver(fit);
  const unwatchFonts = watchFonts(element.ownerDocument, fit);
  let unshade: Cleanup | undefined;

  function fit(): void {
    const [width, height] = [layer.box.offsetWidth, layer.box.offsetHeight];
    const isBox = showsBox(element);
    const size = isBox ? Math.min(width, height) : parseFloat(getComputedStyle(element).fontSize);
    const above = Math.round(Math.min(36 + size * 0.9, 140));
    const beside = Math.round(above * 0.4);
    const box = { left: -beside, top: -above, width: width && width + 2 * beside, height: height + above + ROOM_BELOW };
    placeAt(canvas, box);
    const path = isBox ? outline(element, beside, above, width, height) : '';
    // Flames must not show through a box that is itself see-through.
    canvas.style.clipPath = path && `path(evenodd,"M0 0H${box.width}V${box.height}H0Z${path}")`;
    unshade?.();
    unshade = isBox ? undefined : shadeLightText(element);
    host.flameHeight = above;
    host.shape = isBox ? outlineShape(path) : glyphShape(element, canvas);
    fire.update();
  }

  layer.box.appendChild(canvas);
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  fire.layers.push(layer);
  layer.follow();
  return () => {
    observer.disconnect();
    unwatchFonts();
    unshade?.();
    layer.destroy();
  };
}

export function attachedHost(element: HTMLElement): Host {
  const host: Host = {
    canvas: create(element.ownerDocument, 'canvas', 'position:absolute'),
    element,
    key: ATTACHED,
    covered: element,
    defaults: { effect: 'flame', transparent: true },
    shape: () => undefined,
    mount: (fire) => mount(host, fire),
  };
  return host;
}

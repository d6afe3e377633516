// A canvas around an element, with the element's silhouette as its fuel. Wherever they can, the flames lie behind
// the element, so that they hide none of its content.

import type { FireContext, FireHost, Part } from '../core/host.js';
import { ancestorBoxes } from '../dom/ancestors.js';
import { type Backdrop, backdropBehind, backgroundAlpha } from '../dom/background.js';
import { type Drawing, placeAt } from '../dom/box.js';
import { scratchContext } from '../dom/canvas.js';
import { trackChanges } from '../dom/changes.js';
import { listen } from '../dom/cleanup.js';
import { createLayer } from '../dom/layer/layer.js';
import { localSpaceOf } from '../dom/local-space.js';
import { create } from '../dom/nodes.js';
import { wouldHideLayerBehind } from '../dom/paint-order.js';
import { outlineOf } from '../dom/silhouette/outline.js';
import { createSilhouetteReader } from '../dom/silhouette/silhouette.js';
import { holdStyle } from '../dom/style.js';
import { createStretch } from './stretch.js';
import { createTextRim } from './text-rim.js';

/** How far the fuel sticks out from under a box, in CSS pixels. */
const FUEL_OVERHANG = 2;
/** The canvas's space under the element, in CSS pixels. */
const SPACE_BELOW = 10;
/** The bounds of the flames' height where no `reach` is given, in CSS pixels. */
const [MIN_REACH, MAX_REACH] = [6, 140];

/** How far the element lies below the top of all that can be scrolled to. */
function spaceAbove(target: Element): number {
  let space = target.getBoundingClientRect().y;
  for (const { element, style } of ancestorBoxes(target)) {
    if (element !== target) space += element.scrollTop;
    if (style.position === 'fixed') break;
  }
  return space;
}

/** A fixed element stands still in the viewport, and any other in the page, so the lesser motion counts. */
function trackMotion(element: Element, fire: FireContext): (rect: DOMRect) => void {
  const lesser = (moved: number, scrolled: number) =>
    Math.abs(moved) < Math.abs(moved + scrolled) ? moved : moved + scrolled;
  let last: { x: number; y: number; scrollX: number; scrollY: number } | undefined;
  return ({ x, y }) => {
    const { scrollX = 0, scrollY = 0 } = element.ownerDocument.defaultView ?? {};
    if (last && fire.isMoving) {
      const [right, down] = [lesser(x - last.x, scrollX - last.scrollX), lesser(y - last.y, scrollY - last.scrollY)];
      fire.simulation.invoke((core) => core.carry(right, down));
    }
    last = { x, y, scrollX, scrollY };
  };
}

/** `onMeasuring` is called whenever the layout is read. */
function mount(fire: FireContext, onMeasuring: () => void): Part {
  const { canvas, element } = fire.host;
  const style = getComputedStyle(element);
  const readSilhouette = createSilhouetteReader(element, fit);
  const [isNewShape, isNewClip] = [trackChanges(), trackChanges('')];
  const stretch = createStretch(canvas);
  const rim = createTextRim(element);
  const observer = new MutationObserver(fit);
  const { cleanups } = fire;
  let isPlaced = false;
  /** The poll that has found a new size need not measure again, which would force a layout. */
  let isJustFitted = false;
  let isInFront = false;
  /** Clipping the element's shape out of the flames is slow, so it is skipped while its background is opaque. */
  let needsHole = false;
  let reach: number | null = null;

  const layer = createLayer(element, {
    isInFront(passed) {
      isInFront = wouldHideLayerBehind(passed);
      needsHole ||= isInFront || !passed.length;
      return isInFront;
    },
    measure() {
      const isFirst = !isPlaced;
      isPlaced = isJustFitted = true;
      fit();
      // A stacking context is painted over the layer before it, and keeps the layer inside it over its own background.
      if (isFirst) cleanups.push(holdStyle(element, { isolation: 'isolate' }));
    },
    onMove: trackMotion(element, fire),
    onRemoved: () => fire.destroy(),
  });

  function fit(): void {
    if (!isPlaced || !element.isConnected) return;
    const space = localSpaceOf(element);
    const { width, height } = space;
    onMeasuring();
    const { kind, traits, draw } = readSilhouette();
    rim.update(kind === 'glyphs');
    const size = kind === 'glyphs' ? parseFloat(style.fontSize) : Math.min(width, height);
    const above = Math.round(reach ?? Math.max(Math.min(36 + size * 0.9, MAX_REACH, spaceAbove(element)), MIN_REACH));
    const outline = kind === 'box' ? outlineOf(element, space) : '';
    needsHole ||= backgroundAlpha(style, 0) * Number(style.opacity) < 1;

    const beside = Math.round(above * 0.4);
    const box = {
      left: -beside,
      top: -above,
      width: width && width + 2 * beside,
      height: height + above + SPACE_BELOW,
    };
    const edge = `M${-beside} ${-above}h${box.width}v${box.height}H${-beside}Z`;
    const clipPath = outline && needsHole ? `path(evenodd,"${edge}${outline}")` : '';
    if (isNewClip(clipPath)) layer.box.style.clipPath = clipPath;
    if (stretch.isEnough(space, kind === 'box')) return;
    if (!isNewShape(width, height, above, outline, isInFront, needsHole, ...traits)) return;

    // With one pixel to a cell, a thin rim of fire would show its steps, so there the lower edge stays behind the box.
    const liftedOutline = outline && outlineOf(element, space, 2.5 * FUEL_OVERHANG);
    placeAt(canvas, box);
    stretch.onFitted(space, box);
    const drawing =
      (isFuel: boolean): Drawing =>
      (context) => {
        context.scale(context.canvas.width / box.width, context.canvas.height / box.height);
        context.translate(beside, above);
        context.lineWidth = 2 * FUEL_OVERHANG;
        if (outline) context.stroke(new Path2D(canvas.width === context.canvas.width ? liftedOutline : outline));
        draw?.(context, isFuel);
      };
    const cutOut = draw && isInFront && width ? scratchContext(box.width, box.height) : undefined;
    if (cutOut) drawing(false)(cutOut, box);
    fire.setFuel({
      size: { ...box, left: 0, top: 0 },
      flameHeight: above,
      draw: drawing(true),
      cutOut: cutOut?.canvas,
      bounds: { left: beside, top: above, width, height },
    });
  }

  cleanups.push(
    () => (isPlaced = false),
    rim.destroy,
    () => observer.disconnect(),
    listen(element, ['load', 'pointerenter', 'transitionend'], fit),
  );
  layer.box.appendChild(canvas);
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  fire.layers.push(layer);
  return {
    update(options) {
      if (!rim.setOptions(options) && reach === options.reach) return;
      reach = options.reach;
      fit();
    },
    poll() {
      if (!isJustFitted) fit();
      isJustFitted = false;
    },
  };
}

export function attachedHost(element: HTMLElement): FireHost {
  // Looking for a picture behind it reads the layout, so that is done along with the other reads.
  let backdrop: Backdrop | undefined;
  return {
    call: 'attach',
    canvas: create(element.ownerDocument, 'canvas', 'position:absolute'),
    element,
    wrapsElement: true,
    waitsForViewport: true,
    fuel: { draw: () => undefined },
    readBackdrop: () => backdrop ?? backdropBehind(element),
    mount: (fire) => mount(fire, () => (backdrop = backdropBehind(element))),
  };
}

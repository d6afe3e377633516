// A canvas around an element, with the element's silhouette as its fuel. Wherever they can, the flames lie behind
// the element, so that they hide none of its content.

import type { FireContext, FireHost, Part } from '../core/host.js';
import { ancestorBoxes, renderedParent } from '../dom/ancestors.js';
import { backgroundAlpha, backgroundColorAt } from '../dom/background.js';
import { type Drawing, placeAt } from '../dom/box.js';
import { scratchContext } from '../dom/canvas.js';
import { trackChanges } from '../dom/changes.js';
import { type Cleanup, listen, runCleanups } from '../dom/cleanup.js';
import { type Rgba, fromHex, isDark, toRgba } from '../dom/color.js';
import { createLayer } from '../dom/layer/layer.js';
import { localSpaceOf } from '../dom/local-space.js';
import { create } from '../dom/nodes.js';
import { wouldHideLayerBehind } from '../dom/paint-order.js';
import { outlineOf } from '../dom/silhouette/outline.js';
import { createSilhouetteReader } from '../dom/silhouette/silhouette.js';
import { holdStyle } from '../dom/style.js';

/** How far the fuel sticks out from under a box, in CSS pixels. */
const FUEL_OVERHANG = 2;
/** The canvas's space under the element, in CSS pixels. */
const SPACE_BELOW = 10;
/** The bounds of the flames' height where no `reach` is given, in CSS pixels. */
const [MIN_REACH, MAX_REACH] = [6, 140];

/** Whether two colours are hard to tell apart in a moving picture. */
function areAlike(left: Rgba, right: Rgba): boolean {
  return Math.hypot(left[0] - right[0], left[1] - right[1], (left[2] - right[2]) / 2) < 90;
}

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

function mount(fire: FireContext): Part {
  const { canvas, element } = fire.host;
  const style = getComputedStyle(element);
  const readSilhouette = createSilhouetteReader(element, fit);
  const [isNewShape, isNewShade] = [trackChanges(), trackChanges(false)];
  const shade: Cleanup[] = [];
  const observer = new MutationObserver(fit);
  const { cleanups } = fire;
  let isPlaced = false;
  let isInFront = false;
  /** Clipping the element's shape out of the flames is slow, so it is skipped while its background is opaque. */
  let needsHole = false;
  let reach: number | null = null;
  let flameColors: Rgba[] = [];

  const layer = createLayer(element, {
    isInFront(passed) {
      isInFront = wouldHideLayerBehind(passed);
      needsHole ||= isInFront || !passed.length;
      return isInFront;
    },
    onResize() {
      // A stacking context is painted over the layer before it, and keeps the layer inside it over its own background.
      if (!isPlaced) cleanups.push(holdStyle(element, { isolation: 'isolate' }));
      isPlaced = true;
      fit();
    },
    onMove: trackMotion(element, fire),
    onRemoved: () => fire.destroy(),
  });

  /** Letters in about the flames' colour would be lost in them without an edge. On a light page a dark one would look dirty. */
  function shadeText(isText: boolean): void {
    // A shadow would be painted over letters that are filled with their background.
    const mayShade = isText && !style.backgroundClip.includes('text') && !element.style.textShadow;
    const isLost = mayShade && flameColors.some((flame) => areAlike(toRgba(style.color), flame));
    const background = isLost && backgroundColorAt(element);
    const edge = background && (isDark(background) ? '#200' : `rgb(${background.slice(0, 3).join()})`);
    if (!isNewShade(edge, element.className)) return;
    runCleanups(shade);
    if (edge && style.textShadow === 'none') {
      const blurs = ['2px', '2px', '3px', '.05em', '.08em'];
      shade.push(holdStyle(element, { textShadow: blurs.map((blur) => `0 0 ${blur} ${edge}`).join() }));
    }
  }

  function fit(): void {
    if (!isPlaced || !element.isConnected) return;
    const space = localSpaceOf(element);
    const { width, height } = space;
    const { kind, traits, draw } = readSilhouette();
    shadeText(kind === 'glyphs');
    const size = kind === 'glyphs' ? parseFloat(style.fontSize) : Math.min(width, height);
    const above = Math.round(reach ?? Math.max(Math.min(36 + size * 0.9, MAX_REACH, spaceAbove(element)), MIN_REACH));
    const outline = kind === 'box' ? outlineOf(element, space) : '';
    needsHole ||= backgroundAlpha(style, 0) * Number(style.opacity) < 1;
    if (!isNewShape(width, height, above, outline, isInFront, needsHole, ...traits)) return;

    const beside = Math.round(above * 0.4);
    const box = {
      left: -beside,
      top: -above,
      width: width && width + 2 * beside,
      height: height + above + SPACE_BELOW,
    };
    placeAt(canvas, box);
    const edge = `M${-beside} ${-above}h${box.width}v${box.height}H${-beside}Z`;
    layer.box.style.clipPath = outline && needsHole ? `path(evenodd,"${edge}${outline}")` : '';
    const drawing =
      (isFuel: boolean): Drawing =>
      (context) => {
        context.scale(context.canvas.width / box.width, context.canvas.height / box.height);
        context.translate(beside, above);
        // With one pixel to a cell, a thin rim of fire would show its steps, so the lower edge stays behind the box.
        const lift = canvas.width === context.canvas.width ? 2.5 * FUEL_OVERHANG : 0;
        context.lineWidth = 2 * FUEL_OVERHANG;
        if (outline) context.stroke(new Path2D(outlineOf(element, space, lift)));
        draw?.(context, isFuel);
      };
    const cutOut = draw && isInFront && width ? scratchContext(box.width, box.height) : undefined;
    if (cutOut) drawing(false)(cutOut, box);
    fire.setFuel({
      flameHeight: above,
      draw: drawing(true),
      cutOut: cutOut?.canvas,
      bounds: { left: beside, top: above, width, height },
    });
  }

  cleanups.push(
    () => (isPlaced = false),
    () => runCleanups(shade),
    () => observer.disconnect(),
    listen(element, ['load', 'pointerenter', 'transitionend'], fit),
  );
  layer.box.appendChild(canvas);
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  fire.layers.push(layer);
  return {
    update(options) {
      flameColors = [options.midColor, options.upColor, options.endColor].map(fromHex);
      if (reach === options.reach) return;
      reach = options.reach;
      fit();
    },
    poll: fit,
  };
}

export function attachedHost(element: HTMLElement): FireHost {
  return {
    call: 'attach',
    canvas: create(element.ownerDocument, 'canvas', 'position:absolute'),
    element,
    wrapsElement: true,
    waitsForViewport: true,
    fuel: { draw: () => undefined },
    backdrop: () => renderedParent(element),
    mount,
  };
}

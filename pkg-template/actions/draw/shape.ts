// What a front needs to know of its element: the coordinates of its `clip-path`, and where in them it can be seen.

import type { Box } from '../../dom/box.js';
import { type LocalSpace, localSpaceOf } from '../../dom/local-space.js';
import { type Point, grown, transformed } from '../../dom/rects.js';
import { knownColorAt } from '../../dom/background.js';
import { PICTURE_COLOR, type Rgba, toRgba } from '../../dom/color.js';
import { cssShapeImage } from '../../dom/silhouette/css-shape.js';
import { outlineOf } from '../../dom/silhouette/outline.js';
import { createSilhouetteReader, showsBox } from '../../dom/silhouette/silhouette.js';
import { drawSvgShape, isSvgShape, svgSpaceOf } from './svg-shape.js';

/** A longer text burns line by line, since finding each word would take too long. */
const MAX_CHARACTERS = 1500;
/** What holds more than text burns as one sheet. */
const MORE_THAN_TEXT = 'div,p,li,td,img,svg,button,input';
/** The farthest that a front follows a shadow, in CSS pixels. */
const MAX_SHADOW = 120;

/** A box of the front's coordinates, and how far it is moved from there in the element's local space. */
export interface Piece {
  box: Box;
  shift: Point;
}

export interface Shape {
  pieces: Piece[];
  /** The colour that is scorched. */
  color: Rgba;
  /** Draws the silhouette in the element's local space. Without this, the element fills its pieces. */
  draw?: ((context: CanvasRenderingContext2D) => void) | undefined;
  /** An image of the element's own `clip-path` or `mask`, which `draw` needs. */
  image?: HTMLImageElement;
  /** Whether that is of a `clip-path`, which ours replaces and so must stay within. */
  hasOwnClip?: boolean;
  /** How far its shadows reach at most. */
  shadowReach: number;
  /** Writes a point of the element's local space as a corner of a `polygon()`. */
  corner(x: number, y: number): string;
  /** What follows the `polygon()`. */
  referenceBox: string;
}

export const NO_SHIFT = { x: 0, y: 0 };

function shadowReachOf(element: Element): number {
  const { boxShadow, filter } = getComputedStyle(element);
  const lengths = `${boxShadow} ${filter}`.match(/[\d.]+(?=px)/g)?.map(Number) ?? [];
  return Math.min(1.5 * Math.max(4, ...lengths), MAX_SHADOW);
}

export function burnSpaceOf(element: HTMLElement): LocalSpace {
  return isSvgShape(element) ? svgSpaceOf(element) : localSpaceOf(element);
}

/**
 * Where the `clip-path` of an element that is split over lines or columns has its origin: at the corner of all the
 * fragments, of the first, or of each. No standard says, and no API tells how an engine paints, so it is known by name.
 */
function clipOriginOf(element: Element): 'all' | 'first' | 'each' {
  const isInline = getComputedStyle(element).display === 'inline';
  if (CSS.supports('-moz-appearance', 'none')) return 'all';
  if (navigator.vendor.startsWith('Apple')) return isInline ? 'all' : 'first';
  return isInline ? 'first' : 'each';
}

function drawLines(context: CanvasRenderingContext2D, element: Element, { matrix }: LocalSpace): void {
  const [range, fromViewport] = [element.ownerDocument.createRange(), matrix.inverse()];
  range.selectNodeContents(element);
  for (const line of range.getClientRects()) {
    const { left, top, width, height } = transformed(line, fromViewport);
    context.fillRect(left, top, width, height);
  }
}

function readSilhouette(
  element: HTMLElement,
  space: LocalSpace,
  ownClip: string,
  onLoad: () => void,
): Pick<Shape, 'color' | 'draw' | 'image'> {
  const style = getComputedStyle(element);
  const isPicture = element.matches('img,svg,canvas,video');
  const image = cssShapeImage(element, ownClip, space);
  if (image) {
    image.onload = onLoad;
    const draw = (context: CanvasRenderingContext2D) =>
      image.naturalWidth ? context.drawImage(image, 0, 0) : context.fillRect(0, 0, space.width, space.height);
    return { color: (!isPicture && knownColorAt(element)) || PICTURE_COLOR, draw, image };
  }
  if (isPicture || !(showsBox(element) || element.querySelector(MORE_THAN_TEXT))) {
    const color = isPicture ? PICTURE_COLOR : toRgba(style.color);
    if (element.textContent.length > MAX_CHARACTERS && !isPicture) {
      return { color, draw: (context) => drawLines(context, element, space) };
    }
    const read = createSilhouetteReader(element, onLoad);
    const drawOutline = (context: CanvasRenderingContext2D) => context.fill(new Path2D(outlineOf(element, space)));
    return { color, draw: (context) => (read().draw ?? drawOutline)(context, false) };
  }
  const isPlainBox = style.borderRadius === '0px' && element.getClientRects().length < 2;
  return {
    color: knownColorAt(element) ?? PICTURE_COLOR,
    draw: isPlainBox ? undefined : (context) => context.fill(new Path2D(outlineOf(element, space))),
  };
}

function readSvgShape(element: SVGGraphicsElement, space: LocalSpace): Shape {
  const { fill, stroke, strokeWidth } = getComputedStyle(element);
  const { a, b } = element.getScreenCTM() ?? new DOMMatrix();
  const box = grown({ left: 0, top: 0, ...space }, 2 + parseFloat(strokeWidth) * Math.hypot(a, b));
  // A fraction of the box means the same at any zoom. A level line has no height to take a fraction of.
  const along = (place: number, length: number) =>
    length ? `${((100 * place) / length).toFixed(2)}%` : `${place / Math.hypot(a, b)}px`;
  return {
    pieces: [{ box, shift: NO_SHIFT }],
    color: toRgba(fill === 'none' ? stroke : fill),
    draw: (context) => drawSvgShape(context, element, space),
    corner: (x, y) => `${along(x, space.width)} ${along(y, space.height)}`,
    shadowReach: shadowReachOf(element),
    referenceBox: ' fill-box',
  };
}

/** `onLoad` is called when the silhouette has changed, because a picture has arrived. */
export function readShape(element: HTMLElement, space: LocalSpace, ownClip: string, onLoad: () => void): Shape {
  if (isSvgShape(element)) return readSvgShape(element, space);
  const fromViewport = space.matrix.inverse();
  const fragments = [...element.getClientRects()].map((rect) => transformed(rect, fromViewport));
  const origin = fragments.length > 1 ? clipOriginOf(element) : 'all';
  const { left = 0, top = 0 } = (origin === 'first' && fragments[0]) || {};
  const whole = { box: { left: 0, top: 0, width: space.width, height: space.height }, shift: NO_SHIFT };
  const apart = (box: Box) => ({ box: { ...box, left: 0, top: 0 }, shift: { x: box.left, y: box.top } });
  return {
    pieces: origin === 'each' ? fragments.map(apart) : [whole],
    ...readSilhouette(element, space, ownClip, onLoad),
    corner: (x, y) => `${Math.round(10 * (x - left)) / 10}px ${Math.round(10 * (y - top)) / 10}px`,
    hasOwnClip: ownClip !== 'none',
    shadowReach: shadowReachOf(element),
    referenceBox: '',
  };
}

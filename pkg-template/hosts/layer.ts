// A box that lies over or behind an element and follows it. The element is never wrapped or moved, so a
// framework can still remove it; the layer is a sibling of no size, and layout containment keeps what
// overflows it from making scrollbars.

import { trackChanges } from '../dom/changes.js';
import type { Cleanup } from '../dom/cleanup.js';
import { haveSameItems } from '../dom/lists.js';
import { append, detach } from '../dom/nodes.js';
import { patchStyle } from '../dom/style.js';

/** The side of the square that shows where the layer's origin is, and how its ancestors scale it. */
const RULER = 100;

export interface Layer {
  /** Covers the element's border box. */
  box: HTMLElement;
  follow(): void;
  destroy: Cleanup;
}

/**
 * Even a sibling of no size shifts a page that has rules such as `:last-child`, so places are tried until
 * one moves nothing. Returns whether the root has come to lie before the target.
 */
function insert(root: HTMLElement, target: Element, prefersBefore: boolean): boolean {
  for (let near: Element | null = target; near && near !== target.ownerDocument.body; near = near.parentElement) {
    const parent = near.parentNode as ParentNode;
    const neighbours = [
      near,
      near.parentElement,
      near.nextElementSibling,
      parent.firstElementChild,
      parent.lastElementChild,
    ];
    const measure = () =>
      neighbours
        .map((neighbour) => neighbour?.getBoundingClientRect())
        .flatMap((rect) => (rect ? [rect.x, rect.y, rect.width, rect.height] : []));
    const before = measure();
    const places = [near, parent.firstChild, near.nextSibling, null];
    for (let place = prefersBefore ? 0 : 2; place < places.length; place++) {
      parent.insertBefore(root, places[place] ?? null);
      if (haveSameItems(measure(), before)) return place < 2;
    }
    detach(root);
  }
  target.ownerDocument.documentElement.appendChild(root);
  return false;
}

/** The nearest ancestor that clips the target but, not being positioned, would not clip the layer. */
function findClipper(root: HTMLElement, target: Element): Element | undefined {
  const limit = root.offsetParent ?? target.ownerDocument.body;
  for (let near = target.parentElement; near && !near.contains(limit); near = near.parentElement) {
    if (getComputedStyle(near).overflow !== 'visible') return near;
  }
  return undefined;
}

interface LayerOptions {
  isBehind: boolean;
  /** Told of a new size or screen density. */
  onResize: () => void;
  /** Told how far the target has moved, other than by the page's scrolling. */
  onMove?: (right: number, down: number) => void;
  /** Told when the target has left the document that it was in. */
  onRemoved?: () => void;
}

export function createLayer(target: HTMLElement, { isBehind, onResize, onMove, onRemoved }: LayerOptions): Layer {
  // Its own tag and a shadow root keep the page's CSS and its `document.images` as they were.
  const root = target.ownerDocument.createElement('particlefire-layer');
  root.style.cssText = 'all:initial;position:absolute;width:0;height:0;contain:layout size;pointer-events:none';
  const ruler = append(
    root.attachShadow({ mode: 'open' }),
    'div',
    `position:absolute;width:${RULER}px;height:${RULER}px`,
  );
  const box = append(ruler, 'div', 'position:absolute;left:0;transform-origin:0 0');
  const style = getComputedStyle(target);
  let home: Node | null = null;
  let clipper: Element | undefined;
  let unstack: Cleanup | undefined;
  let isSunk = false;
  let last: { x: number; y: number; scrollX: number; scrollY: number } | undefined;
  const isNewLook = trackChanges();
  const isNewSize = trackChanges();

  function leavePage(): void {
    detach(root);
    unstack?.();
    unstack = undefined;
  }

  function findHome(): void {
    leavePage();
    home = target.parentNode;
    const isBefore = insert(root, target, isBehind);
    // A stacking context is painted over the layers before it, and keeps a sunk layer over its own ground.
    isSunk = isBehind && !isBefore;
    const stacked = isSunk ? root.parentElement : target;
    if (isBehind && stacked) unstack = patchStyle(stacked, [['isolation', 'isolate']]);
  }

  /** A fixed element stands still in the viewport, and any other in the page, so the lesser motion counts. */
  function reportMotion({ x, y }: DOMRect): void {
    const { scrollX = 0, scrollY = 0 } = target.ownerDocument.defaultView ?? {};
    const lesser = (moved: number, scrolled: number) =>
      Math.abs(moved) < Math.abs(moved + scrolled) ? moved : moved + scrolled;
    const [right, down] = last
      ? [lesser(x - last.x, scrollX - last.scrollX), lesser(y - last.y, scrollY - last.scrollY)]
      : [0, 0];
    last = { x, y, scrollX, scrollY };
    if (right || down) onMove?.(right, down);
  }

  function follow(): void {
    if (!target.isConnected) {
      leavePage();
      if (home) onRemoved?.();
      return;
    }
    if (home !== target.parentNode || !root.isConnected) findHome();
    const [rect, origin] = [target.getBoundingClientRect(), ruler.getBoundingClientRect()];
    const [across, down] = [origin.width / RULER || 1, origin.height / RULER || 1];
    // An SVG element has no offsetWidth.
    const [width, height] = [target.offsetWidth || rect.width / across, target.offsetHeight || rect.height / down];
    const isResized = isNewSize(width, height, devicePixelRatio);
    if (isResized) clipper = findClipper(root, target);
    const clip = clipper?.getBoundingClientRect();
    const look =
      `width:${width}px;height:${height}px;opacity:${style.opacity};visibility:${width ? style.visibility : 'hidden'};` +
      `transform:translate(${(rect.x - origin.x) / across}px,${(rect.y - origin.y) / down}px)` +
      `scale(${rect.width / across / width || 0},${rect.height / down / height || 0});`;
    const clipPath = clip
      ? `inset(${(clip.y - origin.y) / down}px ${(origin.right - clip.right) / across}px ` +
        `${(origin.bottom - clip.bottom) / down}px ${(clip.x - origin.x) / across}px)`
      : '';
    const zIndex = isSunk ? '-1' : style.zIndex;
    const position = style.position === 'fixed' ? 'fixed' : 'absolute';
    if (isNewLook(look, clipPath, zIndex, position)) {
      box.style.cssText += look;
      ruler.style.clipPath = clipPath;
      Object.assign(root.style, { zIndex, position });
    }
    if (isResized) onResize();
    if (onMove) reportMotion(rect);
  }

  return { box, follow, destroy: leavePage };
}

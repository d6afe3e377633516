// Which ancestors clip and scroll an element. A positioned element escapes all those that are not its containing block.

import { type Styled, ancestorBoxes, isInTopLayer } from './ancestors.js';
import type { Box } from './box.js';
import { type Point, between, intersection, windowBox } from './rects.js';

/** These make an element the containing block of whatever is positioned inside it, fixed or not. */
const CONTAINING = ['transform', 'translate', 'rotate', 'scale', 'perspective', 'filter', 'backdrop-filter'];

const containsPaint = (style: CSSStyleDeclaration) =>
  /paint|content|strict/.test(style.contain) || style.contentVisibility === 'auto';

export const clipsContent = (style: CSSStyleDeclaration): boolean =>
  style.overflow !== 'visible' || containsPaint(style);

export function containsFixed(style: CSSStyleDeclaration): boolean {
  const isSet = (name: string) => !/^(none)?$/.test(style.getPropertyValue(name)) || style.willChange.includes(name);
  return CONTAINING.some(isSet) || containsPaint(style) || style.contain.includes('layout');
}

/** The element, its containing block, the containing block of that, and so on. */
function* containersOf(element: Element): Generator<Styled> {
  let position = 'static';
  for (const box of ancestorBoxes(element)) {
    const isPassed = position === 'fixed' || (position === 'absolute' && box.style.position === 'static');
    if (isPassed && !containsFixed(box.style)) continue;
    yield box;
    if (isInTopLayer(box)) return;
    position = box.style.position;
  }
}

/** The overflow of the root is the window's, and so is the body's unless the root has one. */
function isWindow({ element }: Styled): boolean {
  const { body, documentElement } = element.ownerDocument;
  return element === documentElement || (element === body && getComputedStyle(documentElement).overflow === 'visible');
}

export function clippingAncestors(element: Element): Styled[] {
  return [...containersOf(element)].filter((box) => {
    const { display } = box.style;
    // An <svg> is inline, but clips all the same.
    const canClip =
      !/^(inline|table-row)/.test(display) || /-(block|flex|grid)/.test(display) || box.element.matches('svg');
    return box.element !== element && clipsContent(box.style) && canClip && !isWindow(box);
  });
}

/** The part of the window that all of these let through. */
export function unclippedArea(clippers: Styled[]): Box {
  let opening = windowBox();
  for (const { element, style } of clippers) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const reach = (overflow: string) => (overflow === 'visible' && !containsPaint(style) ? 1e6 : 0);
    const [across, down] = [reach(style.overflowX) - element.clientLeft, reach(style.overflowY) - element.clientTop];
    opening = intersection(opening, between(left - across, top - down, right + across, bottom + down));
  }
  return opening;
}

/** What the element moves with when anything scrolls: a scroller, a sticky box, the root, or `null` for the window. */
export function scrollAnchorOf(element: Element): Element | null {
  let position = 'static';
  for (const box of containersOf(element)) {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = box.element;
    const scrolls =
      /auto|scroll/.test(box.style.overflow) && (scrollHeight > clientHeight || scrollWidth > clientWidth);
    position = box.style.position;
    if (position === 'sticky' || (scrolls && box.element !== element && !isWindow(box))) return box.element;
  }
  return position === 'fixed' ? null : element.ownerDocument.documentElement;
}

/** Where the corner of an anchor's content is in the viewport, unless the anchor is no longer shown. */
export function originOf(anchor: Element | null): Point | undefined {
  if (!anchor) return { x: 0, y: 0 };
  const [rect] = anchor.getClientRects();
  // The root's own box moves with the scroll.
  const { scrollLeft = 0, scrollTop = 0 } = anchor === anchor.ownerDocument.documentElement ? {} : anchor;
  return rect && { x: rect.x - scrollLeft, y: rect.y - scrollTop };
}

// Opens and closes the gap of an element with `collapse`. The element itself takes or gives up its space at once, which
// is right in any kind of layout. Its parent's height is then animated, so that all that follows flows as it would, and
// whatever has still moved is slid from where it was.

import { ancestorBoxes, renderedParent } from '../../dom/ancestors.js';
import { clippingAncestors, containsFixed, scrollAnchorOf, unclippedArea } from '../../dom/clipping.js';
import { grown, overlap, windowBox } from '../../dom/rects.js';
import { patchStyle } from '../../dom/style.js';
import { LAYOUT_ANIMATION_MS } from '../burn.js';
import type { ElementPart } from '../element-part.js';

const TIMING = { duration: LAYOUT_ANIMATION_MS, easing: 'cubic-bezier(.3,0,.2,1)' };
/** A smaller move is left alone, in CSS pixels. */
const MIN_MOVE = 0.5;

/** An animation that begins during another takes over what that one moves. */
let running: { animations: Animation[]; movers: Element[]; parents: Element[] } | undefined;

const unique = <Item>(items: Item[]) => [...new Set(items)];

function parentBoxOf(element: Element): Element | undefined {
  const [parent] = ancestorBoxes(renderedParent(element));
  return parent?.element;
}

function boxesIn(parent: Element): Element[] {
  const children = parent.matches('slot') ? (parent as HTMLSlotElement).assignedElements() : [...parent.children];
  const ours = parent.shadowRoot
    ? [...parent.shadowRoot.children].filter((child) => !child.matches('slot,particlefire-layer'))
    : [];
  return [...children, ...ours].flatMap((child) =>
    getComputedStyle(child).display === 'contents' ? boxesIn(child) : child,
  );
}

/** The box whose height changes. Rows and groups of rows cannot be given one, so for them it is the table. */
function containerOf(element: Element): Element | undefined {
  return [...ancestorBoxes(renderedParent(element))].find(({ style }) => !/^(table-|inline$)/.test(style.display))
    ?.element;
}

/** A box with a set height keeps the margin of its last child inside, which it otherwise lets out. */
function outerMarginOf(parent: Element, style: CSSStyleDeclaration): string {
  const margin = parseFloat(style.marginBottom);
  const last = boxesIn(parent)
    .filter((child) => child.getClientRects().length)
    .pop();
  const endsWithChild = last && parent.getBoundingClientRect().bottom - last.getBoundingClientRect().bottom < MIN_MOVE;
  const letsOut = endsWithChild && /^(block|list-item)$/.test(style.display);
  return (letsOut ? Math.max(margin, parseFloat(outerMarginOf(last, getComputedStyle(last)))) : margin) + 'px';
}

/** Reads the layout, and returns the function that starts the animations. */
function planResize(parent: Element, before: number): () => Animation[] {
  const style = getComputedStyle(parent);
  const { height } = parent.getBoundingClientRect();
  const change = before - height;
  // A parent that is collapsing too has no box left.
  if (Math.abs(change) < MIN_MOVE || !parent.getClientRects().length) return () => [];
  // A table would share extra height among its rows.
  if (style.display.endsWith('table')) {
    return () => [parent.animate({ marginBottom: [change + 'px', '0px'] }, { ...TIMING, composite: 'add' })];
  }
  const after = parseFloat(style.height);
  const held: Keyframe = { marginBottom: outerMarginOf(parent, style) };
  // Rows would share the extra height among them.
  if (/flex|grid/.test(style.display) && style.alignContent === 'normal') held.alignContent = 'start';
  if (style.overflowY === 'auto' && parent.scrollHeight <= parent.clientHeight) held.overflowY = 'hidden';
  const keyframes = [after + change, after].map((length) => ({ ...held, height: Math.max(length, 0) + 'px' }));
  const rigid = style.flexDirection.startsWith('column') && change < 0 ? boxesIn(parent) : [];
  return () => [
    parent.animate(keyframes, TIMING),
    ...rigid.map((child) => child.animate({ flexShrink: [0, 0] }, TIMING)),
  ];
}

/** A translated element would become the containing block of these, and they would jump. */
function hasEscapingDescendant(mover: Element): boolean {
  const style = getComputedStyle(mover);
  if (containsFixed(style)) return false;
  return [...mover.querySelectorAll<HTMLElement>('*')].some((inner) => {
    const { position } = getComputedStyle(inner);
    const escapes = position === 'absolute' && style.position === 'static' && !mover.contains(inner.offsetParent);
    return (position === 'fixed' || escapes) && inner.getClientRects().length > 0;
  });
}

/** Margins that cancel out move an element too, but only up and down, and at the cost of a layout in each frame. */
function slideKeyframes(mover: Element, x: number, y: number): PropertyIndexedKeyframes {
  if (!hasEscapingDescendant(mover)) return { translate: [`${x}px ${y}px`, '0 0'] };
  return { marginTop: [`${y}px`, '0px'], marginBottom: [`${-y}px`, '0px'] };
}

/** Whatever has moved further than its parent is put back, and slides. */
function slide(movers: Element[], before: (DOMRect | undefined)[]): Animation[] {
  const moves = movers.map((mover, index) => {
    const [was, [now]] = [before[index], mover.getClientRects()];
    return was && now ? { x: was.x - now.x, y: was.y - now.y, was, now } : undefined;
  });
  const moveOf = new Map<Element | undefined, (typeof moves)[number]>(
    movers.map((mover, index) => [mover, moves[index]]),
  );
  const nearWindow = grown(windowBox(), innerWidth / 4, innerHeight / 4);
  const slides = movers.flatMap((mover, index) => {
    const move = moves[index];
    if (!move || !(overlap(move.was, nearWindow) || overlap(move.now, nearWindow))) return [];
    const { x = 0, y = 0 } = moveOf.get(parentBoxOf(mover)) ?? {};
    const isMoved = Math.hypot(move.x - x, move.y - y) >= MIN_MOVE && getComputedStyle(mover).position !== 'fixed';
    // Rectangles are in the window's pixels, and a slide is in the element's own.
    const scale = (mover as HTMLElement).offsetWidth / move.now.width || 1;
    return isMoved ? { mover, keyframes: slideKeyframes(mover, (move.x - x) * scale, (move.y - y) * scale) } : [];
  });
  return slides.map(({ mover, keyframes }) => mover.animate(keyframes, { ...TIMING, composite: 'add' }));
}

/** What was scrolled to its end has been shorter for a moment. Chromium would make up for that later, unless it is scrolled. */
function restoreScroll(scroller: Element, top: number, wasAtEnd: boolean): void {
  if (wasAtEnd) scroller.scrollTo({ top: top - 1, behavior: 'instant' });
  if (scroller.scrollTop !== top) scroller.scrollTo({ top, behavior: 'instant' });
}

/** `undo` puts the layout as it was, if it has changed already, and `change` as it will be. */
function animateLayout(elements: Element[], undo: () => void, change: () => void): boolean {
  const ancestors = unique(
    unique(elements.map(renderedParent)).flatMap((parent) => [...ancestorBoxes(parent)].map((box) => box.element)),
  );
  const parents = unique([...elements.flatMap((element) => containerOf(element) ?? []), ...(running?.parents ?? [])]);
  const movers = unique([...ancestors.flatMap(boxesIn), ...(running?.movers ?? [])]);
  undo();
  const scrolls = ancestors.map((ancestor) => ancestor.scrollTop);
  const atEnd = ancestors.filter(
    (ancestor) => ancestor.scrollTop && ancestor.scrollTop + ancestor.clientHeight >= ancestor.scrollHeight - 1,
  );
  // The browser's scroll anchoring would work against the slides.
  for (const ancestor of ancestors.filter((_, index) => scrolls[index])) {
    ancestor.animate({ overflowAnchor: ['none', 'none'] }, TIMING);
  }
  const rects = movers.map((mover) => mover.getClientRects()[0]);
  const heights = parents.map((parent) => parent.getBoundingClientRect().height);
  for (const animation of running?.animations ?? []) animation.cancel();
  change();
  const resizes = parents.map((parent, index) => planResize(parent, heights[index] as number));
  const animations = resizes.flatMap((start) => start());
  ancestors.forEach((ancestor, index) => restoreScroll(ancestor, scrolls[index] as number, atEnd.includes(ancestor)));
  animations.push(...slide(movers, rects));

  const current = (running = { animations, movers, parents });
  setTimeout(() => running === current && (running = undefined), 2 * LAYOUT_ANIMATION_MS);
  return animations.length > 0;
}

/** What has lost its space above the window must not move what the visitor is reading. Not all browsers see to that. */
function collapseAboveWindow(part: ElementPart): boolean {
  const { element } = part;
  const [scroller, view] = [scrollAnchorOf(element), unclippedArea(clippingAncestors(element))];
  if (!scroller || element.getBoundingClientRect().bottom > view.top) return false;
  const siblings = [...ancestorBoxes(element)].flatMap((box) => boxesIn(parentBoxOf(box.element) ?? box.element));
  const isBeingRead = (box: Element) =>
    !box.contains(element) && overlap(box.getBoundingClientRect(), view) && scrollAnchorOf(box) === scroller;
  const reference = siblings.find(isBeingRead);
  const before = reference?.getBoundingClientRect().top ?? 0;
  part.collapse();
  const top = (reference?.getBoundingClientRect().top ?? 0) - before;
  (scroller === document.documentElement ? window : scroller).scrollBy({ top, behavior: 'instant' });
  return true;
}

/** Takes the space of these parts away. Returns whether anything moves. */
export function closeGaps(parts: ElementPart[]): boolean {
  const isShown = ({ element }: ElementPart) => element.getClientRects().length > 0;
  const sliding = parts.filter((part) => !(isShown(part) && collapseAboveWindow(part)));
  const elements = sliding.map(({ element }) => element);
  return (
    elements.length > 0 &&
    animateLayout(
      elements,
      () => undefined,
      () => sliding.forEach((part) => part.collapse()),
    )
  );
}

/** For elements that have their space already, but have not been painted with it. */
export function openGaps(elements: HTMLElement[]): void {
  let restorers: (() => void)[] = [];
  const undo = () => (restorers = elements.map((element) => patchStyle(element, [['display', 'none', 'important']])));
  try {
    animateLayout(elements, undo, () => restorers.splice(0).forEach((restore) => restore()));
  } finally {
    restorers.forEach((restore) => restore());
  }
}

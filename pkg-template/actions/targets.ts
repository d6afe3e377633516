// Finds the elements or the point that a call is given.

import { findElement, isElement } from '../dom/nodes.js';
import { type Point, middleOf } from '../dom/rects.js';

/** Where a burst goes off. */
export interface BurstSpot {
  point: Point;
  /** What it scrolls with. Without this it stays where it is in the window. */
  element?: Element | undefined;
  /** Where the point is now, if the element has moved since the call. */
  locate?: () => Point;
}

/** A point means the place that it had at the call, even if the page scrolls before the flames start. */
export function pinTo(element: Element, point: Point): () => Point {
  const [before] = element.getClientRects();
  return () => {
    const [now] = element.getClientRects();
    return before && now ? { x: point.x + now.x - before.x, y: point.y + now.y - before.y } : point;
  };
}

/** One element, or those of an array, a `NodeList` or any other list. A `<form>` is one element, though it is iterable. */
export function findElements(target: unknown): HTMLElement[] {
  const isList = typeof target === 'object' && !isElement(target) && target && Symbol.iterator in target;
  return isList ? [...(target as Iterable<unknown>)].map(findElement) : [findElement(target)];
}

function spotOn(element: Element): BurstSpot | undefined {
  return element.getClientRects().length ? { point: middleOf(element.getBoundingClientRect()), element } : undefined;
}

/** `null` if the value stands for a control that is not shown, and `undefined` if it is no point at all. */
function readSpot(value: unknown): BurstSpot | null | undefined {
  // An <img> has an x and a y of its own.
  if (typeof value !== 'object' || !value || isElement(value)) return undefined;
  const given = value as Partial<MouseEvent & TouchEvent>;
  const place = given.changedTouches?.[0] ?? given;
  const [x = NaN, y = NaN] = [place.clientX ?? given.x, place.clientY ?? given.y];
  const target = given.composedPath?.()[0] ?? given.target;
  const element = isElement(target) ? target : undefined;
  // A click that comes from a key is at 0, 0, and the key's own event is nowhere.
  if (element && !x && !y) return spotOn(element) ?? null;
  return Number.isFinite(x) && Number.isFinite(y) ? { point: { x, y }, element } : undefined;
}

/** The point of the viewport that a value stands for, if it stands for any. */
export function readPoint(value: unknown): Point | null | undefined {
  const spot = readSpot(value);
  return spot && spot.point;
}

/** Nothing if the target is an element that is not shown. */
export function findSpot(target: unknown): BurstSpot | undefined {
  if (target == null) return { point: { x: innerWidth / 2, y: innerHeight / 2 } };
  const spot = readSpot(target);
  return spot === undefined ? spotOn(findElement(target)) : (spot ?? undefined);
}

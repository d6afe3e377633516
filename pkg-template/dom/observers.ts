// Three observers serve every fire. Their callbacks are in a weak map, so they keep nothing alive.

import type { Cleanup } from './cleanup.js';
import { removeItem } from './lists.js';

/** Gets whether the element is in the viewport, or `undefined` if it has a new size or has come near. */
type Watcher = (isInViewport?: boolean) => void;

const watchersOf = new WeakMap<Element, Watcher[]>();

/** An element this many CSS pixels from the viewport is near it. Its flames may show before it does. */
const NEAR = 300;

let observers: (IntersectionObserver | ResizeObserver)[] | undefined;

function notify(entries: { target: Element; isIntersecting?: boolean }[]): void {
  for (const { target, isIntersecting } of entries) {
    watchersOf
      .get(target)
      ?.slice()
      .forEach((watcher) => watcher(isIntersecting));
  }
}

export function isNearViewport(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return element.getClientRects().length > 0 && bottom >= -NEAR && top <= innerHeight + NEAR;
}

/** With `viewportOnly`, the watcher is only told whether the element is in the viewport. */
export function watch(element: Element, watcher: Watcher, viewportOnly?: boolean): Cleanup {
  observers ??= [
    new IntersectionObserver(notify),
    new IntersectionObserver((entries) => notify(entries.map(({ target }) => ({ target }))), {
      rootMargin: NEAR + 'px',
    }),
    new ResizeObserver(notify),
  ];
  const all = viewportOnly ? observers.slice(0, 1) : observers;
  const watchers = watchersOf.get(element) ?? [];
  watchersOf.set(element, watchers);
  const stop = () => all.forEach((observer) => observer.unobserve(element));
  // Observing afresh gives this watcher its first report too.
  if (watchers.length) stop();
  all.forEach((observer) => observer.observe(element));
  watchers.push(watcher);
  return () => {
    removeItem(watchers, watcher);
    if (!watchers.length) stop();
  };
}

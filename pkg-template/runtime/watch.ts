// Two observers serve every fire. Their callbacks hang on the observed elements, so the observers keep
// nothing alive.

import type { Cleanup } from '../dom/cleanup.js';
import { removeItem } from '../dom/lists.js';

/** Gets whether the element is in the viewport, or `undefined` if only its size has changed. */
type Watcher = (isInViewport?: boolean) => void;

const WATCHERS = Symbol();
type Watched = Element & { [WATCHERS]?: Watcher[] };

let observers: [IntersectionObserver, ResizeObserver] | undefined;

function notify(entries: { target: Watched; isIntersecting?: boolean }[]): void {
  for (const { target, isIntersecting } of entries) {
    target[WATCHERS]?.slice().forEach((watcher) => watcher(isIntersecting));
  }
}

export function watch(element: Watched, watcher: Watcher): Cleanup {
  const all = (observers ??= [new IntersectionObserver(notify), new ResizeObserver(notify)]);
  const watchers = (element[WATCHERS] ??= []);
  const stop = () => all.forEach((observer) => observer.unobserve(element));
  // Observing afresh gives this watcher its first report too.
  stop();
  all.forEach((observer) => observer.observe(element));
  watchers.push(watcher);
  return () => {
    removeItem(watchers, watcher);
    if (!watchers.length) stop();
  };
}

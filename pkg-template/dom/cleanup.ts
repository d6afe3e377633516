/** Undoes whatever was done to the page. */
export type Cleanup = () => void;

/** Empties the list, calling its items from the last to the first. If one throws, the others are still called. */
export function runCleanups(cleanups: Cleanup[]): void {
  try {
    while (cleanups.length) cleanups.pop()?.();
  } finally {
    if (cleanups.length) runCleanups(cleanups);
  }
}

/** Passive unless told otherwise, so that scrolling never waits for a fire. */
export function listen<Type extends Event>(
  target: EventTarget,
  types: readonly string[],
  listener: (event: Type) => void,
  options: AddEventListenerOptions = { passive: true },
): Cleanup {
  for (const type of types) target.addEventListener(type, listener as EventListener, options);
  return () => {
    for (const type of types) target.removeEventListener(type, listener as EventListener, options);
  };
}

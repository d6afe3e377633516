/** Undoes whatever was done to the page. */
export type Cleanup = () => void;

/** Empties the list, calling its items from the last to the first. */
export function drain(cleanups: Cleanup[]): void {
  while (cleanups.length) cleanups.pop()?.();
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

/** A busy page does the work after this long, and a browser that does not tell when it is idle after a quarter of it. */
const LATEST_MS = 1000;

export function whenIdle(work: () => void): void {
  if (typeof requestIdleCallback === 'function') requestIdleCallback(work, { timeout: LATEST_MS });
  else setTimeout(work, LATEST_MS / 4);
}

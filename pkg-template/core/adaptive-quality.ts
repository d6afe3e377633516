// Makes the cells of `scale: auto` larger when all fires together take too much of a frame.

/** Fires may have this much of a frame, which leaves the page half of it at 60 Hz. */
const BUDGET_MS = 8;
/** A frame that comes later than this has been dropped. Fires that took half of their budget count as a cause. */
const LATE_MS = 25;
/** Each level makes the cells this much larger, and so halves the work. */
const FACTOR = Math.SQRT2;
const MAX_LEVEL = 4;
/** Slow frames must outnumber the others by this many, so that a short stall changes nothing. A very slow one counts twice. */
const SLOW_FRAMES = 12;
/** The quality goes up a level after this long with plenty of time to spare, or with no fire at all. */
const RECOVERY_MS = 2000;

let level = 0;
let slowFrames = 0;
let lastBusy = 0;

/** How many times larger cells should be, as of the last frame. */
export function currentCoarseness(): number {
  return FACTOR ** level;
}

/** As `currentCoarseness`, but counting the time since the last frame too. */
export function coarsenessAt(now: number): number {
  const recovered = Math.floor((now - lastBusy) / RECOVERY_MS);
  if (recovered > 0) [level, lastBusy, slowFrames] = [Math.max(level - recovered, 0), now, 0];
  return currentCoarseness();
}

/** Takes the milliseconds that the fires have worked in a frame, and those since the frame before. */
export function onFrameMeasured(work: number, interval: number, now: number): void {
  if (work >= BUDGET_MS / 4) lastBusy = now;
  const isSlow = work > (interval > LATE_MS ? BUDGET_MS / 2 : BUDGET_MS);
  slowFrames = Math.max(slowFrames + (work > 1.5 * BUDGET_MS ? 2 : isSlow ? 1 : -1), 0);
  if (slowFrames >= SLOW_FRAMES) [level, slowFrames] = [Math.min(level + 1, MAX_LEVEL), 0];
}

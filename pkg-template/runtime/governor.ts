// Decides how coarse `auto` should be, from the time that all fires together take in a frame.

/** Fires may have this much of a frame, which leaves the page half of it at 60 Hz. */
const BUDGET_MS = 8;
/** A frame that comes later than this has been dropped. Fires that took half of their budget share the blame. */
const LATE_MS = 25;
/** Each level makes the cells this much larger, and so halves the work. */
const FACTOR = Math.SQRT2;
const MOST_LEVELS = 4;
/** Slow frames must outnumber the others by this many, so that a passing stall changes nothing. A very slow one counts twice. */
const SLOW_FRAMES = 12;
/** A level is given back after this long with plenty of time to spare, or with no fire at all. */
const RECOVERY_MS = 2000;

let level = 0;
let slowFrames = 0;
let lastBusy = 0;
let otherWork = 0;

/** Counts work outside the fires' loop, such as the fronts of burns, towards the next frame. */
export function noteWork(milliseconds: number): void {
  otherWork += milliseconds;
}

/** How many times larger cells should be. */
export function coarsenessAt(now: number): number {
  const recovered = Math.floor((now - lastBusy) / RECOVERY_MS);
  if (recovered > 0) [level, lastBusy, slowFrames] = [Math.max(level - recovered, 0), now, 0];
  return FACTOR ** level;
}

/** Takes the time that the fires have taken in a frame, and the time since the frame before. */
export function noteFrame(milliseconds: number, interval: number, now: number): void {
  const work = milliseconds + otherWork;
  otherWork = 0;
  coarsenessAt(now);
  if (work >= BUDGET_MS / 4) lastBusy = now;
  const isSlow = work > (interval > LATE_MS ? BUDGET_MS / 2 : BUDGET_MS);
  slowFrames = Math.max(slowFrames + (work > 1.5 * BUDGET_MS ? 2 : isSlow ? 1 : -1), 0);
  if (slowFrames >= SLOW_FRAMES) [level, slowFrames] = [Math.min(level + 1, MOST_LEVELS), 0];
}

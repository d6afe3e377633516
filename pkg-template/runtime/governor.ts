// Decides how coarse `auto` should be, from the time that all fires together take in a frame.

/** Fires may have this much of a frame, which leaves the page half of it at 60 Hz. */
const BUDGET_MS = 8;
/** Each level makes the cells this much larger, and so halves the work. */
const FACTOR = Math.SQRT2;
const MOST_LEVELS = 4;
/** Slow frames must outnumber the others by this many, so that a passing stall changes nothing. */
const SLOW_FRAMES = 12;
/** Going back is tried only after this many frames with plenty of time to spare. */
const QUICK_FRAMES = 600;

let level = 0;
let slowFrames = 0;
let quickFrames = 0;

/** Takes the time of a frame, and returns how many times larger cells should be. */
export function coarsenessAfterFrame(milliseconds: number): number {
  slowFrames = Math.max(slowFrames + (milliseconds > BUDGET_MS ? 1 : -1), 0);
  quickFrames = milliseconds < BUDGET_MS / 4 ? quickFrames + 1 : 0;
  if (slowFrames >= SLOW_FRAMES || quickFrames >= QUICK_FRAMES) {
    level = Math.min(Math.max(level + (slowFrames ? 1 : -1), 0), MOST_LEVELS);
    slowFrames = quickFrames = 0;
  }
  return FACTOR ** level;
}

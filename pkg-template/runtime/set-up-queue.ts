// Hundreds of attached fires may come into view at once. Each takes milliseconds to set up, so they take turns.

/** Set-ups run for this long, and the rest wait until the page has drawn a frame. */
const SLICE_MS = 12;

const waiting: (() => void)[] = [];
let spent = 0;
let isScheduled = false;

function run(setUp: () => void): void {
  const start = performance.now();
  setUp();
  spent += performance.now() - start;
}

function nextSlice(): void {
  [spent, isScheduled] = [0, false];
  while (waiting.length && spent < SLICE_MS) run(waiting.shift() as () => void);
  if (waiting.length) schedule();
}

function schedule(): void {
  if (!isScheduled) requestAnimationFrame(nextSlice);
  isScheduled = true;
}

/** Runs it now if there is time, and otherwise in a later frame. It must not throw. */
export function setUpSoon(setUp: () => void): void {
  schedule();
  if (!waiting.length && spent < SLICE_MS) run(setUp);
  else if (!waiting.includes(setUp)) waiting.push(setUp);
}

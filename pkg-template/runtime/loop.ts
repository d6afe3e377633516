// One animation frame serves every fire, and none is requested while nothing moves. Only fires on screen are listed,
// so one that has left the document can be collected. An error in one fire's share of the work stops only that fire.

import { listen } from '../dom/cleanup.js';
import { removeItem } from '../dom/lists.js';
import { coarsenessAt, noteFrame } from './governor.js';

export interface Animated {
  readonly isMoving: boolean;
  /** Whether it depends on something in the page that sends no event. */
  readonly needsPolling: boolean;
  /** Whether its elements had changed when it last followed them. */
  readonly hasMoved: boolean;
  poll(): void;
  /** Moves its layers to where their elements are. */
  followElements(): void;
  /** Lets the time of a frame pass. */
  tick(seconds: number): void;
  /** Makes the cells this many times larger than usual, if the fire leaves their size to `auto`. */
  coarsen(coarseness: number): void;
  /** Decides again whether to move. */
  updatePlayback(): void;
  /** Stops the fire for good, and tells the page why. It never throws. */
  fail(error: unknown): void;
}

/** No event tells that an element has moved or that the theme has changed, so they are looked at this often. */
const POLL_MS = 200;
/** More fires than this take turns at looking at the page: this many in a poll, and a share of them in a frame. */
const MOST_AT_ONCE = 6;
const FRAMES_A_TURN = 4;

const onScreen: Animated[] = [];
let reducedMotion: MediaQueryList | undefined;
let frameRequest = 0;
let pollTimer = 0;
let lastFrame = 0;
let frameCount = 0;
let nextToPoll = 0;

/** `work` takes its value separately, so that a frame makes no closures. */
function forEachFire(work: (fire: Animated, value: number, index: number) => void, value = 0): void {
  // This counts down, because a fire may leave the list during its turn.
  for (let index = onScreen.length - 1; index >= 0; index--) {
    const fire = onScreen[index];
    try {
      if (fire) work(fire, value, index);
    } catch (error) {
      fire?.fail(error);
    }
  }
}

const hasTurn = (index: number) => onScreen.length <= MOST_AT_ONCE || (frameCount + index) % FRAMES_A_TURN === 0;
const isMoving = (fire: Animated) => fire.isMoving;
const needsPolling = (fire: Animated) => fire.needsPolling;
const coarsen = (fire: Animated, coarseness: number) => fire.coarsen(coarseness);
const followAll = () => forEachFire((fire) => fire.followElements());

function followInTurn(fire: Animated, _: number, index: number): void {
  if (hasTurn(index) || fire.hasMoved) fire.followElements();
}

function tick(fire: Animated, seconds: number, index: number): void {
  fire.tick(seconds);
  if (fire.isMoving && hasTurn(index)) fire.updatePlayback();
}

/** Listens, once and for all fires, to what pauses them or moves their layers. */
function watchPage(): MediaQueryList {
  const query = matchMedia('(prefers-reduced-motion:reduce)');
  const updateAll = () => forEachFire((fire) => fire.updatePlayback());
  listen(query, ['change'], updateAll);
  listen(document, ['visibilitychange'], updateAll);
  listen(window, ['scroll', 'resize'], followAll, { capture: true, passive: true });
  return query;
}

export function prefersReducedMotion(): boolean {
  return (reducedMotion ??= watchPage()).matches;
}

function onFrame(now: number): void {
  const seconds = lastFrame ? (now - lastFrame) / 1000 : 1 / 60;
  lastFrame = now;
  frameCount++;
  try {
    forEachFire(followInTurn);
    const start = performance.now();
    forEachFire(tick, seconds);
    noteFrame(performance.now() - start, 1000 * seconds, now);
    forEachFire(coarsen, coarsenessAt(now));
  } finally {
    frameRequest = 0;
    schedule();
  }
}

function onPoll(): void {
  if (!frameRequest) followAll();
  const fires = onScreen.filter(needsPolling);
  const due = fires.slice(0, MOST_AT_ONCE).map(() => fires[nextToPoll++ % fires.length]);
  forEachFire((fire) => due.includes(fire) && fire.poll());
  pollTimer = 0;
  schedule();
}

/** If one of its two requests fails, the other's callback makes it again. */
function schedule(): void {
  const wantsFrame = onScreen.some(isMoving);
  if (!wantsFrame) lastFrame = 0;
  try {
    if (wantsFrame) frameRequest ||= requestAnimationFrame(onFrame);
  } finally {
    const wantsPoll = (wantsFrame && !frameRequest) || onScreen.some(needsPolling);
    if (wantsPoll && !pollTimer && !document.hidden) pollTimer = window.setTimeout(onPoll, POLL_MS);
  }
}

export function setOnScreen(fire: Animated, isOnScreen: boolean): void {
  if (!isOnScreen) removeItem(onScreen, fire);
  else if (!onScreen.includes(fire)) onScreen.push(fire);
  reducedMotion ??= watchPage();
  schedule();
}

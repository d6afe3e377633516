// One animation frame serves every fire, and none is requested while nothing moves. Only fires on
// screen are listed, so one that has left the document can be collected.

import { listen } from '../dom/cleanup.js';
import { removeItem } from '../dom/lists.js';
import { govern } from './governor.js';

export interface Animated {
  isMoving(): boolean;
  /** Whether it depends on something in the page that sends no event. */
  needsPolling(): boolean;
  /** Whether its elements had changed when it last followed them. */
  hasMoved: boolean;
  poll(): void;
  /** Moves its layers to where their elements are. */
  followElements(): void;
  advance(seconds: number): void;
  /** Makes the cells this many times larger than usual, if the fire leaves their size to `auto`. */
  coarsen(coarseness: number): void;
  /** Decides again whether to move. */
  settle(): void;
}

/** No event tells that an element has moved or that the theme has changed, so they are looked at this often. */
const POLL_MS = 200;
/** More fires than this take turns at looking at the page: this many in a poll, and a share of them in a frame. */
const CROWD = 6;
const FRAMES_A_TURN = 4;

const onScreen: Animated[] = [];
let reducedMotion: MediaQueryList | undefined;
let frameRequest = 0;
let pollTimer = 0;
let lastFrame = 0;
let frameCount = 0;
let nextToPoll = 0;

/** Listens, once and for all fires, to what pauses them or moves their layers. */
function watchPage(): MediaQueryList {
  const query = matchMedia('(prefers-reduced-motion:reduce)');
  const settleAll = () => onScreen.slice().forEach((fire) => fire.settle());
  listen(query, ['change'], settleAll);
  listen(document, ['visibilitychange'], settleAll);
  listen(window, ['scroll', 'resize'], followAll, { capture: true, passive: true });
  return query;
}

export function prefersReducedMotion(): boolean {
  return (reducedMotion ??= watchPage()).matches;
}

// These loops count down, because a fire may leave the list during its turn.
function followAll(): void {
  for (let index = onScreen.length - 1; index >= 0; index--) onScreen[index]?.followElements();
}

const hasTurn = (index: number) => onScreen.length <= CROWD || (frameCount + index) % FRAMES_A_TURN === 0;

function onFrame(now: number): void {
  const seconds = lastFrame ? (now - lastFrame) / 1000 : 1 / 60;
  lastFrame = now;
  frameCount++;
  for (let index = onScreen.length - 1; index >= 0; index--) {
    if (hasTurn(index) || onScreen[index]?.hasMoved) onScreen[index]?.followElements();
  }
  const start = performance.now();
  for (let index = onScreen.length - 1; index >= 0; index--) {
    const fire = onScreen[index];
    fire?.advance(seconds);
    if (fire?.isMoving() && hasTurn(index)) fire.settle();
  }
  const coarseness = govern(performance.now() - start);
  for (let index = onScreen.length - 1; index >= 0; index--) onScreen[index]?.coarsen(coarseness);
  frameRequest = 0;
  schedule();
}

function onPoll(): void {
  const fires = onScreen.filter(needsPolling);
  if (!frameRequest) followAll();
  for (let turn = Math.min(fires.length, CROWD); turn > 0; turn--) fires[nextToPoll++ % fires.length]?.poll();
  pollTimer = 0;
  schedule();
}

const isMoving = (fire: Animated) => fire.isMoving();
const needsPolling = (fire: Animated) => fire.needsPolling();

function schedule(): void {
  if (onScreen.some(isMoving)) frameRequest ||= requestAnimationFrame(onFrame);
  else lastFrame = 0;
  if (!pollTimer && !document.hidden && onScreen.some(needsPolling)) pollTimer = window.setTimeout(onPoll, POLL_MS);
}

export function setOnScreen(fire: Animated, isOnScreen: boolean): void {
  reducedMotion ??= watchPage();
  if (!isOnScreen) removeItem(onScreen, fire);
  else if (!onScreen.includes(fire)) onScreen.push(fire);
  schedule();
}

// One animation frame serves every fire, and none is requested while nothing moves. Only fires on
// screen are listed, so one that has left the document can be collected.

import { listen, remove } from './dom.js';
import type { Fire } from './fire.js';

/** No event tells that an element has moved, so the layers of resting fires are checked this often. */
const REST_CHECK_MS = 200;

const onScreen: Fire[] = [];
let reducedMotion: MediaQueryList | undefined;
let frameRequest = 0;
let restTimer = 0;
let lastFrame = 0;

/** Listens, once and for all fires, to what pauses them or moves their layers. */
function watchPage(): MediaQueryList {
  const query = matchMedia('(prefers-reduced-motion:reduce)');
  const review = () => onScreen.slice().forEach((fire) => fire.review());
  listen(query, 'change', review);
  listen(document, 'visibilitychange', review);
  listen(window, 'scroll resize', follow, { capture: true, passive: true });
  return query;
}

export function prefersReducedMotion(): boolean {
  return (reducedMotion ??= watchPage()).matches;
}

// These loops count down, because a fire may leave the list during its turn.
function follow(): void {
  for (let index = onScreen.length; index--;) onScreen[index]?.follow();
}

function frame(now: number): void {
  const seconds = lastFrame ? (now - lastFrame) / 1000 : 1 / 60;
  lastFrame = now;
  follow();
  for (let index = onScreen.length; index--;) onScreen[index]?.advance(seconds);
  frameRequest = 0;
  schedule();
}

function rest(): void {
  follow();
  restTimer = 0;
  schedule();
}

const isMoving = (fire: Fire) => fire.isMoving;
const hasLayers = (fire: Fire) => fire.layers.length > 0;

function schedule(): void {
  if (onScreen.some(isMoving)) {
    frameRequest ||= requestAnimationFrame(frame);
  } else {
    lastFrame = 0;
    if (!document.hidden && onScreen.some(hasLayers)) restTimer ||= window.setTimeout(rest, REST_CHECK_MS);
  }
}

export function enlist(fire: Fire, isOnScreen: boolean): void {
  if (!isOnScreen) remove(onScreen, fire);
  else if (!onScreen.includes(fire)) onScreen.push(fire);
  schedule();
}

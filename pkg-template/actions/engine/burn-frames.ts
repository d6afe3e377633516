// One animation frame serves all burns. It reads the layout for all of them before it writes for any.

import type { Box } from '../../dom/box.js';
import { unique } from '../../dom/lists.js';
import { noteWork } from '../../runtime/governor.js';
import { warnOfFailure } from '../../warnings.js';
import { burnOf } from '../calls/burn.js';
import type { BurnAnimation } from './burn-animation.js';
import { CoverWatch } from './cover-watch.js';

/** New fronts are made for this long in a frame, and the rest wait for the next. */
const SET_UP_MS = 10;
/** More fronts than this take turns at being drawn, but none waits for more than so many frames. Flames hide the steps. */
const [MOST_AT_ONCE, MOST_TURNS] = [10, 6];

let animations: BurnAnimation[] = [];
let covers: CoverWatch | undefined;
let frameRequest = 0;

/** A burn that cannot be shown reaches its end at once, and the others go on. */
function forEach(chosen: BurnAnimation[], work: (animation: BurnAnimation) => unknown): void {
  for (const animation of chosen) {
    const isDone = animation.isDestroyed || warnOfFailure(() => (work(animation), true));
    if (!isDone) warnOfFailure(() => burnOf(animation.element)?.end());
  }
}

function measure(now: number): void {
  const stages = unique(animations.map(({ stage }) => stage));
  const areas = stages.map((stage) => stage.area);
  forEach(animations, (animation) => animation.measure(now, areas[stages.indexOf(animation.stage)] as Box));
  warnOfFailure(() =>
    covers?.update(
      animations.flatMap(({ sight }) => sight ?? []),
      now,
    ),
  );
}

/** Returns the time that it has taken. */
function makeFronts(): number {
  const start = performance.now();
  forEach(
    animations,
    (animation) => animation.needsFront && performance.now() - start < SET_UP_MS && animation.makeFront(),
  );
  return performance.now() - start;
}

function showFrame(): void {
  const now = performance.now();
  animations = animations.filter((animation) => !animation.isDestroyed);
  measure(now);
  const setUp = makeFronts();
  forEach(animations, (animation) => animation.advance(now));
  const waiting = animations.filter(({ front }) => front).sort((left, right) => left.shownAt - right.shownAt);
  forEach(waiting.slice(0, Math.max(MOST_AT_ONCE, waiting.length / MOST_TURNS)), (animation) => animation.show(now));
  noteWork(performance.now() - now - setUp);
}

function onFrame(): void {
  frameRequest = 0;
  try {
    showFrame();
  } finally {
    if (animations.length) frameRequest ||= requestAnimationFrame(onFrame);
    else covers = undefined;
  }
}

/** `area` is the part of the viewport that they burn in. Their first frame is shown at once, unless others are burning. */
export function animateBurns(added: BurnAnimation[], area: Box): void {
  const wasIdle = animations.every((animation) => animation.isDestroyed);
  animations.push(...added);
  warnOfFailure(() => (covers ??= new CoverWatch()).search(area));
  if (frameRequest && !wasIdle) return;
  cancelAnimationFrame(frameRequest);
  onFrame();
}

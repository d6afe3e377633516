// One animation frame serves all burns. It reads the layout for all of them before it writes for any.

import type { Box } from '../../dom/box.js';
import { findOpaque } from '../../dom/covers.js';
import { areaOf, boundsOf } from '../../dom/rects.js';
import { noteWork } from '../../runtime/governor.js';
import { warnOfFailure } from '../../warnings.js';
import { burnOf } from '../calls/burn.js';
import type { BurnAnimation } from './burn-animation.js';
import type { Stage } from './stage.js';

/** New fronts are made for this long in a frame, and the rest wait for the next. */
const SET_UP_MS = 10;
/** No event tells that something has come to lie over an element, so that is looked at this often. */
const REVIEW_MS = 150;

let animations: BurnAnimation[] = [];
let frameRequest = 0;
let lastReview = 0;

/** A burn that cannot be shown reaches its end at once, and the others go on. */
function attempt(animation: BurnAnimation, work: () => void): void {
  if (animation.isDestroyed || warnOfFailure(() => (work(), true))) return;
  warnOfFailure(() => burnOf(animation.element)?.end());
}

function groupByStage(): [Stage, BurnAnimation[]][] {
  const stages = animations.map(({ stage }) => stage).filter((stage, index, all) => all.indexOf(stage) === index);
  return stages.map((stage) => [stage, animations.filter((animation) => animation.stage === stage)]);
}

function review(onStage: BurnAnimation[]): void {
  const sights = onStage.flatMap(({ sight }) => (sight && areaOf(sight.inView) ? sight : []));
  if (!sights.length) return;
  const opaque = findOpaque(boundsOf(sights.map((sight) => sight.inView)));
  const boxes = opaque.map((element): [Element, Box] => [element, element.getBoundingClientRect()]);
  for (const sight of sights) sight.review(boxes);
}

function showFrame(): void {
  const now = performance.now();
  const isReviewDue = now - lastReview >= REVIEW_MS;
  if (isReviewDue) lastReview = now;
  animations = animations.filter((animation) => !animation.isDestroyed);
  for (const [{ area }, onStage] of groupByStage()) {
    for (const animation of onStage) attempt(animation, () => animation.measure(now, area));
    if (isReviewDue) warnOfFailure(() => review(onStage));
  }
  const setUpStart = performance.now();
  for (const animation of animations) {
    if (animation.needsFront && performance.now() - setUpStart < SET_UP_MS) attempt(animation, () => animation.makeFront());
  }
  const setUp = performance.now() - setUpStart;
  for (const animation of animations) attempt(animation, () => animation.show(now));
  noteWork(performance.now() - now - setUp);
}

function onFrame(): void {
  frameRequest = 0;
  try {
    showFrame();
  } finally {
    if (animations.length) frameRequest ||= requestAnimationFrame(onFrame);
  }
}

/** Shows the first frame of these at once, as far as there is time. */
export function animateBurns(added: BurnAnimation[]): void {
  animations.push(...added);
  lastReview = -Infinity;
  if (frameRequest) return;
  onFrame();
}

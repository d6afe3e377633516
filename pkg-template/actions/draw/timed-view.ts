// The view of a burn that runs through once. The calls of one tick are planned together, and what nobody would see ends
// at once.

import { scheduleBurn } from '../../core/wasm/burning.js';
import { guard } from '../../core/wasm/guard.js';
import { type Point, boundsOf } from '../../dom/rects.js';
import { type Burn, type BurnView, LAYOUT_ANIMATION_MS } from '../burn.js';
import type { ElementPart } from '../element-part.js';
import { WHOLE_SPAN } from '../part.js';
import { openGaps } from './animate-layout.js';
import { batched } from './batch.js';
import { burnFrames } from './burn-frames.js';
import { ElementSurface, expectedAreaOf, shownBoxOf } from './element-surface.js';
import { type FlameOptions, readFlameOptions } from './flame-options.js';
import { closeGapsSoon } from './gaps.js';
import { PartView } from './part-view.js';
import {
  type Plan,
  type SurroundingsReader,
  createSurroundingsReader,
  inheritedLook,
  loadOf,
  planParts,
} from './plan.js';
import { type Stage, findStages } from './stage.js';

interface Call {
  burn: Burn;
  flames: FlameOptions;
}

/** Its parts are looked at in every frame, so it needs no word of a change. */
const VIEW: BurnView = { update: () => undefined, closeGaps: closeGapsSoon };

function planSeenParts({ burn, flames }: Call, surroundingsOf: SurroundingsReader): Plan[] {
  const placed = (burn.parts as ElementPart[]).flatMap((part) => {
    if (part.phase !== 'running' || part.fraction === burn.goal) return [];
    const element = shownBoxOf(part.element);
    const area = expectedAreaOf(element, burn.hides);
    return area ? { part, element, area } : [];
  });
  if (!placed.length) return [];
  const plans = planParts(burn, placed, flames, surroundingsOf);
  // The parts of one call share a stage, so that flames can leap between them.
  const area = boundsOf(plans.map(({ request }) => request.area));
  for (const { request } of plans) request.area = area;
  return plans;
}

/** Gives each part its stretch of the burn. One that is partly gone goes on, or turns back, at once. */
function assignSpans(burn: Burn, plans: Plan[]): void {
  const times = plans.map(({ part: { firstFraction }, turn }) => {
    const start = firstFraction % 1 ? 0 : turn.start;
    return { length: turn.length, end: start + Math.abs(burn.goal - firstFraction) * turn.length };
  });
  const whole = Math.max(...times.map(({ end }) => end));
  burn.duration = (plans[0] as Plan).look.duration * (burn.driver === 'clock' ? whole : 1);
  times.forEach(({ length, end }, index) => {
    const start = burn.hides ? (end - length) / whole : 1 - end / whole;
    (plans[index] as Plan).part.span = burn.driver === 'clock' ? { start, length: length / whole } : WHOLE_SPAN;
  });
}

function createView({ part, turn, look, request }: Plan, stage: Stage): PartView {
  const isFresh = !inheritedLook(part);
  const view = new PartView(part, () => new ElementSurface(part), look, request, stage);
  if (isFresh && turn.leapFrom && turn.point) {
    const { left, top } = stage.area;
    const onStage = ({ x, y }: Point) => ({ x: x - left, y: y - top });
    const lead = (turn.start - turn.leapStart) * look.duration;
    view.leap = { from: onStage(turn.leapFrom), to: onStage(turn.point), lead };
  }
  return view;
}

function startTogether(calls: Call[]): void {
  const surroundingsOf = createSurroundingsReader();
  // Everything is measured before anything is hidden.
  const planned = calls.map((call) => ({ burn: call.burn, plans: planSeenParts(call, surroundingsOf) }));
  const seen = planned.filter(({ plans }) => plans.length);
  const plans = seen.flatMap((call) => call.plans);
  const seenParts = new Set<unknown>(plans.map(({ part }) => part));
  for (const { burn, plans } of planned) {
    if (!plans.length) burn.finish();
    else for (const part of burn.parts) if (!seenParts.has(part)) part.complete();
  }
  if (!plans.length) return;

  const load = loadOf(plans);
  for (const { part, look } of plans) if (!inheritedLook(part)) look.load = load;
  const stages = findStages(plans.map(({ request }) => request));
  const views = plans.map((plan, index) => createView(plan, stages[index] as Stage));
  const opensGap = ({ part }: Plan) => part.settings.collapse && part.isNewInLayout;
  for (const { burn, plans } of seen) {
    burn.view = VIEW;
    assignSpans(burn, plans);
    if (burn.driver === 'clock') burnFrames().startAtFirst(burn, plans.some(opensGap) ? LAYOUT_ANIMATION_MS : 0);
  }
  burnFrames().searchForCovers(boundsOf(plans.map(({ area }) => area)));
  burnFrames().add(views);
  // This comes last, or the set-up would use up the start of the layout's animation.
  const entering = plans.filter(opensGap).map(({ part }) => part.element);
  if (entering.length) openGaps(entering);
}

export const showTimed = batched((calls: Call[]) => {
  try {
    startTogether(calls);
  } catch (error) {
    for (const { burn } of calls) burn.fail(error);
  }
});

/** How long an element would take to burn by itself, which is 0 if nobody would see it. It gives no warnings. */
export function measureBurn(element: HTMLElement, options: object): number {
  const area = expectedAreaOf(shownBoxOf(element), false);
  const resolved = area && readFlameOptions('burn', options, 'quiet')?.resolved;
  if (!area || !resolved) return 0;
  return resolved.duration ?? guard(() => scheduleBurn([area], resolved.from, undefined, 0, false), undefined).duration;
}

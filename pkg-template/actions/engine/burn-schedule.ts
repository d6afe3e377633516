// Turns the calls of one tick into animations. Timers end them and frames only show them, so an app is never kept
// waiting by a page that draws no frames.

import { renderedParent } from '../../dom/ancestors.js';
import type { Box } from '../../dom/box.js';
import { anchorOf } from '../../dom/clipping.js';
import { type Point, areaOf, boundsOf } from '../../dom/rects.js';
import { isOnDark } from '../../dom/theme.js';
import { warnOfFailure } from '../../warnings.js';
import { guard } from '../../wasm/guard.js';
import { type Turn, scheduleBurn } from '../../wasm/burning.js';
import { type Burn, type BurnCall, GLIDE_MS, type ShowCall } from '../calls/burn.js';
import { batched } from './batch.js';
import { BurnAnimation, type Course, roomFor } from './burn-animation.js';
import { animateBurns } from './burn-frames.js';
import { closeGaps, openGaps } from './glide.js';
import type { Look } from './look.js';
import { expectedAreaOf } from './sight.js';
import { type Stage, type StageNeed, findStages } from './stage.js';

interface TimedCall extends BurnCall {
  look: Look;
  calledAt: number;
}

/** One element that can be seen, and its part in a call. */
interface Part {
  call: TimedCall;
  burn: Burn;
  turn: Turn;
  course: Course;
  /** That of the whole call. */
  duration: number;
  inView: Box;
  rect: DOMRect;
  need: StageNeed;
}

/** About the chance that an element is burning when the fire is at its height. */
const shareAlight = (turn: Turn) => Math.min(1.5 * turn.length, 1);

/** The parts of one call share a stage, so that flames can leap between them. */
function shareArea(parts: Part[]): void {
  const area = boundsOf(parts.map(({ need }) => need.area));
  for (const { need } of parts) need.area = area;
}

/** A framework that keeps the time itself takes the element away when that is up. */
function fitInto(milliseconds: number, { course, call }: Part): void {
  course.end = Math.max(
    call.calledAt + milliseconds - (call.hides && call.request.collapse ? GLIDE_MS : 0),
    course.start,
  );
}

function planCall(call: TimedCall): Part[] {
  const { hides, request, look, calledAt } = call;
  const to = Number(hides);
  const seen = call.burns.flatMap((burn) => {
    const inView = burn.phase === 'running' && burn.share !== to && expectedAreaOf(burn.element, hides);
    return inView ? { burn, inView } : [];
  });
  if (!seen.length) return [];
  const areas = seen.map(({ inView }) => inView);
  const { from, seed, duration: wanted } = look.resolved;
  const schedule = guard(() => scheduleBurn(areas, from, request.point ?? undefined, seed), undefined);
  const { flameHeight } = schedule;
  const earlier = seen[0]?.burn.view as BurnAnimation | undefined;
  const duration = wanted ?? earlier?.duration ?? schedule.duration;
  const begins = calledAt + (request.collapse && seen.some(({ burn }) => burn.isNewInLayout) ? GLIDE_MS : 0);

  const parts = seen.map(({ burn, inView }, index): Part => {
    const [{ element, share }, turn] = [burn, schedule.turns[index] as Turn];
    // An element that is partly gone turns back at once.
    const start = begins + (share % 1 ? 0 : turn.start * duration);
    const course = { from: share, to, start, end: start + Math.abs(to - share) * turn.length * duration };
    const rect = element.getBoundingClientRect();
    const [anchor, area] = [anchorOf(element), roomFor(rect, inView, flameHeight)];
    const alightArea = inView.width * 2 * flameHeight * shareAlight(turn);
    const need = {
      call: 'burn',
      look,
      flameHeight,
      isOnDark: isOnDark(renderedParent(element)),
      anchor,
      area,
      alightArea,
    } as const;
    return { call, burn, turn, course, duration, inView, rect, need };
  });
  shareArea(parts);
  if (request.timeLeft !== undefined) for (const part of parts) fitInto(request.timeLeft, part);
  return parts;
}

function createAnimation(part: Part, stage: Stage, load: number): BurnAnimation {
  const { call, burn, turn, course, duration, rect, need } = part;
  const { from, seed } = call.look.resolved;
  const settings = {
    from,
    point: turn.point && {
      x: (turn.point.x - rect.x) / (rect.width || 1),
      y: (turn.point.y - rect.y) / (rect.height || 1),
    },
    isReversed: !call.hides,
    flameHeight: need.flameHeight as number,
    load,
    seed: (seed + call.burns.indexOf(burn)) >>> 0,
  };
  const animation = new BurnAnimation(burn.element, course, duration, settings, need, stage);
  if (turn.leapFrom && turn.point) {
    const { left, top } = stage.area;
    const onStage = ({ x, y }: Point) => ({ x: x - left, y: y - top });
    const start = course.start - (turn.start - turn.leapStart) * duration;
    animation.leap = { from: onStage(turn.leapFrom), to: onStage(turn.point), start };
  }
  return animation;
}

function animate(parts: Part[]): void {
  // An animation that has not begun knows nothing that is worth keeping.
  const turnsBack = ({ burn, course }: Part) => !!burn.view && course.from % 1 > 0;
  for (const { burn, course, duration } of parts.filter(turnsBack)) {
    Object.assign(burn.view as BurnAnimation, { course, duration, leap: undefined });
  }
  const fresh = parts.filter((part) => !turnsBack(part));
  let load = 0;
  for (const { inView, turn } of parts) load += areaOf(inView) * shareAlight(turn);
  const stages = findStages(fresh.map(({ need }) => need));
  const animations = fresh.map((part, index) => {
    const old = part.burn.view;
    const animation = (part.burn.view = createAnimation(part, stages[index] as Stage, load));
    old?.destroy();
    return animation;
  });
  animateBurns(animations, boundsOf(parts.map(({ inView }) => inView)));
}

function finish(burns: Burn[]): void {
  for (const burn of burns) burn.complete();
  const collapsing = burns.filter(({ phase, hides, request }) => phase === 'complete' && hides && request.collapse);
  const elements = collapsing.map(({ element }) => element);
  const collapse = () => collapsing.forEach((burn) => burn.collapse());
  const glides = collapsing.length > 0 && !document.hidden && warnOfFailure(() => closeGaps(elements, collapse));
  for (const burn of burns) {
    if (glides && collapsing.includes(burn)) setTimeout(() => burn.end(), GLIDE_MS);
    else burn.end();
  }
}

/** Calls that end together share a timer, so that their gaps close together too. */
function setTimers(calls: TimedCall[], parts: Part[]): void {
  const endings: { delay: number; burns: Burn[] }[] = [];
  for (const call of calls) {
    const own = parts.filter((part) => part.call === call);
    const unseen = call.burns.filter((burn) => !own.some((part) => part.burn === burn));
    for (const burn of unseen) {
      if (own.length) burn.complete();
      else burn.end();
    }
    if (!own.length) continue;
    const delay = Math.round(Math.max(...own.map(({ course }) => course.end)) - call.calledAt);
    const ending = endings.find((other) => other.delay === delay);
    if (ending) ending.burns.push(...call.burns);
    else endings.push({ delay, burns: [...call.burns] });
  }
  for (const { delay, burns } of endings) {
    const timer = setTimeout(finish, delay, burns);
    void Promise.all(burns.map((burn) => burn.done)).then(() => clearTimeout(timer));
  }
}

const addToBatch = batched((calls: TimedCall[]) => {
  // The calls of a tick begin together, however long each has taken.
  const calledAt = Math.max(...calls.map((call) => call.calledAt));
  const together = calls.map((call) => ({ ...call, calledAt }));
  const parts = together.flatMap((call) => warnOfFailure(() => planCall(call)) ?? []);
  setTimers(together, parts);
  if (parts.length) warnOfFailure(() => animate(parts));
  // This comes last, or the set-up would use up the start of the glide.
  const entering = parts.filter(({ burn }) => burn.request.collapse && burn.isNewInLayout);
  if (entering.length) warnOfFailure(() => openGaps(entering.map(({ burn }) => burn.element)));
});

/** How long an element would take to burn by itself, which is 0 if nobody would see it. */
export function durationOf(element: Element, look: Look | undefined): number {
  const area = look && expectedAreaOf(element, false);
  if (!area) return 0;
  return (
    look.resolved.duration ?? guard(() => scheduleBurn([area], look.resolved.from, undefined, 0), undefined).duration
  );
}

/** Returns nothing if the call is to reach its end at once. */
export function showBurn(look: Look | undefined): ShowCall | undefined {
  if (!look || look.resolved.duration === 0) return undefined;
  const calledAt = performance.now();
  return (call) => addToBatch({ ...call, look, calledAt });
}

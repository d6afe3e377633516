// Turns the calls of one tick into animations. Timers end them and frames only show them, so an app is never kept
// waiting by a page that draws no frames.

import { type Turn, scheduleBurn } from '../../core/wasm/burning.js';
import { guard } from '../../core/wasm/guard.js';
import { renderedParent } from '../../dom/ancestors.js';
import { isOnDark } from '../../dom/background.js';
import type { Box } from '../../dom/box.js';
import { scrollAnchorOf } from '../../dom/clipping.js';
import { type Point, areaOf, boundsOf } from '../../dom/rects.js';
import { type Burn, LAYOUT_ANIMATION_MS, endOnError } from '../burn.js';
import type { BurnGroup } from '../start.js';
import { closeGaps, openGaps } from './animate-layout.js';
import { batched } from './batch.js';
import { BurnAnimation, type Timing, stageAreaFor } from './burn-animation.js';
import { animateBurns } from './burn-frames.js';
import { type FlameOptions, readFlameOptions } from './flame-options.js';
import { type Stage, type StageRequest, findStages } from './stage.js';
import { expectedAreaOf, shownBoxOf } from './visible-area.js';

interface TimedGroup extends BurnGroup {
  flames: FlameOptions;
  calledAt: number;
}

/** The plan for one element that can be seen. */
interface Plan {
  burn: Burn;
  turn: Turn;
  timing: Timing;
  /** That of the whole group. */
  duration: number;
  inView: Box;
  rect: DOMRect;
  seed: number;
  request: StageRequest;
}

/** About the chance that an element is burning when the fire is at its height. */
const chanceOfBurning = (turn: Turn) => Math.min(1.5 * turn.length, 1);

type Surroundings = Pick<StageRequest, 'anchor'> & { isOnDark: boolean };

/** Returns a reader for use in one tick. The rows of a list have the same surroundings, unless they are positioned. */
function createSurroundingsReader(): (element: Element) => Surroundings {
  const known = new Map<Element | null, Surroundings>();
  return (element) => {
    const parent = renderedParent(element);
    const read = () => ({ isOnDark: isOnDark(parent), anchor: scrollAnchorOf(element) });
    if (!/static|relative/.test(getComputedStyle(element).position)) return read();
    if (!known.has(parent)) known.set(parent, read());
    return known.get(parent) as Surroundings;
  };
}

function planGroup(group: TimedGroup, surroundingsOf: (element: Element) => Surroundings): Plan[] {
  const { hides, settings, burns, flames, calledAt } = group;
  const to = Number(hides);
  const seen = burns.flatMap((burn, place) => {
    if (burn.phase !== 'running' || burn.fraction === to) return [];
    const element = shownBoxOf(burn.element);
    const inView = expectedAreaOf(element, hides);
    return inView ? { burn, element, inView, place } : [];
  });
  if (!seen.length) return [];
  const areas = seen.map(({ inView }) => inView);
  const { from, seed, duration: wanted } = flames.resolved;
  const schedule = guard(
    () => scheduleBurn(areas, from, group.locatePoint?.() ?? settings.point ?? undefined, seed),
    undefined,
  );
  const { flameHeight } = schedule;
  const earlier = seen[0]?.burn.view as BurnAnimation | undefined;
  const duration = wanted ?? earlier?.duration ?? schedule.duration;
  const opensGap = settings.collapse && seen.some(({ burn }) => burn.isNewInLayout);
  const begins = calledAt + (opensGap ? LAYOUT_ANIMATION_MS : 0);

  // The flames lie over the elements too. One answer serves them all, so that they can share a stage.
  let hasLight: boolean | undefined;
  const isAnyLight = () => (hasLight ??= seen.some(({ element }) => !isOnDark(element)));
  const plans = seen.map(({ burn, element, inView, place }, index): Plan => {
    const [{ fraction }, turn] = [burn, schedule.turns[index] as Turn];
    // An element that is partly gone reverses at once.
    const start = begins + (fraction % 1 ? 0 : turn.start * duration);
    const timing = { from: fraction, to, start, end: start + Math.abs(to - fraction) * turn.length * duration };
    const rect = element.getBoundingClientRect();
    const surroundings = surroundingsOf(element);
    const request: StageRequest = {
      call: 'burn',
      flames: { ...flames, given: { intensity: Math.round(100 * schedule.intensity) / 100, ...flames.given } },
      flameHeight,
      anchor: surroundings.anchor,
      backdrop: surroundings.isOnDark ? (isAnyLight() ? 'mixed' : 'dark') : 'light',
      area: stageAreaFor(rect, inView, flameHeight),
      alightArea: inView.width * 2 * flameHeight * chanceOfBurning(turn),
    };
    return { burn, turn, timing, duration, inView, rect, seed: (seed + place) >>> 0, request };
  });
  // The burns of one call share a stage, so that flames can leap between them.
  const area = boundsOf(plans.map(({ request }) => request.area));
  for (const { request } of plans) request.area = area;
  return plans;
}

function createAnimation(plan: Plan, stage: Stage, load: number): BurnAnimation {
  const { burn, turn, timing, duration, rect, seed, request } = plan;
  const settings = {
    from: request.flames.resolved.from,
    point: turn.point && {
      x: (turn.point.x - rect.x) / (rect.width || 1),
      y: (turn.point.y - rect.y) / (rect.height || 1),
    },
    isReversed: !burn.hides,
    flameHeight: request.flameHeight as number,
    load,
    seed,
  };
  const animation = new BurnAnimation(burn, timing, duration, settings, request, stage);
  if (turn.leapFrom && turn.point) {
    const { left, top } = stage.area;
    const onStage = ({ x, y }: Point) => ({ x: x - left, y: y - top });
    const start = timing.start - (turn.start - turn.leapStart) * duration;
    animation.leap = { from: onStage(turn.leapFrom), to: onStage(turn.point), start };
  }
  return animation;
}

function animate(plans: Plan[]): void {
  // An animation that has not begun knows nothing that is worth keeping.
  const reverses = ({ burn, timing }: Plan) => !!burn.view && timing.from % 1 > 0;
  for (const { burn, timing, duration } of plans.filter(reverses)) {
    Object.assign(burn.view as BurnAnimation, { burn, timing, duration, leap: undefined });
  }
  const fresh = plans.filter((plan) => !reverses(plan));
  const load = plans.reduce((total, { inView, turn }) => total + areaOf(inView) * chanceOfBurning(turn), 0);
  const stages = findStages(fresh.map(({ request }) => request));
  const animations = fresh.map((plan, index) => {
    const old = plan.burn.view;
    const animation = (plan.burn.view = createAnimation(plan, stages[index] as Stage, load));
    old?.destroy();
    return animation;
  });
  animateBurns(animations, boundsOf(plans.map(({ inView }) => inView)));
  // This comes last, or the set-up would use up the start of the layout's animation.
  const entering = plans.filter(({ burn }) => burn.settings.collapse && burn.isNewInLayout);
  if (entering.length) openGaps(entering.map(({ burn }) => burn.element));
}

function finish(burns: Burn[]): void {
  for (const burn of burns) burn.complete();
  const collapses = ({ phase, hides, settings }: Burn) => phase === 'complete' && hides && settings.collapse;
  const elements = burns.filter(collapses).map(({ element }) => element);
  const collapse = () => burns.forEach((burn) => burn.collapse());
  const movesNeighbours = elements.length > 0 && !document.hidden && closeGaps(elements, collapse);
  for (const burn of burns) {
    if (movesNeighbours && collapses(burn)) setTimeout(() => burn.end(), LAYOUT_ANIMATION_MS);
    else burn.end();
  }
}

const finishTogether = (burns: Burn[]) => endOnError(burns, () => finish(burns));
const finishInThisTick = batched(finishTogether);

/** Ends the burns that cannot be seen, and returns the milliseconds until the others are due to end. */
function endUnseen({ burns, calledAt }: TimedGroup, plans: Plan[]): number | undefined {
  const seen = new Set(plans.map(({ burn }) => burn));
  for (const burn of burns) {
    if (!seen.size) burn.end();
    else if (!seen.has(burn)) burn.complete();
  }
  return seen.size ? Math.round(Math.max(...plans.map(({ timing }) => timing.end)) - calledAt) : undefined;
}

function startTogether(groups: TimedGroup[]): void {
  // The calls of a tick begin together, however long each has taken.
  const calledAt = groups.reduce((latest, group) => Math.max(latest, group.calledAt), 0);
  const surroundingsOf = createSurroundingsReader();
  const planned = groups.map((group) => planGroup(Object.assign(group, { calledAt }), surroundingsOf));
  // Calls that end together share a timer, so that their gaps close together too.
  const burnsByDelay = new Map<number, Burn[]>();
  groups.forEach((group, index) => {
    const delay = endUnseen(group, planned[index] as Plan[]);
    if (delay === undefined) return;
    for (const burn of group.burns) burn.finish = () => finishInThisTick(burn);
    if (!group.settings.isDriven) burnsByDelay.set(delay, [...(burnsByDelay.get(delay) ?? []), ...group.burns]);
  });
  for (const [delay, burns] of burnsByDelay) {
    const timer = setTimeout(finishTogether, delay, burns);
    void Promise.all(burns.map((burn) => burn.done)).then(() => clearTimeout(timer));
  }
  const plans = planned.flat();
  if (plans.length) animate(plans);
}

export const showBurns = batched((groups: TimedGroup[]) => {
  const burns = groups.flatMap((group) => group.burns);
  endOnError(burns, () => startTogether(groups));
});

/** How long an element would take to burn by itself, which is 0 if nobody would see it. It gives no warnings. */
export function measureBurn(element: HTMLElement, options: object): number {
  const area = expectedAreaOf(shownBoxOf(element), false);
  const resolved = area && readFlameOptions('burn', options, 'quiet')?.resolved;
  if (!area || !resolved) return 0;
  return resolved.duration ?? guard(() => scheduleBurn([area], resolved.from, undefined, 0), undefined).duration;
}

// Asks Rust how a fire runs through the parts of a burn, and what stage its flames need.

import { type Turn, scheduleBurn } from '../../core/wasm/burning.js';
import { guard } from '../../core/wasm/guard.js';
import { renderedParent } from '../../dom/ancestors.js';
import { type Backdrop, backdropAt, backdropBehind, showsOwnBackground } from '../../dom/background.js';
import type { Box } from '../../dom/box.js';
import { scrollAnchorOf } from '../../dom/clipping.js';
import { areaOf } from '../../dom/rects.js';
import type { Burn } from '../burn.js';
import type { ElementPart } from '../element-part.js';
import type { FlameOptions } from './flame-options.js';
import { type Look, type PartView, stageAreaFor } from './part-view.js';
import type { StageRequest } from './stage.js';

/** A part, the element that shows of it, and the area of the viewport that the fire crosses there. */
export interface Placed {
  part: ElementPart;
  element: HTMLElement;
  area: Box;
}

export interface Plan extends Placed {
  turn: Turn;
  look: Look;
  request: StageRequest;
}

type Surroundings = Pick<StageRequest, 'anchor'> & { backdrop: Backdrop };
export type SurroundingsReader = (element: Element) => Surroundings;

/** Returns a reader for use in one tick. The rows of a list have the same surroundings, unless they are positioned. */
export function createSurroundingsReader(): SurroundingsReader {
  const known = new Map<Element | null, Surroundings>();
  return (element) => {
    const [parent, style] = [renderedParent(element), getComputedStyle(element)];
    const read = () => ({ backdrop: backdropBehind(element), anchor: scrollAnchorOf(element) });
    if (!/static|relative/.test(style.position)) return read();
    if (!known.has(parent)) known.set(parent, read());
    return known.get(parent) as Surroundings;
  };
}

/** About the chance that an element is burning when the fire is at its height. */
const chanceOfBurning = (turn: Turn) => Math.min(1.5 * turn.length, 1);

/** The area that burns at once, in square pixels. */
export function loadOf(plans: Pick<Plan, 'area' | 'turn'>[]): number {
  return plans.reduce((total, { area, turn }) => total + areaOf(area) * chanceOfBurning(turn), 0);
}

/** About how wide the flames are. Those of a slow edge that runs sideways cover little of a wide element. */
function edgeLength({ width, height }: Box, { canRest, from, point, flameHeight }: Look): number {
  const isSideways = canRest && !point && /left|right/.test(from);
  return Math.min(width, innerWidth, isSideways ? height + flameHeight : Infinity);
}

/** The look of the edge that a part has taken over, if it has one. */
export function inheritedLook({ view, firstFraction }: ElementPart): Look | undefined {
  return firstFraction % 1 ? (view as PartView | undefined)?.look : undefined;
}

/** Each look has the duration of the whole burn. `from` takes the place of that option. */
export function planParts(
  burn: Burn,
  placed: Placed[],
  flames: FlameOptions,
  surroundingsOf: SurroundingsReader,
  from: string = flames.resolved.from,
): Plan[] {
  const { seed, duration: wanted } = flames.resolved;
  const [areas, point] = [placed.map(({ area }) => area), burn.locatePoint?.() ?? burn.settings.point ?? undefined];
  const canRest = burn.driver === 'page';
  const schedule = guard(() => scheduleBurn(areas, from, point, seed, canRest), undefined);
  const earlier = placed[0]?.part.view as PartView | undefined;
  const duration = wanted ?? earlier?.look.duration ?? schedule.duration;
  const given = { intensity: Math.round(100 * schedule.intensity) / 100, ...flames.given };
  const places = new Map(burn.parts.map((part, place) => [part, place]));
  const load = loadOf(placed.map(({ area }, index) => ({ area, turn: schedule.turns[index] as Turn })));

  // The flames lie over the elements too. One answer serves them all, so that they can share a stage.
  let hasLight: boolean | undefined;
  const isLight = ({ element }: Placed) => showsOwnBackground(element) && backdropAt(element) === 'light';
  return placed.map(({ part, element, area }, index): Plan => {
    const [turn, rect] = [schedule.turns[index] as Turn, element.getBoundingClientRect()];
    const fresh: Look = {
      from,
      point: turn.point && {
        x: (turn.point.x - rect.x) / (rect.width || 1),
        y: (turn.point.y - rect.y) / (rect.height || 1),
      },
      isReversed: !burn.hides,
      canRest,
      flameHeight: schedule.flameHeight,
      load,
      seed: (seed + (places.get(part) ?? 0)) >>> 0,
      duration,
      laterFires: [],
    };
    const inherited = inheritedLook(part);
    const look = inherited ? { ...inherited, canRest: canRest || inherited.canRest, duration } : fresh;
    const { anchor, backdrop } = surroundingsOf(element);
    const request: StageRequest = {
      call: 'burn',
      flames: { ...flames, given },
      flameHeight: look.flameHeight,
      anchor,
      backdrop: backdrop === 'dark' && (hasLight ??= placed.some(isLight)) ? 'mixed' : backdrop,
      area: stageAreaFor(rect, area, look.flameHeight),
      alightArea: edgeLength(area, look) * 2 * look.flameHeight * chanceOfBurning(turn),
    };
    return { part, element, area, turn, look, request };
  });
}

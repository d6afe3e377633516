// Why a control would do nothing just now. Such a control is disabled, and shows its reason.

import type { GivenOptions, ResolvedOptions } from '../../pkg-template/index.js';
import type { Look } from './look.js';
import { type OptionName, effects } from './table.js';

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const isStill = (options: ResolvedOptions) => reducedMotion.matches && options.reducedMotion === 'still';

type Rule = [names: OptionName[], holds: (options: ResolvedOptions, given: GivenOptions) => unknown, reason: string];

function hasOwnColors({ effect }: ResolvedOptions, given: GivenOptions): boolean {
  return effects[effect].decidingStops.every((name) => name in given);
}

const RULES: Rule[] = [
  [
    ['speed', 'fps', 'mouse', 'scrollStep', 'autoplay', 'from', 'duration', 'size'],
    isStill,
    'Nothing moves under reduced motion.',
  ],
  [['palette'], hasOwnColors, 'The colours below take its place.'],
  [['backColor'], ({ transparent }) => transparent, 'A transparent fire has no ground of its own.'],
  [['backdrop'], ({ transparent }) => !transparent, 'It needs transparent.'],
  [['source', 'fuel'], ({ text }) => text, 'The text burns instead.'],
  [['source'], ({ fuel }) => fuel, 'The fuel image burns instead.'],
  [['font', 'textColor'], ({ text }) => !text, 'It needs text.'],
  [['windDirection'], ({ wind }) => !wind, 'It needs wind.'],
  [['thresholds', 'tileset'], ({ view }) => view === 'noise', 'The noise view shows no tiles.'],
  [['targetWindow'], ({ link }) => !link, 'It needs a link.'],
];

/** Empty if the option does something. */
export function reasonAgainst(name: OptionName, options: ResolvedOptions, given: GivenOptions): string {
  return RULES.find(([names, holds]) => names.includes(name) && holds(options, given))?.[2] ?? '';
}

/** Empty if the stage's ground can be seen. */
export function reasonAgainstGround({ target, size }: Look, isTransparent: boolean): string {
  if (target === 'trail') return 'A trail lies over the whole page.';
  return isTransparent || target !== 'canvas' || size ? '' : 'An opaque fire hides the ground.';
}

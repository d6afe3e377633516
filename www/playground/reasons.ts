// Why a control would do nothing just now. Such a control shows its reason, and is disabled unless it can still matter
// on another screen.

import type { GivenOptions, ResolvedOptions } from '../../pkg-template/entries/index.js';
import { reducedMotion } from '../pause.js';
import { type Look, isAction } from './look.js';
import { type OptionName, effects, isRead } from './table.js';

export const isStill = (options: ResolvedOptions) => reducedMotion.matches && options.reducedMotion === 'still';

/** What the preview shows. */
export interface Situation extends ResolvedOptions {
  target: Look['target'];
  given: GivenOptions;
  /** Whether its bitmap has fewer or more pixels than it covers on this screen. */
  isStretched: boolean;
  isIcon: boolean;
}

export interface Reason {
  text: string;
  disables: boolean;
}

/** The options that it is about: these, or all but these. */
type Names = OptionName[] | { allBut: OptionName[] };
type Rule = [names: Names, holds: (situation: Situation) => unknown, reason: string];

const COLORS: OptionName[] = ['palette', 'lowColor', 'midColor', 'upColor', 'endColor'];
const hasOwnColors = ({ effect, given }: Situation) => effects[effect].decidingStops.every((name) => name in given);
const isSingle = (now: Situation) => (now.source === 'point' || now.source === 'icon') && !now.text && !now.fuel;
const isCalm = (now: Situation) => isRead('turbulence', now) && !now.turbulence;

const DISABLING: Rule[] = [
  [
    { allBut: ['reducedMotion'] },
    (now) => isAction(now.target) && isStill(now),
    'It shows no flames under reduced motion.',
  ],
  [['speed', 'fps', 'mouse', 'blow', 'scrollStep', 'autoplay'], isStill, 'Nothing moves under reduced motion.'],
  [['palette'], hasOwnColors, 'The colours below take its place.'],
  [['backColor'], ({ transparent }) => transparent, 'A transparent fire has no background of its own.'],
  [['backdrop'], ({ transparent }) => !transparent, 'It needs transparent.'],
  [['backdrop'], (now) => now.isIcon && isSingle(now), 'An icon looks the same on any page.'],
  [['source', 'fuel'], ({ text }) => text, 'The text burns instead.'],
  [['source'], ({ fuel }) => fuel, 'The fuel image burns instead.'],
  [['font', 'textColor'], ({ text }) => !text, 'It needs text.'],
  [['cutout'], ({ fuel, text }) => !fuel || text, 'It needs a fuel image.'],
  [['windDirection'], ({ wind }) => !wind, 'It needs wind.'],
  [['mouse'], (now) => now.blow && isRead('blow', now), 'With blow, the pointer paints nothing.'],
  [['sparks'], isCalm, 'A calm flame throws none. It needs turbulence.'],
  [['smoke'], (now) => isCalm(now) && isSingle(now), 'A candle has none. It needs turbulence.'],
  [['mouse'], (now) => now.isIcon && isSingle(now), 'An icon has no space to paint in.'],
  [['glow', 'sparks', 'smoke'], (now) => now.isIcon && isSingle(now), 'An icon has none.'],
  [
    [...COLORS, 'thresholds', 'tileset', 'wind', 'windDirection', 'lit', 'speed', 'fps', 'mouse', 'autoplay'],
    (now) => isRead('view', now) && now.view === 'noise',
    'The noise view shows no tiles and no fire.',
  ],
  [['turbulence'], (now) => now.source === 'icon' && isSingle(now), 'An icon keeps its shape.'],
  [['targetWindow'], ({ link }) => !link, 'It needs a link.'],
];

const REMARKS: Rule[] = [
  [
    ['smooth'],
    ({ isStretched }) => !isStretched,
    'It shows only where the cells are stretched, as on a denser screen.',
  ],
  [['reducedMotion'], () => !reducedMotion.matches, 'It shows only where the system asks for reduced motion.'],
];

/** Nothing if the option does something. */
export function reasonAgainst(name: OptionName, situation: Situation): Reason | undefined {
  const isAbout = (names: Names) => ('allBut' in names ? !names.allBut.includes(name) : names.includes(name));
  const rule = [...DISABLING, ...REMARKS].find(([names, holds]) => isAbout(names) && holds(situation));
  return rule && { text: rule[2], disables: DISABLING.includes(rule) };
}

/** Empty unless this choice of an option would give the same fire as another. */
export function reasonAgainstChoice(name: OptionName, choice: string, { effect }: Situation): string {
  if (name === 'source' && choice === 'icon' && effect !== 'flame' && effect !== 'realistic')
    return 'the same as point here';
  if (name === 'backdrop' && choice === 'mixed' && effect !== 'realistic') return 'the same as dark here';
  return name === 'source' && choice === 'wide' && effects[effect].edgeIsWide ? 'the same as edge here' : '';
}

/** Empty if the stage's ground can be seen. */
export function reasonAgainstGround({ target, size }: Look, isTransparent: boolean): string {
  if (target === 'trail') return 'A trail lies over the whole page.';
  return isTransparent || target !== 'canvas' || size ? '' : 'An opaque fire hides the background.';
}

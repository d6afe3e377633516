// A look is all that the playground shows, shares and writes code for.

import { BURN_DEFAULTS, BURST_DEFAULTS, TRAIL_DEFAULTS } from '../../pkg-template/actions/defaults.js';
import { canvasHost } from '../../pkg-template/hosts/host.js';
import type { GivenOptions } from '../../pkg-template/index.js';
import { make } from '../dom.js';
import table from '../option-table.json';

export const TARGETS = ['canvas', 'button', 'heading', 'burn', 'reveal', 'burst', 'trail'] as const;
export const GROUNDS = ['dark', 'light', 'checkered'] as const;
/** The most pixels along a side of a look's `size`. */
export const LONGEST_SIDE = 16_384;

export type OptionName = keyof GivenOptions;
export type Row = (typeof table)[number];
/** CSS pixels, or a percentage. */
export type Length = number | `${number}%`;

export interface Look {
  target: (typeof TARGETS)[number];
  ground: (typeof GROUNDS)[number];
  options: GivenOptions;
  /** Without it, the canvas fills the stage. */
  size?: [Length, Length];
  /** What the target's sample says, in place of its own text. */
  words?: string;
}

export const toCssLength = (length: Length) => (typeof length === 'number' ? `${length}px` : length);

const ACTIONS = {
  burn: { defaults: BURN_DEFAULTS, ownOptions: ['from', 'duration'] },
  reveal: { defaults: BURN_DEFAULTS, ownOptions: ['from', 'duration'] },
  burst: { defaults: BURST_DEFAULTS, ownOptions: ['size'] },
  trail: { defaults: TRAIL_DEFAULTS, ownOptions: ['size'] },
};
export type Action = keyof typeof ACTIONS;
export const isAction = (target: Look['target']): target is Action => target in ACTIONS;

const ACTIONS_OWN_OPTIONS = Object.values(ACTIONS).flatMap(({ ownOptions }) => ownOptions);
const COUNTS = ['particles', 'spots', 'clears'];
const FUEL_OPTIONS = ['text', 'font', 'textColor', 'fuel', 'source'];
/** An action takes the other options too, but they are of no use to it. */
const ACTIONS_SHARED_OPTIONS = [
  ...['palette', 'lowColor', 'midColor', 'upColor', 'endColor', 'backdrop'],
  ...['intensity', 'speed', 'wind', 'turbulence', 'glow', 'sparks', 'smoke', 'seed', 'reducedMotion'],
];

export function applies({ name, effects }: Row, effect: string, target: Look['target']): boolean {
  if (!effects.includes(effect)) return false;
  if (isAction(target)) return [...ACTIONS_SHARED_OPTIONS, ...ACTIONS[target].ownOptions].includes(name);
  return ![...ACTIONS_OWN_OPTIONS, ...(target === 'canvas' ? ['reach'] : FUEL_OPTIONS)].includes(name);
}

/** A fire with the target's defaults. It has no size, so it reads options and costs nothing. */
export function createProbe(target: Look['target'], options?: GivenOptions): FireCanvas {
  if (target === 'button' || target === 'heading') return FireCanvas.attach(make('span'), options);
  const canvas = make('canvas');
  const defaults = isAction(target) ? ACTIONS[target].defaults : {};
  return new FireCanvas(canvas, options, { ...canvasHost(canvas), defaults });
}

export function withProbe<Result>(target: Look['target'], use: (probe: FireCanvas) => Result): Result {
  const probe = createProbe(target);
  try {
    return use(probe);
  } finally {
    probe.destroy();
  }
}

/** The look's options, less those that do not apply or that equal their defaults. */
export function essentialOptions({ target, options }: Look): GivenOptions {
  return withProbe(target, (probe) => {
    const essential: Record<string, unknown> = {};
    // Defaults depend only on options higher in the table.
    for (const row of table) {
      const value = options[row.name as OptionName];
      const { resolved } = probe;
      if (value === undefined || !applies(row, resolved.effect, target)) continue;
      // The default counts depend on a width that the probe does not have.
      if (!COUNTS.includes(row.name) && JSON.stringify(value) === JSON.stringify(resolved[row.name as OptionName]))
        continue;
      essential[row.name] = value;
      if (row.kind !== 'image') probe.set({ [row.name]: value });
    }
    return essential;
  });
}

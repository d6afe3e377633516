// A look is all that the playground shows, shares and writes code for.

import type { GivenOptions } from '../../pkg-template/index.js';
import { make } from '../dom.js';
import table from '../option-table.json';

export const TARGETS = ['canvas', 'button', 'heading'] as const;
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
  /** What the button or the heading says, in place of its sample's text. */
  words?: string;
}

export const toCssLength = (length: Length) => (typeof length === 'number' ? `${length}px` : length);

/** The elements that `FireCanvas.attach` is shown on. */
export const SAMPLES = {
  button: {
    tag: 'button',
    text: 'Buy now',
    style: {
      padding: '16px 48px',
      border: '0',
      borderRadius: '30px',
      background: '#c2210c',
      color: '#fff',
      font: '700 22px system-ui',
    },
  },
  heading: { tag: 'h2', text: 'Hot deals', style: { font: '800 56px system-ui' } },
} as const;

export function applies(row: Row, effect: string, target: Look['target']): boolean {
  const isFuel = ['text', 'font', 'textColor', 'fuel', 'source'].includes(row.name);
  return row.effects.includes(effect) && (target === 'canvas' ? row.name !== 'reach' : !isFuel);
}

/** A fire that has no size reads options and costs nothing. */
export function withProbe<Result>(target: Look['target'], use: (probe: FireCanvas) => Result): Result {
  const probe = target === 'canvas' ? new FireCanvas(make('canvas')) : FireCanvas.attach(make('span'));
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
      // The default count depends on a width that the probe does not have.
      if (row.name !== 'particles' && JSON.stringify(value) === JSON.stringify(resolved[row.name as OptionName]))
        continue;
      essential[row.name] = value;
      if (row.kind !== 'image') probe.set({ [row.name]: value });
    }
    return essential;
  });
}

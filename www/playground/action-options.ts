// Holds the options of an action. The action's own fire lasts only a moment, so it cannot.

import type { FireOptions, GivenOptions, ResolvedOptions } from '../../pkg-template/entries/index.js';
import callDefaults from '../call-defaults.json';
import { make } from '../dom.js';
import { type Row, table } from './table.js';

/** What the playground needs of a fire to show and change its options. */
export type OptionHolder = Pick<FireCanvas, 'options' | 'resolved' | 'set' | 'destroy' | 'running' | 'start'>;

type Values = Record<string, unknown>;

/** The row of an option that a canvas has no use for, and would warn of. */
const actionRow = (name: string) => table.find((row) => row.name === name && !row.calls.includes('canvas'));

function readActionValue({ name, choices, range, accepts }: Row, value: unknown): unknown {
  const [min = 0, max = 0] = range ?? [];
  const number = Number(String(value).replace(',', '.'));
  if (choices ? choices.includes(value as string) : number >= min && number <= max) return choices ? value : number;
  throw new RangeError(`${name} must be ${accepts}; got ${JSON.stringify(value)}.`);
}

export class ActionOptions implements OptionHolder {
  /** It has no size, so it reads options and costs nothing. */
  private readonly reader = new FireCanvas(make('canvas'));
  private readonly defaults: Values;
  private readonly givenNames = new Set<string>();
  private readonly actionValues: Values = {};

  constructor(action: keyof typeof callDefaults, options: FireOptions = {}) {
    this.defaults = callDefaults[action];
    this.apply(this.defaults);
    this.set(options);
  }

  get resolved(): ResolvedOptions {
    return { ...this.reader.resolved, ...this.actionValues };
  }

  get options(): GivenOptions {
    const all = Object.entries({ ...this.reader.options, ...this.actionValues });
    return Object.fromEntries(all.filter(([name]) => this.givenNames.has(name) || !(name in this.defaults)));
  }

  get running(): boolean {
    return this.reader.running;
  }

  set(options: FireOptions): void {
    const entries = Object.entries({ ...options }).filter(([, value]) => value !== undefined);
    this.apply(Object.fromEntries(entries.map(([name, value]) => [name, value ?? this.defaults[name] ?? null])));
    for (const [name, value] of entries) this.givenNames[value === null ? 'delete' : 'add'](name);
  }

  start(): void {
    this.reader.start();
  }

  destroy(): void {
    this.reader.destroy();
  }

  private apply(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      const row = actionRow(name);
      if (!row) this.reader.set({ [name]: value });
      else if (value === null) delete this.actionValues[name];
      else this.actionValues[name] = readActionValue(row, value);
    }
  }
}

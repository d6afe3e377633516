// What the playground knows of options and effects. All of it is generated from the crate's own tables.

import type { ResolvedOptions } from '../../pkg-template/entries/index.js';
import effects from '../effects.json';
import table from '../option-table.json';

export type OptionName = keyof ResolvedOptions;
export type Row = (typeof table)[number];

export { effects, table };

/** Whether the effect that is in force reads an option. */
export function isRead(name: OptionName, { effect }: ResolvedOptions): boolean {
  return table.some((row) => row.name === name && row.effects.includes(effect));
}

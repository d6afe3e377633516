// Reads each option of a file by its kind in the option table. The wasm reads those of the fire.

import { describe, typeName } from '../dom/nodes.js';
import type { Point } from '../dom/rects.js';
import { FILE_OPTIONS, type FileBytes } from '../generated/file-options.js';
import { OFF_WORDS, ON_WORDS, OPTION_NAMES } from '../generated/option-names.js';
import { readColor } from './color.js';
import { optionError, refuse } from './errors.js';
import { foldName, nearestWord } from './names.js';

type Table = typeof FILE_OPTIONS;
export type FileOptionName = keyof Table;

interface Row {
  kind: Table[FileOptionName]['kind'];
  choices?: readonly string[];
  range?: readonly [number, number];
  default?: string;
}

interface ValueOfKind {
  whole: number;
  number: number;
  flag: boolean;
  /** As 0xRRGGBB. */
  color: number;
  bytes: number;
  picture: FileBytes;
  font: FileBytes | string;
  /** A point is in fractions of the frame. */
  origin: string | Point;
}

export type FileValues = {
  -readonly [Name in FileOptionName]: Table[Name] extends { choices: readonly (infer Word)[] }
    ? Word
    : ValueOfKind[Table[Name]['kind'] & keyof ValueOfKind];
};

const BYTE_UNITS: Partial<Record<string, number>> = { k: 1e3, m: 1e6, ki: 2 ** 10, mi: 2 ** 20 };
const isBytes = (value: unknown) => /^(Uint8Array|ArrayBuffer|Blob|File)$/.test(typeName(value));
const toWord = (value: unknown) => (Object(value) === value ? '' : String(value).trim().toLowerCase());

function readNumber(name: string, value: unknown, { kind, range: [min, max] = [0, 0] }: Row): number {
  const isDecimal = typeof value === 'string' && /^\s*\+?\d+(\.\d+|,\d\d?)?\s*(px|ms)?\s*$/i.test(value);
  const number = isDecimal ? parseFloat(value.replace(',', '.')) : value;
  const accepts = `a ${kind === 'whole' ? 'whole ' : ''}number from ${min} to ${max}`;
  if (typeof number !== 'number') refuse(TypeError, name, accepts, value);
  if (!(number >= min && number <= max) || (kind === 'whole' && number % 1)) refuse(RangeError, name, accepts, value);
  return number;
}

const READERS: Record<Row['kind'], (name: string, value: unknown, row: Row) => unknown> = {
  whole: readNumber,
  number: readNumber,
  choice: (name, value, { choices = [] }) =>
    choices.find((word) => word === toWord(value)) ?? refuse(RangeError, name, `one of ${choices.join(', ')}`, value),
  flag(name, value) {
    if (![...ON_WORDS, ...OFF_WORDS].includes(toWord(value))) refuse(TypeError, name, 'true or false', value);
    return ON_WORDS.includes(toWord(value));
  },
  color(name, value) {
    const color = typeof value === 'string' ? readColor(value.trim()) : value;
    if (typeof color === 'number' && color === (color & 0xffffff)) return color;
    refuse(TypeError, name, 'an opaque colour such as #ffffff or white', value);
  },
  bytes(name, value) {
    const [, digits, unit = ''] = /^(\d+(?:\.\d+)?)\s*([km]i?)?b?$/.exec(toWord(value)) ?? [];
    const bytes = digits ? Number(digits) * (BYTE_UNITS[unit] ?? 1) : value;
    if (typeof bytes === 'number' && bytes >= 1) return Math.round(bytes);
    refuse(typeof bytes === 'number' ? RangeError : TypeError, name, 'a size such as 128000, 128k or 1.5M', value);
  },
  picture: (name, value) =>
    isBytes(value) ? value : refuse(TypeError, name, 'the bytes of a file, since render reads no paths or URLs', value),
  font: (name, value) =>
    isBytes(value) || (typeof value === 'string' && value.trim())
      ? value
      : refuse(TypeError, name, 'the bytes of a file, or the name of an installed font', value),
  origin(name, value) {
    const [, x, y] = /^(\d+(?:\.\d+)?)\s*%[\s,]*(\d+(?:\.\d+)?)\s*%$/.exec(toWord(value)) ?? [];
    if (Number(x) <= 100 && Number(y) <= 100) return { x: Number(x) / 100, y: Number(y) / 100 };
    // The wasm knows the words.
    if (/^[a-z]+$/.test(toWord(value))) return toWord(value);
    refuse(RangeError, name, 'a side, center, edges, or two percentages up to 100, such as "30% 70%"', value);
  },
};

function readValue(name: FileOptionName, value: unknown): unknown {
  const row: Row = FILE_OPTIONS[name];
  return READERS[row.kind](name, value, row);
}

export function defaultOf<Name extends FileOptionName>(name: Name): FileValues[Name] {
  return readValue(name, (FILE_OPTIONS[name] as Row).default) as FileValues[Name];
}

/** Returns the file's options that are given, and all others unread. */
export function readValues(options: unknown): [Partial<FileValues>, Record<string, unknown>] {
  if (options != null && typeName(options) !== 'Object') refuse(TypeError, 'options', 'an object', options);
  const own: Record<string, unknown> = {};
  const others: Record<string, unknown> = {};
  const known = [...Object.keys(FILE_OPTIONS), 'signal', 'onProgress', ...OPTION_NAMES];
  for (const [typed, value] of Object.entries(options ?? {})) {
    const name = known.find((name) => foldName(name) === foldName(typed));
    if (!name) {
      const near = nearestWord(typed, known);
      throw optionError(TypeError, `unknown option ${describe(typed)}.${near ? ` Did you mean "${near}"?` : ''}`);
    }
    if (value == null) continue;
    if (name in FILE_OPTIONS) own[name] = readValue(name as FileOptionName, value);
    else others[name] = value;
  }
  return [own, others];
}

// Reads the options of a file, and checks them against the limits. The wasm reads those of the fire.

import { closest, distance } from 'fastest-levenshtein';
import { describe, typeName } from '../dom/nodes.js';
import { OPTION_NAMES } from '../generated/option-names.js';
import { readColor } from './color.js';
import type { FileBytes, FileFormat } from './types.js';

export const FORMATS: readonly FileFormat[] = ['gif', 'webp', 'apng', 'png', 'sheet'];
export const FILE_OPTIONS = ['font', 'fuel', 'image', 'tileset'] as const;
const OWN_OPTIONS = [
  ...['width', 'height', 'format', 'loop', 'fps', 'frames', 'maxBytes', 'background', 'signal', 'onProgress'],
  ...FILE_OPTIONS,
];

export const LIMITS = { side: 4096, frames: 1200, pixels: 1e9, fps: 60, gifFps: 50, sheetSide: 8192 };
const [SHORTEST_LOOP, LONGEST_LOOP] = [500, 20_000];
const DEFAULTS = { width: 400, height: 200, loop: 2000, fps: 25 };

export interface Settings {
  width: number;
  height: number;
  format: FileFormat;
  /** In milliseconds. */
  loop: number;
  frames: number;
  maxBytes: number;
  /** As 0xRRGGBB. */
  background: number | undefined;
  files: Partial<Record<(typeof FILE_OPTIONS)[number], FileBytes>>;
  signal: AbortSignal | undefined;
  onProgress: ((fraction: number) => void) | undefined;
  /** All other options. */
  fire: Record<string, unknown>;
}

type Given = Record<string, unknown>;

/** As on a page, a name matches whatever its case, hyphens or underscores. */
export const foldName = (name: string) =>
  name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('colour', 'color');

/** The known word that this one may be a slip for. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  const folded = known.map(foldName);
  const nearest = closest(foldName(word), folded);
  const isNear = distance(foldName(word), nearest) <= Math.max(word.length / 3, word.length > 3 ? 2 : 1);
  return isNear ? known[folded.indexOf(nearest)] : undefined;
}

function refuse(Kind: ErrorConstructor, name: string, accepts: string, value: unknown): never {
  throw new Kind(`particlefire: ${name} must be ${accepts}; got ${describe(value)}.`);
}

function readNumber(given: Given, name: string, min: number, max: number, isWhole = false): number | undefined {
  const value = given[name];
  if (value === undefined) return undefined;
  const isDecimal = typeof value === 'string' && /^\s*\+?\d+(\.\d+|,\d\d?)?\s*(px|ms)?\s*$/i.test(value);
  const number = isDecimal ? parseFloat(value.replace(',', '.')) : value;
  const accepts = `a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`;
  if (typeof number !== 'number') refuse(TypeError, name, accepts, value);
  if (!(number >= min && number <= max) || (isWhole && number % 1)) refuse(RangeError, name, accepts, value);
  return number;
}

function readMaxBytes(value: unknown): number {
  if (value === undefined) return Infinity;
  const [, digits, unit = ''] =
    (typeof value === 'string' && /^\s*(\d+(?:\.\d+)?)\s*([km]i?)?b?\s*$/i.exec(value)) || [];
  const units: Partial<Record<string, number>> = { k: 1e3, m: 1e6, ki: 2 ** 10, mi: 2 ** 20 };
  const bytes = digits ? Number(digits) * (units[unit.toLowerCase()] ?? 1) : value;
  if (typeof bytes === 'number' && bytes >= 1) return Math.round(bytes);
  refuse(typeof bytes === 'number' ? RangeError : TypeError, 'maxBytes', 'a size such as 128000, 128k or 1.5M', value);
}

function readFormat(value: unknown = 'gif'): FileFormat {
  const format = FORMATS.find((format) => typeof value === 'string' && format === value.trim().toLowerCase());
  return format ?? refuse(RangeError, 'format', `one of ${FORMATS.join(', ')}`, value);
}

/** Any two of `loop`, `fps` and `frames` give the third. */
function readTiming(given: Given, format: FileFormat): Pick<Settings, 'loop' | 'frames'> {
  const mostFps = format === 'gif' ? LIMITS.gifFps : LIMITS.fps;
  const fps = readNumber(given, 'fps', 1, LIMITS.fps);
  const count = readNumber(given, 'frames', 1, LIMITS.frames, true);
  const loop =
    readNumber(given, 'loop', SHORTEST_LOOP, LONGEST_LOOP) ?? (fps && count ? (1000 * count) / fps : DEFAULTS.loop);
  if (format === 'png') return { loop: Math.min(Math.max(loop, SHORTEST_LOOP), LONGEST_LOOP), frames: 1 };
  const frames = Math.max(Math.round(((fps ?? DEFAULTS.fps) * loop) / 1000), 1);
  const fail = (problem: string) => new RangeError(`particlefire: ${problem}`);
  if (fps && count && count !== frames) {
    throw fail(`${fps} fps for ${loop} ms are ${frames} frames, not ${count}. Leave out one of fps, frames and loop.`);
  } else if (loop < SHORTEST_LOOP || loop > LONGEST_LOOP) {
    throw fail(
      `${count} frames at ${fps} fps last ${Math.round(loop)} ms, and a loop must last from ${SHORTEST_LOOP} to ${LONGEST_LOOP}.`,
    );
  } else if (format !== 'sheet' && (count ?? frames) > Math.round((mostFps * loop) / 1000)) {
    throw fail(`a ${format} can play at most ${mostFps} frames a second. Lower fps or frames.`);
  }
  return { loop, frames: count ?? frames };
}

function readBackground(value: unknown): number | undefined {
  const color = typeof value === 'string' ? readColor(value.trim()) : value;
  if (value === undefined || (Number.isInteger(color) && color === ((color as number) & 0xffffff)))
    return color as number | undefined;
  refuse(TypeError, 'background', 'an opaque colour such as #ffffff or white', value);
}

function readFiles(given: Given): Settings['files'] {
  const present = FILE_OPTIONS.filter((name) => given[name] !== undefined);
  for (const name of present) {
    if (!/^(Uint8Array|ArrayBuffer|Blob|File)$/.test(typeName(given[name]))) {
      refuse(TypeError, name, 'the bytes of a file, since render reads no paths, URLs or installed fonts', given[name]);
    }
  }
  return Object.fromEntries(present.map((name) => [name, given[name]]));
}

function splitOptions(options: unknown): [own: Given, fire: Given] {
  if (options != null && typeName(options) !== 'Object') refuse(TypeError, 'options', 'an object', options);
  const [own, fire]: [Given, Given] = [{}, {}];
  const known = [...OWN_OPTIONS, ...OPTION_NAMES];
  for (const [typed, value] of Object.entries(options ?? {})) {
    const name = known.find((name) => foldName(name) === foldName(typed));
    if (!name) {
      const near = nearestWord(typed, known);
      throw new TypeError(`particlefire: unknown option ${describe(typed)}.${near ? ` Did you mean "${near}"?` : ''}`);
    }
    if (value != null) (OWN_OPTIONS.includes(name) ? own : fire)[name] = value;
  }
  return [own, fire];
}

/** @throws A `TypeError` or `RangeError` that names the option. */
export function readSettings(options: unknown): Settings {
  const [given, fire] = splitOptions(options);
  const width = readNumber(given, 'width', 1, LIMITS.side, true) ?? DEFAULTS.width;
  const height = readNumber(given, 'height', 1, LIMITS.side, true) ?? DEFAULTS.height;
  const format = readFormat(given.format);
  const { loop, frames } = readTiming(given, format);
  const fitInSheet = Math.floor(LIMITS.sheetSide / width) * Math.floor(LIMITS.sheetSide / height);
  const mostFrames = format === 'sheet' ? fitInSheet : Math.floor(LIMITS.pixels / width / height);
  if (frames > mostFrames) {
    const limit =
      format === 'sheet' ? `${LIMITS.sheetSide} pixels a side` : `${LIMITS.pixels.toLocaleString('en')} pixels in all`;
    throw new RangeError(
      `particlefire: ${frames} frames of ${width}x${height} are too many, since the limit is ${limit}. Lower the size, or frames to ${mostFrames}.`,
    );
  }
  const { signal, onProgress } = given;
  if (signal !== undefined && typeName(signal) !== 'AbortSignal') refuse(TypeError, 'signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    refuse(TypeError, 'onProgress', 'a function', onProgress);
  return {
    ...{ width, height, format, loop, frames, fire },
    maxBytes: readMaxBytes(given.maxBytes),
    background: readBackground(given.background),
    files: readFiles(given),
    signal: signal as Settings['signal'],
    onProgress: onProgress as Settings['onProgress'],
  };
}

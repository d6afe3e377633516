// Separates the options of a burn that are about the DOM from those of its flames, which the wasm reads. The former
// must work before the wasm has loaded, so their names, defaults and words are generated from its table.

import type { Checking } from '../core/errors.js';
import { describe, typeName } from '../dom/nodes.js';
import type { Point } from '../dom/rects.js';
import { BURN_FLAGS, FLAG_ACCEPTS, MAX_DURATION_MS } from '../generated/option-names.js';
import { foldName, readFlag } from './option-text.js';
import { clampFraction } from './playhead.js';
import { readPoint } from './targets.js';

type FlagName = keyof typeof BURN_FLAGS;

export interface BurnSettings extends Record<FlagName, boolean> {
  /** In the viewport. It replaces the `from` option. */
  point?: Point | null | undefined;
  signal?: AbortSignal | undefined;
  /** The `from` option, where that is a word, and `duration`. The engine checks them, but a straight clip needs them too. */
  side?: string;
  duration?: number;
  progress?: number | undefined;
  /** Whether it is also invisible to search and screen readers while all of it is clipped away. */
  hidesWhenGone?: boolean;
}

/** Options are copied, because the engine may read them only after the page has changed them. */
export function copyOptions(options: unknown, checking: Checking): Record<string, unknown> {
  if (options == null || typeName(options) === 'Object') return { ...(options as object) };
  reject('options', 'an object', options, checking);
  return {};
}

function reject(
  name: string,
  accepts: string,
  value: unknown,
  checking: Checking,
  remedy = 'Using the default',
): undefined {
  const message = `particlefire: ${name} must be ${accepts}; got ${describe(value)}.`;
  if (checking === 'strict') throw new TypeError(message);
  if (checking === 'lenient') console.warn(`${message} ${remedy}.`);
}

/** A number, or one as a field or an attribute holds it. What is none gives NaN. */
function toNumber(value: unknown): number {
  return typeof value === 'number' ? value : typeof value === 'string' && value.trim() ? Number(value) : NaN;
}

/** @throws With `strict`, a `TypeError` that names the bad value. */
export function readProgress(value: unknown, checking: Checking): number | undefined {
  const [, percent] = (typeof value === 'string' && /^(.*)%\s*$/.exec(value)) || [];
  const progress = percent ? toNumber(percent) / 100 : toNumber(value);
  if (!Number.isNaN(progress)) return clampFraction(progress);
  return reject('progress', 'a number from 0 to 1', value, checking, 'The burn stays where it is');
}

/** @throws With `strict`, a `TypeError` that names the bad value. */
export function readBurnOptions(
  options: unknown,
  checking: Checking,
  takesProgress = false,
): [BurnSettings, flameOptions: object] {
  const settings: BurnSettings = { ...BURN_FLAGS };
  const flagNames = Object.keys(BURN_FLAGS) as FlagName[];

  /** Returns whether the engine needs the option. */
  function read([given, value]: [string, unknown]): boolean {
    const name = foldName(given);
    const flag = flagNames.find((flagName) => foldName(flagName) === name);
    if (value == null) return !flag && name !== 'signal' && name !== 'progress';
    if (flag) {
      settings[flag] = readFlag(value, flag) ?? reject(flag, FLAG_ACCEPTS, value, checking) ?? BURN_FLAGS[flag];
    } else if (name === 'signal') {
      const isSignal = typeName(value) === 'AbortSignal';
      settings.signal = isSignal ? (value as AbortSignal) : reject('signal', 'an AbortSignal', value, checking);
    } else if (name === 'progress') {
      if (takesProgress) settings.progress = readProgress(value, checking);
      else if (checking !== 'quiet')
        console.warn('particlefire: progress is for createBurn, whose burn the page can move.');
    } else {
      if (name === 'duration' && toNumber(value) >= 0) settings.duration = Math.min(toNumber(value), MAX_DURATION_MS);
      if (name === 'from' && typeof value === 'string') settings.side = foldName(value);
      return name !== 'from' || (settings.point = readPoint(value)) === undefined;
    }
    return false;
  }

  const flameOptions = Object.entries(copyOptions(options, checking)).filter(read);
  return [settings, Object.fromEntries(flameOptions)];
}

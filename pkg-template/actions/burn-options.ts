// Separates the options of a burn that are about the DOM from those of its flames, which the wasm reads. The former
// must work before the wasm has loaded, so their names, defaults and words are generated from its table.

import type { Checking } from '../core/errors.js';
import { describe, typeName } from '../dom/nodes.js';
import type { Point } from '../dom/rects.js';
import { BURN_FLAGS, FLAG_ACCEPTS } from '../generated/option-names.js';
import { foldName, readFlag } from './option-text.js';
import { readPoint } from './targets.js';

type FlagName = keyof typeof BURN_FLAGS;

export interface BurnSettings extends Record<FlagName, boolean> {
  /** In the viewport. It replaces the `from` option. */
  point?: Point | null | undefined;
  signal?: AbortSignal | undefined;
  /** Whether the caller moves the burn with `setFraction`, in place of the clock. */
  isDriven?: boolean;
}

/** Options are copied, because the engine may read them only after the page has changed them. */
export function copyOptions(options: unknown, checking: Checking): Record<string, unknown> {
  if (options == null || typeName(options) === 'Object') return { ...(options as object) };
  reject('options', 'an object', options, checking);
  return {};
}

function reject(name: string, accepts: string, value: unknown, checking: Checking): undefined {
  const message = `particlefire: ${name} must be ${accepts}; got ${describe(value)}.`;
  if (checking === 'strict') throw new TypeError(message);
  if (checking === 'lenient') console.warn(`${message} Using the default.`);
}

/** @throws With `strict`, a `TypeError` that names the bad value. */
export function readBurnOptions(options: unknown, checking: Checking): [BurnSettings, flameOptions: object] {
  const settings: BurnSettings = { ...BURN_FLAGS };
  const flagNames = Object.keys(BURN_FLAGS) as FlagName[];

  function isSetting([name, value]: [string, unknown]): boolean {
    const folded = foldName(name);
    if (folded === 'from') return (settings.point = readPoint(value)) !== undefined;
    const flag = flagNames.find((flagName) => foldName(flagName) === folded);
    if (flag && value != null) {
      settings[flag] = readFlag(value, flag) ?? reject(flag, FLAG_ACCEPTS, value, checking) ?? BURN_FLAGS[flag];
    } else if (folded === 'signal' && value != null) {
      const isSignal = typeName(value) === 'AbortSignal';
      settings.signal = isSignal ? (value as AbortSignal) : reject('signal', 'an AbortSignal', value, checking);
    }
    return !!flag || folded === 'signal';
  }

  const others = Object.entries(copyOptions(options, checking)).filter((option) => !isSetting(option));
  return [settings, Object.fromEntries(others)];
}

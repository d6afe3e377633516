// Starts the wasm on first use, synchronously, so that importing the package does nothing.

import { decoder, packed, unpackedLength } from 'particlefire:wasm';
import { initSync, readArgument, readOptions } from '../../build/wasm/particlefire.js';
import type { FireOptions, ResolvedOptions } from '../options.js';
import { unpack } from './unpack.js';
import { describeValue, typeName } from './values.js';

export { FireCanvas as Core } from '../../build/wasm/particlefire.js';

/** Canonical options. `null` asks for the default. */
export type Changes = { [Name in keyof ResolvedOptions]?: ResolvedOptions[Name] | null };

/** Positions in the Rust table of arguments. */
export const enum Argument {
  Steps,
  X,
  Y,
  Radius,
}

/** As Rust's `Host`. */
export const enum Host {
  Canvas,
  Applet,
  Attached,
}

let failure: Error | undefined;
let isStarted = false;

/** Throws an error that says what to do if WebAssembly cannot run here. */
export function startEngine(): void {
  try {
    if (!isStarted && !failure) initSync(unpack(decoder, packed, unpackedLength));
  } catch (cause) {
    failure = new Error(
      `particlefire: no fire, because WebAssembly cannot run here (${String(cause)}). Switch it on, use ` +
        "Chrome 115, Firefox 89, Safari 16.4 or later, and add 'wasm-unsafe-eval' to any Content-Security-Policy's script-src.",
    );
  }
  if (failure) throw failure;
  isStarted = true;
}

/** Getters run here, in the copy, and never while Rust is on the stack. */
export function read(options: FireOptions | undefined, isMarkup = false): Changes {
  startEngine();
  if (options != null && typeName(options) !== 'Object') {
    throw new TypeError(`particlefire: options must be an object; got ${describeValue(options)}.`);
  }
  return readOptions({ ...options }, isMarkup);
}

export const argument: (name: Argument, value: unknown) => number = readArgument;

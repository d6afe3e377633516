// Starts the wasm on first use, synchronously, so that importing the package does nothing.

import { alphabet, bytesByFrequency, singles, text } from 'particlefire:wasm';
import { initSync, readArgument, readOptions } from '../../build/wasm/particlefire.js';
import type { FireOptions, ResolvedOptions } from '../options.js';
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

let failure: Error | undefined;
let isStarted = false;

function decode(): Uint8Array<ArrayBuffer> {
  const ranks = new Uint8Array(128);
  for (let rank = 0; rank < alphabet.length; rank++) ranks[alphabet.charCodeAt(rank)] = rank;
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; ) {
    let rank = ranks[text.charCodeAt(at++)] as number;
    if (rank >= singles) rank = singles + (rank - singles) * alphabet.length + (ranks[text.charCodeAt(at++)] as number);
    bytes[length++] = bytesByFrequency[rank] as number;
  }
  return bytes.subarray(0, length);
}

/** Throws an error that says what to do if WebAssembly cannot run here. */
export function startEngine(): void {
  try {
    if (!isStarted && !failure) initSync({ module: decode() });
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

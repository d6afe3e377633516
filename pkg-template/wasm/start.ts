// Starts the wasm on first use, synchronously, so that importing the package does nothing.

import packedWasm from 'particlefire:wasm';
import { type InitOutput, initSync } from 'particlefire:glue';
import { unpack } from './unpack.js';

export type { Grid, NamedValue, Patch, Place, PlainValue, Rejection, Update } from 'particlefire:glue';

export { FireCanvas as Core, takesColor } from 'particlefire:glue';

export interface Wasm {
  memory: WebAssembly.Memory;
  stackPointer: WebAssembly.Global;
  /** The stack pointer's value while no Rust is running. */
  stackTop: number;
}

/** The linker exports the stack pointer because .cargo/config.toml asks it to. */
type Exports = InitOutput & { __stack_pointer: WebAssembly.Global };

let started: Wasm | Error | undefined;

function start(): Wasm | Error {
  try {
    const exports = initSync({ module: unpack(packedWasm) });
    const { memory, __stack_pointer: stackPointer } = exports as Exports;
    return { memory, stackPointer, stackTop: stackPointer.value as number };
  } catch (cause) {
    return new Error(
      `particlefire: no fire, because WebAssembly cannot run here (${String(cause)}). Switch it on, use ` +
        "Chrome 115, Firefox 89, Safari 16.4 or later, and add 'wasm-unsafe-eval' to any Content-Security-Policy's script-src.",
    );
  }
}

/** @throws The same error every time, which says what to do, if WebAssembly cannot run here. */
export function startWasm(): Wasm {
  started ??= start();
  if ('stackTop' in started) return started;
  throw started;
}

// Starts the wasm on first use, synchronously, so that importing the package does nothing.

import { inflateSync, strToU8 } from 'fflate';
import deflatedWasm from 'particlefire:wasm';
import { type InitOutput, initSync } from 'particlefire:glue';

export type { BrowserError, Grid, NamedValue, Place, PlainValue, Rejection, Update } from 'particlefire:glue';

export { FireCanvas as Core, takesColor } from 'particlefire:glue';

export interface Wasm {
  stackPointer: WebAssembly.Global;
}

/** The linker exports the stack pointer because .cargo/config.toml asks it to. */
type Exports = InitOutput & { __stack_pointer: WebAssembly.Global };

let started: Wasm | Error | undefined;

export const readDeflatedWasm = () => strToU8(atob(deflatedWasm), true);

function start(compiled?: WebAssembly.Module): Wasm | Error {
  try {
    const exports = initSync({ module: compiled ?? inflateSync(readDeflatedWasm()) }) as Exports;
    return { stackPointer: exports.__stack_pointer };
  } catch (cause) {
    return new Error(
      `particlefire: no fire, because WebAssembly cannot run here (${String(cause)}). Switch it on, use ` +
        "Chrome 115, Firefox 89, Safari 16.4 or later, and add 'wasm-unsafe-eval' to any Content-Security-Policy's script-src.",
      { cause },
    );
  }
}

export const hasTriedWasm = (): boolean => !!started;

export function tryWasm(compiled?: WebAssembly.Module): Wasm | Error {
  return (started ??= start(compiled));
}

/** @throws The same error every time, which says what to do, if WebAssembly cannot run here. */
export function startWasm(): Wasm {
  const wasm = tryWasm();
  if ('stackPointer' in wasm) return wasm;
  throw wasm;
}

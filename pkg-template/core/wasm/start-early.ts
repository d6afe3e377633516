// Starts the wasm before the first call needs it. The browser unpacks and compiles it off the main thread, which a call
// that must answer at once cannot wait for.

import { hasTriedWasm, readDeflatedWasm, tryWasm } from './start.js';

/** It never rejects. Where it fails, the first call starts the wasm and reports whatever is wrong. */
export async function startWasmEarly(): Promise<void> {
  if (hasTriedWasm()) return;
  try {
    const unpacked = new Blob([readDeflatedWasm()]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
    tryWasm(await WebAssembly.compile(await new Response(unpacked).arrayBuffer()));
  } catch {
    // See above.
  }
}

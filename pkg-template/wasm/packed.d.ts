// The build supplies this module.
declare module 'particlefire:wasm' {
  export interface PackedWasm {
    /** The wasm as a bare LZMA stream, in base64. */
    packed: string;
    unpackedLength: number;
    /** The small wasm module that unpacks it, in base64. */
    decoder: string;
  }
  const wasm: PackedWasm;
  export default wasm;
}

// The build supplies this module.
declare module 'particlefire:wasm' {
  /** The wasm as a bare LZMA stream, in base64. */
  export const packed: string;
  export const unpackedLength: number;
  /** The small wasm module that unpacks it, in base64. */
  export const decoder: string;
}

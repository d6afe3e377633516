// The build supplies this module.
declare module 'particlefire:wasm' {
  /** The module that unpacks it. */
  export const decoder: number[];
  /** The wasm as a bare LZMA stream, in base64. */
  export const packed: string;
  export const unpackedLength: number;
}

// The bundler gives a file's bytes for these imports.
declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.ttf' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// libwebp's own declarations use this without importing it.
declare namespace EmscriptenWasm {
  type Module = object;
  type ModuleFactory<Instance> = (options: {
    wasmBinary: ArrayBuffer;
    locateFile(name: string): string;
  }) => Promise<Instance>;
}

// This package has no types.
declare module 'gifenc' {
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: number[][];
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
        repeat: number;
        colorDepth: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array;
  };
}

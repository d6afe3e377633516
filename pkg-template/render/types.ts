import type { FileOptions } from '../generated/file-options.js';
import type { FireOptions } from '../generated/options.js';

export type { FileBytes } from '../generated/file-options.js';
export type FileFormat = NonNullable<FileOptions['format']>;

/** Every option that shapes a look, and those of the file. `effect` defaults to `realistic` and `backdrop` to `dark`. */
export interface RenderOptions extends Omit<FireOptions, keyof FileOptions>, FileOptions {
  /** Aborting it rejects the promise with its reason. */
  signal?: AbortSignal | undefined;
  /** Called with a number that rises from 0 to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
}

interface AtlasBox {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** TexturePacker's JSON Hash format. */
export interface Atlas {
  frames: Record<
    string,
    {
      frame: AtlasBox;
      rotated: false;
      trimmed: false;
      spriteSourceSize: AtlasBox;
      sourceSize: { w: number; h: number };
      /** The middle of the fire's base, in fractions of the frame. */
      anchor: { x: number; y: number };
    }
  >;
  /** The names of the frames, in order. */
  animations: { fire: string[] };
  meta: {
    app: string;
    image: string;
    format: 'RGBA8888';
    size: { w: number; h: number };
    scale: string;
    frameRate: number;
  };
}

export interface RenderResult {
  data: Uint8Array<ArrayBuffer>;
  /** The MIME type. */
  type: string;
  /** The size of one frame. */
  width: number;
  height: number;
  /** The number of frames, which `maxBytes` may have lowered. A picture that an action holds still is one. */
  frames: number;
  /** Only a `sheet` has one. */
  atlas?: Atlas | undefined;
}

/** A picture as RGBA bytes, row by row. As in `ImageData`, the colours are not multiplied by alpha. */
export interface Frame {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

import type { Color, FireOptions } from '../generated/options.js';

export type FileFormat = 'gif' | 'webp' | 'apng' | 'png' | 'sheet';

/** The content of a file. Nothing is fetched, and no path is read. */
export type FileBytes = Uint8Array | ArrayBuffer | Blob;

/** Every option that shapes a look, and those of the file. `effect` defaults to `realistic` and `backdrop` to `dark`. */
export interface RenderOptions extends Omit<FireOptions, 'font' | 'fuel' | 'image' | 'tileset' | 'fps' | 'loop'> {
  /** The pixels across one frame. Default: 400. */
  width?: number | undefined;
  /** The pixels down one frame. Default: 200. */
  height?: number | undefined;
  /** `webp` is animated, `png` is one frame, and `sheet` is a PNG grid with an atlas. Default: `gif`. */
  format?: FileFormat | undefined;
  /** The milliseconds after which the file repeats, from 500 to 20,000. Default: 2000. */
  loop?: number | undefined;
  /** Frames a second. It sets `frames`. Default: 25. */
  fps?: number | undefined;
  /** The number of frames. It sets `fps`. */
  frames?: number | undefined;
  /** Lowers the quality and then the frame rate until the file fits, or throws. `'128k'` is 128,000. */
  maxBytes?: number | string | undefined;
  /** Draws a transparent fire over this colour, as on a page of that colour. */
  background?: Color | undefined;
  /** A TTF, OTF, WOFF or WOFF2 file. Default: Inter ExtraBold, which has Latin, Greek and Cyrillic letters. */
  font?: FileBytes | undefined;
  /** A PNG, JPEG or SVG file. It is shown, and its opaque parts burn, unless there is `text`. */
  fuel?: FileBytes | undefined;
  /** A PNG, JPEG or SVG file that is drawn over the fire, centred and shrunk to fit. */
  image?: FileBytes | undefined;
  /** For terrain, a PNG, JPEG or SVG file with a strip of square sprites. */
  tileset?: FileBytes | undefined;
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
  /** The number of frames, which `maxBytes` may have lowered. */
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

// A real 2D canvas for text and pictures: the browser's, or in Node that of an optional package.

import type { Scratch } from '../core/logo.js';
import type { Frame } from './types.js';

export interface Canvas extends Scratch {
  isNative: boolean;
  decode(bytes: Uint8Array<ArrayBuffer>, isSvg: boolean): Promise<HTMLImageElement | ImageBitmap>;
  /** Returns the function that takes the font away again. */
  addFont(family: string, bytes: Uint8Array<ArrayBuffer>): Promise<() => void>;
}

const PACKAGE = '@napi-rs/canvas';
/** With this, a variable font takes the weight that is asked for, and no other is made bolder than it is. */
const ANY_WEIGHT = { weight: '1 1000' };

/** What is used of the package. */
interface NodeCanvas {
  createCanvas(width: number, height: number): HTMLCanvasElement;
  loadImage(bytes: Uint8Array): Promise<HTMLImageElement>;
  GlobalFonts: {
    register(bytes: Uint8Array, family: string, descriptors: object): object | null;
    remove(key: object): void;
  };
}

export const readFrame = (context: CanvasRenderingContext2D): ImageData & Frame =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

async function decodeSvg(bytes: Uint8Array<ArrayBuffer>): Promise<HTMLImageElement> {
  if (typeof Image === 'undefined') throw new Error('a browser draws no SVG in a worker');
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' })) });
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

const browserCanvas: Canvas = {
  isNative: true,
  createContext: (width, height) =>
    new OffscreenCanvas(width, height).getContext('2d', {
      willReadFrequently: true,
    }) as unknown as CanvasRenderingContext2D,
  read: readFrame,
  decode: (bytes, isSvg) => (isSvg ? decodeSvg(bytes) : createImageBitmap(new Blob([bytes]))),
  async addFont(family, bytes) {
    const { fonts } = (globalThis.document as Document | undefined) ?? (globalThis as unknown as Document);
    const face = await new FontFace(family, bytes, ANY_WEIGHT).load();
    fonts.add(face);
    return () => fonts.delete(face);
  },
};

async function loadPackage(): Promise<NodeCanvas> {
  try {
    // An app's bundler must leave this alone.
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ PACKAGE)) as NodeCanvas;
  } catch (cause) {
    throw new Error(`particlefire: text and pictures need a canvas. Install it with: npm install ${PACKAGE}`, {
      cause,
    });
  }
}

export async function loadCanvas(): Promise<Canvas> {
  if ('OffscreenCanvasRenderingContext2D' in globalThis) return browserCanvas;
  const library = await loadPackage();
  return {
    isNative: false,
    createContext: (width, height) => library.createCanvas(width, height).getContext('2d') as CanvasRenderingContext2D,
    read: readFrame,
    // It would fetch a string, so it gets only bytes.
    decode: (bytes) => library.loadImage(bytes),
    addFont(family, bytes) {
      const key = library.GlobalFonts.register(bytes, family, ANY_WEIGHT);
      return key
        ? Promise.resolve(() => library.GlobalFonts.remove(key))
        : Promise.reject(new Error('it cannot be read'));
    },
  };
}

// Turns a picture's file into something that a canvas can draw.

import type { Picture } from '../core/logo.js';
import type { FileBytes } from '../generated/file-options.js';
import { checkBitmap, readPngOrientation } from './bitmap-checks.js';
import type { Canvas } from './canvas.js';
import { optionError } from './errors.js';
import { checkSvg, readMarkup, readSvg } from './svg.js';

const LARGEST_SVG_SIDE = 4096;
/** For each of the eight EXIF orientations, the matrix that turns a picture upright about its middle. */
const ORIENTATIONS = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
] as const;

export interface FilePicture extends Picture {
  isVector: boolean;
}

export async function toBytes(file: FileBytes): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array('arrayBuffer' in file ? await file.arrayBuffer() : (file as ArrayBuffer));
}

async function decodeSvg(canvas: Canvas, markup: string, side: number): Promise<FilePicture> {
  checkSvg(markup, canvas.isNative);
  const svg = readSvg(markup);
  const scale = Math.min(side, LARGEST_SVG_SIDE) / Math.max(svg.width, svg.height);
  const [width, height] = [Math.round(svg.width * scale), Math.round(svg.height * scale)];
  if (!width || !height) throw new Error(`at ${svg.width}x${svg.height} it is too thin to be seen`);
  // It is drawn once, since its filters can be slow.
  const context = canvas.createContext(width, height);
  context.drawImage(await canvas.decode(svg.withSize({ width, height }), true), 0, 0, width, height);
  return { source: context.canvas, width: svg.width, height: svg.height, isVector: true };
}

async function decodeBitmap(canvas: Canvas, bytes: Uint8Array<ArrayBuffer>): Promise<FilePicture> {
  checkBitmap(bytes);
  const source = await canvas.decode(bytes, false);
  // Node's canvas turns a JPEG upright, but not a PNG.
  const orientation = canvas.isNative ? 1 : readPngOrientation(bytes);
  const [a, b, c, d] = ORIENTATIONS[orientation - 1] ?? ORIENTATIONS[0];
  const [width, height] = a ? [source.width, source.height] : [source.height, source.width];
  if (a === 1 && d === 1) return { source, width, height, isVector: false };
  const context = canvas.createContext(width, height);
  context.setTransform(a, b, c, d, width / 2, height / 2);
  context.drawImage(source, -source.width / 2, -source.height / 2);
  return { source: context.canvas, width, height, isVector: false };
}

/** `name` is that of the option. An SVG is drawn with `side` pixels along its longer side. */
export async function readPicture(canvas: Canvas, name: string, file: FileBytes, side: number): Promise<FilePicture> {
  const bytes = await toBytes(file);
  try {
    const markup = readMarkup(bytes);
    return await (markup ? decodeSvg(canvas, markup, side) : decodeBitmap(canvas, bytes));
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, '');
    throw optionError(
      TypeError,
      `{${name}} must be a PNG, JPEG, WebP, AVIF, GIF or SVG file that can be drawn (${reason}).`,
      cause,
    );
  }
}

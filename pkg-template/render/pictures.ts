// Turns SVG, PNG and JPEG files into pixels, with resvg. It has no access to files or to the network.

import { Resvg, type ResvgRenderOptions, initWasm } from '@resvg/resvg-wasm';
import resvgWasm from '@resvg/resvg-wasm/index_bg.wasm';
import { strFromU8 } from 'fflate';
import { imageMeta } from 'image-meta';
import type { Size } from '../core/fuel-layout.js';
import { DEFAULT_FONT } from './default-font.js';
import { resize } from './pixels.js';
import type { Frame } from './types.js';

const MAX_PIXELS = 50e6;
/** Text in an SVG file gets the only font that there is. */
const WITH_FONT: ResvgRenderOptions = { font: { fontBuffers: [DEFAULT_FONT] } };
/** For each of a photo's eight EXIF orientations, the matrix that turns it upright about its middle. */
const ORIENTATIONS = ['1 0 0 1', '-1 0 0 1', '-1 0 0 -1', '1 0 0 -1', '0 1 1 0', '0 1 -1 0', '0 -1 -1 0', '0 -1 1 0'];

export interface Picture extends Size {
  draw(width: number, height: number): Frame;
}

let started: Promise<void> | undefined;

/** Must have resolved before anything else here is called. */
export const startResvg = () => (started ??= initWasm(resvgWasm));

export function svgTag({ width, height }: Size, viewBox: number[], content: string): string {
  const attributes = `width="${width}" height="${height}" viewBox="${viewBox.join(' ')}" preserveAspectRatio="none"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
}

export function drawSvg(svg: string | Uint8Array, options: ResvgRenderOptions = { font: { fontBuffers: [] } }): Frame {
  const document = new Resvg(svg, options);
  const image = document.render();
  const frame = { data: new Uint8ClampedArray(image.pixels), width: image.width, height: image.height };
  image.free();
  document.free();
  // resvg's colours are multiplied by alpha.
  const { data } = frame;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    for (let channel = 0; alpha && alpha < 255 && channel < 3; channel++) (data[at + channel] as number) *= 255 / alpha;
  }
  return frame;
}

function readSvg(bytes: Uint8Array): Picture {
  const document = new Resvg(bytes, WITH_FONT);
  const size = { width: document.width, height: document.height };
  document.free();
  function draw(width: number, height: number): Frame {
    const fitTo =
      width > height ? ({ mode: 'width', value: width } as const) : ({ mode: 'height', value: height } as const);
    return resize(drawSvg(bytes, { ...WITH_FONT, fitTo }), width, height);
  }
  return { ...size, draw };
}

function readBitmap(bytes: Uint8Array): Picture {
  const { width, height, type, orientation = 1 } = imageMeta(bytes);
  if (!/^(png|jpe?g|gif)$/.test(type ?? '')) throw new Error(`it is a ${type} file`);
  if (!(width * height > 0 && width * height <= MAX_PIXELS))
    throw new Error(`it has ${width}x${height} pixels, and the limit is ${MAX_PIXELS / 1e6} million`);
  const size = orientation > 4 ? { width: height, height: width } : { width, height };
  const image =
    `<image x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" ` +
    `transform="matrix(${ORIENTATIONS[orientation - 1] ?? ORIENTATIONS[0]} 0 0)" href="data:;base64,${btoa(strFromU8(bytes, true))}"/>`;
  const viewBox = [-size.width / 2, -size.height / 2, size.width, size.height];
  // resvg skips pixels when it shrinks a picture, so it draws a few times more than are needed.
  function draw(width: number, height: number): Frame {
    const drawn = size.width > 4 * width ? { width: 4 * width, height: 4 * height } : size;
    return resize(drawSvg(svgTag(drawn, viewBox, image)), width, height);
  }
  return { ...size, draw };
}

/** `name` is that of the option. */
export function readPicture(name: string, bytes: Uint8Array): Picture {
  try {
    return /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 200))) ? readSvg(bytes) : readBitmap(bytes);
  } catch (cause) {
    throw new TypeError(`particlefire: ${name} must be a PNG, JPEG or SVG file (${(cause as Error).message}).`, {
      cause,
    });
  }
}

// Text, logos and sprites: the mask that burns, and the pictures over the flames. It is loaded only when there are any.

import { TEXT_RIM, placeLogo, textColors } from '../core/fuel-layout.js';
import type { Grid } from '../core/wasm/start.js';
import type { ResolvedOptions } from '../generated/options.js';
import { type Picture, drawSvg, readPicture, startResvg } from './pictures.js';
import { alphaOf, blankFrame, drawOver, resize } from './pixels.js';
import type { Settings } from './settings.js';
import type { FileBytes, Frame } from './types.js';

/** As on a page. */
const MAX_SPRITE_PIXELS = 64;
const LEAST_BURNING_ALPHA = 97;

export interface Layer {
  picture: Frame;
  left: number;
  top: number;
}

interface Artwork {
  /** How much of each cell is fuel. */
  mask?: Uint8Array;
  layers: Layer[];
  sprites?: Frame;
}

async function toBytes(file: FileBytes): Promise<Uint8Array> {
  return new Uint8Array('arrayBuffer' in file ? await file.arrayBuffer() : file);
}

async function drawText(settings: Settings, options: ResolvedOptions, { columns, rows }: Grid): Promise<Artwork> {
  const { Typesetter, openFont } = await import('./text.js');
  const { font } = settings.files;
  const typesetter = new Typesetter(options.text as string, await openFont(font && (await toBytes(font))), !font);
  const colors = textColors(options);
  const shape = typesetter.toSvg(settings, { width: columns, height: rows }, settings.width / columns, colors);
  const picture = drawSvg(typesetter.toSvg(settings, settings, TEXT_RIM, colors));
  return { mask: alphaOf(drawSvg(shape)), layers: [{ picture, left: 0, top: 0 }] };
}

function toLayer(picture: Picture, left: number, top: number, scale: number, box: Settings): Layer {
  const side = (length: number) => Math.max(Math.round(length * scale), 1);
  const [width, height] = [side(picture.width), side(picture.height)];
  const within = (start: number, space: number) => Math.max(Math.min(Math.round(start), space), 0);
  return {
    picture: picture.draw(width, height),
    left: within(left, box.width - width),
    top: within(top, box.height - height),
  };
}

function drawLogo(logo: Picture, settings: Settings, { columns, rows }: Grid): Artwork {
  const { left, top, scale } = placeLogo(settings, logo);
  const [layer, shape] = [toLayer(logo, left, top, scale, settings), blankFrame(settings.width, settings.height)];
  if (alphaOf(layer.picture).every((alpha) => alpha < LEAST_BURNING_ALPHA)) {
    throw new RangeError('particlefire: nothing of fuel would burn. It is damaged, or see-through all over.');
  }
  drawOver(shape, layer.picture, layer.left, layer.top);
  return { mask: alphaOf(resize(shape, columns, rows)), layers: [layer] };
}

function centre(image: Picture, box: Settings): Layer {
  const scale = Math.min(box.width / image.width, box.height / image.height, 1);
  return toLayer(image, (box.width - image.width * scale) / 2, (box.height - image.height * scale) / 2, scale, box);
}

function drawSprites(strip: Picture, kinds: number): Frame {
  const [size, count] = [
    Math.min(Math.ceil(strip.height), MAX_SPRITE_PIXELS),
    Math.round(strip.width / strip.height) || 1,
  ];
  if (count > kinds)
    throw new RangeError(`particlefire: tileset must have at most ${kinds} square sprites; got ${count}.`);
  return strip.draw(size * count, size);
}

/** `reads` tells whether the effect has a use for an option. */
export async function drawArtwork(
  settings: Settings,
  options: ResolvedOptions,
  grid: Grid,
  tileKinds: number,
  reads: (name: keyof ResolvedOptions) => boolean,
): Promise<Artwork> {
  await startResvg();
  async function read(name: 'fuel' | 'image' | 'tileset'): Promise<Picture | undefined> {
    const file = settings.files[name];
    return file && reads(name) ? readPicture(name, await toBytes(file)) : undefined;
  }
  const [logo, image, strip] = [await read('fuel'), await read('image'), await read('tileset')];
  const fuel = options.text ? await drawText(settings, options, grid) : logo && drawLogo(logo, settings, grid);
  const layers = [...(fuel?.layers ?? []), ...(image ? [centre(image, settings)] : [])];
  return { mask: fuel?.mask, layers, sprites: strip && drawSprites(strip, tileKinds) };
}

// Makes a picture fit to burn as a logo, on a page and in a file alike.

import type { Box, Drawing } from '../dom/box.js';
import { fromHex } from '../dom/color.js';
import type { ResolvedOptions } from '../generated/options.js';
import { findVisibleBox, hasWhiteBackground, removeBackground } from './cutout.js';
import { CHARCOAL, type Size, TEXT_RIM, applyPlacement, placeLogo } from './fuel-layout.js';

/** The pixels along the longer side of the copy that is examined, and the fewest and most of one that is cut out. */
const PROBE_SIDE = 320;
const [SMALLEST_CUT, LARGEST_CUT] = [600, 1400];
/** A colour is like a flame's within this distance in RGB. A logo needs a rim if this fraction of its outline is. */
const [FLAME_LIKENESS, FLAME_FRACTION] = [90, 0.4];
const RIM_DIRECTIONS = 8;

export interface Picture extends Size {
  source: CanvasImageSource;
}

export interface Scratch {
  createContext(width: number, height: number): CanvasRenderingContext2D;
  /** Gives nothing if the pixels may not be read. */
  read(context: CanvasRenderingContext2D): ImageData | undefined;
}

export type LogoOptions = Pick<ResolvedOptions, 'cutout' | 'lowColor' | 'midColor' | 'upColor' | 'endColor'>;

export function copyAt({ source, width, height }: Picture, side: number, scratch: Scratch): CanvasRenderingContext2D {
  const scaled = (length: number) => Math.max(Math.round((length * side) / Math.max(width, height)), 1);
  const context = scratch.createContext(scaled(width), scaled(height));
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

function withoutBackground(picture: Picture, scratch: Scratch): Picture {
  const side = Math.min(Math.max(picture.width, picture.height, SMALLEST_CUT), LARGEST_CUT);
  const context = copyAt(picture, side, scratch);
  const pixels = scratch.read(context) as ImageData;
  removeBackground(pixels);
  context.putImageData(pixels, 0, 0);
  return { ...picture, source: context.canvas };
}

/** Only its outline meets the flames. */
function meltsIntoFlames({ data, width }: ImageData, { lowColor, midColor, upColor, endColor }: LogoOptions): boolean {
  const flames = [lowColor, midColor, upColor, endColor].map(fromHex);
  const isSolid = (pixel: number) => (data[4 * pixel + 3] ?? 0) > 127;
  let [outline, alike] = [0, 0];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (!isSolid(pixel) || (isSolid(pixel - 1) && isSolid(pixel + 1) && isSolid(pixel - width))) continue;
    const [red = 0, green = 0, blue = 0] = data.subarray(4 * pixel);
    outline++;
    if (flames.some((flame) => Math.hypot(flame[0] - red, flame[1] - green, flame[2] - blue) < FLAME_LIKENESS)) alike++;
  }
  return alike > FLAME_FRACTION * outline;
}

/** The picture as it is to burn, the part of it that shows, and whether it would be lost among its flames. */
function examine(given: Picture, options: LogoOptions, scratch: Scratch): [Picture, Box, boolean] {
  const probe = (picture: Picture) => scratch.read(copyAt(picture, PROBE_SIDE, scratch));
  let [picture, pixels] = [given, probe(given)];
  if (pixels && options.cutout && hasWhiteBackground(pixels))
    pixels = probe((picture = withoutBackground(given, scratch)));
  const visible = pixels && options.cutout && findVisibleBox(pixels);
  if (!pixels || !visible) return [given, { ...given, left: 0, top: 0 }, !!pixels && meltsIntoFlames(pixels, options)];
  const [across, down] = [given.width / pixels.width, given.height / pixels.height];
  const { left, top, width, height } = visible;
  const part = { left: left * across, top: top * down, width: width * across, height: height * down };
  return [picture, part, meltsIntoFlames(pixels, options)];
}

/** `shape` draws what burns, and `picture` what is shown over the flames. Each needs a blank canvas. */
export function logoDrawings(
  given: Picture,
  options: LogoOptions,
  scratch: Scratch,
): Record<'shape' | 'picture', Drawing> {
  const [{ source, width, height }, part, needsRim] = examine(given, options, scratch);
  function draw(context: CanvasRenderingContext2D, box: Box, hasRim: boolean): void {
    const placement = placeLogo(box, part);
    applyPlacement(context, box, placement);
    context.imageSmoothingQuality = 'high';
    const drawShifted = (x: number, y: number) => context.drawImage(source, x - part.left, y - part.top, width, height);
    if (hasRim) {
      const reach = (2 * TEXT_RIM) / placement.scale;
      for (let turn = 0; turn < 1; turn += 1 / RIM_DIRECTIONS) {
        drawShifted(reach * Math.cos(2 * Math.PI * turn), reach * Math.sin(2 * Math.PI * turn));
      }
      Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: CHARCOAL });
      context.fillRect(-2 * reach, -2 * reach, part.width + 4 * reach, part.height + 4 * reach);
      context.globalCompositeOperation = 'source-over';
    }
    drawShifted(0, 0);
  }
  return {
    shape: (context, box) => draw(context, box, false),
    picture: (context, box) => draw(context, box, needsRim),
  };
}

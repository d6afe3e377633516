// A PNG with the frames in a grid. A single picture is a grid of one.

import { blankFrame, pixelsOf } from '../pixels.js';
import { LIMITS } from '../settings.js';
import type { Atlas, Frame } from '../types.js';
import type { Clip, Format } from './format.js';
import { ALL_COLORS, Palette } from './palette.js';
import { PngFile } from './png-file.js';

interface Grid {
  columns: number;
  padding: number;
  /** Of a frame with its padding. */
  cellWidth: number;
  cellHeight: number;
}

/** About square, within the limit on each side. */
function layOut({ width, height, frames }: Clip, padding: number): Grid {
  const [cellWidth, cellHeight] = [width + 2 * padding, height + 2 * padding];
  const fewest = Math.ceil(frames / Math.floor(LIMITS.sheetSide / cellHeight));
  const square = Math.ceil(Math.sqrt((frames * cellHeight) / cellWidth));
  const columns = Math.min(Math.max(square, fewest), Math.floor(LIMITS.sheetSide / cellWidth), frames);
  return { columns, padding, cellWidth, cellHeight };
}

function describeGrid(
  clip: Clip,
  { columns, padding, cellWidth, cellHeight }: Grid,
  size: Atlas['meta']['size'],
): Atlas {
  const { width: w, height: h, frames, length } = clip;
  const names = Array.from({ length: frames }, (_, index) => `fire_${String(index).padStart(4, '0')}`);
  const anchor = { x: 0.5, y: Number(clip.findBase().toFixed(3)) };
  const describe = (index: number): Atlas['frames'][string] => ({
    frame: { x: (index % columns) * cellWidth + padding, y: Math.floor(index / columns) * cellHeight + padding, w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
    anchor,
  });
  return {
    frames: Object.fromEntries(names.map((name, index) => [name, describe(index)])),
    animations: { fire: names },
    meta: {
      app: 'particlefire',
      image: 'fire.png',
      format: 'RGBA8888',
      size,
      scale: '1',
      frameRate: (1000 * frames) / length,
    },
  };
}

/** The padding repeats the frame's outermost pixels. */
function drawCell(band: Frame, frame: Frame, left: number, padding: number): void {
  const [target, source, { width, height }] = [pixelsOf(band), pixelsOf(frame), frame];
  for (let y = 0; y < band.height; y++) {
    const [from, start] = [width * Math.min(Math.max(y - padding, 0), height - 1), y * band.width + left + padding];
    target.set(source.subarray(from, from + width), start);
    target.fill(source[from] as number, start - padding, start);
    target.fill(source[from + width - 1] as number, start + width, start + width + padding);
  }
}

const inGrid = (hasAtlas: boolean): Format => ({
  type: 'image/png',
  qualities: () => [ALL_COLORS, 200, 96, 48, 24],
  async open(clip, colorCount) {
    const grid = layOut(clip, hasAtlas ? clip.padding : 0);
    const { columns, padding, cellWidth, cellHeight } = grid;
    const [width, height] = [columns * cellWidth, Math.ceil(clip.frames / columns) * cellHeight];
    const file = new PngFile(
      { width, height },
      colorCount === ALL_COLORS ? undefined : await Palette.choose(clip, colorCount),
    );
    const [addBand, band] = [file.startPicture(), blankFrame(width, cellHeight)];
    let added = 0;
    return {
      hasDelays: false,
      add(frame) {
        drawCell(band, frame, (added++ % columns) * cellWidth, padding);
        if (added % columns && added < clip.frames) return;
        addBand(band, added === clip.frames);
        band.data.fill(0);
      },
      size: () => file.pieces.size,
      finish: () => ({
        data: file.finish(),
        ...(hasAtlas && { atlas: describeGrid(clip, grid, { w: width, h: height }) }),
      }),
    };
  },
});

export const [sheet, png] = [inGrid(true), inGrid(false)];

// A PNG with the frames in a grid. A single picture is a grid of one.

import { blankFrame, drawOver } from '../pixels.js';
import { LIMITS } from '../settings.js';
import type { Atlas } from '../types.js';
import type { Clip, Format } from './format.js';
import { Palette } from './palette.js';
import { PngFile } from './png-file.js';

const ALL_COLORS = Infinity;

/** About square, within the limit on each side. */
function countColumns({ width, height, frames }: Clip): number {
  const fewest = Math.ceil(frames / Math.floor(LIMITS.sheetSide / height));
  const square = Math.ceil(Math.sqrt((frames * height) / width));
  return Math.min(Math.max(square, fewest), Math.floor(LIMITS.sheetSide / width), frames);
}

function describeGrid({ width: w, height: h, frames, frameDuration }: Clip, columns: number): Atlas {
  const names = Array.from({ length: frames }, (_, index) => `fire_${String(index).padStart(4, '0')}`);
  const describe = (index: number): Atlas['frames'][string] => ({
    frame: { x: (index % columns) * w, y: Math.floor(index / columns) * h, w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
  });
  const size = { w: columns * w, h: Math.ceil(frames / columns) * h };
  return {
    frames: Object.fromEntries(names.map((name, index) => [name, describe(index)])),
    animations: { fire: names },
    meta: {
      app: 'particlefire',
      image: 'fire.png',
      format: 'RGBA8888',
      size,
      scale: '1',
      frameRate: 1000 / frameDuration,
    },
  };
}

const grid = (hasAtlas: boolean): Format => ({
  type: 'image/png',
  qualities: [ALL_COLORS, 256, 96, 48, 24],
  async open(clip, colorCount) {
    const columns = countColumns(clip);
    const atlas = describeGrid(clip, columns);
    const { w: width, h: height } = atlas.meta.size;
    const palette =
      colorCount === ALL_COLORS ? undefined : await Palette.choose(clip.samples(), colorCount, clip.isTransparent);
    const file = new PngFile({ width, height }, palette);
    const [addBand, band] = [file.startPicture(), blankFrame(width, clip.height)];
    let added = 0;
    return {
      add(frame) {
        drawOver(band, frame, (added++ % columns) * clip.width);
        if (added % columns && added < clip.frames) return;
        addBand(band, added === clip.frames);
        band.data.fill(0);
      },
      size: () => file.pieces.size,
      finish: () => ({ data: file.finish(), ...(hasAtlas && { atlas }) }),
    };
  },
});

export const [sheet, png] = [grid(true), grid(false)];

import { type Format, packNumbers } from './format.js';
import { Palette } from './palette.js';
import { PngFile } from './png-file.js';

const LARGEST_DELAY_NUMBER = 65_535;

export const apng: Format = {
  type: 'image/apng',
  // The number of colours, each with its alpha.
  qualities: [192, 96, 48, 24],
  async open(clip, colorCount) {
    const { width, height, frames, frameDuration } = clip;
    const file = new PngFile(clip, await Palette.choose(clip.samples(), colorCount, clip.isTransparent));
    // A delay is a fraction of a second.
    const denominator = 1000 * Math.floor(LARGEST_DELAY_NUMBER / Math.max(frameDuration, 1090));
    const delay = packNumbers('big', [Math.round((frameDuration * denominator) / 1000), 2], [denominator, 2]);
    let sequence = 0;
    const nextNumber = () => packNumbers('big', [sequence++, 4]);
    // It plays for ever.
    file.addChunk('acTL', packNumbers('big', [frames, 4], [0, 4]));
    return {
      add(frame) {
        const isFirst = !sequence;
        // Each frame starts in the corner, and replaces the last.
        file.addChunk(
          'fcTL',
          nextNumber(),
          packNumbers('big', [width, 4], [height, 4]),
          new Uint8Array(8),
          delay,
          new Uint8Array(2),
        );
        file.startPicture(isFirst ? undefined : (bytes) => file.addChunk('fdAT', nextNumber(), bytes))(frame, true);
      },
      size: () => file.pieces.size,
      finish: () => ({ data: file.finish() }),
    };
  },
};

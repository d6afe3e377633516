import { type Format, delayBetween, packNumbers } from './format.js';
import { ALL_COLORS, Palette } from './palette.js';
import { PngFile } from './png-file.js';

export const apng: Format = {
  type: 'image/apng',
  // The number of colours of the fire, each with its alpha. A burn begins with exactly its picture.
  qualities: ({ isLoop }) => [isLoop ? 192 : ALL_COLORS, 96, 48, 24],
  async open(clip, colorCount) {
    const { width, height, repeat } = clip;
    const file = new PngFile(clip, colorCount === ALL_COLORS ? undefined : await Palette.choose(clip, colorCount));
    let [sequence, frames] = [0, 0];
    const nextNumber = () => packNumbers('big', [sequence++, 4]);
    // No plays are for ever.
    const control = () => packNumbers('big', [frames, 4], [repeat ? 0 : 1, 4]);
    const rewriteControl = file.reserveChunk('acTL', control());
    return {
      hasDelays: true,
      add(frame, start, end) {
        const delay = packNumbers('big', [delayBetween(start, end, 1), 2], [1000, 2]);
        // Each frame starts in the corner, and replaces the last.
        file.addChunk(
          'fcTL',
          nextNumber(),
          packNumbers('big', [width, 4], [height, 4]),
          new Uint8Array(8),
          delay,
          new Uint8Array(2),
        );
        file.startPicture(frames++ ? (bytes) => file.addChunk('fdAT', nextNumber(), bytes) : undefined)(frame, true);
      },
      size: () => file.pieces.size,
      finish() {
        rewriteControl(control());
        return { data: file.finish() };
      },
    };
  },
};

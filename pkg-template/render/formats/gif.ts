import { GIFEncoder } from 'gifenc';
import { pixelsOf } from '../pixels.js';
import type { Frame } from '../types.js';
import type { Format } from './format.js';
import { Palette } from './palette.js';

/** This keeps thin flames, and drops the glow. */
const LEAST_SOLID_ALPHA = 100;

/** A GIF's pixel is solid or clear. A solid one keeps its full colour, since blending it with black would give a dark fringe. */
function hardenAlpha(frame: Frame): Frame {
  const pixels = pixelsOf(frame);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    pixels[at] = pixel >>> 24 >= LEAST_SOLID_ALPHA ? pixel | 0xff000000 : 0;
  }
  return frame;
}

async function* withHardAlpha(frames: AsyncIterable<Frame>): AsyncIterable<Frame> {
  for await (const frame of frames) yield hardenAlpha(frame);
}

export const gif: Format = {
  type: 'image/gif',
  // The number of colours.
  qualities: [128, 64, 32, 16],
  async open(clip, colorCount) {
    const { width, height, frameDuration: delay, isTransparent: transparent } = clip;
    // Without the glow, half as many colours do.
    const palette = await Palette.choose(
      withHardAlpha(clip.samples()),
      transparent ? colorCount / 2 : colorCount,
      transparent,
    );
    const { colors } = palette;
    const [encoder, colorDepth] = [GIFEncoder(), Math.max(Math.ceil(Math.log2(colors.length)), 2)];
    return {
      add(frame) {
        // Only the first frame has a palette, which the others share.
        const shared = encoder.bytesView().length ? undefined : colors;
        const indices = palette.indicesOf(transparent ? hardenAlpha(frame) : frame);
        encoder.writeFrame(indices, width, height, { palette: shared, delay, transparent, colorDepth });
      },
      size: () => encoder.bytesView().length,
      finish() {
        encoder.finish();
        return { data: encoder.bytes() };
      },
    };
  },
};

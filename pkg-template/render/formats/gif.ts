import { GIFEncoder } from 'gifenc';
import { pixelsOf } from '../pixels.js';
import type { Frame } from '../types.js';
import { type Format, delayBetween } from './format.js';
import { Palette } from './palette.js';

/** This keeps thin flames, and drops the glow. */
const LEAST_SOLID_ALPHA = 100;
const DISPOSAL = { keep: 1, clear: 2 };

/** A GIF's pixel is solid or clear. A solid one keeps its full colour, since blending it with black would give a dark fringe. */
function hardenAlpha(frame: Frame): Frame {
  const pixels = pixelsOf(frame);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    pixels[at] = pixel >>> 24 >= LEAST_SOLID_ALPHA ? pixel | 0xff000000 : 0;
  }
  return frame;
}

async function* withHardAlpha(frames: AsyncIterable<Frame>): AsyncGenerator<Frame> {
  for await (const frame of frames) yield hardenAlpha(frame);
}

/** Puts `spare` wherever a pixel already shows, and brings `shown` up to date. */
function leaveOutUnchanged(indices: Uint8Array, shown: Uint8Array, spare: number): void {
  for (let at = 0; at < indices.length; at++) {
    if (indices[at] === shown[at]) indices[at] = spare;
    else shown[at] = indices[at] as number;
  }
}

export const gif: Format = {
  type: 'image/gif',
  // The number of colours of the fire. Without the glow, fewer do.
  qualities: ({ isTransparent, isLoop }) => (isTransparent ? [64, 32, 16, 8] : [isLoop ? 128 : 96, 64, 32, 16, 10]),
  async open(clip, colorCount) {
    const { width, height, isTransparent, isLoop, repeat } = clip;
    const palette = await Palette.choose({ ...clip, samples: () => withHardAlpha(clip.samples()) }, colorCount);
    const storesChanges = !isLoop && !isTransparent;
    const spare = palette.colors.length;
    const colors = storesChanges ? [...palette.colors, [0, 0, 0]] : palette.colors;
    const shown = storesChanges ? new Uint8Array(width * height).fill(spare) : undefined;
    const [encoder, colorDepth] = [GIFEncoder(), Math.max(Math.ceil(Math.log2(colors.length)), 2)];
    return {
      hasDelays: true,
      add(frame, start, end) {
        const isFirst = !encoder.bytesView().length;
        const indices = palette.indicesOf(isTransparent ? hardenAlpha(frame) : frame);
        if (shown) leaveOutUnchanged(indices, shown, spare);
        encoder.writeFrame(indices, width, height, {
          // Only the first frame has a palette, which the others share.
          palette: isFirst ? colors : undefined,
          delay: delayBetween(start, end, 10),
          transparent: isTransparent || (storesChanges && !isFirst),
          transparentIndex: storesChanges ? spare : 0,
          dispose: isTransparent ? DISPOSAL.clear : DISPOSAL.keep,
          repeat: repeat ? 0 : -1,
          colorDepth,
        });
      },
      size: () => encoder.bytesView().length,
      finish() {
        encoder.finish();
        return { data: encoder.bytes() };
      },
    };
  },
};

// libwebp encodes single pictures, and this wraps them in an animation.

import type { WebPModule } from '@jsquash/webp/codec/enc/webp_enc.js';
import createEncoder from '@jsquash/webp/codec/enc/webp_enc_simd.js';
import wasmBinary from '@jsquash/webp/codec/enc/webp_enc_simd.wasm';
import { defaultOptions } from '@jsquash/webp/meta.js';
import { strFromU8, strToU8 } from 'fflate';
import { type Format, Pieces, delayBetween, packNumbers } from './format.js';

/** The lengths of a file's header, and of the chunk that says what else it holds. */
const [HEADER_LENGTH, FEATURES_LENGTH] = [12, 18];
const FEATURES = { animation: 0x02, alpha: 0x10 };
const REPLACES_LAST_FRAME = 0x02;

/** Above this many pixels, a faster method is worth an eighth more bytes. */
const LARGE_FRAME = 300_000;

let started: Promise<WebPModule> | undefined;

function chunk(name: string, ...parts: Uint8Array[]): Uint8Array[] {
  return [strToU8(name), packNumbers('little', [new Pieces().push(...parts).size, 4]), ...parts];
}

/**
 * WebP stores alpha without loss, which takes most of the bytes, so it is rounded to a few levels. They are the same in
 * every frame, and lie closer where the glow is faint.
 */
function alphaLevels(count: number): Uint8ClampedArray {
  const round = (fraction: number) => (Math.round(Math.sqrt(fraction) * count) / count) ** 2;
  return new Uint8ClampedArray(256).map((_, alpha) => 255 * round(alpha / 255));
}

function pictureChunksOf(file: Uint8Array): Uint8Array {
  const hasFeatures = strFromU8(file.subarray(HEADER_LENGTH, HEADER_LENGTH + 4)) === 'VP8X';
  return file.subarray(HEADER_LENGTH + (hasFeatures ? FEATURES_LENGTH : 0));
}

export const webp: Format = {
  type: 'image/webp',
  qualities: ({ isLoop }) => [isLoop ? 72 : 84, 57, 42, 27],
  async open({ width, height, repeat, isTransparent }, quality) {
    // Without `locateFile`, it would build a URL for the wasm that it already has.
    const libwebp = await (started ??= createEncoder({ wasmBinary: wasmBinary.buffer, locateFile: String }));
    const options = { ...defaultOptions, quality, method: width * height > LARGE_FRAME ? 2 : 4, alpha_filtering: 0 };
    const alphas = alphaLevels(Math.round(quality / 3));
    const size = packNumbers('little', [width - 1, 3], [height - 1, 3]);
    const features = packNumbers('little', [FEATURES.animation | (isTransparent ? FEATURES.alpha : 0), 4]);
    // The background is clear, and no plays are for ever.
    const body = new Pieces().push(
      strToU8('WEBP'),
      ...chunk('VP8X', features, size),
      ...chunk('ANIM', packNumbers('little', [0, 4], [repeat ? 0 : 1, 2])),
    );
    return {
      hasDelays: true,
      add({ data }, start, end) {
        const timing = packNumbers('little', [delayBetween(start, end, 1), 3], [REPLACES_LAST_FRAME, 1]);
        for (let at = 3; isTransparent && at < data.length; at += 4) data[at] = alphas[data[at] as number] as number;
        const file = libwebp.encode(data, width, height, options);
        if (!file) throw new RangeError('particlefire: there is not enough memory for a WebP of this size.');
        body.push(...chunk('ANMF', new Uint8Array(6), size, timing, pictureChunksOf(file)));
      },
      size: () => body.size,
      finish: () => ({ data: new Pieces().push(...chunk('RIFF', body.join())).join() }),
    };
  },
};

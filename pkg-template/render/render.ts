// Makes a file of one lap of a looping fire.

import type { Clip, Encoder, Format } from './formats/format.js';
import { Pacer } from './pacer.js';
import { Scene } from './scene.js';
import { type Settings, readSettings } from './settings.js';
import type { FileFormat, Frame, RenderOptions, RenderResult } from './types.js';

/** Each is loaded when it is first used. */
const FORMATS: Record<FileFormat, () => Promise<Format>> = {
  gif: async () => (await import('./formats/gif.js')).gif,
  webp: async () => (await import('./formats/webp.js')).webp,
  apng: async () => (await import('./formats/apng.js')).apng,
  png: async () => (await import('./formats/sheet.js')).png,
  sheet: async () => (await import('./formats/sheet.js')).sheet,
};

/** After this many frames, the size of the whole file can be told. */
const TELLING_FRAMES = 6;
/** `maxBytes` leaves at least this many frames a second. Slower flames would no longer seem to rise. */
const LEAST_FPS = 8;

/** Returns the file, or else about how large it would have been. It gives up once that is clearly over `maxBytes`. */
async function encode(
  scene: Scene,
  encoder: Encoder,
  frames: number,
  maxBytes: number,
  onProgress: (fraction: number) => void,
) {
  let done = 0;
  for await (const frame of scene.frames(frames)) {
    encoder.add(frame);
    onProgress(++done / frames);
    const expected = (encoder.size() * frames) / done;
    if (done < frames && (encoder.size() > maxBytes || (done >= TELLING_FRAMES && expected > 1.15 * maxBytes)))
      return expected;
  }
  const file = encoder.finish();
  return file.data.length > maxBytes ? file.data.length : file;
}

async function encodeWithinLimit(scene: Scene, settings: Settings, pacer: Pacer): Promise<RenderResult> {
  const { width, height, loop, maxBytes } = settings;
  const format = await FORMATS[settings.format]();
  const fewestFrames = Math.min(Math.ceil((LEAST_FPS * loop) / 1000), settings.frames);
  const samples = () => scene.samples();
  for (let level = 0, frames = settings.frames; ;) {
    const clip: Clip = {
      width,
      height,
      frames,
      frameDuration: loop / frames,
      isTransparent: scene.isTransparent,
      samples,
    };
    const encoder = await format.open(clip, format.qualities[level] as number);
    const result = await encode(scene, encoder, frames, maxBytes, (fraction) => pacer.report(0.99 * fraction));
    if (typeof result !== 'number') return { ...result, type: format.type, width, height, frames };
    if (level + 1 < format.qualities.length) level++;
    else if (frames > fewestFrames) frames = Math.max(Math.floor((0.98 * frames * maxBytes) / result), fewestFrames);
    else {
      throw new RangeError(
        `particlefire: the file does not fit in maxBytes (${maxBytes}). At the lowest quality and frame rate it takes about ` +
          `${Math.ceil(result / 1000)} kB. Lower width, height or loop.`,
      );
    }
  }
}

/**
 * Makes a perfectly looping GIF, WebP, APNG or sprite sheet, or one PNG. The same options and `seed` give the same bytes.
 * It rejects with a `TypeError` or `RangeError` that names a bad option.
 */
export async function render(options?: RenderOptions): Promise<RenderResult> {
  const settings = readSettings(options);
  const pacer = new Pacer(settings);
  const scene = new Scene(settings, pacer);
  try {
    await pacer.yieldIfDue();
    pacer.report(0);
    await scene.setUp();
    const result = await encodeWithinLimit(scene, settings, pacer);
    pacer.report(1);
    return result;
  } finally {
    scene.free();
  }
}

/** The same frames one by one, for an encoder of your own, such as a video's. `format` and `maxBytes` have no effect. */
export async function* renderFrames(options?: RenderOptions): AsyncGenerator<Frame> {
  const settings = readSettings({ ...options, format: 'apng' });
  const pacer = new Pacer(settings);
  const scene = new Scene(settings, pacer);
  try {
    await scene.setUp();
    let done = 0;
    for await (const frame of scene.frames(settings.frames)) {
      yield frame;
      pacer.report(++done / settings.frames);
    }
  } finally {
    scene.free();
  }
}

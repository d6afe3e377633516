// Makes a file of a looping fire, or of a burn.

import { VIDEO_FORMATS } from '../generated/file-options.js';
import { encodeFile } from './encode.js';
import { optionError } from './errors.js';
import { Pacer } from './pacer.js';
import type { Scene } from './scene.js';
import { type Settings, readSettings } from './settings.js';
import type { Frame, RenderOptions, RenderResult } from './types.js';

export const isVideo = (format: string) => (VIDEO_FORMATS as readonly string[]).includes(format);

/** Reads and draws the text and the pictures. The caller must free the result. */
export async function openScene(settings: Settings, pacer: Pacer): Promise<Scene> {
  await pacer.yieldIfDue();
  if (settings.action) return (await import('./burn-scene.js')).openBurn(settings, pacer);
  return (await import('./loop-scene.js')).openLoop(settings, pacer);
}

/**
 * Makes a GIF, WebP, APNG or sprite sheet of a perfect loop or of a burn, or one PNG. On one machine, the same options and
 * `seed` give the same bytes. It rejects with a `TypeError` or `RangeError` that names a bad option.
 */
export async function render(options?: RenderOptions): Promise<RenderResult> {
  const settings = readSettings(options);
  if (isVideo(settings.format)) {
    throw optionError(
      RangeError,
      `only the command writes {format} ${settings.format}. Give renderFrames to a video encoder.`,
    );
  }
  const pacer = new Pacer(settings);
  pacer.report(0);
  const scene = await openScene(settings, pacer);
  try {
    const result = await encodeFile(scene, settings, pacer);
    pacer.report(1);
    settings.signal?.throwIfAborted();
    return result;
  } finally {
    scene.free();
  }
}

/** The same frames one by one, for an encoder of your own, such as a video's. `format` and `maxBytes` have no effect. */
export async function* renderFrames(options?: RenderOptions): AsyncGenerator<Frame> {
  const settings = readSettings({ ...options, format: 'apng' });
  const pacer = new Pacer(settings);
  const scene = await openScene(settings, pacer);
  try {
    let done = 0;
    for await (const frame of scene.frames(settings.frames)) {
      yield frame;
      pacer.report(++done / settings.frames);
    }
  } finally {
    scene.free();
  }
}

// A bundle of its own, loaded on the first export.

import {
  BufferTarget,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from 'mediabunny';
import { type RenderOptions, type RenderResult, render, renderFrames } from 'particlefire/render';
import { bleedIntoClearPixels } from '../../../pkg-template/render/pixels.js';

/** Video codecs want even sides. */
const even = (side: number) => side + (side % 2);

async function openVideo(width: number, height: number, frameRate: number, keepsAlpha: boolean) {
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width, height });
  if (!codec) throw new Error('this browser cannot encode WebM here. That takes WebCodecs, on https or localhost.');
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, quality: new Quality('high'), alpha: keepsAlpha ? 'keep' : 'discard' });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  return { output, source, width };
}

async function renderWebm(
  options: RenderOptions & { width: number; height: number; fps: number },
): Promise<RenderResult> {
  const { fps, action } = options;
  const [width, height] = [even(options.width), even(options.height)];
  const isStinger = action === 'stinger';
  const keepsAlpha = !!options.transparent || isStinger;
  const video = await openVideo(isStinger ? 2 * width : width, height, fps, keepsAlpha);
  let frames = 0;
  try {
    for await (const frame of renderFrames({ ...options, width, height })) {
      if (keepsAlpha) bleedIntoClearPixels(frame);
      // A canvas would multiply the colours by alpha, so the bytes are handed over as they are.
      const sample = new VideoSample(frame.data, {
        format: 'RGBA',
        codedWidth: frame.width,
        codedHeight: frame.height,
        timestamp: frames++ / fps,
        duration: 1 / fps,
      });
      await video.source.add(sample);
      sample.close();
    }
  } catch (error) {
    await video.output.cancel();
    throw error;
  }
  await video.output.finalize();
  const data = new Uint8Array(video.output.target.buffer as ArrayBuffer);
  return { data, type: 'video/webm', width: video.width, height, frames };
}

const encoders = { render, renderWebm };

declare global {
  interface Window {
    encoders?: typeof encoders;
  }
}

window.encoders = encoders;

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
import { type Frame, type RenderOptions, type RenderResult, render, renderFrames } from 'particlefire/render';

const VIDEO_FPS = 30;

/** Video shares colour between neighbouring pixels, so clear ones must not be black, or flames would get a sooty fringe. */
function bleedIntoClearPixels({ data }: Frame): void {
  const pixels = new Uint32Array(data.buffer);
  const firstVisible = pixels.find((pixel) => pixel >>> 24 > 0) ?? 0;
  for (let at = 0, color = firstVisible & 0xffffff; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    if (pixel >>> 24) color = pixel & 0xffffff;
    else pixels[at] = color;
  }
}

async function renderWebm(options: RenderOptions & { width: number; height: number }): Promise<RenderResult> {
  // Video codecs want even sides.
  const [width, height] = [options.width + (options.width % 2), options.height + (options.height % 2)];
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width, height });
  if (!codec) throw new Error('this browser cannot encode WebM here. That takes WebCodecs, on https or localhost.');
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new VideoSampleSource({
    codec,
    quality: new Quality('high'),
    alpha: options.transparent ? 'keep' : 'discard',
  });
  output.addVideoTrack(source, { frameRate: VIDEO_FPS });
  await output.start();
  let frames = 0;
  try {
    for await (const frame of renderFrames({ ...options, width, height, fps: VIDEO_FPS })) {
      if (options.transparent) bleedIntoClearPixels(frame);
      // A canvas would multiply the colours by alpha, so the bytes are handed over as they are.
      const sample = new VideoSample(frame.data, {
        format: 'RGBA',
        codedWidth: width,
        codedHeight: height,
        timestamp: frames++ / VIDEO_FPS,
        duration: 1 / VIDEO_FPS,
      });
      await source.add(sample);
      sample.close();
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return { data: new Uint8Array(output.target.buffer as ArrayBuffer), type: 'video/webm', width, height, frames };
}

const encoders = { render, renderWebm };

declare global {
  interface Window {
    encoders?: typeof encoders;
  }
}

window.encoders = encoders;

// A bundle of its own, loaded on the first export of a clip.

import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import {
  BufferTarget,
  CanvasSource,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from 'mediabunny';

export interface Encoder {
  /** Takes what the canvas now shows as the next frame. */
  add(): Promise<void> | void;
  finish(): Promise<Blob> | Blob;
}

function gif(context: CanvasRenderingContext2D, fps: number): Encoder {
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  return {
    add() {
      const { data } = context.getImageData(0, 0, width, height);
      const palette = quantize(data, 256);
      encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay: 1000 / fps });
    },
    finish() {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: 'image/gif' });
    },
  };
}

async function webm({ canvas }: CanvasRenderingContext2D, fps: number): Promise<Encoder> {
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width: canvas.width, height: canvas.height });
  if (!codec) throw new Error('this browser cannot encode WebM here. That takes WebCodecs, on https or localhost.');
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_HIGH });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  let frames = 0;
  return {
    add: () => source.add(frames++ / fps, 1 / fps),
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer as ArrayBuffer], { type: 'video/webm' });
    },
  };
}

const encoders = { gif, webm };

declare global {
  interface Window {
    encoders?: typeof encoders;
  }
}

window.encoders = encoders;

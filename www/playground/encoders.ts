// A bundle of its own, loaded on the first export of a clip.

import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import { BufferTarget, CanvasSource, Output, Quality, WebMOutputFormat, getFirstEncodableVideoCodec } from 'mediabunny';

export interface Clip {
  fps: number;
  /** Whether its clear parts stay clear. */
  isClear: boolean;
}

export interface Encoder {
  /** Takes what the canvas now shows as the next frame. */
  add(): Promise<void> | void;
  finish(): Promise<Blob> | Blob;
}

function gif(context: CanvasRenderingContext2D, { fps, isClear }: Clip): Encoder {
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  return {
    add() {
      const { data } = context.getImageData(0, 0, width, height);
      const palette = quantize(data, 255);
      const indices = applyPalette(data, palette);
      // A GIF's pixel is either solid or clear, and the one index that the palette leaves free stands for clear.
      for (let pixel = 0; isClear && pixel < indices.length; pixel++) {
        if ((data[4 * pixel + 3] as number) < 128) indices[pixel] = palette.length;
      }
      const clear = { transparent: isClear, transparentIndex: palette.length };
      encoder.writeFrame(indices, width, height, { palette: [...palette, [0, 0, 0]], delay: 1000 / fps, ...clear });
    },
    finish() {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: 'image/gif' });
    },
  };
}

async function webm({ canvas }: CanvasRenderingContext2D, { fps, isClear }: Clip): Promise<Encoder> {
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width: canvas.width, height: canvas.height });
  if (!codec) throw new Error('this browser cannot encode WebM here. That takes WebCodecs, on https or localhost.');
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality: new Quality('high'), alpha: isClear ? 'keep' : 'discard' });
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

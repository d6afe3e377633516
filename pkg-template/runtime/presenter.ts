// Hands the changed parts of the picture to the canvas, through an `ImageData` that views wasm memory with no copy.

import type { Call } from '../wasm/simulation.js';
import { type Core, type Patch, startWasm } from '../wasm/start.js';

/** Rust fills this in, so that a frame makes no objects. */
const patch = Object.create(null) as Patch;

const paintNextPatch = (core: Core) => core.paint(patch);

/** Returns the function that brings the canvas up to date. */
export function createPresenter(
  context: CanvasRenderingContext2D,
  call: Call,
  host: { cutOut?: HTMLCanvasElement },
): () => void {
  let image: ImageData | undefined;

  function viewPicture(): ImageData {
    const { address, pictureWidth: width, pictureHeight: height } = patch;
    // When memory grows, every view of it becomes empty.
    if (image?.data.length && image.data.byteOffset === address && image.width === width && image.height === height) {
      return image;
    }
    return (image = new ImageData(
      new Uint8ClampedArray(startWasm().memory.buffer, address, 4 * width * height),
      width,
    ));
  }

  return () => {
    let hasPainted = false;
    while (call(paintNextPatch)) {
      context.putImageData(viewPicture(), 0, patch.canvasRow, patch.left, patch.top, patch.width, patch.height);
      hasPainted = true;
    }
    if (!hasPainted || !host.cutOut) return;
    context.globalCompositeOperation = 'destination-out';
    context.drawImage(host.cutOut, 0, 0, context.canvas.width, context.canvas.height);
  };
}

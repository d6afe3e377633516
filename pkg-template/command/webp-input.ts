// The playground keeps logos as WebP, which `render` does not read.

import createDecoder from '@jsquash/webp/codec/dec/webp_dec.js';
import wasmBinary from '@jsquash/webp/codec/dec/webp_dec.wasm';
import { encodePng } from '../render/formats/png-file.js';

/** libwebp gives its result as an `ImageData`, which Node lacks. */
class ImageData {
  constructor(
    readonly data: Uint8ClampedArray,
    readonly width: number,
    readonly height: number,
  ) {}
}

export async function webpToPng(flag: string, bytes: Uint8Array): Promise<Uint8Array> {
  Object.assign(globalThis, { ImageData });
  const libwebp = await createDecoder({ wasmBinary: wasmBinary.buffer, locateFile: String });
  const picture = libwebp.decode(new Uint8Array(bytes));
  if (!picture) throw new Error(`${flag} is a damaged or animated WebP file.`);
  return encodePng(picture);
}

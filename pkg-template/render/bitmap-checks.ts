// What must be known of a bitmap before it is decoded. Decoders draw a file that is cut off in part, with no error.

import { strFromU8 } from 'fflate';
import { imageMeta } from 'image-meta';

const MAX_PIXELS = 50e6;
const ORIENTATION_TAG = 0x0112;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A PNG's chunks, as far as they are whole. */
function* pngChunks(bytes: Uint8Array): Generator<[name: string, content: Uint8Array]> {
  for (let at = 8, end; at + 12 <= bytes.length; at = end + 4) {
    end = at + 8 + viewOf(bytes).getUint32(at);
    if (end + 4 <= bytes.length) yield [strFromU8(bytes.subarray(at + 4, at + 8), true), bytes.subarray(at + 8, end)];
  }
}

/** The segments before the scan may hold a whole thumbnail, and anything may follow the end. */
function hasJpegEnd(bytes: Uint8Array): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + viewOf(bytes).getUint16(at + 2);
  for (at = bytes.indexOf(0xff, at); at >= 0; at = bytes.indexOf(0xff, at + 1)) if (bytes[at + 1] === 0xd9) return true;
  return false;
}

const IS_WHOLE: Partial<Record<string, (bytes: Uint8Array) => boolean>> = {
  png: (bytes) => [...pngChunks(bytes)].some(([name]) => name === 'IEND'),
  jpg: hasJpegEnd,
  gif: (bytes) => /\0;\s*\0*$/.test(strFromU8(bytes.subarray(-64), true)),
  webp: (bytes) => viewOf(bytes).getUint32(4, true) + 8 <= bytes.length,
  // Its decoders notice by themselves.
  avif: () => true,
};

/** @throws An `Error` that says what is wrong with the file. */
export function checkBitmap(bytes: Uint8Array): void {
  const { width, height, type = '' } = imageMeta(bytes);
  const isWhole = IS_WHOLE[type.replace('jpeg', 'jpg')];
  if (!isWhole) throw new Error(`it is a ${type} file`);
  if (!(width * height > 0 && width * height <= MAX_PIXELS)) {
    throw new Error(`it has ${width}x${height} pixels, and the limit is ${MAX_PIXELS / 1e6} million`);
  }
  if (!isWhole(bytes)) throw new Error('it is cut off');
}

/** The EXIF orientation of a PNG, from 1 to 8. It is 1 for any other file. */
export function readPngOrientation(bytes: Uint8Array): number {
  const [, exif] = (imageMeta(bytes).type === 'png' && [...pngChunks(bytes)].find(([name]) => name === 'eXIf')) || [];
  if (!exif || exif.length < 8) return 1;
  const [view, isLittle] = [viewOf(exif), exif[0] === 0x49];
  for (let at = view.getUint32(4, isLittle) + 2; at + 12 <= exif.length; at += 12) {
    if (view.getUint16(at, isLittle) === ORIENTATION_TAG) return view.getUint16(at + 8, isLittle);
  }
  return 1;
}

// The wasm as ASCII. Base64 of plain wasm would cost a third more after gzip, because it hides the repeats.
// LZMA takes them out first, and gzip then undoes the base64 almost exactly.

import { compress } from 'lzma1';

const BEST = 9;
/** The settings and the length, which the decoder knows already. */
const HEADER_BYTES = 13;

export function pack(bytes) {
  return Buffer.from(compress(bytes, BEST)).subarray(HEADER_BYTES).toString('base64');
}

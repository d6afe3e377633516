// A saved game as text: `pf1.`, then the simulation's bytes, compressed by zlib and in URL-safe base64. This is a stored
// format, so version 1 must stay readable.

import { mostSavedBytes } from 'particlefire:glue';
import { Unzlib, strFromU8, strToU8, zlibSync } from 'fflate';
import { describe } from '../../dom/nodes.js';
import { guard } from './guard.js';

const VERSION = 1;
/** This many compressed bytes unpack to at most a megabyte. */
const PIECE_LENGTH = 1024;
/** zlib holds back at most 64 kB, so more pieces than this in a row without output are not part of the game. */
const MAX_EMPTY_PIECES = 70;
/** More than the part of a game that tells the size of its map. */
const HEADER_LENGTH = 256;

export function encodeSavedGame(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(zlibSync(bytes), true));
  return `pf${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function join(pieces: Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** Stops as soon as there are more bytes than the game's map can need, so that a short string cannot fill the memory. */
function decompress(packed: Uint8Array): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let length = 0;
  let emptyPieces = 0;
  let limit: number | undefined;
  const stream = new Unzlib((piece) => {
    pieces.push(piece);
    length += piece.length;
    emptyPieces = piece.length ? 0 : emptyPieces + 1;
  });
  for (let start = 0; start < packed.length; start += PIECE_LENGTH) {
    stream.push(packed.subarray(start, start + PIECE_LENGTH), start + PIECE_LENGTH >= packed.length);
    if (length >= HEADER_LENGTH) limit ??= guard(mostSavedBytes, join(pieces, length).subarray(0, HEADER_LENGTH));
    if (length > (limit ?? HEADER_LENGTH) || emptyPieces > MAX_EMPTY_PIECES) return undefined;
  }
  return join(pieces, length);
}

/** A zlib stream ends with a checksum, which fflate writes but does not verify. */
const checksumOf = (packed: Uint8Array) => packed.subarray(-4).join();

function unpack(base64: string): Uint8Array | undefined {
  try {
    const packed = strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
    const bytes = decompress(packed);
    return bytes && checksumOf(zlibSync(bytes, { level: 0 })) === checksumOf(packed) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/**
 * White space is skipped, since mail programs and editors add it.
 * @throws A `TypeError` if this is no saved game, or a `RangeError` if it is damaged or from a newer release.
 */
export function decodeSavedGame(text: unknown): Uint8Array {
  if (typeof text !== 'string') {
    throw new TypeError(`particlefire: saved must be a string that save() gave; got ${describe(text)}.`);
  }
  const [, version, base64 = ''] = /^pf([1-9]\d*)\.(.*)/.exec(text.replace(/\s/g, '')) ?? [];
  if (!version) {
    throw new TypeError('particlefire: this is no saved game. One that save() gives starts with pf and a number.');
  }
  if (Number(version) > VERSION) {
    throw new RangeError(
      `particlefire: this saved game is in format ${version}, and this release reads only format ${VERSION}. Use a newer one.`,
    );
  }
  const bytes = unpack(base64);
  if (!bytes) throw new RangeError('particlefire: this saved game is damaged or cut short.');
  return bytes;
}

// Writes a PNG file piece by piece. PNG libraries want all of the pixels at once.

import crc32 from 'crc-32';
import { Zlib, strToU8 } from 'fflate';
import type { Size } from '../../core/fuel-layout.js';
import type { Frame } from '../types.js';
import { Pieces, packNumbers } from './format.js';
import type { Palette } from './palette.js';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const COLOR_TYPES = { indexed: 3, rgba: 6 };
const FILTERS = { none: 0, left: 1 };

function packChunk(name: string, parts: Uint8Array[]): Uint8Array {
  const chunk = new Pieces().push(strToU8(name), ...parts).join();
  return new Pieces()
    .push(packNumbers('big', [chunk.length - 4, 4]), chunk, packNumbers('big', [crc32.buf(chunk), 4]))
    .join();
}

export class PngFile {
  readonly pieces = new Pieces().push(SIGNATURE);

  /** Without a palette, it has all colours. */
  constructor(
    { width, height }: Size,
    private readonly palette?: Palette,
  ) {
    const colorType = palette ? COLOR_TYPES.indexed : COLOR_TYPES.rgba;
    this.addChunk('IHDR', packNumbers('big', [width, 4], [height, 4], [8, 1], [colorType, 1], [0, 3]));
    if (!palette) return;
    this.addChunk('PLTE', Uint8Array.from(palette.colors.flatMap((color) => color.slice(0, 3))));
    this.addChunk('tRNS', Uint8Array.from(palette.colors.flatMap((color) => color.slice(3))));
  }

  addChunk(name: string, ...parts: Uint8Array[]): void {
    this.pieces.push(packChunk(name, parts));
  }

  /** Returns the function that gives the chunk other content of the same length. */
  reserveChunk(name: string, content: Uint8Array): (content: Uint8Array) => void {
    const chunk = packChunk(name, [content]);
    this.pieces.push(chunk);
    return (final) => chunk.set(packChunk(name, [final]));
  }

  /** Returns the function that takes a picture's rows, in one band or in several. `write` gets them compressed. */
  startPicture(write = (bytes: Uint8Array) => this.addChunk('IDAT', bytes)): (band: Frame, isLast: boolean) => void {
    const zlib = new Zlib({ level: 6 }, write);
    return (band, isLast) => zlib.push(this.filterRows(band), isLast);
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.addChunk('IEND');
    return this.pieces.join();
  }

  private filterRows(frame: Frame): Uint8Array {
    const bytes = this.palette?.indicesOf(frame) ?? frame.data;
    const length = bytes.length / frame.height;
    const rows = new Uint8Array((length + 1) * frame.height);
    for (let y = 0, start = 1; y < frame.height; y++, start += length + 1) {
      rows[start - 1] = this.palette ? FILTERS.none : FILTERS.left;
      rows.set(bytes.subarray(y * length, (y + 1) * length), start);
      for (let at = start + length - 1; !this.palette && at >= start + 4; at--)
        (rows[at] as number) -= rows[at - 4] as number;
    }
    return rows;
  }
}

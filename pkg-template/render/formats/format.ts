import type { Scene } from '../scene.js';
import type { Settings } from '../settings.js';
import type { Atlas, Frame } from '../types.js';

export type Clip = Omit<Scene, 'frames'> & Pick<Settings, 'frames' | 'length' | 'repeat' | 'padding'>;

/** It keeps only what it has compressed. */
export interface Encoder {
  /** Whether a frame can last longer than the others. */
  hasDelays: boolean;
  /** It may change the frame, which shows between these milliseconds. */
  add(frame: Frame, start: number, end: number): void;
  /** The bytes so far. */
  size(): number;
  finish(): { data: Uint8Array<ArrayBuffer>; atlas?: Atlas };
}

export interface Format {
  type: string;
  /** From the default down. What a number means is up to the format. */
  qualities(scene: Scene): readonly number[];
  open(clip: Clip, quality: number): Promise<Encoder>;
}

/** A delay in whole units. The times are rounded, and not the delays, so that the errors do not add up. */
export const delayBetween = (start: number, end: number, unit: number) =>
  unit * (Math.round(end / unit) - Math.round(start / unit));

/** Pieces of a file, and their total length. */
export class Pieces {
  size = 0;
  private readonly pieces: Uint8Array[] = [];

  push(...pieces: Uint8Array[]): this {
    for (const piece of pieces) this.size += piece.length;
    this.pieces.push(...pieces);
    return this;
  }

  join(): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.size);
    this.pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
    return bytes;
  }
}

/** Numbers of the given lengths in bytes, one after another. */
export function packNumbers(order: 'big' | 'little', ...fields: [value: number, length: number][]): Uint8Array {
  const bytesOf = ([value, length]: [number, number]) =>
    Array.from({ length }, (_, index) => value >>> (8 * (order === 'big' ? length - 1 - index : index)));
  return Uint8Array.from(fields.flatMap(bytesOf));
}

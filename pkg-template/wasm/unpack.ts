import type { PackedWasm } from 'particlefire:wasm';

const PAGE = 65536;

interface Decoder {
  memory: WebAssembly.Memory;
  unpack: (input: number, output: number, length: number) => void;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** Runs the decoder of `unpack/lib.rs` on an LZMA stream in base64. */
export function unpack({ decoder, packed, unpackedLength: length }: PackedWasm): Uint8Array<ArrayBuffer> {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(decoder)));
  const { memory, unpack: decode } = exports as unknown as Decoder;
  const input = memory.grow(Math.ceil((packed.length + length) / PAGE)) * PAGE;
  // The base64 is longer than its bytes, which leaves the zero that the decoder wants before its output.
  const output = input + packed.length;
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(fromBase64(packed), input);
  decode(input, output, length);
  return bytes.subarray(output, output + length);
}

const PAGE = 65536;

/** Runs the decoder of `unpack/lib.rs` on an LZMA stream in base64. */
export function unpack(decoder: number[], packed: string, length: number): Uint8Array<ArrayBuffer> {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(decoder)));
  // The build gives the exports short names.
  const { a: memory, b: decode } = exports as { a: WebAssembly.Memory; b: (...addresses: number[]) => void };
  const input = memory.grow(Math.ceil((packed.length + length) / PAGE)) * PAGE;
  // The base64 is longer than its bytes, which leaves the zero that the decoder wants before its output.
  const output = input + packed.length;
  const [text, bytes] = [atob(packed), new Uint8Array(memory.buffer)];
  for (let at = 0; at < text.length; at++) bytes[input + at] = text.charCodeAt(at);
  decode(input, output, length);
  return bytes.subarray(output, output + length);
}

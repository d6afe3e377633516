// wasm-bindgen's glue makes a TextDecoder and a TextEncoder as it loads, and jsdom has neither. The bundler gives it
// these instead, which wait until there is text, so the package can be imported anywhere.

export class TextDecoder {
  private decoder?: globalThis.TextDecoder;

  decode(bytes?: Uint8Array): string {
    return bytes ? (this.decoder ??= new globalThis.TextDecoder('utf-8', { ignoreBOM: true })).decode(bytes) : '';
  }
}

export class TextEncoder {
  encode(text: string): Uint8Array {
    return new globalThis.TextEncoder().encode(text);
  }

  encodeInto(text: string, bytes: Uint8Array): TextEncoderEncodeIntoResult {
    return new globalThis.TextEncoder().encodeInto(text, bytes);
  }
}

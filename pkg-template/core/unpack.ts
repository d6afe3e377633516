// An LZMA decoder for our own wasm, which LZMA packs a sixth smaller than gzip can. The browser's
// DecompressionStream has no LZMA and is asynchronous. This one trusts its input, and knows only the
// usual settings: lc 3, lp 0, pb 2.

/** Each group of adaptive probabilities has a range of its own. */
const enum Model {
  IsMatch = 0,
  IsRepeat = 64,
  RepeatChoice = 128,
  IsLongRepeat = 192,
  Slot = 256,
  NearDistance = 512,
  FarDistance = 640,
  MatchLength = 1024,
  RepeatLength = 1536,
  Literal = 2048,
  End = 2048 + 8 * 768,
}

/** States below this follow a literal. */
const AFTER_MATCH = 7;

/** `input` is a binary string. */
export function unpack(input: string, length: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(length);
  const chances = new Uint16Array(Model.End).fill(1024);
  // The range coder's two unsigned numbers, kept as 32-bit integers.
  const coder = new Uint32Array([-1, 0]);
  let [read, written, state] = [0, 0, 0];
  const recent = [0, 0, 0, 0];
  while (read < 5) coder[1] = (coder[1]! << 8) | input.charCodeAt(read++);

  /** With no model, both values are equally likely. */
  function bit(model = -1): number {
    if (!(coder[0]! >>> 24)) {
      coder[0]! <<= 8;
      coder[1] = (coder[1]! << 8) | input.charCodeAt(read++);
    }
    const range = coder[0]!;
    const chance = model < 0 ? 0 : chances[model]!;
    const bound = chance ? (range >>> 11) * chance : range >>> 1;
    const isOne = coder[1]! >= bound;
    coder[0] = isOne && chance ? range - bound : bound;
    if (isOne) coder[1]! -= bound;
    if (chance) chances[model] = isOne ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return +isOne;
  }

  function number(model: number, bits: number, isLowestFirst = false): number {
    let [path, reversed] = [1, 0];
    for (let done = 0; done < bits; done++) {
      path = path * 2 + bit(model < 0 ? model : model + path);
      reversed |= (path & 1) << done;
    }
    return isLowestFirst ? reversed : path - (1 << bits);
  }

  function runLength(model: number): number {
    const near = model + (written & 3) * 8;
    if (!bit(model)) return 2 + number(near + 8, 3);
    return bit(model + 1) ? 18 + number(model + 256, 8) : 10 + number(near + 64, 3);
  }

  function distance(count: number): number {
    const slot = number(Model.Slot + Math.min(count - 2, 3) * 64, 6);
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 4) return slot;
    if (slot < 14) return base + number(Model.NearDistance + base - slot, bits, true);
    return base + number(-1, bits - 4) * 16 + number(Model.FarDistance, 4, true);
  }

  /** After a match, the byte that would have continued it guides the guess until a bit differs. */
  function literal(): number {
    const model = Model.Literal + (written && output[written - 1]! >> 5) * 768;
    let guide = state < AFTER_MATCH ? 0 : 256;
    let expected = guide && output[written - recent[0]! - 1]!;
    let path = 1;
    while (path < 256) {
      const guess = (expected <<= 1) & guide;
      const found = bit(model + guide + guess + path);
      path = path * 2 + found;
      guide &= found ? guess : ~guess;
    }
    return path;
  }

  while (written < length) {
    const context = state * 4 + (written & 3);
    const wasMatch = state >= AFTER_MATCH;
    if (!bit(Model.IsMatch + context)) {
      output[written] = literal();
      written++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (bit(Model.IsRepeat + state)) {
      let choice = 0;
      while (choice < 3 && bit(Model.RepeatChoice + choice * 16 + state)) choice++;
      recent.unshift(...recent.splice(choice, 1));
      if (choice || bit(Model.IsLongRepeat + context)) count = runLength(Model.RepeatLength);
      state = wasMatch ? 11 : count > 1 ? 8 : 9;
    } else {
      count = runLength(Model.MatchLength);
      recent.pop();
      recent.unshift(distance(count));
      state = wasMatch ? 10 : 7;
    }
    for (; count--; written++) output[written] = output[written - recent[0]! - 1]!;
  }
  return output;
}

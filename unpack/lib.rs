//! A second, tiny wasm module: the LZMA decoder that unpacks the first. LZMA packs our wasm an eighth
//! smaller than gzip can. The browser has no LZMA, and cold JavaScript took three times as long as this.
//!
//! It trusts its input, and knows only the settings of `pack`: lc 3, lp 0, pb 0.
#![cfg(target_arch = "wasm32")]
#![no_std]

// Each group of adaptive chances has a range of its own.
const IS_MATCH: usize = 0;
const IS_REPEAT: usize = 64;
const REPEAT_CHOICE: usize = 128;
const IS_LONG_REPEAT: usize = 192;
const SLOT: usize = 256;
const NEAR_DISTANCE: usize = 512;
const FAR_DISTANCE: usize = 640;
const MATCH_LENGTH: usize = 1024;
const REPEAT_LENGTH: usize = 1536;
const LITERAL: usize = 2048;
const MODELS: usize = LITERAL + 8 * 768;
/// Not a model: both values are equally likely.
const EVEN: usize = MODELS;

/// States below this follow a literal.
const AFTER_MATCH: usize = 7;

struct Decoder {
    input: *const u8,
    range: u32,
    code: u32,
    /// The chance of a 0 out of 2048, less the 1024 that it starts at.
    leanings: [i16; MODELS],
}

impl Decoder {
    fn shift_in(&mut self) {
        // SAFETY: a whole stream holds every byte that its decoding asks for.
        let (byte, rest) = unsafe { (*self.input, self.input.add(1)) };
        (self.range, self.code, self.input) = (self.range << 8, (self.code << 8) | u32::from(byte), rest);
    }

    fn bit(&mut self, model: usize) -> usize {
        if self.range < 1 << 24 {
            self.shift_in();
        }
        let is_one;
        if let Some(leaning) = self.leanings.get_mut(model) {
            let chance = i32::from(*leaning) + 1024;
            let bound = (self.range >> 11) * chance as u32;
            is_one = self.code >= bound;
            *leaning += (if is_one { -(chance >> 5) } else { (2048 - chance) >> 5 }) as i16;
            (self.range, self.code) =
                if is_one { (self.range - bound, self.code - bound) } else { (bound, self.code) };
        } else {
            self.range >>= 1;
            is_one = self.code >= self.range;
            self.code -= if is_one { self.range } else { 0 };
        }
        is_one.into()
    }

    fn number(&mut self, model: usize, bits: usize, is_lowest_first: bool) -> usize {
        let (mut path, mut reversed) = (1, 0);
        for done in 0..bits {
            path = path * 2 + self.bit(model + path);
            reversed |= (path & 1) << done;
        }
        if is_lowest_first { reversed } else { path - (1 << bits) }
    }

    fn length(&mut self, model: usize) -> usize {
        let (least, model, bits) = match self.bit(model) {
            0 => (2, model + 8, 3),
            _ if self.bit(model + 1) == 0 => (10, model + 64, 3),
            _ => (18, model + 256, 8),
        };
        least + self.number(model, bits, false)
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.number(SLOT + (length - 2).min(3) * 64, 6, false);
        if slot < 4 {
            return slot;
        }
        let bits = slot / 2 - 1;
        let base = (2 | (slot & 1)) << bits;
        if slot < 14 {
            return base + self.number(NEAR_DISTANCE + base - slot, bits, true);
        }
        base + self.number(EVEN, bits - 4, false) * 16 + self.number(FAR_DISTANCE, 4, true)
    }

    /// After a match, the byte that would have continued it guides the guess until a bit differs.
    fn literal(&mut self, previous: u8, expected: u8, follows_match: bool) -> u8 {
        let (mut guide, mut expected, mut path) = (usize::from(follows_match) << 8, usize::from(expected), 1);
        while path < 256 {
            expected <<= 1;
            let guess = expected & guide;
            let found = self.bit(LITERAL + usize::from(previous >> 5) * 768 + guide + guess + path);
            path = path * 2 + found;
            guide &= if found == 1 { guess } else { !guess };
        }
        path as u8
    }
}

/// # Safety
/// `input` must be a whole LZMA stream without its header. `output` must have room for the `length` bytes that
/// it unpacks to, and follow a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(input: *const u8, output: *mut u8, length: usize) {
    let mut decoder = Decoder { input, range: 0, code: 0, leanings: [0; MODELS] };
    for _ in 0..5 {
        decoder.shift_in();
    }
    decoder.range = u32::MAX;
    let (mut written, mut state, mut recent) = (0, 0, [0; 4]);
    // SAFETY: distances stay within what has been written, or reach the zero before it.
    let behind = |written: usize, distance: usize| unsafe { *output.add(written).sub(distance + 1) };
    while written < length {
        let follows_match = state >= AFTER_MATCH;
        let (mut count, mut literal) = (1, None);
        if decoder.bit(IS_MATCH + state) == 0 {
            literal = Some(decoder.literal(behind(written, 0), behind(written, recent[0]), follows_match));
            state = state.saturating_sub(if state < 10 { 3 } else { 6 });
        } else if decoder.bit(IS_REPEAT + state) == 0 {
            count = decoder.length(MATCH_LENGTH);
            recent = [decoder.distance(count), recent[0], recent[1], recent[2]];
            state = if follows_match { 10 } else { 7 };
        } else {
            let mut choice = 0;
            while choice < 3 && decoder.bit(REPEAT_CHOICE + choice * 16 + state) == 1 {
                choice += 1;
                // Swapping with each in turn moves the chosen distance to the front.
                (recent[0], recent[choice]) = (recent[choice], recent[0]);
            }
            if choice > 0 || decoder.bit(IS_LONG_REPEAT + state) == 1 {
                count = decoder.length(REPEAT_LENGTH);
            }
            state = if follows_match { 11 } else { 8 + usize::from(count == 1) };
        }
        for _ in 0..count {
            // SAFETY: the stream unpacks to `length` bytes.
            unsafe { *output.add(written) = literal.unwrap_or(behind(written, recent[0])) };
            written += 1;
        }
    }
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

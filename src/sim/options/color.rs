//! The colour notations of old applets. CSS colours arrive as numbers, already resolved by the browser.

use super::decimal::Decimals;

/// Reads `#FF8800`, `#f80`, `FF8800`, `0xFF8800` or `255,136,0` as `0xRRGGBB`.
pub fn parse(text: &str, decimals: Decimals) -> Option<u32> {
    let (digits, may_be_short) = match text.as_bytes() {
        [b'#', digits @ ..] => (digits, true),
        [b'0', b'x' | b'X', digits @ ..] => (digits, false),
        digits => (digits, false),
    };
    hex(digits, may_be_short).or_else(|| channels(decimals.parse_triple(text)?))
}

pub fn has_variable(text: &str) -> bool {
    text.as_bytes().windows(4).any(|letters| letters.eq_ignore_ascii_case(b"var(")) && text.ends_with(')')
}

fn hex(digits: &[u8], may_be_short: bool) -> Option<u32> {
    let (shift, repeat) = match digits.len() {
        3 if may_be_short => (8, 0x11),
        6 => (4, 1),
        _ => return None,
    };
    digits
        .iter()
        .try_fold(0, |color, &digit| Some((color << shift) | (char::from(digit).to_digit(16)? * repeat)))
}

fn channels(numbers: [f64; 3]) -> Option<u32> {
    numbers.iter().try_fold(0, |color, &channel| {
        (f64::from(channel as u8) == channel).then_some((color << 8) | channel as u32)
    })
}

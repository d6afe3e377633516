//! Decimal numbers as people type them. The standard library's conversions bring tables for speeds that a few options
//! do not need, so these come from `lexical`.

use lexical_core::{WriteFloatOptions, format::STANDARD};
use std::num::NonZeroI32;

/// No `.0` after a whole number, and no exponent in one of up to 15 digits.
const PLAIN: WriteFloatOptions = WriteFloatOptions::builder()
    .trim_floats(true)
    .positive_exponent_break(NonZeroI32::new(15))
    .build_strict();

/// Reads `-1.5`, `0,5`, `.5` or `1e3`.
pub fn parse(text: &str) -> Option<f64> {
    // The parser would also take `inf` and `NaN`.
    let is_decimal = text.bytes().all(|byte| b"0123456789+-.,eE".contains(&byte));
    lexical_core::parse(text.replace(',', ".").as_bytes()).ok().filter(|_| is_decimal)
}

pub fn to_text(number: f64) -> String {
    let mut buffer = [0; lexical_core::BUFFER_SIZE];
    String::from_utf8_lossy(lexical_core::write_with_options::<_, STANDARD>(number, &mut buffer, &PLAIN))
        .into()
}

/// Whether `1,000` or `1.000` could be one or a thousand, depending on who typed it.
pub fn is_ambiguous(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', .., b',', _, _, _] | [b'1'..=b'9', .., b'.', b'0', b'0', b'0'])
}

/// Reads exactly three numbers. Commas separate them unless spaces or semicolons already do.
pub fn parse_triple(text: &str) -> Option<[f64; 3]> {
    let separated_by = |separators: &[char]| {
        let parts = text.split(|letter: char| letter.is_whitespace() || separators.contains(&letter));
        let numbers: Option<Vec<_>> = parts.filter(|part| !part.is_empty()).map(parse).collect();
        numbers?.try_into().ok()
    };
    separated_by(&[';', ',']).or_else(|| separated_by(&[';']))
}

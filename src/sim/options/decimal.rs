//! Decimal numbers as people type them.

/// The platform's conversions. Rust's own would add large tables to the wasm, for speed that options do not need.
#[derive(Clone, Copy)]
pub struct Decimals {
    pub from_text: fn(&str) -> Option<f64>,
    pub to_text: fn(f64) -> String,
}

/// Whether `1,000` or `1.000` could be one or a thousand, depending on who typed it.
pub fn is_ambiguous(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', .., b',', _, _, _] | [b'1'..=b'9', .., b'.', b'0', b'0', b'0'])
}

impl Decimals {
    /// Reads `-1.5`, `0,5`, `.5` or `1e3`.
    pub fn parse(self, text: &str) -> Option<f64> {
        // The platform would also take words for infinity, hexadecimal digits or an empty string.
        let is_decimal = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.,eE".contains(&byte));
        if is_decimal { (self.from_text)(&text.replace(',', ".")) } else { None }
    }

    /// Reads exactly three numbers. Commas separate them unless spaces or semicolons already do.
    pub fn parse_triple(self, text: &str) -> Option<[f64; 3]> {
        let separated_by = |separators: &[char]| {
            let parts = text.split(|letter: char| letter.is_whitespace() || separators.contains(&letter));
            let numbers: Option<Vec<_>> =
                parts.filter(|part| !part.is_empty()).map(|part| self.parse(part)).collect();
            numbers?.try_into().ok()
        };
        separated_by(&[';', ',']).or_else(|| separated_by(&[';']))
    }
}

//! Decimal numbers as people type them. In wasm, JavaScript converts between text and numbers, because the
//! standard library's routines would add over 10 kB.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::JsValue;

/// NaN if the text is no number.
#[cfg(target_arch = "wasm32")]
fn to_number(text: &str) -> f64 {
    JsValue::from(text).unchecked_into_f64()
}

#[cfg(not(target_arch = "wasm32"))]
fn to_number(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

#[cfg(target_arch = "wasm32")]
pub fn to_text(number: f64) -> String {
    (JsValue::from("") + JsValue::from(number)).as_string().unwrap_or_default()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn to_text(number: f64) -> String {
    number.to_string()
}

/// Reads `-1.5`, `0,5`, `.5` or `1e3`.
pub fn parse(text: &str) -> Option<f64> {
    // The converters would also take the likes of `0x10` and `Infinity`.
    let is_decimal = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.,eE".contains(&byte));
    is_decimal.then(|| to_number(&text.replace(',', "."))).filter(|number| !number.is_nan())
}

/// Whether `1,000` or `1.000` could be one or a thousand, depending on who typed it.
pub fn is_ambiguous(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', .., b',', _, _, _] | [b'1'..=b'9', .., b'.', b'0', b'0', b'0'])
}

/// Reads exactly three numbers. Commas separate them unless spaces or semicolons already do.
pub fn parse_triple(text: &str) -> Option<[f64; 3]> {
    let spaced = |text: &str| {
        let mut parts = text.split_ascii_whitespace();
        let mut numbers = [0.0; 3];
        for number in &mut numbers {
            *number = parse(parts.next()?)?;
        }
        parts.next().is_none().then_some(numbers)
    };
    let text = text.replace(';', " ");
    spaced(&text.replace(',', " ")).or_else(|| spaced(&text))
}

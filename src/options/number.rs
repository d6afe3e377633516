//! Decimal numbers, read and written by hand: the standard library's routines would add over 10 kB.

use alloc::string::String;

/// Reads `-1.5`, `0,5`, `.5` or `1e3`.
pub fn decimal(text: &[u8]) -> Option<f64> {
    let (mantissa, exponent) = match text.iter().position(|&byte| byte | 0x20 == b'e') {
        Some(at) => (text.get(..at)?, plain(text.get(at + 1..)?).filter(|&(_, places)| places == 0)?.0),
        None => (text, 0.0),
    };
    let (digits, places) = plain(mantissa)?;
    let exponent = (exponent - f64::from(places)).clamp(-400.0, 400.0) as i32;
    // One division by an exact power of ten rounds as JavaScript does, for up to 15 digits.
    let power = (0..exponent.abs()).fold(1.0, |power, _| power * 10.0);
    Some(if exponent < 0 { digits / power } else { digits * power })
}

/// The signed digits as a whole number, and how many of them follow the point.
fn plain(text: &[u8]) -> Option<(f64, u32)> {
    let (sign, text) = match text {
        [b'-', rest @ ..] => (-1.0, rest),
        [b'+', rest @ ..] => (1.0, rest),
        _ => (1.0, text),
    };
    let (mut digits, mut places) = (None, None);
    for &byte in text {
        match byte {
            b'0'..=b'9' => {
                digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                places = places.map(|count| count + 1);
            }
            b'.' | b',' if places.is_none() => places = Some(0),
            _ => return None,
        }
    }
    Some((sign * digits?, places.unwrap_or(0)))
}

/// Whether `1,000` or `1.000` could be one or a thousand, depending on who typed it.
pub fn is_ambiguous(text: &[u8]) -> bool {
    matches!(text, [b'1'..=b'9', .., b',', _, _, _] | [b'1'..=b'9', .., b'.', b'0', b'0', b'0'])
}

/// Reads exactly three numbers. Commas separate them unless spaces or semicolons already do.
pub fn triple(text: &[u8]) -> Option<[f64; 3]> {
    let separated_by = |separators: &[u8]| {
        let mut parts = text
            .split(|byte| *byte <= b' ' || separators.iter().any(|separator| separator == byte))
            .filter(|part| !part.is_empty());
        let mut numbers = [0.0; 3];
        for number in &mut numbers {
            *number = decimal(parts.next()?)?;
        }
        parts.next().is_none().then_some(numbers)
    };
    separated_by(b";,").or_else(|| separated_by(b";"))
}

/// Appends a limit from the table, which has at most two decimals.
pub fn write(out: &mut String, number: f64) {
    if number < 0.0 {
        out.push('-');
    }
    let hundredths = (number.abs() * 100.0) as u64;
    write_whole(out, hundredths / 100);
    if !hundredths.is_multiple_of(100) {
        out.push('.');
        write_whole(out, hundredths / 10 % 10);
        write_whole(out, hundredths % 10);
    }
}

fn write_whole(out: &mut String, number: u64) {
    if number > 9 {
        write_whole(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

//! Which URLs a fire may link to. The scheme is found as the URL Standard finds it, so that no spelling
//! of `javascript:` passes for a relative URL.

use super::names::position;
use alloc::vec::Vec;

pub const SCHEMES: &str = "http https mailto tel ftp file";

pub fn is_allowed(url: &str) -> bool {
    let mut scheme = Vec::new();
    for byte in url.bytes().skip_while(|&byte| byte <= b' ') {
        match byte {
            b'\t' | b'\n' | b'\r' => {}
            b':' => return position(SCHEMES, &scheme).is_some(),
            b'+' | b'-' | b'.' => scheme.push(byte),
            _ if byte.is_ascii_alphanumeric() => scheme.push(byte),
            _ => break,
        }
    }
    true
}

//! Which URLs a fire may link to. The scheme is found as the URL Standard finds it, so that no spelling
//! of `javascript:` passes for a relative URL.

pub const SCHEMES: &[&str] = &["http", "https", "mailto", "tel", "ftp", "file"];

pub fn is_allowed(url: &str) -> bool {
    let mut scheme = Vec::new();
    for byte in url.bytes().skip_while(|&byte| byte <= b' ') {
        match byte {
            b'\t' | b'\n' | b'\r' => {}
            b':' => return SCHEMES.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(&scheme)),
            b'+' | b'-' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => scheme.push(byte),
            _ => break,
        }
    }
    true
}

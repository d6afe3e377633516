//! Which URLs a fire may link to. The scheme is found as the URL Standard finds it, so that no spelling
//! of `javascript:` passes for a relative URL.

pub const SCHEMES: &[&str] = &["http", "https", "mailto", "tel", "ftp", "file"];

pub fn is_allowed(url: &str) -> bool {
    let mut scheme = String::new();
    for letter in url.chars().skip_while(|&letter| letter <= ' ') {
        match letter {
            '\t' | '\n' | '\r' => {}
            ':' => return SCHEMES.contains(&scheme.as_str()),
            '+' | '-' | '.' | '0'..='9' | 'a'..='z' | 'A'..='Z' => scheme.push(letter.to_ascii_lowercase()),
            _ => break,
        }
    }
    true
}

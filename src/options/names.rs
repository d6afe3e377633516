//! Names match whatever their case, hyphens or underscores, and `colour` reads as `color`.

use super::table::{Row, TABLE};
use alloc::vec::Vec;

/// HTML's global attributes and Java's plumbing, in folded form. They are no mistake, so they get no warning.
const PASSED_OVER: &str = "id class style title lang dir hidden tabindex slot role part exportparts is \
    accesskey draggable translate spellcheck contenteditable inert nonce popover inputmode enterkeyhint \
    name width height align hspace vspace border type object classid standby src mayscript scriptable \
    pluginspage pluginurl permissions separatejvm centerimage initialfocus";
const PASSED_OVER_PREFIXES: &str =
    "on data aria item auto xml ng code java archive cab cache box progress classloader";

pub enum Match {
    Canonical(usize),
    Alias(usize),
    PassedOver,
    Unknown,
}

/// The words of one of the table's lists.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(list);
    // `str::split` would add the string searcher to the script.
    core::iter::from_fn(move || {
        let text = rest?;
        let end = text.bytes().position(|byte| byte == b' ').unwrap_or(text.len());
        rest = text.get(end + 1..);
        text.get(..end)
    })
}

/// The position of `word` in `list`, whatever its case.
pub fn position(list: &str, word: &[u8]) -> Option<usize> {
    words(list).position(|listed| listed.as_bytes().eq_ignore_ascii_case(word))
}

impl Row {
    pub fn name(&self) -> &'static str {
        words(self.names).next().unwrap_or_default()
    }
}

fn fold(name: &str) -> Vec<u8> {
    let mut folded = Vec::new();
    for byte in name.bytes().map(|byte| byte.to_ascii_lowercase()) {
        let is_filler = byte <= b' ' || byte == b'-' || byte == b'_';
        if !(is_filler || (byte == b'u' && folded.ends_with(b"colo"))) {
            folded.push(byte);
        }
    }
    folded
}

pub fn find(name: &str) -> Match {
    let folded = fold(name);
    for (index, row) in TABLE.iter().enumerate() {
        match position(row.names, &folded) {
            Some(0) => return Match::Canonical(index),
            Some(_) => return Match::Alias(index),
            None => {}
        }
    }
    // A prefix must not swallow a slip such as `autoplai`.
    let has_prefix = words(PASSED_OVER_PREFIXES).any(|prefix| folded.starts_with(prefix.as_bytes()));
    if position(PASSED_OVER, &folded).is_some() || (has_prefix && nearest(name).0 > 1) {
        Match::PassedOver
    } else {
        Match::Unknown
    }
}

/// The canonical name of the option that is fewest edits away, after that number of edits.
pub fn nearest(name: &str) -> (usize, &'static str) {
    let folded = fold(name);
    let mut best = (usize::MAX, "");
    for row in &TABLE {
        for known in words(row.names) {
            let distance = edit_distance(&folded, known.as_bytes());
            if distance < best.0 {
                best = (distance, row.name());
            }
        }
    }
    best
}

fn edit_distance(typed: &[u8], known: &[u8]) -> usize {
    const LONGEST: usize = 32;
    let mut costs: [usize; LONGEST] = core::array::from_fn(|index| index + 1);
    let mut cost = known.len();
    for (done, &letter) in typed.iter().take(LONGEST).enumerate() {
        let mut diagonal = done;
        cost = done + 1;
        for (above, wanted) in costs.iter_mut().zip(known) {
            let substitution = diagonal + usize::from(letter != wanted.to_ascii_lowercase());
            cost = substitution.min(cost.min(*above) + 1);
            diagonal = core::mem::replace(above, cost);
        }
    }
    cost
}

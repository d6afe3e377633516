//! Names match whatever their case, hyphens or underscores, and `colour` reads as `color`.

use super::table::Id;

/// HTML's global attributes and Java's plumbing, in folded form. They are no mistake, so they get no warning.
#[rustfmt::skip]
pub const IGNORED: &[&str] = &[
    "id", "class", "style", "title", "lang", "dir", "hidden", "tabindex", "slot", "role", "part", "exportparts",
    "is", "accesskey", "draggable", "translate", "spellcheck", "contenteditable", "inert", "nonce", "popover",
    "inputmode", "enterkeyhint", "name", "width", "height", "align", "hspace", "vspace", "border", "type",
    "object", "classid", "standby", "src", "mayscript", "scriptable", "pluginspage", "pluginurl", "permissions",
    "separatejvm", "centerimage", "initialfocus",
];
#[rustfmt::skip]
pub const IGNORED_PREFIXES: &[&str] = &[
    "on", "data", "aria", "item", "auto", "xml", "ng", "code", "java", "archive", "cab", "cache", "box",
    "progress", "classloader",
];

pub enum Match {
    Canonical(Id),
    Alias(Id),
    Ignored,
    /// `near` is the option that it may be a slip for.
    Unknown {
        near: Option<Id>,
    },
}

pub fn classify(name: &str) -> Match {
    let folded = fold(name);
    let is_named = |known: &&str| known.as_bytes().eq_ignore_ascii_case(&folded);
    for &id in Id::ALL {
        if is_named(&id.row().name) {
            return Match::Canonical(id);
        } else if id.row().aliases.iter().any(is_named) {
            return Match::Alias(id);
        }
    }
    if IGNORED.iter().any(is_named) {
        return Match::Ignored;
    }
    let (edits, nearest) = nearest(&folded);
    let has_prefix = IGNORED_PREFIXES.iter().any(|prefix| folded.starts_with(prefix.as_bytes()));
    // A prefix must not swallow a slip such as `autoplai`.
    if has_prefix && edits > 1 {
        Match::Ignored
    } else {
        Match::Unknown { near: (3 * edits <= folded.len() + 1).then_some(nearest) }
    }
}

/// The option that a name or an alias stands for.
pub fn find(name: &str) -> Option<Id> {
    match classify(name) {
        Match::Canonical(id) | Match::Alias(id) => Some(id),
        Match::Ignored | Match::Unknown { .. } => None,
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

/// How few edits make the name that of an option, and which option that is.
fn nearest(folded: &[u8]) -> (usize, Id) {
    let spellings = |id: Id| id.row().aliases.iter().chain([&id.row().name]).map(move |known| (*known, id));
    let all = Id::ALL.iter().flat_map(|&id| spellings(id));
    let distances = all.map(|(known, id)| (edit_distance(folded, known.as_bytes()), id));
    distances.min_by_key(|&(edits, _)| edits).unwrap_or((usize::MAX, Id::Effect))
}

fn edit_distance(typed: &[u8], known: &[u8]) -> usize {
    const LONGEST: usize = 32;
    let mut costs: [usize; LONGEST] = std::array::from_fn(|index| index + 1);
    let mut cost = known.len();
    for (done, &letter) in typed.iter().take(LONGEST).enumerate() {
        let mut diagonal = done;
        cost = done + 1;
        for (above, wanted) in costs.iter_mut().zip(known) {
            let substitution = diagonal + usize::from(letter != wanted.to_ascii_lowercase());
            cost = substitution.min(cost.min(*above) + 1);
            diagonal = std::mem::replace(above, cost);
        }
    }
    cost
}

//! Every message names the option, the value and what is accepted.

use super::names::{nearest, words};
use super::table::{Kind, Row};
use super::value::MAX_TEXT_LENGTH;
use super::{link, number};
use alloc::string::String;

/// Why a value was refused: JavaScript's `TypeError` or its `RangeError`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(Debug))]
#[repr(u32)]
pub enum Problem {
    Type,
    Range,
}

impl Kind {
    /// Completes "must be …".
    pub fn accepts(self) -> String {
        let mut out = String::from(match self {
            Kind::Whole(_) => "a whole number",
            Kind::Number(..) | Kind::Fraction(..) => "a number",
            Kind::Scale(..) => "auto or a number",
            Kind::Finite => "a finite number",
            Kind::Flag => "true or false (or yes/no, on/off, 1/0)",
            Kind::Choice(_) => "one of ",
            Kind::Color => "an opaque colour such as #ff8800, 255,136,0 or orange (no alpha, no var())",
            Kind::Thresholds => "three rising numbers",
            Kind::Text => "text of at most ",
            Kind::Link => "a relative URL or one that starts with ",
            Kind::Image => "a URL, the id of an <img>, or an <img>",
        });
        match (self, self.range()) {
            (Kind::Choice(list), _) => write_list(&mut out, list),
            (Kind::Link, _) => write_list(&mut out, link::SCHEMES),
            (Kind::Text, _) => {
                number::write(&mut out, MAX_TEXT_LENGTH as f64);
                out.push_str(" characters");
            }
            (Kind::Finite | Kind::Flag | Kind::Color, _) | (_, None) => {}
            (_, Some((min, max))) => {
                out.push_str(" from ");
                number::write(&mut out, min);
                out.push_str(" to ");
                number::write(&mut out, max);
            }
        }
        out
    }
}

impl Row {
    /// `shown` is the refused value as the page's author would know it.
    pub fn refusal(&self, shown: &str) -> String {
        join(&["particlefire: ", self.name(), " must be ", &self.kind.accepts(), "; got ", shown, "."])
    }
}

pub fn unknown_name(name: &str) -> String {
    join(&["particlefire: unknown option \"", name, "\". Did you mean \"", nearest(name).1, "\"?"])
}

pub fn join(parts: &[&str]) -> String {
    let mut out = String::new();
    for part in parts {
        out.push_str(part);
    }
    out
}

fn write_list(out: &mut String, list: &str) {
    for (index, word) in words(list).enumerate() {
        out.push_str(if index > 0 { ", " } else { "" });
        out.push_str(word);
    }
}

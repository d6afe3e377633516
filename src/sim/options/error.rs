//! Every message names the option, the value and what is accepted.

use super::link;
use super::parser::Parser;
use super::row::{Kind, MAX_CELLS, MAX_SIDE, MAX_TEXT_LENGTH, Row};

/// JavaScript's `TypeError` or its `RangeError`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ErrorKind {
    Type,
    Range,
}

#[derive(PartialEq, Debug)]
pub struct ValueError {
    pub kind: ErrorKind,
    pub message: String,
}

impl ValueError {
    /// `description` is the bad value as the page's author would know it.
    pub fn new(kind: ErrorKind, row: &Row, description: &str, parser: &Parser) -> Self {
        let has_all_effects = cfg!(all(feature = "flame", feature = "realistic", feature = "terrain"));
        let hint = if matches!(row.kind, Kind::Effect) && !has_all_effects {
            " Load particlefire.min.js for the other effects."
        } else {
            ""
        };
        Self {
            kind,
            message: format!("{} must be {}; got {description}.{hint}", row.name, row.kind.accepts(parser)),
        }
    }
}

impl Kind {
    /// Completes "must be …".
    pub fn accepts(self, parser: &Parser) -> String {
        let to_text = parser.decimals.to_text;
        let between =
            |what: &str, min: f64, max: f64| format!("{what} from {} to {}", to_text(min), to_text(max));
        let one_of = |words: &[&str]| format!("one of {}", words.join(", "));
        match self {
            Self::Whole(min, max) => between("a whole number", min.into(), max.into()),
            Self::Number(min, max) | Self::Fraction(min, max) => between("a number", min, max),
            Self::Scale(min, max) => between("auto or a number", min, max),
            Self::Finite => "a finite number".into(),
            Self::Flag => "true or false (or yes/no, on/off, 1/0)".into(),
            Self::Choice(words) => one_of(words),
            Self::Palette(words) => one_of(words) + ", or an opaque colour",
            Self::Effect => one_of(parser.effects),
            Self::Color => {
                "an opaque colour such as #ff8800, 255,136,0, orange or var(--name) (no alpha)".into()
            }
            Self::Thresholds => "three rising numbers".into(),
            Self::GridSize => format!(
                "columns and rows such as 80x50, each from 1 to {MAX_SIDE} and at most {MAX_CELLS} in all"
            ),
            Self::Text => format!("text of at most {MAX_TEXT_LENGTH} characters"),
            Self::Link => {
                format!("a relative URL or one that starts with {}", link::SCHEMES.join(", "))
            }
            Self::Image => "a URL, an <img> or <svg>, or its id".into(),
        }
    }
}

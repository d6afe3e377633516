//! Turns what a page wrote into a checked value.

use super::message::Problem;
use super::names::position;
use super::table::{Kind, Row};
use super::{color, link, number};

pub const MAX_TEXT_LENGTH: usize = 1000;
/// How `scale: 'auto'` is stored.
pub const AUTO_SCALE: f64 = 0.0;

/// Resolves a CSS colour to `0xRRGGBB` if it is one, and opaque.
pub type CssColors<'a> = &'a dyn Fn(&str) -> Option<u32>;

/// A value as the page gave it.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Null,
    Flag(bool),
    Number(f64),
    Text(&'a str),
    /// An array of numbers or strings, joined by spaces.
    List(&'a str),
    ImageElement,
    Other,
}

/// A checked value.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(Debug))]
pub enum Value<'a> {
    Default,
    /// Also a flag (0 or 1), a colour (`0xRRGGBB`) or a choice's position.
    Number(f64),
    Triple([f64; 3]),
    Text(&'a str),
    ImageElement,
}

impl Row {
    pub fn parse<'a>(&self, input: Input<'a>, css: CssColors) -> Result<Value<'a>, Problem> {
        let input = match input {
            Input::Text(text) => Input::Text(text.trim_ascii()),
            other => other,
        };
        let number = match (self.kind, input) {
            (_, Input::Null) | (Kind::Text | Kind::Link | Kind::Image, Input::Text("")) => {
                return Ok(Value::Default);
            }
            (Kind::Image, Input::ImageElement) => return Ok(Value::ImageElement),
            (Kind::Text, Input::Text(text)) if length(text) > MAX_TEXT_LENGTH => return Err(Problem::Range),
            (Kind::Link, Input::Text(url)) if !link::is_allowed(url) => None,
            (Kind::Text | Kind::Link | Kind::Image, Input::Text(text)) => return Ok(Value::Text(text)),
            (Kind::Thresholds, Input::Text(text) | Input::List(text)) => return thresholds(text),
            (Kind::Flag, Input::Flag(on)) => Some(f64::from(u8::from(on))),
            (Kind::Flag, Input::Text(text)) => self.flag(text),
            (Kind::Choice(list), Input::Text(word)) => {
                let index = position(list, word.as_bytes()).ok_or(Problem::Range)?;
                return Ok(Value::Number(index as f64));
            }
            (Kind::Color, Input::Text(text)) => {
                color::parse(text.as_bytes()).or_else(|| css(text)).map(f64::from)
            }
            (Kind::Scale(..), Input::Text(text)) if text.eq_ignore_ascii_case("auto") => {
                return Ok(Value::Number(AUTO_SCALE));
            }
            (_, Input::Text(text)) => self.number(text.as_bytes()),
            (_, Input::Number(number)) => Some(number),
            _ => None,
        };
        self.check_range(number.ok_or(Problem::Type)?)
    }

    pub fn default_value(&self) -> Value<'static> {
        if self.default.is_empty() {
            return Value::Default;
        }
        self.parse(Input::Text(self.default), &|_| None).unwrap_or(Value::Default)
    }

    /// Mere presence is `""` in HTML and the attribute's own name in XHTML.
    fn flag(&self, text: &str) -> Option<f64> {
        if text.is_empty() || text.eq_ignore_ascii_case(self.name()) {
            return Some(1.0);
        }
        position("false true no yes off on 0 1", text.as_bytes()).map(|index| (index % 2) as f64)
    }

    fn number(&self, text: &[u8]) -> Option<f64> {
        match (self.kind, text) {
            (Kind::Fraction(..), [digits @ .., b'%']) => Some(number::decimal(digits.trim_ascii())? / 100.0),
            (Kind::Whole(_) | Kind::Number(..), _) if number::is_ambiguous(text) => None,
            _ => number::decimal(text),
        }
    }

    fn check_range(&self, number: f64) -> Result<Value<'static>, Problem> {
        let (min, max) = self.kind.range().ok_or(Problem::Type)?;
        let must_be_whole = matches!(self.kind, Kind::Whole(_) | Kind::Flag | Kind::Color);
        if (min..=max).contains(&number) && (!must_be_whole || f64::from(number as u32) == number) {
            // Adding zero turns -0 into 0.
            Ok(Value::Number(number + 0.0))
        } else {
            Err(Problem::Range)
        }
    }
}

impl Kind {
    /// The least and the greatest value, for the kinds that take a number.
    pub fn range(self) -> Option<(f64, f64)> {
        Some(match self {
            Kind::Whole(max) => (0.0, max.into()),
            Kind::Number(min, max) | Kind::Fraction(min, max) | Kind::Scale(min, max) => {
                (min.into(), max.into())
            }
            Kind::Finite => (f64::MIN, f64::MAX),
            Kind::Flag => (0.0, 1.0),
            Kind::Color => (0.0, 0xff_ffff.into()),
            _ => return None,
        })
    }
}

/// Counts characters by their first bytes; `chars().count()` is a large routine.
fn length(text: &str) -> usize {
    text.bytes().filter(|byte| byte & 0xc0 != 0x80).count()
}

fn thresholds(text: &str) -> Result<Value<'static>, Problem> {
    let [low, middle, high] = number::triple(text.as_bytes()).ok_or(Problem::Type)?;
    let is_rising = f64::MIN < low && low < middle && middle < high && high < f64::MAX;
    if is_rising { Ok(Value::Triple([low, middle, high])) } else { Err(Problem::Range) }
}

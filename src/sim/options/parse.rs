//! Turns what a page wrote into a checked value.

use super::decimal::{self, Decimals};
use super::error::ErrorKind;
use super::parser::Parser;
use super::row::{AUTO, Kind, MAX_TEXT_LENGTH, Row, Value};
use super::{color, link};

pub const ON_WORDS: &[&str] = &["true", "yes", "on", "1"];
pub const OFF_WORDS: &[&str] = &["false", "no", "off", "0"];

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

impl Row {
    /// `None` asks for the default.
    pub fn parse(&self, input: Input, parser: &Parser) -> Result<Option<Value>, ErrorKind> {
        let value = match (self.kind, input) {
            (_, Input::Null) => return Ok(None),
            (Kind::Text | Kind::Link | Kind::Image, Input::Text(text)) if text.trim_ascii().is_empty() => {
                return Ok(None);
            }
            (_, Input::Text(text)) => self.parse_text(text.trim_ascii(), parser)?,
            (_, Input::Number(number)) => self.check_number(number)?,
            (Kind::Flag, Input::Flag(is_on)) => Value::Flag(is_on),
            (Kind::Thresholds, Input::List(text)) => parse_thresholds(text, parser.decimals)?,
            (Kind::GridSize, Input::List(text)) => parse_grid_size(text, parser.decimals)?,
            (Kind::Image, Input::ImageElement) => Value::ImageElement,
            _ => return Err(ErrorKind::Type),
        };
        Ok(Some(value))
    }

    fn parse_text(&self, text: &str, &Parser { effects, decimals }: &Parser) -> Result<Value, ErrorKind> {
        let choose = |words: &[&'static str]| find_word(words, text).map(Value::Word).ok_or(ErrorKind::Range);
        let number = |number: Option<f64>| self.check_number(number.ok_or(ErrorKind::Type)?);
        match self.kind {
            Kind::Text if text.chars().count() > MAX_TEXT_LENGTH => Err(ErrorKind::Range),
            Kind::Link if !link::is_allowed(text) => Err(ErrorKind::Type),
            Kind::Text | Kind::Link | Kind::Image => Ok(Value::Text(text.into())),
            Kind::Choice(words) => choose(words),
            Kind::Effect => choose(effects),
            Kind::Flag => self.parse_flag(text).map(Value::Flag).ok_or(ErrorKind::Type),
            Kind::Color | Kind::Palette(_) if color::has_variable(text) => {
                Ok(Value::CssVariable(text.into()))
            }
            Kind::Palette(words) => color::parse(text, decimals).map(Value::Color).map_or(choose(words), Ok),
            Kind::Color => color::parse(text, decimals).map(Value::Color).ok_or(ErrorKind::Type),
            Kind::Thresholds => parse_thresholds(text, decimals),
            Kind::GridSize => parse_grid_size(text, decimals),
            Kind::Scale(..) if text.eq_ignore_ascii_case(AUTO) => Ok(Value::Word(AUTO)),
            Kind::Fraction(..) => number(match text.strip_suffix('%') {
                Some(digits) => decimals.parse(digits.trim_ascii()).map(|percent| percent / 100.0),
                None => decimals.parse(text),
            }),
            Kind::Whole(..) | Kind::Number(..) if decimal::is_ambiguous(text) => Err(ErrorKind::Type),
            Kind::Whole(..) | Kind::Number(..) | Kind::Scale(..) | Kind::Finite => {
                number(decimals.parse(text))
            }
        }
    }

    fn parse_flag(&self, text: &str) -> Option<bool> {
        // Mere presence is an empty string in HTML, and the attribute's own name in XHTML.
        if text.is_empty() || text.eq_ignore_ascii_case(self.name) || find_word(ON_WORDS, text).is_some() {
            Some(true)
        } else {
            find_word(OFF_WORDS, text).map(|_| false)
        }
    }

    pub fn check_number(&self, number: f64) -> Result<Value, ErrorKind> {
        let (min, max) = self.kind.range().ok_or(ErrorKind::Type)?;
        let must_be_whole =
            matches!(self.kind, Kind::Whole(..) | Kind::Flag | Kind::Color | Kind::Palette(_));
        if !(min..=max).contains(&number) || (must_be_whole && number.fract() != 0.0) {
            return Err(ErrorKind::Range);
        }
        Ok(match self.kind {
            Kind::Flag => Value::Flag(number != 0.0),
            Kind::Color | Kind::Palette(_) => Value::Color(number as u32),
            // Adding zero turns -0 into 0.
            _ => Value::Number(number + 0.0),
        })
    }
}

fn find_word(words: &[&'static str], text: &str) -> Option<&'static str> {
    words.iter().copied().find(|word| word.eq_ignore_ascii_case(text))
}

fn parse_thresholds(text: &str, decimals: Decimals) -> Result<Value, ErrorKind> {
    Value::rising(decimals.parse_triple(text).ok_or(ErrorKind::Type)?).ok_or(ErrorKind::Range)
}

/// Reads `80 50`, `80x50`, `80, 50` or `[80, 50]`.
fn parse_grid_size(text: &str, decimals: Decimals) -> Result<Value, ErrorKind> {
    let parts = text.split(|letter: char| letter.is_whitespace() || "xX×*,;[]".contains(letter));
    let read = |part| decimals.parse(part).filter(|_| !decimal::is_ambiguous(part));
    let sides: Option<Vec<_>> = parts.filter(|part| !part.is_empty()).map(read).collect();
    let &[columns, rows] = sides.as_deref().unwrap_or_default() else { return Err(ErrorKind::Type) };
    Value::grid_size(columns, rows).ok_or(ErrorKind::Range)
}

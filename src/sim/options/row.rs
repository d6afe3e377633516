//! What a row of the option table is made of.

/// The word that a [`Kind::Scale`] takes besides numbers.
pub const AUTO: &str = "auto";
/// The most cells or pixels along a side, and in all.
pub const MAX_SIDE: usize = 16_384;
pub const MAX_CELLS: usize = 16_777_216;
pub const MAX_TEXT_LENGTH: usize = 1000;

pub struct Row {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    /// `None` if the option can be absent, or if its default depends on the effect or the box.
    pub default: Option<Value>,
    pub invalidates: Invalidates,
    pub group: Group,
    /// The names of the calls that the option is for, or `None` if it is for all.
    pub calls: Option<&'static [&'static str]>,
}

/// Which effects an option is for. Each effect lists the groups that it reads.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Group {
    /// Every effect reads these without listing them.
    Common,
    /// For flames that rise from a source.
    Flames,
    /// For flames that ride simulated air.
    Air,
    Particles,
    Scatter,
    Spots,
    Map,
    /// No effect reads these. They say what a burn does to its element, which works without the wasm.
    Element,
}

/// What an option accepts.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Whole(u32, u32),
    Number(f64, f64),
    /// A number that may also be written as a percentage.
    Fraction(f64, f64),
    /// A number, or [`AUTO`].
    Scale(f64, f64),
    /// Any finite number.
    Finite,
    Flag,
    Choice(&'static [&'static str]),
    /// The name of an effect. The effects read options, so their names are handed to the parser.
    Effect,
    Color,
    /// One of these words, or a colour.
    Palette(&'static [&'static str]),
    Thresholds,
    /// Columns and rows.
    GridSize,
    Text,
    Link,
    Image,
}

/// A checked value.
#[derive(Clone, PartialEq, Debug)]
pub enum Value {
    Flag(bool),
    Number(f64),
    /// `0xRRGGBB`.
    Color(u32),
    /// A colour with `var()` in it, which only the page can resolve.
    CssVariable(Box<str>),
    Word(&'static str),
    Pair([u16; 2]),
    Triple([f64; 3]),
    Text(Box<str>),
    /// The element itself stays in JavaScript, so that wasm memory never keeps a removed node alive.
    ImageElement,
}

/// What must be made anew when an option changes. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Invalidates {
    /// The option is read afresh on every step, so it is cheap to set on every frame.
    Nothing,
    /// What stands around the canvas: text, images, the link, listeners and the play state.
    Page,
    /// Every pixel.
    Picture,
    /// The fire itself, which starts again.
    Simulation,
}

impl Value {
    /// Three numbers, if they are finite and each is greater than the one before.
    pub fn rising([low, middle, high]: [f64; 3]) -> Option<Self> {
        let is_rising = low.is_finite() && low < middle && middle < high && high.is_finite();
        is_rising.then_some(Self::Triple([low, middle, high]))
    }

    /// Columns and rows, if they are whole numbers within the limits.
    pub fn grid_size(columns: f64, rows: f64) -> Option<Self> {
        let fits = |side: f64| side.fract() == 0.0 && (1.0..=MAX_SIDE as f64).contains(&side);
        let is_allowed = fits(columns) && fits(rows) && columns * rows <= MAX_CELLS as f64;
        is_allowed.then_some(Self::Pair([columns as u16, rows as u16]))
    }
}

impl Row {
    pub fn is_for_call(&self, name: &str) -> bool {
        self.calls.is_none_or(|calls| calls.contains(&name))
    }
}

impl Kind {
    /// Whether this text may be a CSS colour. A palette's name is none, though `gold` and `violet` are also colours.
    pub fn takes_color(self, text: &str) -> bool {
        match self {
            Self::Palette(names) => !names.iter().any(|name| name.eq_ignore_ascii_case(text)),
            _ => matches!(self, Self::Color),
        }
    }

    /// The least and the greatest value, for the kinds that take a number.
    pub fn range(self) -> Option<(f64, f64)> {
        match self {
            Self::Whole(min, max) => Some((min.into(), max.into())),
            Self::Number(min, max) | Self::Fraction(min, max) | Self::Scale(min, max) => Some((min, max)),
            Self::Finite => Some((f64::MIN, f64::MAX)),
            Self::Flag => Some((0.0, 1.0)),
            Self::Color | Self::Palette(_) => Some((0.0, 0xff_ffff.into())),
            Self::Choice(_)
            | Self::Effect
            | Self::Thresholds
            | Self::GridSize
            | Self::Text
            | Self::Link
            | Self::Image => None,
        }
    }
}

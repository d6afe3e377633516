//! From heat to colour: 128 entries through five stops, or through an effect's own list of colours.

use super::brand;
use super::rgba::Rgba;
use crate::math::{ease, lerp};
use crate::options::{AUTO, Id, Options, Value};

/// Heat runs from 0 to this, and a palette has a colour for each value.
pub const HOTTEST: u8 = 127;

/// Five colours as `0xRRGGBB`, cold to hot, for entries 0, 32, 64, 96 and 127.
pub type Stops = [u32; 5];

const STOP_OPTIONS: [Id; 5] = [Id::BackColor, Id::LowColor, Id::MidColor, Id::UpColor, Id::EndColor];

/// The stops for each value of the `palette` option.
pub const NAMED: &[(&str, Stops)] = &[
    ("fire", [0x000000, 0x8f1200, 0xff6a00, 0xffc62e, 0xfff7d6]),
    // DOOM's own colours turn olive when they are blended, so these are only like them.
    ("doom", [0x070707, 0x8f2707, 0xdf5707, 0xefb02f, 0xffffff]),
    ("ice", [0x000000, 0x0a2f7a, 0x1f9bf0, 0x8fe6ff, 0xf4feff]),
    ("toxic", [0x000000, 0x0b4d0a, 0x3cc414, 0xbdf52a, 0xf8ffd6]),
    ("gas", [0x000000, 0x10108c, 0x1f4dff, 0x38b6ff, 0xd2f8ff]),
    ("violet", [0x000000, 0x36097a, 0x9422f0, 0xe87dff, 0xffeeff]),
    ("gold", [0x000000, 0x663000, 0xe69500, 0xffdb4d, 0xfffce8]),
    ("rose", [0x000000, 0x7a0526, 0xf51f52, 0xff9470, 0xfff0dc]),
];

/// The heats whose colours show well on a light page.
const VIVID_HEATS: (f32, f32) = (52.0, 123.0);

/// How an effect reads the `palette` option and the colour stops.
#[derive(Clone, Copy)]
pub enum PaletteRule {
    FiveStops,
    /// Once there is a `midColor`, the second and the fourth stop default to blends of their neighbours.
    ThreeStops,
    /// As five stops, except that one palette is a list of the effect's own colours until the page gives a stop.
    Exact(&'static ExactPalette),
}

#[derive(PartialEq)]
pub struct ExactPalette {
    /// The value of the `palette` option that it takes the place of.
    pub name: &'static str,
    /// From cold to hot.
    pub colors: &'static [u32],
    pub stops: Stops,
    /// As [`VIVID_HEATS`].
    pub vivid_heats: (f32, f32),
}

impl PaletteRule {
    /// The stops that leave nothing of the palette to be seen, if the page gives them all.
    pub fn deciding_stops(self) -> &'static [Id] {
        match self {
            Self::ThreeStops => &[Id::MidColor, Id::EndColor],
            Self::FiveStops | Self::Exact(_) => &STOP_OPTIONS[1..],
        }
    }

    fn exact(self, options: &Options) -> Option<&'static ExactPalette> {
        match self {
            Self::Exact(exact) if exact.name == options.word(Id::Palette) => Some(exact),
            _ => None,
        }
    }
}

pub const OPAQUE: u32 = 0xff00_0000;

/// Everything that decides a palette.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Colors {
    pub stops: Stops,
    /// Takes the place of the stops.
    pub exact: Option<&'static ExactPalette>,
    pub is_transparent: bool,
    /// Whether what lies behind the flames is dark: the page, or else the coldest stop.
    pub is_on_dark: bool,
    /// Whether there are light parts behind them too.
    pub is_on_both: bool,
}

/// Pixels by heat. Twice as long as heat can be, so that looking a byte up needs no bounds check.
pub struct Palette([u32; 256]);

impl Default for Palette {
    fn default() -> Self {
        Self([0; 256])
    }
}

impl Palette {
    pub fn fill(&mut self, colors: &Colors) {
        for (heat, pixel) in (0..u32::from(HOTTEST) + 1).zip(&mut self.0) {
            *pixel = if colors.is_transparent { colors.see_through(heat) } else { to_pixel(colors.at(heat)) };
        }
    }

    #[inline(always)]
    pub fn color(&self, heat: u8) -> u32 {
        self.0[usize::from(heat)]
    }
}

/// Makes each stop default to the palette's.
pub fn suggest_stops(options: &mut Options, rule: PaletteRule) {
    let stops = match (options.value(Id::Palette), rule.exact(options)) {
        (Some(&Value::Color(color)), _) => brand::stops_from(color),
        (_, Some(exact)) => exact.stops,
        _ => NAMED.iter().find(|(name, _)| *name == options.word(Id::Palette)).unwrap_or(&NAMED[0]).1,
    };
    let has_three = matches!(rule, PaletteRule::ThreeStops) && options.value(Id::MidColor).is_some();
    for (&id, &color) in STOP_OPTIONS.iter().zip(&stops) {
        if !(has_three && matches!(id, Id::LowColor | Id::UpColor)) {
            options.suggest(id, Value::Color(color));
        }
    }
    let middle = options.color(Id::MidColor);
    options.suggest(Id::LowColor, Value::Color(blend(options.color(Id::BackColor), middle, 0.5)));
    options.suggest(Id::UpColor, Value::Color(blend(middle, options.color(Id::EndColor), 0.5)));
}

impl Colors {
    pub fn of(options: &Options, rule: PaletteRule) -> Self {
        let has_own_stops = STOP_OPTIONS.iter().any(|&id| options.given(id).is_some());
        let is_transparent = options.flag(Id::Transparent);
        let is_on_dark = match options.word(Id::Backdrop) {
            _ if !is_transparent => Rgba::new(options.color(Id::BackColor), 1.0).lightness() < 0.5,
            AUTO => options.theme.is_dark,
            backdrop => backdrop != "light",
        };
        Self {
            is_on_dark,
            is_on_both: is_transparent
                && match options.word(Id::Backdrop) {
                    AUTO => options.theme.is_mixed,
                    backdrop => backdrop == "mixed",
                },
            stops: STOP_OPTIONS.map(|id| options.color(id)),
            exact: rule.exact(options).filter(|_| !has_own_stops),
            is_transparent,
        }
    }

    fn at(&self, heat: u32) -> u32 {
        if let Some(ExactPalette { colors, .. }) = self.exact {
            return colors[(heat as usize * colors.len() / 128).min(colors.len() - 1)];
        }
        let segment = (heat as usize / 32).min(3);
        let length = if segment == 3 { 31.0 } else { 32.0 };
        blend(self.stops[segment], self.stops[segment + 1], (heat % 32) as f32 / length)
    }

    /// The colour this fraction of the way from black through the upper four stops.
    pub fn between_stops(&self, fraction: f32) -> u32 {
        let segment = ((fraction * 4.0) as usize).min(3);
        let from = if segment == 0 { 0 } else { self.stops[segment] };
        blend(from, self.stops[segment + 1], fraction * 4.0 - segment as f32)
    }

    /// For a dark background: the colour at this fraction, made as see-through as black would let it be.
    pub fn glowing(&self, fraction: f32) -> Rgba {
        Rgba::of_light(self.between_stops(fraction))
    }

    /// The pixel of a transparent fire. On a light page dark colours leave a sooty fringe, thin red turns pink and
    /// white vanishes. So there only the palette's vivid middle is used, and alpha does the fading.
    fn see_through(&self, heat: u32) -> u32 {
        if self.is_on_dark {
            return self.glowing(heat as f32 / f32::from(HOTTEST)).to_pixel();
        }
        let (coolest, hottest) = self.exact.map_or(VIVID_HEATS, |exact| exact.vivid_heats);
        let fraction = heat as f32 / f32::from(HOTTEST);
        let color = self.at(lerp(coolest, hottest, fraction * (0.25 + 0.75 * fraction)) as u32);
        let alpha = (ease((heat as f32 - 4.0) / 44.0) * 255.0) as u32;
        if alpha == 0 { 0 } else { (to_pixel(color) & !OPAQUE) | (alpha << 24) }
    }
}

/// `0xRRGGBB` as an opaque pixel.
pub const fn to_pixel(color: u32) -> u32 {
    (color.swap_bytes() >> 8) | OPAQUE
}

/// Mixes two colours or two pixels, channel by channel.
pub fn blend(from: u32, to: u32, fraction: f32) -> u32 {
    (0..4).fold(0, |mixed, channel| {
        let part = |color: u32| f32::from((color >> (channel * 8)) as u8);
        mixed | (((lerp(part(from), part(to), fraction) + 0.5) as u32) << (channel * 8))
    })
}

//! The only source of option names, aliases, ranges and defaults. The TypeScript types, the reference
//! and the playground's controls are generated from it by `npm run generate`.

use super::row::{Invalidates, Kind, Row, Value};

pub const MAX_PARTICLES: u32 = 1_000_000;

macro_rules! options {
    ($(
        $(#[doc = $doc:literal])+
        $id:ident: $name:literal $(| $alias:literal)*, $kind:expr, $default:expr, $invalidates:ident;
    )+) => {
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum Id { $($(#[doc = $doc])+ $id),+ }

        impl Id {
            pub const ALL: &[Self] = &[$(Self::$id),+];

            /// The option's line in the manual.
            pub fn description(self) -> &'static str {
                [$(concat!($($doc),+)),+][self as usize].trim()
            }
        }

        const ROWS: &[Row] = {
            use Kind::*;
            &[$(Row {
                name: $name,
                aliases: &[$($alias),*],
                kind: $kind,
                default: $default,
                invalidates: Invalidates::$invalidates,
            }),+]
        };
    };
}

impl Id {
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }
}

const fn number(number: f64) -> Option<Value> {
    Some(Value::Number(number))
}

const fn flag(is_on: bool) -> Option<Value> {
    Some(Value::Flag(is_on))
}

const fn word(word: &'static str) -> Option<Value> {
    Some(Value::Word(word))
}

// Each row gives the name and any aliases, what the option takes, its default, and what a change invalidates.
// An option applies to the effects that list it, or to all if none does.
options! {
    /// What burns. `FireCanvas.attach` defaults to `flame`.
    Effect: "effect", Effect, word("particles"), Simulation;
    /// The colours. The `doom` effect defaults to `doom`.
    Palette: "palette", Choice(&["fire", "doom", "ice", "toxic", "gas", "violet", "gold", "rose"]),
        word("fire"), Picture;
    /// About the share of the available height that the flames reach.
    Intensity: "intensity", Fraction(0.0, 1.0), number(0.7), Nothing;
    /// Leans the flames left (negative) or right. On terrain, 1 is 10 m/s.
    Wind: "wind", Fraction(-1.0, 1.0), number(0.0), Nothing;
    /// What burns where there is no `text`, `fuel` or attached element: the bottom `edge`; the same but `wide`,
    /// running into both sides; one flame at a `point`; or `none`, which leaves only the pointer and `ignite`.
    Source: "source", Choice(&["edge", "wide", "point", "none"]), word("edge"), Page;
    /// When off, starts dark. Changing it is `extinguish()` or `relight()`.
    Lit: "lit", Flag, flag(true), Page;
    /// The height of an attached fire's flames, in CSS pixels. By default it follows the element's size, within the
    /// room to the top of the page.
    Reach: "reach", Number(4.0, 2000.0), None, Page;
    /// The width of a `burst` or a `trail`, in CSS pixels. Their defaults are 160 and 32.
    Size: "size", Number(4.0, 2000.0), None, Page;
    /// Where a `burn` or a `reveal` starts. They also take a point of the viewport as `{ x, y }`, such as a click.
    From: "from", Choice(&["bottom", "top", "left", "right", "center", "edges"]), word("bottom"), Nothing;
    /// The milliseconds that a `burn` or a `reveal` takes. By default it follows the element's size.
    Duration: "duration", Number(0.0, 60_000.0), None, Nothing;
    /// From a candle at 0 to a bonfire at 1.
    Turbulence: "turbulence", Fraction(0.0, 1.0), number(0.7), Nothing;
    /// How strongly the flames light what is near them.
    Glow: "glow", Fraction(0.0, 1.0), number(0.5), Nothing;
    /// How many sparks fly.
    Sparks: "sparks", Fraction(0.0, 1.0), number(0.5), Nothing;
    /// How thick the smoke is.
    Smoke: "smoke", Fraction(0.0, 1.0), number(0.25), Nothing;
    /// Where positive `wind` blows to, in degrees clockwise from up.
    WindDirection: "windDirection", Number(-360.0, 360.0), number(90.0), Nothing;
    /// How many particles burn. Defaults to 512 per 100 columns.
    Particles: "particles", Whole(MAX_PARTICLES), None, Nothing;
    /// How far particles sway, in cells. At 0 they rise straight.
    Sinus: "sinus", Number(0.0, 1000.0), number(16.0), Nothing;
    /// Particles added or removed per wheel line; 0 leaves the wheel to the page.
    /// Defaults to 16 on a fixed-size canvas and to 0 elsewhere, applets included.
    ScrollStep: "scrollStep", Whole(MAX_PARTICLES), None, Page;
    /// Runs the shift filter over the DOOM fire, for soft flames.
    Filter: "filter", Flag, flag(false), Nothing;
    /// How fast the flames cool: more gives shorter ones.
    Cool: "cool", Number(0.0, 16.0), number(1.0), Nothing;
    /// How many cells of the source turn hot in a step. Defaults to one in 16 columns.
    Spots: "spots", Whole(16_384), None, Nothing;
    /// How many cells of the source turn cold in a step. Defaults to one in 8 columns.
    Clears: "clears", Whole(16_384), None, Nothing;
    /// Heat fades to see-through instead of to `backColor`. On by default for `FireCanvas.attach`.
    Transparent: "transparent", Flag, flag(false), Picture;
    /// What a transparent fire lies over. On dark it keeps the palette's deep colours. `auto` reads the page.
    Backdrop: "backdrop", Choice(&["auto", "dark", "light"]), word("auto"), Picture;
    /// The coldest of the five colour stops. Each stop defaults to the palette's.
    BackColor: "backColor" | "backgroundColor" | "bgColor", Color, None, Picture;
    /// The second colour stop.
    LowColor: "lowColor", Color, None, Picture;
    /// The middle colour stop.
    MidColor: "midColor", Color, None, Picture;
    /// The fourth colour stop.
    UpColor: "upColor", Color, None, Picture;
    /// The hottest colour stop.
    EndColor: "endColor", Color, None, Picture;
    /// Burns this text, fitted to the box, in place of the bottom edge. A line break starts a new line.
    Text: "text", Text, None, Page;
    /// A CSS font family, or a `font` shorthand whose size is ignored. Defaults to a bold sans-serif.
    Font: "font", Text, None, Page;
    /// The colour of `text`. Defaults to charcoal.
    TextColor: "textColor", Color, None, Page;
    /// Shows this image and burns its opaque parts in place of the bottom edge, unless there is `text`.
    Fuel: "fuel", Image, None, Page;
    /// Tiles per noise unit: larger values give larger lakes and woods.
    NoiseScale: "noiseScale", Number(2.0, 1000.0), number(16.0), Simulation;
    /// Multiplies the noise: larger values give more water and more trees.
    Contrast: "contrast", Fraction(0.0, 10.0), number(2.0), Simulation;
    /// The noise values at which water turns to grass, grass to shrub and shrub to tree.
    Thresholds: "thresholds", Thresholds, Some(Value::Triple([-0.5, 0.0, 0.5])), Simulation;
    /// `noise` shows the raw values in grey, for tuning.
    View: "view", Choice(&["tiles", "noise"]), word("tiles"), Picture;
    /// A strip of seven square sprites in `tiles()` order, in place of the built-in ones.
    Tileset: "tileset", Image, None, Page;
    /// The same seed, size and `step` calls give the same fire. Defaults to a random one.
    Seed: "seed", Whole(u32::MAX), None, Simulation;
    /// Multiplies time.
    Speed: "speed", Fraction(0.0, 10.0), number(1.0), Nothing;
    /// The most draws a second. It does not change the speed.
    Fps: "fps", Number(1.0, 240.0), number(60.0), Nothing;
    /// CSS pixels per cell. Defaults to 8 for terrain; otherwise a canvas with `width` and `height`
    /// attributes has exactly that grid, and any other uses `auto`.
    Scale: "scale", Scale(0.25, 256.0), None, Page;
    /// Interpolates when scaled, instead of showing crisp cells. Off by default for `doom` and `terrain`.
    Smooth: "smooth", Flag, flag(true), Page;
    /// The pointer paints fire.
    Mouse: "mouse", Flag, flag(true), Page;
    /// When off, shows a first frame and waits for `start()` or `step()`.
    Autoplay: "autoplay", Flag, flag(true), Page;
    /// What `prefers-reduced-motion` does: hold a still frame, or nothing.
    ReducedMotion: "reducedMotion", Choice(&["still", "ignore"]), word("still"), Page;
    /// An image over the fire, centred and shrunk to fit.
    Image: "image", Image, None, Page;
    /// Takes the place of `image` on hover or focus.
    Image2: "image2", Image, None, Page;
    /// Makes the fire a link.
    Link: "link" | "url" | "href", Link, None, Page;
    /// The window or frame that `link` opens in.
    TargetWindow: "targetWindow" | "target", Text, word("_self"), Page;
    /// The accessible name. With no label, text or link the fire is decorative.
    Label: "label" | "alt", Text, None, Page;
}

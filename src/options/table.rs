//! The only source of option names, aliases, ranges and defaults. The TypeScript types, the reference
//! and the playground's controls are generated from it by `npm run generate`.

pub const MAX_PARTICLES: u32 = 1_000_000;

/// What an option accepts.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A whole number from 0 to this.
    Whole(u32),
    Number(f32, f32),
    /// A number that may also be written as a percentage.
    Fraction(f32, f32),
    /// A number, or `auto`.
    Scale(f32, f32),
    /// Any finite number.
    Finite,
    Flag,
    /// One of these words. The value is the word's position.
    Choice(&'static str),
    Color,
    Thresholds,
    Text,
    Link,
    Image,
}

pub struct Row {
    /// The canonical name, then any aliases, separated by spaces.
    pub names: &'static str,
    pub kind: Kind,
    /// As a page would write it. Empty when there is none or `sim::Settings` derives it.
    pub default: &'static str,
}

/// What the generators need beyond a [`Row`]. None of it is shipped.
#[cfg(not(target_arch = "wasm32"))]
pub struct ManualEntry {
    /// The effects that the option applies to, separated by spaces.
    pub effects: &'static str,
    pub description: &'static str,
}

macro_rules! options {
    ($($(#[doc = $doc:literal])+ $id:ident: $names:literal, $kind:expr, $default:literal, $effects:expr;)+) => {
        /// An option's position in [`TABLE`].
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Id { $($(#[doc = $doc])+ $id),+ }

        pub const COUNT: usize = [$(Id::$id),+].len();

        pub static TABLE: [Row; COUNT] = {
            use Kind::*;
            [$(Row { names: $names, kind: $kind, default: $default }),+]
        };

        #[cfg(not(target_arch = "wasm32"))]
        pub static MANUAL: [ManualEntry; COUNT] = {
            const FIRES: &str = "particles doom flame";
            const ALL: &str = "particles doom flame terrain";
            [$(ManualEntry { effects: $effects, description: concat!($($doc),+) }),+]
        };
    };
}

options! {
    /// What burns. `FireCanvas.attach` defaults to `flame`.
    Effect: "effect", Choice("particles doom flame terrain"), "particles", ALL;
    /// The colours. The `doom` effect defaults to `doom`.
    Palette: "palette", Choice("fire doom ice toxic gas violet gold rose"), "fire", ALL;
    /// About the share of the available height that the flames reach.
    Intensity: "intensity", Fraction(0.0, 1.0), "0.7", FIRES;
    /// Leans the flames left (negative) or right. On terrain, 1 is 10 m/s.
    Wind: "wind", Fraction(-1.0, 1.0), "0", ALL;
    /// Where positive `wind` blows to, in degrees clockwise from up.
    WindDirection: "windDirection", Number(-360.0, 360.0), "90", "terrain";
    /// How many particles burn. Defaults to 512 per 100 columns.
    Particles: "particles", Whole(MAX_PARTICLES), "", "particles";
    /// How far particles sway, in cells. At 0 they rise straight.
    Sinus: "sinus", Number(0.0, 1000.0), "16", "particles";
    /// Particles added or removed per wheel line; 0 leaves the wheel to the page.
    /// Defaults to 16 on a fixed-size canvas and to 0 elsewhere, applets included.
    ScrollStep: "scrollStep", Whole(MAX_PARTICLES), "", "particles";
    /// Runs the shift filter over the DOOM fire, for soft flames.
    Filter: "filter", Flag, "off", "doom";
    /// Heat fades to see-through instead of to `backColor`. On by default for `FireCanvas.attach`.
    Transparent: "transparent", Flag, "off", FIRES;
    /// The coldest of the five colour stops. Each stop defaults to the palette's.
    BackColor: "backColor backgroundColor bgColor", Color, "", FIRES;
    /// The second colour stop.
    LowColor: "lowColor", Color, "", ALL;
    /// The middle colour stop.
    MidColor: "midColor", Color, "", ALL;
    /// The fourth colour stop.
    UpColor: "upColor", Color, "", ALL;
    /// The hottest colour stop.
    EndColor: "endColor", Color, "", ALL;
    /// Burns this text, fitted to the box, in place of the bottom edge. A line break starts a new line.
    Text: "text", Text, "", FIRES;
    /// A CSS font family, or a `font` shorthand whose size is ignored. Defaults to a bold sans-serif.
    Font: "font", Text, "", FIRES;
    /// The colour of `text`. Defaults to charcoal.
    TextColor: "textColor", Color, "", FIRES;
    /// Shows this image and burns its opaque parts in place of the bottom edge, unless there is `text`.
    Fuel: "fuel", Image, "", FIRES;
    /// Tiles per noise unit: larger values give larger lakes and woods.
    NoiseScale: "noiseScale", Number(2.0, 1000.0), "16", "terrain";
    /// Multiplies the noise: larger values give more water and more trees.
    Contrast: "contrast", Fraction(0.0, 10.0), "2", "terrain";
    /// The noise values at which water turns to grass, grass to shrub and shrub to tree.
    Thresholds: "thresholds", Thresholds, "-0.5 0 0.5", "terrain";
    /// `noise` shows the raw values in grey, for tuning.
    View: "view", Choice("tiles noise"), "tiles", "terrain";
    /// A strip of seven square sprites in `tiles()` order, in place of the built-in ones.
    Tileset: "tileset", Image, "", "terrain";
    /// The same seed, size and `step` calls give the same fire. Defaults to a random one.
    Seed: "seed", Whole(u32::MAX), "", ALL;
    /// Multiplies time.
    Speed: "speed", Fraction(0.0, 10.0), "1", ALL;
    /// The most draws a second. It does not change the speed.
    Fps: "fps", Number(1.0, 240.0), "60", ALL;
    /// CSS pixels per cell. Defaults to 8 for terrain; otherwise a canvas with `width` and `height`
    /// attributes has exactly that grid, and any other uses `auto`.
    Scale: "scale", Scale(0.25, 256.0), "", ALL;
    /// Interpolates when scaled, instead of showing crisp cells. Off by default for `doom` and `terrain`.
    Smooth: "smooth", Flag, "on", ALL;
    /// The pointer paints fire.
    Mouse: "mouse", Flag, "on", ALL;
    /// When off, shows a first frame and waits for `start()` or `step()`.
    Autoplay: "autoplay", Flag, "on", ALL;
    /// What `prefers-reduced-motion` does: hold a still frame, or nothing.
    ReducedMotion: "reducedMotion", Choice("still ignore"), "still", ALL;
    /// An image over the fire, centred and shrunk to fit.
    Image: "image", Image, "", ALL;
    /// Takes the place of `image` on hover or focus.
    Image2: "image2", Image, "", ALL;
    /// Makes the fire a link.
    Link: "link url href", Link, "", ALL;
    /// The window or frame that `link` opens in.
    TargetWindow: "targetWindow target", Text, "_self", ALL;
    /// The accessible name. With no label, text or link the fire is decorative.
    Label: "label alt", Text, "", ALL;
}

/// The numbers that methods take, checked and reported as options are.
pub static ARGUMENTS: [Row; 4] = [
    Row { names: "n", kind: Kind::Whole(100_000), default: "1" },
    Row { names: "x", kind: Kind::Finite, default: "" },
    Row { names: "y", kind: Kind::Finite, default: "" },
    Row { names: "radius", kind: Kind::Number(0.0, 1e6), default: "24" },
];

//! The only source of option names, aliases, ranges and defaults. The TypeScript types, the reference
//! and the playground's controls are generated from it by `npm run generate`.

use super::row::{Group, Invalidates, Kind, Row, Value};

pub const MAX_PARTICLES: u32 = 1_000_000;

macro_rules! options {
    ($(
        $(#[doc = $doc:literal])+
        $id:ident: $name:literal $(| $alias:literal)*, $kind:expr, $default:expr, $invalidates:ident,
        $group:ident, $calls:expr;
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
                group: Group::$group,
                calls: $calls,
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

type Calls = Option<&'static [&'static str]>;

const ANY_CALL: Calls = None;
const CANVAS: Calls = Some(&["canvas"]);
/// The fires that have a box in the page, and those that burn until they are destroyed.
const BOXED: Calls = Some(&["canvas", "attach"]);
const LASTING: Calls = Some(&["canvas", "attach", "trail"]);
const BURNS: Calls = Some(&["burn", "reveal"]);

// Each row gives the name and any aliases, what the option takes, its default, what a change invalidates, the group
// of effects that read it, and the calls that it is for.
options! {
    /// What burns. `FireCanvas.attach` defaults to `flame`.
    Effect: "effect", Effect, word("particles"), Simulation, Common, ANY_CALL;
    /// A named palette, or one colour from which all five stops are made. The `doom` effect defaults to `doom`.
    Palette: "palette", Palette(&["fire", "doom", "ice", "toxic", "gas", "violet", "gold", "rose"]),
        word("fire"), Picture, Common, ANY_CALL;
    /// About the fraction of the available height that the flames reach.
    Intensity: "intensity", Fraction(0.0, 1.0), number(0.7), Nothing, Flames, ANY_CALL;
    /// Leans the flames left (negative) or right. On terrain, 1 is 10 m/s.
    Wind: "wind", Fraction(-1.0, 1.0), number(0.0), Nothing, Common, ANY_CALL;
    /// What burns where there is no `text`, `fuel` or attached element: the bottom `edge`; the same but `wide`,
    /// running into both sides; one flame at a `point`; an `icon`, which `flame` and `realistic` shape like the emoji; or `none`, which leaves only the pointer and `ignite`.
    Source: "source", Choice(&["edge", "wide", "point", "icon", "none"]), word("edge"), Page, Flames, CANVAS;
    /// When off, starts dark. Changing it is `extinguish()` or `relight()`.
    Lit: "lit", Flag, flag(true), Page, Common, LASTING;
    /// The height of an attached fire's flames, in CSS pixels. By default it follows the element's size, within the
    /// space to the top of the page.
    Reach: "reach", Number(4.0, 2000.0), None, Page, Common, Some(&["attach"]);
    /// The width of a `burst` or a `trail`, in CSS pixels. Their defaults are 160 and 32.
    Size: "size", Number(4.0, 2000.0), None, Page, Common, Some(&["burst", "trail"]);
    /// Where a `burn` or a `reveal` starts. They also take a point of the viewport as `{ x, y }`, such as a click.
    From: "from", Choice(&["bottom", "top", "left", "right", "center", "edges"]), word("bottom"), Nothing, Common, BURNS;
    /// The milliseconds that a `burn` or a `reveal` takes. By default it follows the element's size.
    Duration: "duration", Number(0.0, 86_400_000.0), None, Nothing, Common, BURNS;
    /// After a `burn` the neighbours slide into the gap, and a `reveal` opens the gap first.
    Collapse: "collapse", Flag, flag(false), Nothing, Element, BURNS;
    /// The element takes no click, key or focus from the call on.
    Inert: "inert", Flag, flag(false), Nothing, Element, BURNS;
    /// When off, the element is whole again right after the promise's callbacks, for lists that reuse nodes.
    KeepBurnt: "keepBurnt", Flag, flag(true), Nothing, Element, BURNS;
    /// How wild the flames are: a candle at 0, and a bonfire at 1.
    Turbulence: "turbulence", Fraction(0.0, 1.0), number(0.7), Nothing, Air, ANY_CALL;
    /// The pointer moves the air and paints nothing, whatever `mouse` is. A fast sweep puts out a `point` flame.
    Blow: "blow", Flag, flag(false), Page, Air, LASTING;
    /// How strongly the flames light what is near them.
    Glow: "glow", Fraction(0.0, 1.0), number(0.5), Nothing, Air, ANY_CALL;
    /// How many sparks fly.
    Sparks: "sparks", Fraction(0.0, 1.0), number(0.5), Nothing, Air, ANY_CALL;
    /// How thick the smoke is. On a light background there is none unless this is set.
    Smoke: "smoke", Fraction(0.0, 1.0), number(0.25), Nothing, Air, ANY_CALL;
    /// Where positive `wind` blows to, in degrees clockwise from up.
    WindDirection: "windDirection", Number(-360.0, 360.0), number(90.0), Nothing, Map, ANY_CALL;
    /// How many particles burn. Defaults to 512 per 100 columns.
    Particles: "particles", Whole(0, MAX_PARTICLES), None, Nothing, Particles, ANY_CALL;
    /// How far particles sway, in cells. At 0 they rise straight.
    Sinus: "sinus", Number(0.0, 1000.0), number(16.0), Nothing, Particles, ANY_CALL;
    /// Particles added or removed per wheel line; 0 leaves the wheel to the page.
    /// Defaults to 16 on a fixed-size canvas and to 0 elsewhere, applets included.
    ScrollStep: "scrollStep", Whole(0, MAX_PARTICLES), None, Page, Particles, BOXED;
    /// Runs the shift filter over the DOOM fire, for soft flames.
    Filter: "filter", Flag, flag(false), Nothing, Scatter, ANY_CALL;
    /// How fast the flames cool: more gives shorter ones.
    Cool: "cool", Number(0.0, 16.0), number(1.0), Nothing, Spots, ANY_CALL;
    /// How many cells of the source turn hot in a step. Defaults to one in 16 columns.
    Spots: "spots", Whole(0, 16_384), None, Nothing, Spots, ANY_CALL;
    /// How many cells of the source turn cold in a step. Defaults to one in 8 columns.
    Clears: "clears", Whole(0, 16_384), None, Nothing, Spots, ANY_CALL;
    /// Heat fades to see-through instead of to `backColor`. On by default for `FireCanvas.attach`.
    Transparent: "transparent", Flag, flag(false), Picture, Flames, BOXED;
    /// What a transparent fire lies over. On dark it keeps the palette's deep colours, and `mixed` suits both. `auto` reads the page.
    Backdrop: "backdrop", Choice(&["auto", "dark", "light", "mixed"]), word("auto"), Picture, Flames, ANY_CALL;
    /// The coldest of the five colour stops. Each stop defaults to the palette's.
    BackColor: "backColor" | "backgroundColor" | "bgColor", Color, None, Picture, Flames, BOXED;
    /// The second colour stop.
    LowColor: "lowColor", Color, None, Picture, Common, ANY_CALL;
    /// The middle colour stop.
    MidColor: "midColor", Color, None, Picture, Common, ANY_CALL;
    /// The fourth colour stop.
    UpColor: "upColor", Color, None, Picture, Common, ANY_CALL;
    /// The hottest colour stop.
    EndColor: "endColor", Color, None, Picture, Common, ANY_CALL;
    /// Burns this text, fitted to the box, in place of the bottom edge. A line break starts a new line.
    Text: "text", Text, None, Page, Flames, CANVAS;
    /// A CSS font family, or a `font` shorthand whose size is ignored. Defaults to a bold sans-serif.
    Font: "font", Text, None, Page, Flames, CANVAS;
    /// The colour of `text`. Defaults to charcoal.
    TextColor: "textColor", Color, None, Page, Flames, CANVAS;
    /// Shows this image and burns its opaque parts in place of the bottom edge, unless there is `text`.
    Fuel: "fuel", Image, None, Page, Flames, CANVAS;
    /// Trims the clear margins of `fuel`, and removes a white background from one that has no clear pixels. The applets'
    /// script does neither.
    Cutout: "cutout", Flag, flag(true), Page, Flames, CANVAS;
    /// The map's columns and rows. It is then the same in any box, and is stretched to fill it. By default the map
    /// has as many tiles as the box holds.
    MapSize: "mapSize", GridSize, None, Simulation, Map, ANY_CALL;
    /// Layers of noise, each twice as fine as the one before: more give ragged coasts.
    Octaves: "octaves", Whole(1, 6), number(1.0), Simulation, Map, ANY_CALL;
    /// Tiles per noise unit: larger values give larger lakes and woods.
    NoiseScale: "noiseScale", Number(2.0, 1000.0), number(16.0), Simulation, Map, ANY_CALL;
    /// Multiplies the noise: larger values give more water and more trees.
    Contrast: "contrast", Fraction(0.0, 10.0), number(2.0), Simulation, Map, ANY_CALL;
    /// The noise values at which water turns to grass, grass to shrub and shrub to tree.
    Thresholds: "thresholds", Thresholds, Some(Value::Triple([-0.5, 0.0, 0.5])), Simulation, Map, ANY_CALL;
    /// `noise` shows the raw values in grey, for tuning.
    View: "view", Choice(&["tiles", "noise"]), word("tiles"), Picture, Map, ANY_CALL;
    /// A strip of eight square sprites in `tiles()` order, in place of the built-in ones. The last may be left out.
    Tileset: "tileset", Image, None, Page, Map, ANY_CALL;
    /// The same seed, size and `step` calls give the same fire. Defaults to a random one.
    Seed: "seed", Whole(0, u32::MAX), None, Simulation, Common, ANY_CALL;
    /// The fire repeats exactly after this many milliseconds, rounded to whole steps. Off by default.
    Loop: "loop", Number(500.0, 20_000.0), None, Simulation, Flames, BOXED;
    /// Multiplies time.
    Speed: "speed", Fraction(0.0, 10.0), number(1.0), Nothing, Common, ANY_CALL;
    /// The most draws a second. It does not change the speed.
    Fps: "fps", Number(1.0, 240.0), number(60.0), Nothing, Common, ANY_CALL;
    /// CSS pixels per cell. Defaults to 8 for terrain; otherwise a canvas with `width` and `height`
    /// attributes has exactly that grid, and any other uses `auto`.
    Scale: "scale", Scale(0.25, 256.0), None, Page, Common, ANY_CALL;
    /// Interpolates when scaled, instead of showing crisp cells. Off by default for `doom` and `terrain`.
    Smooth: "smooth", Flag, flag(true), Page, Common, ANY_CALL;
    /// The pointer paints fire.
    Mouse: "mouse", Flag, flag(true), Page, Common, LASTING;
    /// When off, shows a first frame and waits for `start()` or `step()`.
    Autoplay: "autoplay", Flag, flag(true), Page, Common, LASTING;
    /// What `prefers-reduced-motion` does: hold a still frame, or nothing.
    ReducedMotion: "reducedMotion", Choice(&["still", "ignore"]), word("still"), Page, Common, ANY_CALL;
    /// An image over the fire, centred and shrunk to fit.
    Image: "image", Image, None, Page, Common, BOXED;
    /// Takes the place of `image` on hover or focus.
    Image2: "image2", Image, None, Page, Common, BOXED;
    /// Makes the fire a link.
    Link: "link" | "url" | "href", Link, None, Page, Common, BOXED;
    /// The window or frame that `link` opens in.
    TargetWindow: "targetWindow" | "target", Text, word("_self"), Page, Common, BOXED;
    /// The accessible name. With no label, text or link the fire is decorative.
    Label: "label" | "alt", Text, None, Page, Common, BOXED;
}

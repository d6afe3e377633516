//! The numbers of one step, which make the look. They were set by eye. Lengths are in cells, and times in steps.

use super::lattice::TILE;
use crate::effects::feed::FeedKind;
use crate::fuel::flames::Flames;
use crate::fuel::{Shape, Wick};
use crate::layout::Layout;
use crate::math::{F32x4, Lap, at_least, at_most, clamp, ease, lerp, sine, smoothstep};
use crate::options::{Id, Options};

/// What differs between the kinds of fuel. Most members scale the member of [`Tuning`] that has their name.
struct Style {
    /// The noise's wavelengths are fractions of this fraction of the flames' size.
    wavelength: f32,
    buoyancy: f32,
    gusts: f32,
    ripple: f32,
    /// The mean level that fuel gives a sheet, its step from sheet to sheet, and the noise in it.
    fed_level: f32,
    nesting: f32,
    clusters: f32,
    cooling: f32,
    brightness: f32,
    body: f32,
    taper: f32,
    /// Scales all motion, and then the steady rise alone.
    speed: f32,
    rise: f32,
    /// Keeps small flames ahead of what feeds them.
    least_speed: f32,
    vorticity: f32,
    cluster_waves: (f32, f32),
}

/// Without gaps between its clusters, a bed of fire is one yellow slab.
const BED: Style = Style {
    wavelength: 0.52,
    buoyancy: 0.1,
    gusts: 0.14,
    ripple: 0.8,
    fed_level: 0.41,
    nesting: 0.07,
    clusters: 0.72,
    cooling: 2.0,
    brightness: 1.25,
    body: 0.13,
    taper: 0.0,
    speed: 1.0,
    rise: 1.8,
    least_speed: 0.0,
    vorticity: 0.05,
    cluster_waves: (8.0, 2.0),
};
const OUTLINE: Style = Style {
    wavelength: 0.8,
    buoyancy: 0.08,
    gusts: 0.13,
    ripple: 0.85,
    fed_level: 0.42,
    nesting: 0.06,
    clusters: 0.75,
    cooling: 2.35,
    brightness: 1.1,
    body: 0.14,
    ..BED
};
/// Its flames must rise faster than the front of a burn does.
const FRONT: Style = Style {
    buoyancy: 0.085,
    gusts: 0.075,
    ripple: 0.48,
    clusters: 0.8,
    cooling: 1.15,
    brightness: 1.3,
    speed: 2.1,
    least_speed: 1.6,
    ..OUTLINE
};
/// It hardly rises until its own warmth lifts it, and its clusters are round.
const FIREBALL: Style = Style {
    wavelength: 0.8,
    buoyancy: 0.11,
    gusts: 0.2,
    ripple: 0.9,
    fed_level: 0.3,
    nesting: 0.04,
    clusters: 0.9,
    cooling: 0.72,
    brightness: 1.9,
    body: 0.1,
    taper: 0.0,
    speed: 2.2,
    rise: 0.45,
    least_speed: 0.0,
    vorticity: 0.2,
    cluster_waves: (10.0, 10.0),
};
/// An element has less space above it than a text in its own box has, and its flames must end well within that.
const ATTACHED: Style = Style { cooling: 2.75, ..OUTLINE };
/// The pointer's fire is much smaller than its canvas.
const STREAK: Style = Style {
    wavelength: 0.36,
    buoyancy: 0.15,
    gusts: 0.13,
    ripple: 0.85,
    fed_level: 0.37,
    clusters: 0.55,
    cooling: 0.95,
    brightness: 1.25,
    speed: 1.6,
    rise: 1.6,
    vorticity: 0.14,
    ..OUTLINE
};
const TORCH: Style = Style {
    wavelength: 0.55,
    buoyancy: 0.11,
    gusts: 0.13,
    ripple: 0.75,
    fed_level: 0.55,
    nesting: 0.06,
    clusters: 0.5,
    cooling: 1.75,
    brightness: 1.3,
    body: 0.15,
    taper: 0.12,
    speed: 1.25,
    rise: 1.7,
    least_speed: 0.0,
    vorticity: 0.14,
    cluster_waves: (9.0, 2.0),
};

/// How a sheet shines.
#[derive(Clone, Copy)]
pub struct Sheen {
    /// How bright its inside is, against a full rim.
    pub body: f32,
    /// How much of a rim it has, and how steeply its light grows from its edge. Both are at most 1.
    pub rim: f32,
    pub crispness: f32,
    /// On a light background a crisp rim would be a dark outline.
    pub crispness_on_light: f32,
}

impl Default for Sheen {
    fn default() -> Self {
        Self { body: 0.0, rim: 1.0, crispness: 1.0, crispness_on_light: 0.3 }
    }
}

/// How a flame shines that is held in its shape.
struct ShapedLight {
    sheen: Sheen,
    brightness: f32,
    least_gain: f32,
    glow: f32,
}

const CANDLE: ShapedLight = ShapedLight {
    sheen: Sheen { body: 0.75, rim: 0.0, crispness: 0.38, crispness_on_light: 0.17 },
    brightness: 0.85,
    least_gain: 0.6,
    glow: 3.2,
};
/// A white core would vanish on a light page, and leave only the outline.
const CANDLE_ON_LIGHT: ShapedLight = ShapedLight { brightness: 0.25, glow: 2.0, ..CANDLE };

/// What a fire's tuning depends on, besides its size and its options.
pub struct State {
    pub shape: Shape,
    pub fed_by: Option<FeedKind>,
    /// In multiples of the flames' own speed.
    pub breeze: (f32, f32),
    pub seconds: f32,
    pub step_seconds: f32,
    pub lap: Lap,
    pub is_on_dark: bool,
}

/// Real flames are dim where they start.
#[derive(Clone, Copy, Default)]
pub struct Foot {
    row: f32,
    height: f32,
    /// The fraction of the light that is held back at its row.
    dimness: f32,
}

impl Foot {
    #[inline(always)]
    pub fn dimness_at(self, y: f32) -> f32 {
        self.dimness * ease(1.0 - (self.row - y) / (self.height + 1e-3))
    }
}

pub struct Tuning {
    pub flames: Flames,
    pub lap: Lap,
    pub wavelength: f32,
    /// How fast things happen, against a fire 320 pixels tall.
    pub pace: f32,
    /// Scales all motion.
    pub speed: f32,
    /// The speed of flames before buoyancy adds to it.
    pub rise: f32,
    pub buoyancy: f32,
    /// Noise that pushes the air, noise that pushes each sheet on its own, and noise in the cooling.
    pub gusts: f32,
    pub ripple: f32,
    pub patchiness: f32,
    /// How fast flames are drawn towards the middle column, for each cell that they are from it.
    pub taper: f32,
    pub middle: f32,
    pub vorticity: f32,
    pub fed_levels: F32x4,
    pub clusters: f32,
    /// How far all sheets have the same ones, from 0 to 1.
    pub shared_clusters: f32,
    /// How many of them fit the wavelength, across and down.
    pub cluster_waves: (f32, f32),
    /// The row that flames rise from, unless they may start anywhere.
    foot_row: Option<f32>,
    /// The level that a sheet loses in a step. Tall flames also rise faster, so it falls less than they grow.
    pub cooling: f32,
    /// The air's speed to the right and down, from the wind and the fire's own motion.
    pub breeze: (f32, f32),
    pub sheen: Sheen,
    pub brightness: f32,
    /// The gain of flames that are hardly warm.
    pub least_gain: f32,
    pub foot: Foot,
    /// How firmly a single flame is held in its shape, from a torch at 0 to a candle at 1.
    pub shaping: f32,
    /// Where a torch is in its puffing, from -1 to 1.
    pub puff: f32,
    pub glow: f32,
    pub sparks: f32,
    pub smoke: f32,
    /// The left, right and bottom edges that the fire must keep away from.
    edges: [f32; 3],
    /// A single flame stands on the bottom edge, but its haze must fade by this row.
    floor: f32,
}

impl Tuning {
    pub fn new(
        layout: &Layout,
        &State { shape, fed_by, breeze, seconds, step_seconds, lap, is_on_dark }: &State,
        flames: Flames,
        options: &Options,
    ) -> Self {
        const FAR: f32 = 1e6;
        let (width, height) = (layout.columns as f32, layout.rows as f32);
        let style = match (shape, fed_by) {
            (Shape::Edge | Shape::Wide, _) => &BED,
            (Shape::Point, _) => &TORCH,
            (Shape::Mask, _) if layout.free_height > 0.0 => &ATTACHED,
            (Shape::Nothing, Some(FeedKind::Front)) => &FRONT,
            (Shape::Nothing, Some(FeedKind::Fireball)) => &FIREBALL,
            (Shape::Nothing, Some(FeedKind::Streak)) => &STREAK,
            (Shape::Mask | Shape::Nothing, _) => &OUTLINE,
        };
        // The light is known only at the lattice's points, so it must have faded by the last of those on the canvas.
        let last_point = |cells: usize| ((cells - 1) / TILE * TILE) as f32;
        let edges = match shape {
            Shape::Edge => [0.0, last_point(layout.columns), FAR],
            Shape::Wide => [-FAR, FAR, FAR],
            Shape::Point => [0.0, width, FAR],
            Shape::Mask | Shape::Nothing => [0.0, last_point(layout.columns), last_point(layout.rows)],
        };
        // These are 1 at the default turbulence. Calm sets in only well under it.
        let stir = options.float(Id::Turbulence) / 0.7;
        let liveliness = ease(stir * 1.5);
        // Small flames flicker faster than large ones, but far from in proportion.
        let pace = clamp((320.0 / (flames.size * layout.scale)).sqrt().sqrt(), 0.8, 1.35);
        // The sheets cannot follow air that is much faster than this.
        let least_speed = at_most(style.least_speed / layout.scale.sqrt(), 1.8);
        let speed = at_least(at_most(style.speed * flames.size / 160.0 * pace, 1.3), least_speed);
        // In a small flame rims would be thinner than a cell, so its levels are lower and its body is brighter.
        let depth = if shape == Shape::Point { clamp(flames.size / 70.0, 0.5, 1.0) } else { 1.0 };
        let wick = Wick::new(layout.columns, layout.rows, options.float(Id::Intensity));
        let shaping = if shape == Shape::Point { 1.0 - smoothstep(0.15, 0.5, stir) } else { 0.0 };
        let shaped = if is_on_dark { &CANDLE } else { &CANDLE_ON_LIGHT };
        // On a light page, smoke that nobody has asked for looks like a stain.
        let smoke =
            if is_on_dark || options.given(Id::Smoke).is_some() { options.float(Id::Smoke) } else { 0.0 };
        // Low flames have too few cells for fine clusters, which would crumble. They get a few distinct tongues.
        let lowness = if shape == Shape::Mask {
            1.0 - smoothstep(16.0, 45.0, flames.reach * layout.scale)
        } else {
            0.0
        };
        let puffs_a_second = wick.puffs_a_second(layout.scale);
        let puffs = lap.phase(puffs_a_second * step_seconds).unwrap_or((puffs_a_second * seconds).fract());
        let puff = if shape == Shape::Point { sine(puffs) } else { 0.0 };
        let foot = match shape {
            Shape::Edge | Shape::Wide => Foot { row: height, height: 0.3 * flames.reach, dimness: 0.72 },
            Shape::Point => Foot {
                row: wick.y,
                height: lerp(2.0 * wick.half_width, 0.3 * flames.reach, shaping),
                dimness: lerp(0.9, 0.93, shaping),
            },
            _ => Foot::default(),
        };
        let body = lerp(0.6, lerp(0.27, style.body, liveliness), depth);
        Self {
            flames,
            lap,
            wavelength: at_least(flames.size * style.wavelength * pace, 85.0 * lowness / layout.scale),
            pace,
            speed,
            rise: style.rise * speed * (1.0 + 0.4 * flames.flare),
            buoyancy: style.buoyancy * speed * pace,
            gusts: style.gusts * speed * pace * (stir + 0.12),
            ripple: style.ripple * (1.0 - 0.35 * lowness) * speed * stir / depth,
            patchiness: at_most(0.12 + 0.8 * stir, 1.1),
            taper: style.taper * speed / flames.reach,
            middle: width / 2.0 - 0.5,
            shared_clusters: 0.75 * lowness,
            cluster_waves: style.cluster_waves,
            foot_row: (shape != Shape::Nothing).then_some(flames.headroom),
            vorticity: style.vorticity * stir * pace,
            fed_levels: (F32x4::from([1.5, 0.5, -0.5, -1.5]) * style.nesting
                + style.fed_level * (1.0 + 0.3 * puff))
                * depth,
            clusters: style.clusters * (1.0 + 0.4 * lowness) * depth * lerp(0.3, 1.0, liveliness),
            cooling: style.cooling
                * (1.0 - 0.3 * lowness)
                * depth
                * speed
                * (0.85 / at_least(flames.reach, 3.0) + 0.1 / flames.headroom),
            breeze: (breeze.0 * speed, breeze.1 * speed),
            sheen: Sheen {
                body: lerp(body, shaped.sheen.body, shaping),
                rim: 1.0 - shaping,
                crispness: lerp(1.0, shaped.sheen.crispness, shaping),
                crispness_on_light: lerp(
                    Sheen::default().crispness_on_light,
                    shaped.sheen.crispness_on_light,
                    shaping,
                ),
            },
            brightness: lerp(style.brightness, shaped.brightness, shaping) * (1.0 + 0.4 * flames.flare),
            least_gain: lerp(0.1, shaped.least_gain, shaping),
            floor: if shape == Shape::Point { last_point(layout.rows) } else { FAR },
            foot,
            shaping,
            puff,
            glow: options.float(Id::Glow) * lerp(1.0, shaped.glow, shaping),
            sparks: options.float(Id::Sparks) * liveliness * (1.0 - shaping),
            smoke: smoke * lerp(0.3, 1.0, liveliness) * (1.0 - shaping),
            edges,
        }
    }

    /// Flames gather speed as they rise, which draws their tips out, and the wind has a stronger hold on them there.
    #[inline(always)]
    pub fn haste(&self, y: f32) -> f32 {
        self.foot_row.map_or(1.0, |foot| 0.8 + 1.5 * clamp((foot - y) / self.flames.size, 0.0, 0.8))
    }

    #[inline(always)]
    pub fn clear_of_floor(&self, y: f32) -> f32 {
        ease((self.floor - y) / (0.2 * self.flames.size))
    }

    /// About how many lattice points the glow fades over.
    #[inline(always)]
    pub fn glow_reach(&self) -> f32 {
        clamp(self.flames.size / 42.0, 1.3, 4.5)
    }

    /// For four places in a row, 0 at the edges of the canvas, rising to 1 within `margin` of them.
    #[inline(always)]
    pub fn inside(&self, x: F32x4, y: f32, margin: f32) -> F32x4 {
        let [left, right, bottom] = self.edges;
        // There is little space under a shape, and no flame is blown there.
        let down = at_most(y - 1.0, (bottom - 1.0 - y) * 3.0);
        (x - (left + 1.0)).at_most(F32x4::from(right - 1.0) - x).ease(margin) * F32x4::from(down).ease(margin)
    }
}

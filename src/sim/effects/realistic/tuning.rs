//! The numbers of one step, which make the look. They were set by eye. Lengths are in cells, and times in steps.

use crate::options::{Id, Options};
use crate::sim::effects::feed::FeedKind;
use crate::sim::heat::flames::Flames;
use crate::sim::heat::fuel::{Shape, Wick};
use crate::sim::layout::Layout;
use crate::sim::math::{F32x4, at_least, at_most, clamp, ease, lerp};

/// What differs between the kinds of fuel. Most members scale the member of [`Tuning`] that has their name.
struct Style {
    /// The noise's wavelengths are shares of this share of the flames' size.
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
    brightness: 1.5,
    body: 0.1,
    taper: 0.0,
    speed: 2.2,
    rise: 0.45,
    vorticity: 0.2,
    cluster_waves: (10.0, 10.0),
};
/// Its sheets lie one inside another, like the zones of a candle.
const SINGLE: Style = Style {
    wavelength: 0.85,
    buoyancy: 0.02,
    gusts: 0.05,
    ripple: 0.7,
    fed_level: 0.74,
    nesting: 0.17,
    clusters: 0.3,
    cooling: 2.35,
    brightness: 1.1,
    body: 0.21,
    taper: 0.7,
    ..BED
};

pub struct Tuning {
    pub flames: Flames,
    pub wavelength: f32,
    /// How fast things happen, against a fire 320 pixels tall.
    pub pace: f32,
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
    /// How many of them fit the wavelength, across and down.
    pub cluster_waves: (f32, f32),
    /// The row that flames rise from, unless they may start anywhere.
    foot_row: Option<f32>,
    /// The level that a sheet loses in a step. Tall flames also rise faster, so it falls less than they grow.
    pub cooling: f32,
    /// The air's speed to the right and down, from the wind and the fire's own motion.
    pub breeze: (f32, f32),
    /// How bright the inside of a sheet is, against its edge.
    pub body: f32,
    pub brightness: f32,
    /// The row below which a single flame is dim and blue, and the rows over which it turns so.
    pub foot: (f32, f32),
    /// How fully it does. An icon is too small to show it.
    pub blueness: f32,
    pub glow: f32,
    pub sparks: f32,
    pub smoke: f32,
    /// The left, right and bottom edges that the fire must keep away from.
    edges: [f32; 3],
}

impl Tuning {
    /// `breeze` is in multiples of the flames' own speed.
    pub fn new(
        layout: &Layout,
        shape: Shape,
        fed_by: Option<FeedKind>,
        flames: Flames,
        breeze: (f32, f32),
        options: &Options,
    ) -> Self {
        const FAR: f32 = 1e6;
        let (width, height) = (layout.columns as f32, layout.rows as f32);
        let (style, edges) = match shape {
            Shape::Edge => (&BED, [0.0, width, FAR]),
            Shape::Wide => (&BED, [-FAR, FAR, FAR]),
            _ if fed_by == Some(FeedKind::Front) => (&FRONT, [0.0, width, height]),
            _ if fed_by == Some(FeedKind::Fireball) => (&FIREBALL, [0.0, width, height]),
            Shape::Nothing | Shape::Mask => (&OUTLINE, [0.0, width, height]),
            Shape::Point => (&SINGLE, [0.0, width, height]),
        };
        // These are 1 at the default turbulence. Calm sets in only well under it.
        let stir = options.float(Id::Turbulence) / 0.7;
        let liveliness = ease(stir * 1.5);
        // Small flames flicker faster than large ones, but far from in proportion.
        let pace = clamp((320.0 / (flames.size * layout.scale)).sqrt().sqrt(), 0.8, 1.35);
        // The sheets cannot follow air that is much faster than this.
        let speed = at_most(style.speed * flames.size / 160.0 * pace, 1.3);
        // In a small flame rims would be thinner than a cell, so its levels are lower and its body is brighter.
        let depth = if shape == Shape::Point { clamp(flames.size / 70.0 - 0.25, 0.33, 1.0) } else { 1.0 };
        let wick = Wick::new(layout.columns, layout.rows, options.float(Id::Intensity));
        Self {
            flames,
            wavelength: flames.size * style.wavelength * pace,
            pace,
            rise: style.rise * speed * (1.0 + 0.4 * flames.flare),
            buoyancy: style.buoyancy * speed * pace,
            gusts: style.gusts * speed * pace * (stir + 0.12),
            ripple: style.ripple * speed * stir / depth,
            patchiness: at_most(0.12 + 0.8 * stir, 1.1),
            taper: style.taper * speed / flames.reach,
            middle: width / 2.0 - 0.5,
            cluster_waves: style.cluster_waves,
            foot_row: (shape != Shape::Nothing).then_some(flames.headroom),
            vorticity: style.vorticity * stir * pace,
            fed_levels: (F32x4::from([1.5, 0.5, -0.5, -1.5]) * style.nesting + style.fed_level) * depth,
            clusters: style.clusters * depth * lerp(0.3, 1.0, liveliness),
            cooling: style.cooling
                * lerp(0.14, 1.0, depth)
                * speed
                * (0.85 / at_least(flames.reach, 3.0) + 0.1 / flames.headroom),
            breeze: (breeze.0 * speed, breeze.1 * speed),
            body: lerp(0.6, lerp(0.27, style.body, liveliness), depth),
            brightness: style.brightness * (1.0 + 0.4 * flames.flare) * lerp(0.6, 1.0, depth),
            foot: if shape == Shape::Point { (wick.y - wick.radius, 1.7 * wick.radius) } else { (FAR, 1.0) },
            blueness: ease(flames.size / 30.0 - 1.5) * (1.0 - 0.7 * liveliness),
            glow: options.float(Id::Glow),
            sparks: options.float(Id::Sparks) * liveliness,
            smoke: options.float(Id::Smoke) * lerp(0.3, 1.0, liveliness),
            edges,
        }
    }

    /// Flames gather speed as they rise, which draws their tips out, and the wind has a stronger hold on them there.
    pub fn haste(&self, y: f32) -> f32 {
        self.foot_row.map_or(1.0, |foot| 0.8 + 1.5 * clamp((foot - y) / self.flames.size, 0.0, 0.8))
    }

    /// About how many lattice points the glow fades over.
    pub fn glow_reach(&self) -> f32 {
        clamp(self.flames.size / 42.0, 1.3, 4.5)
    }

    /// For four places in a row, 0 at the edges of the canvas, rising to 1 within `margin` of them.
    pub fn inside(&self, x: F32x4, y: f32, margin: f32) -> F32x4 {
        let [left, right, bottom] = self.edges;
        // There is little room under a shape, and no flame is blown there.
        let down = at_most(y - 1.0, (bottom - 1.0 - y) * 3.0);
        (x - (left + 1.0)).at_most(F32x4::from(right - 3.0) - x).ease(margin) * F32x4::from(down).ease(margin)
    }
}

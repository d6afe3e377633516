//! How large and how hot the flames should be at this moment.

use super::shape::Shape;
use crate::math::{at_least, at_most, clamp};
use crate::options::{Id, Options};

const FADE_SECONDS: f32 = 1.2;
const RELIGHT_SECONDS: f32 = 0.3;
const FLARE_SECONDS: f32 = 0.7;
/// The radius of the fire that a pointer paints in moving air, as a fraction of the flames' size.
pub const BRUSH_FRACTION: f32 = 1.0 / 22.0;

/// How well the source is fed.
#[derive(Clone, Copy)]
pub struct Supply {
    /// 1 while lit, sinking to 0 after `extinguish`.
    pub level: f32,
    /// 1 right after `flare`, sinking to 0.
    pub flare: f32,
}

impl Supply {
    pub const OFF: Self = Self { level: 0.0, flare: 0.0 };
    pub const FULL: Self = Self { level: 1.0, flare: 0.0 };
    pub const FLARING: Self = Self { level: 1.0, flare: 1.0 };

    pub fn step(&mut self, is_lit: bool, seconds: f32) {
        let change = if is_lit { seconds / RELIGHT_SECONDS } else { -seconds / FADE_SECONDS };
        self.level = clamp(self.level + change, 0.0, 1.0);
        self.flare = at_least(self.flare - seconds / FLARE_SECONDS, 0.0);
    }
}

/// The size of a flame's features, in cells. It ignores `intensity`, so that changing that on every frame does
/// not make the noise swim.
pub fn feature_size(headroom: f32, columns: usize) -> f32 {
    at_least(at_most(headroom, columns as f32 * 1.5), 4.0)
}

/// Lengths are in cells.
#[derive(Clone, Copy)]
pub struct Flames {
    /// The height above the fuel.
    pub headroom: f32,
    /// See [`feature_size`].
    pub size: f32,
    /// How high the flames should rise above their fuel.
    pub reach: f32,
    /// How hot the source is, from 0 to 1. The lowest intensities dim it, so that 0 is no fire.
    pub strength: f32,
    pub flare: f32,
    pub wind: f32,
}

impl Flames {
    pub fn new(shape: Shape, headroom: f32, columns: usize, supply: Supply, options: &Options) -> Self {
        let intensity = options.float(Id::Intensity);
        // A single flame must show at any intensity, and must come to a point before the top.
        let steady_fraction = if shape == Shape::Point { 0.22 + 0.56 * intensity } else { intensity };
        let fraction = steady_fraction + 0.45 * supply.flare;
        Self {
            headroom,
            size: feature_size(headroom, columns),
            // With no source there is only the pointer's fire, which still needs space.
            reach: at_least(headroom * if fraction > 0.0 { fraction } else { 0.7 }, 1.0),
            strength: supply.level * clamp((intensity + supply.flare) * 10.0, 0.0, 1.0),
            flare: supply.flare,
            wind: options.float(Id::Wind),
        }
    }

    /// How many neighbouring columns can share one sample of noise, which is as wide as the flames are large.
    pub fn columns_per_sample(&self) -> usize {
        2 + (self.size / 64.0) as usize
    }
}

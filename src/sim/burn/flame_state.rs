//! What the flames of a front keep from step to step.

use crate::math::{Noise, Point, Rng};

/// The wavelength of the patches of fuel, in units of roughness.
const PATCH_WAVELENGTH: f32 = 24.0;

pub struct FlameState {
    /// Where the fuel lies in patches, which drift.
    pub patches: Noise,
    pub fed_fraction: Option<f32>,
    /// How well they are fed, from 0 to 1.
    pub vigour: f32,
    pub tongues: Tongues,
}

#[derive(Default)]
pub struct Tongues {
    pub riders: Vec<Rider>,
    /// How much was gone when they were put on the edge.
    pub fraction: Option<f32>,
}

/// A tongue that rides on the edge.
#[derive(Clone, Copy)]
pub struct Rider {
    /// In the element's own space.
    pub place: Point,
    /// How tall it can get, from 0 to 1.
    pub stature: f32,
    /// In turns, and turns a step.
    pub phase: f32,
    pub flicker_rate: f32,
    pub growth: f32,
}

impl FlameState {
    pub fn new(rng: &mut Rng, roughness: f32) -> Self {
        let patches = Noise::new(rng, PATCH_WAVELENGTH * roughness);
        Self { patches, fed_fraction: None, vigour: 0.0, tongues: Tongues::default() }
    }
}

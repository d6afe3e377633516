//! The effects, and what must be known of each before it has a grid. A new effect is named here.

use super::doom::Doom;
use super::field::Field;
use super::flame::Flame;
use super::hearth::Rule;
use super::math::{at_least, sqrt};
use super::memory::Refusal;
use super::particles::Particles;
use alloc::boxed::Box;

/// In the order of the `effect` option's names.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
#[repr(u32)]
pub enum Effect {
    #[default]
    Particles,
    Doom,
    Flame,
    Terrain,
}

impl Effect {
    pub const ALL: [Self; 4] = [Self::Particles, Self::Doom, Self::Flame, Self::Terrain];

    /// Terrain is a model of its own, and never asks.
    pub(super) fn rule(self, field: &Field) -> Result<Box<dyn Rule>, Refusal> {
        Ok(match self {
            Self::Doom => Box::new(Doom::default()),
            Self::Flame => Box::new(Flame::new(field)?),
            Self::Particles | Self::Terrain => Box::new(Particles::default()),
        })
    }

    pub fn steps_per_second(self) -> f32 {
        match self {
            Self::Doom => 30.0,
            Self::Terrain => 10.0,
            _ => 60.0,
        }
    }

    /// The cell size at which a fire looks its best in a box this tall.
    pub(super) fn best_scale(self, height: f32) -> f32 {
        match self {
            Self::Particles => at_least(height / 150.0, 1.0),
            // Whole pixels, so that all the crisp cells are alike.
            Self::Doom => (height / 130.0 + 1.4) as u32 as f32,
            _ => at_least(sqrt(height / 64.0), 1.0),
        }
    }
}

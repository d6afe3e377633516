//! The chance that fire jumps to a neighbour, after Alexandridis et al. (2008). Their product of factors
//! can pass 1, and burning for one tick gives square fronts. So a tile burns for [`BURN_TICKS`], with
//! a chance on each of `1 - (1 - p0)^(wind × slope / ticks)`.

use super::land::Tile;
use crate::math::{exp, sine};
use std::f32::consts::FRAC_1_SQRT_2;

pub const BURN_TICKS: u8 = 8;
const METRES_PER_SECOND: f32 = 10.0;

/// Clockwise from up, as (right, down).
pub const NEIGHBOURS: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The wind's factor towards each neighbour.
#[derive(Clone, Copy, Default)]
pub struct Wind([f32; 8]);

impl Wind {
    /// `wind` runs from -1 to 1, and `direction` is in degrees clockwise from up.
    pub fn new(wind: f32, direction: f32) -> Self {
        let speed = wind.abs() * METRES_PER_SECOND;
        let heading = direction / 360.0 + if wind < 0.0 { 0.5 } else { 0.0 };
        Self(std::array::from_fn(|towards| {
            let cosine = sine(towards as f32 / 8.0 - heading + 0.25);
            exp(speed * (0.045 + 0.131 * (cosine - 1.0)))
        }))
    }

    /// `rise` is how much higher the neighbour lies, as the slope in degrees that it makes over one tile.
    pub fn chance(&self, towards: usize, cover: Tile, rise: f32) -> f32 {
        // ln(1 - p0), for p0 = 0.58 (1 + veg) and veg of -0.3, 0 and 0.4.
        let resistance = match cover {
            Tile::Grass => -0.520_876,
            Tile::Shrub => -0.867_501,
            _ => -1.671_313,
        };
        let nearness = if towards % 2 == 1 { FRAC_1_SQRT_2 } else { 1.0 };
        1.0 - exp(resistance * self.0[towards] * exp(0.078 * rise * nearness) / f32::from(BURN_TICKS))
    }
}

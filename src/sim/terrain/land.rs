//! The map: one noise value a tile gives both what grows there and how high it lies.

use super::perlin::Perlin;
use crate::sim::memory::{Refusal, zeroed};
use alloc::vec::Vec;

/// Stored heights are the noise times this.
pub const HEIGHT_UNIT: f32 = 16384.0;
/// The slope, in degrees, of ground that rises by 1 over one noise unit. Typical slopes are half of it.
const STEEPNESS: f32 = 10.0;

/// The numbers that `tiles()` reports.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Default)]
#[cfg_attr(not(target_arch = "wasm32"), derive(Debug))]
pub enum Tile {
    #[default]
    Water,
    Grass,
    Shrub,
    Tree,
    Burning,
    Burnt,
    Wet,
}

/// Everything that decides a map.
#[derive(Clone, Copy, PartialEq)]
pub struct Survey {
    pub seed: u16,
    pub noise_scale: f64,
    pub contrast: f64,
    pub thresholds: [f64; 3],
}

pub struct Land {
    pub columns: usize,
    pub rows: usize,
    /// Water, grass, shrub or tree, row by row.
    pub cover: Vec<Tile>,
    pub heights: Vec<i16>,
    /// The slope between neighbours whose stored heights differ by 1.
    pub degrees_per_height: f32,
}

impl Land {
    pub fn generate(columns: usize, rows: usize, survey: &Survey) -> Result<Self, Refusal> {
        let (mut cover, mut heights) = (zeroed(columns * rows)?, zeroed(columns * rows)?);
        let perlin = Perlin::new(survey.seed);
        for (index, (cover, height)) in cover.iter_mut().zip(&mut heights).enumerate() {
            let (x, y) = ((index % columns) as f64, (index / columns) as f64);
            let noise = perlin.at(x / survey.noise_scale, y / survey.noise_scale);
            *height = (noise as f32 * HEIGHT_UNIT) as i16;
            *cover = match survey.contrast * noise {
                value if value < survey.thresholds[0] => Tile::Water,
                value if value < survey.thresholds[1] => Tile::Grass,
                value if value < survey.thresholds[2] => Tile::Shrub,
                _ => Tile::Tree,
            };
        }
        let degrees_per_height = STEEPNESS * survey.noise_scale as f32 / HEIGHT_UNIT;
        Ok(Self { columns, rows, cover, heights, degrees_per_height })
    }

    /// The tile this far from another, if it is on the map.
    pub fn neighbour(&self, index: usize, right: i8, down: i8) -> Option<usize> {
        let column = (index % self.columns).wrapping_add_signed(right.into());
        let row = (index / self.columns).wrapping_add_signed(down.into());
        (column < self.columns && row < self.rows).then(|| row * self.columns + column)
    }
}

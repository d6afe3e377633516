//! The map: one noise value a tile gives both what grows there and how high it lies.

use super::perlin::Perlin;
use crate::options::{Id, Options};
use crate::sim::math::round;
use crate::sim::memory::{CapacityError, zeroed};

/// Stored heights are the noise times this.
pub const HEIGHT_UNIT: f32 = 32767.0;
/// The slope, in degrees, of ground that rises by 1 over one noise unit. Typical slopes are half of it.
const STEEPNESS: f32 = 10.0;

/// The numbers that `tiles()` reports.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Debug)]
#[repr(u8)]
pub enum Tile {
    Water = 0,
    Grass,
    Shrub,
    Tree,
    Burning,
    Burnt,
    Wet,
}

/// Everything that decides a map.
pub struct MapRecipe {
    pub seed: u16,
    pub noise_scale: f64,
    pub contrast: f64,
    pub thresholds: [f64; 3],
}

/// A tile's height, with what grows on it in the two lowest bits.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Ground(i16);

impl Ground {
    pub fn new(height: i16, cover: Tile) -> Self {
        Self((height & !3) | cover as i16)
    }

    pub fn height(self) -> f32 {
        (self.0 & !3).into()
    }

    pub fn cover(self) -> Tile {
        [Tile::Water, Tile::Grass, Tile::Shrub, Tile::Tree][self.0 as usize % 4]
    }
}

impl MapRecipe {
    pub fn of(options: &Options) -> Self {
        Self {
            seed: options.number(Id::Seed) as u32 as u16,
            noise_scale: options.number(Id::NoiseScale),
            contrast: options.number(Id::Contrast),
            thresholds: options.triple(Id::Thresholds),
        }
    }

    // Browsers switch to optimised code only between calls, so a long job must be many calls.
    #[inline(never)]
    fn fill_row(&self, perlin: &Perlin, row: usize, ground: &mut [Ground]) {
        for (column, ground) in ground.iter_mut().enumerate() {
            let noise = perlin.at(column as f64 / self.noise_scale, row as f64 / self.noise_scale);
            let cover = match self.contrast * noise {
                value if value < self.thresholds[0] => Tile::Water,
                value if value < self.thresholds[1] => Tile::Grass,
                value if value < self.thresholds[2] => Tile::Shrub,
                _ => Tile::Tree,
            };
            *ground = Ground::new(round(noise as f32 * HEIGHT_UNIT) as i16, cover);
        }
    }
}

pub struct Land {
    pub columns: usize,
    pub rows: usize,
    /// Row by row.
    pub ground: Box<[Ground]>,
    /// The slope between neighbours whose stored heights differ by 1.
    pub degrees_per_height: f32,
}

impl Land {
    pub fn generate(columns: usize, rows: usize, recipe: &MapRecipe) -> Result<Self, CapacityError> {
        let mut ground = zeroed(columns * rows)?;
        let perlin = Perlin::new(recipe.seed);
        for row in 0..rows {
            recipe.fill_row(&perlin, row, &mut ground[row * columns..][..columns]);
        }
        let degrees_per_height = STEEPNESS * recipe.noise_scale as f32 / HEIGHT_UNIT;
        Ok(Self { columns, rows, ground, degrees_per_height })
    }

    pub fn cover(&self, index: usize) -> Tile {
        self.ground[index].cover()
    }

    /// The tile this far from another, if it is on the map.
    pub fn neighbour(&self, index: usize, right: i8, down: i8) -> Option<usize> {
        let column = (index % self.columns).wrapping_add_signed(right.into());
        let row = (index / self.columns).wrapping_add_signed(down.into());
        (column < self.columns && row < self.rows).then(|| row * self.columns + column)
    }
}

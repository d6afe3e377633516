//! The map: one noise value a tile gives both what grows there and how high it lies.

use super::perlin::Perlin;
use crate::math::{clamp, round};
use crate::memory::{CapacityError, zeroed};
use crate::options::{Id, Options};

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
    /// Bare earth, which stops fire as water does.
    Cleared,
}

impl Tile {
    pub const ALL: [Self; 8] = [
        Self::Water,
        Self::Grass,
        Self::Shrub,
        Self::Tree,
        Self::Burning,
        Self::Burnt,
        Self::Wet,
        Self::Cleared,
    ];
}

/// Everything that decides a map.
#[derive(Clone, Copy)]
pub struct MapRecipe {
    pub seed: u16,
    pub octaves: u8,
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

    /// `cover` is water, grass, shrub or tree.
    pub fn with_cover(self, cover: Tile) -> Self {
        Self::new(self.0, cover)
    }

    pub fn cover(self) -> Tile {
        Tile::ALL[self.0 as usize % 4]
    }
}

impl MapRecipe {
    pub fn of(options: &Options) -> Self {
        Self {
            seed: options.number(Id::Seed) as u32 as u16,
            octaves: options.number(Id::Octaves) as u8,
            noise_scale: options.number(Id::NoiseScale),
            contrast: options.number(Id::Contrast),
            thresholds: options.triple(Id::Thresholds),
        }
    }

    /// The octaves are scaled so that their sum varies as much as one does, which keeps the fractions of water and trees.
    fn noise(&self, perlin: &Perlin, column: usize, row: usize) -> f64 {
        let (x, y) = (column as f64 / self.noise_scale, row as f64 / self.noise_scale);
        let (mut sum, mut variance) = (perlin.at(x, y), 1.0);
        for octave in 1..self.octaves {
            // Without the shift, every octave would be 0 at the corners of the first one's grid.
            let (frequency, shift) = (f64::from(1 << octave), f64::from(octave) * 37.3);
            sum += perlin.at(x * frequency + shift, y * frequency + shift) / frequency;
            variance += 1.0 / (frequency * frequency);
        }
        sum / variance.sqrt()
    }

    /// The values that `thresholds` cuts, row by row.
    pub fn elevation(&self, columns: usize, rows: usize) -> Result<Box<[f32]>, CapacityError> {
        let (mut values, perlin) = (zeroed::<f32>(columns * rows)?, Perlin::new(self.seed));
        for (index, value) in values.iter_mut().enumerate() {
            *value = (self.contrast * self.noise(&perlin, index % columns, index / columns)) as f32;
        }
        Ok(values)
    }

    // Browsers switch to optimised code only between calls, so a long job must be many calls.
    #[inline(never)]
    fn fill_row(&self, perlin: &Perlin, row: usize, ground: &mut [Ground]) {
        for (column, ground) in ground.iter_mut().enumerate() {
            let noise = self.noise(perlin, column, row);
            let cover = match self.contrast * noise {
                value if value < self.thresholds[0] => Tile::Water,
                value if value < self.thresholds[1] => Tile::Grass,
                value if value < self.thresholds[2] => Tile::Shrub,
                _ => Tile::Tree,
            };
            *ground = Ground::new(round(clamp(noise as f32, -1.0, 1.0) * HEIGHT_UNIT) as i16, cover);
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

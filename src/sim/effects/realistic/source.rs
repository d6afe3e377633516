//! What feeds the sheets: the fuel, and the fire that the pointer has painted, which soon burns away. Both have
//! soft edges, because a hard one leaves a stripe for each step.

use super::lattice::{Lattice, Quantity, TILE};
use crate::sim::heat::fuel::{Fuel, Shape, Wick};
use crate::sim::layout::Layout;
use crate::sim::math::{I32x4, at_least, at_most, ease};
use crate::sim::memory::Allocations;

/// Full coverage takes a sheet this share of the way to its fed level in a step, out of 256.
const FEED_RATE: f32 = 160.0;
/// What painted fire loses in a step.
const PAINT_BURN: u8 = 12;

/// How much of each of a tile's cells burns, from 0 to 255.
#[derive(bytemuck::Zeroable)]
struct Coverage {
    fuel: [[u8; TILE]; TILE],
    paint: [[u8; TILE]; TILE],
}

/// How a tile is fed during a step, out of 256.
pub struct Feed {
    /// For each row of cells, the share of the way to the fed level that it goes.
    pub rates: [I32x4; TILE],
    /// Scales the fed level.
    pub strength: I32x4,
}

pub struct Source {
    tiles: Box<[Coverage]>,
    pub shape: Shape,
    /// The height above the fuel, in cells.
    pub headroom: f32,
}

/// A mask's coverage, spread a little, and drawn out upward by about what flames rise in a step.
fn soften(mask: &[u8], layout: &Layout, column: usize, row: usize) -> f32 {
    const WEIGHTS: [u32; 18] = [1, 2, 1, 3, 6, 3, 4, 8, 4, 4, 8, 4, 3, 6, 3, 1, 2, 1];
    let mut total = 0;
    for (tap, weight) in WEIGHTS.iter().enumerate() {
        let (x, y) = ((column + tap % 3).wrapping_sub(1), (row + tap / 3).wrapping_sub(2));
        if x < layout.columns && y < layout.rows {
            total += weight * u32::from(mask.get(y * layout.columns + x).copied().unwrap_or(0));
        }
    }
    total as f32 / (48.0 * 255.0)
}

impl Source {
    pub fn new(lattice: &Lattice, memory: &mut Allocations) -> Self {
        Self { tiles: memory.zeroed(lattice.length()), shape: Shape::Nothing, headroom: 0.0 }
    }

    pub fn set_fuel(&mut self, fuel: Fuel, lattice: &mut Lattice, layout: &Layout) {
        let &Layout { columns, rows, .. } = layout;
        let (width, height) = (columns as f32, rows as f32);
        for (index, tile) in self.tiles.iter_mut().enumerate() {
            (tile.fuel, *lattice.at(index, Quantity::Fuel)) = (Default::default(), 0.0);
        }
        (self.shape, self.headroom) = (fuel.shape(), fuel.headroom(columns, rows));
        if self.shape == Shape::Nothing && layout.free_height > 0.0 {
            self.headroom = layout.free_height;
        }
        let bounds = fuel.bounds(columns, rows);
        for row in bounds.top.saturating_sub(3)..(bounds.bottom + 2 * TILE).min(lattice.rows * TILE) {
            for column in bounds.left.saturating_sub(1)..(bounds.right + TILE).min(lattice.columns * TILE) {
                let (x, y) = (column as f32 + 0.5, row as f32 + 0.5);
                let bed = ease((y - height + 3.0) / 6.0);
                let coverage = match fuel {
                    Fuel::Nothing => 0.0,
                    Fuel::Edge => bed * ease(at_most(x, width - x) / at_most(height, width) * 4.5 - 0.2),
                    Fuel::Wide => bed,
                    Fuel::Point(intensity) => {
                        at_least(Wick::new(columns, rows, intensity).depth(x, y), 0.0).powi(2)
                    }
                    Fuel::Mask(mask) => soften(mask, layout, column, row),
                };
                let (tile, byte) = (lattice.index(column / TILE, row / TILE), (coverage * 255.0) as u8);
                if byte > 0 {
                    (self.tiles[tile].fuel[row % TILE][column % TILE], *lattice.at(tile, Quantity::Fuel)) =
                        (byte, 1.0);
                }
            }
        }
    }

    /// The paint on a tile's cells, row by row.
    pub fn paint(&mut self, tile: usize) -> &mut [u8] {
        self.tiles[tile].paint.as_flattened_mut()
    }

    pub fn clear_paint(&mut self) {
        self.tiles.iter_mut().for_each(|tile| tile.paint = Default::default());
    }

    /// How a tile is fed during this step, if at all. `strength` is the fuel's, from 0 to 1.
    #[inline(always)]
    pub fn take_feed(&mut self, tile: usize, strength: f32) -> Option<Feed> {
        let Coverage { fuel, paint } = self.tiles.get_mut(tile)?;
        let has_paint = bytemuck::must_cast::<_, u128>(*paint) != 0;
        if !has_paint && (strength == 0.0 || bytemuck::must_cast::<_, u128>(*fuel) == 0) {
            return None;
        }
        let fuel_rate = I32x4::splat((FEED_RATE * at_most(4.0 * strength, 1.0)) as i32);
        let strength = I32x4::splat(if has_paint { 256 } else { (256.0 * strength) as i32 });
        let mut rates = [fuel_rate; TILE];
        for line in 0..TILE {
            let painted = I32x4::from_bytes(paint[line]) * I32x4::splat(FEED_RATE as i32);
            rates[line] = (I32x4::from_bytes(fuel[line]) * fuel_rate).max(painted) >> 8;
        }
        if has_paint {
            paint.as_flattened_mut().iter_mut().for_each(|paint| *paint = paint.saturating_sub(PAINT_BURN));
        }
        Some(Feed { rates, strength })
    }
}

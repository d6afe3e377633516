//! What feeds the sheets: the fuel; the fire that the pointer has painted, which soon burns away; and kindling, which
//! lasts for one step and differs from sheet to sheet. All have soft edges, because a hard one leaves a stripe a step.

use super::air::TOP_SPEED;
use super::lattice::{Lattice, Quantity, SHEETS, TILE};
use crate::effects::feed::Kindling;
use crate::fuel::{Fuel, Shape, Wick};
use crate::layout::Layout;
use crate::math::{F32x4, I32x4, at_least, at_most, clamp, ease, lerp};
use crate::memory::Allocations;

/// Full coverage takes a sheet this fraction of the way to its fed level in a step, out of 256.
const FEED_RATE: f32 = 160.0;
/// What painted fire loses in a step.
const PAINT_BURN: u8 = 12;

/// How much of each of a tile's cells burns, from 0 to 255.
#[derive(bytemuck::Zeroable)]
struct Coverage {
    fuel: [[u8; TILE]; TILE],
    paint: [[u8; TILE]; TILE],
    /// Whether any of its corners has kindling.
    is_kindled: bool,
}

/// How a tile is fed during a step, out of 256.
pub struct TileFeed {
    /// For each sheet and row of cells, the fraction of the way to the fed level that it goes.
    pub rates: [[I32x4; TILE]; SHEETS],
    /// Scales the fed level.
    pub strength: I32x4,
}

pub struct Source {
    tiles: Box<[Coverage]>,
    /// Each sheet's fuel at each point of the lattice, and the points that have any.
    kindling: Box<[F32x4]>,
    kindled: Vec<usize>,
    stride: usize,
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
        Self {
            tiles: memory.zeroed(lattice.length()),
            kindling: memory.zeroed(lattice.length()),
            kindled: memory.list(lattice.length()),
            stride: lattice.stride,
            shape: Shape::Nothing,
            headroom: 0.0,
        }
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
        for row in bounds.top.saturating_sub(3 + usize::from(self.shape == Shape::Point) * bounds.height())
            ..(bounds.bottom + 2 * TILE).min(lattice.rows * TILE)
        {
            for column in bounds.left.saturating_sub(1)..(bounds.right + TILE).min(lattice.columns * TILE) {
                let (x, y) = (column as f32 + 0.5, row as f32 + 0.5);
                let bed = ease((y - height + 3.0) / 6.0);
                let coverage = match fuel {
                    Fuel::Nothing => 0.0,
                    Fuel::Edge => bed * ease(at_most(x, width - x) / at_most(height, width) * 4.5 - 0.2),
                    Fuel::Wide => bed,
                    Fuel::Point(intensity) => {
                        // Its upper half is drawn out, or the flames would start in stripes.
                        let wick = Wick::new(columns, rows, intensity);
                        ease(1.5 * wick.depth(x, at_least(y, lerp(y, wick.y, 0.5))))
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

    pub fn paint_at(&self, lattice: &Lattice, column: usize, row: usize) -> u8 {
        self.tiles
            .get(lattice.index(column / TILE, row / TILE))
            .map_or(0, |tile| tile.paint[row % TILE][column % TILE])
    }

    pub fn clear_paint(&mut self) {
        self.tiles.iter_mut().for_each(|tile| tile.paint = Default::default());
    }

    /// Lets kindling act on a point of the lattice.
    pub fn kindle(&mut self, lattice: &mut Lattice, column: usize, row: usize, kindling: Kindling) {
        let point = lattice.index(column, row);
        if kindling.fuel.any_bits() {
            if !self.kindling[point].any_bits() {
                self.kindled.push(point);
            }
            self.kindling[point] = self.kindling[point].at_least(kindling.fuel);
            for row in row.saturating_sub(1)..lattice.rows.min(row + 1) {
                for column in column.saturating_sub(1)..lattice.columns.min(column + 1) {
                    let tile = lattice.index(column, row);
                    self.tiles[tile].is_kindled = true;
                    // This wakes the tile.
                    *lattice.at(tile, Quantity::Mean) += f32::EPSILON;
                }
            }
        // Only the air near flames moves.
        } else if lattice.get(point, Quantity::Nearness) == 0.0 {
            return;
        }
        let Kindling { air, grip, dimness, .. } = kindling;
        for (axis, speed, grip) in [(Quantity::Across, air.0, grip.0), (Quantity::Down, air.1, grip.1)] {
            let air = lattice.at(point, axis);
            *air = lerp(*air, clamp(speed, -TOP_SPEED, TOP_SPEED), grip);
        }
        let held_back = lattice.at(point, Quantity::Dimness);
        *held_back = at_least(*held_back, dimness);
    }

    pub fn clear_kindling(&mut self) {
        for point in self.kindled.drain(..) {
            self.kindling[point] = 0.0.into();
        }
    }

    /// Raises the rates of a tile's cells to what the kindling at its corners gives.
    #[inline(never)]
    fn add_kindling(&self, tile: usize, rates: &mut [[I32x4; TILE]; SHEETS]) {
        let corner = |offset: usize| (self.kindling[tile + offset] * FEED_RATE).lanes();
        let (top_left, top_right) = (corner(0), corner(1));
        let (bottom_left, bottom_right) = (corner(self.stride), corner(self.stride + 1));
        let ramp = F32x4::from([0.0, 0.25, 0.5, 0.75]);
        for sheet in 0..SHEETS {
            let mut row = F32x4::from(top_left[sheet]).towards(top_right[sheet].into(), ramp);
            let step =
                (F32x4::from(bottom_left[sheet]).towards(bottom_right[sheet].into(), ramp) - row) * 0.25;
            for rate in &mut rates[sheet] {
                (*rate, row) = (rate.max(I32x4::from(row.round())), row + step);
            }
        }
    }

    /// How a tile is fed during this step, if at all. `strength` is the fuel's, from 0 to 1.
    #[inline(always)]
    pub fn take_feed(&mut self, tile: usize, strength: f32) -> Option<TileFeed> {
        let Coverage { fuel, paint, is_kindled } = self.tiles.get_mut(tile)?;
        let is_kindled = std::mem::take(is_kindled);
        let has_paint = bytemuck::must_cast::<_, u128>(*paint) != 0;
        if !has_paint && !is_kindled && (strength == 0.0 || bytemuck::must_cast::<_, u128>(*fuel) == 0) {
            return None;
        }
        let fuel_rate = I32x4::splat((FEED_RATE * at_most(4.0 * strength, 1.0)) as i32);
        let strength = I32x4::splat(if has_paint || is_kindled { 256 } else { (256.0 * strength) as i32 });
        let mut rates = [fuel_rate; TILE];
        for line in 0..TILE {
            let painted = I32x4::from_bytes(paint[line]) * I32x4::splat(FEED_RATE as i32);
            rates[line] = (I32x4::from_bytes(fuel[line]) * fuel_rate).max(painted) >> 8;
        }
        if has_paint {
            paint.as_flattened_mut().iter_mut().for_each(|paint| *paint = paint.saturating_sub(PAINT_BURN));
        }
        let mut rates = [rates; SHEETS];
        if is_kindled {
            self.add_kindling(tile, &mut rates);
        }
        Some(TileFeed { rates, strength })
    }
}

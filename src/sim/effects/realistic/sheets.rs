//! The flame itself. Real flame is a thin surface, so several sheets ride the same air, and each shines most just
//! inside its edge. A sheet is a level for each cell; it is fed at the fuel, carried up and cooled.

use super::lattice::Quantity::{Mean, OldMean};
use super::lattice::{GROUP, Lattice, SHEETS, TILE};
use super::source::{Source, TileFeed};
use crate::math::{F32x4, I32x4, Squares, window};
use crate::memory::Allocations;

/// The level of a sheet's edge. Levels go on falling outside it, which keeps the edge smooth when it is enlarged.
pub const EDGE_LEVEL: f32 = 1800.0;
/// From the edge to the highest level.
pub const LEVEL_RANGE: f32 = 28_000.0;
/// Bits after the point in a [`SheetFlow`]'s offsets.
pub const FRACTION: u32 = 12;
pub const MEAN_PER_LEVEL: f32 = 1.0 / (LEVEL_RANGE * (SHEETS * TILE * TILE) as f32);

/// What happens to each sheet at one lattice point during a step.
#[derive(bytemuck::Zeroable)]
pub struct SheetFlow {
    /// Where the level comes from, in cells from the point.
    pub across: [i32; SHEETS],
    pub down: [i32; SHEETS],
    pub cooling: [i32; SHEETS],
    /// The level that fuel draws the sheet towards.
    pub fed_level: [i32; SHEETS],
}

pub struct Sheets {
    /// Sheet after sheet, row by row.
    pub levels: Box<[i16]>,
    /// The levels of the step before, whose memory the next step uses.
    old_levels: Box<[i16]>,
    pub stride: usize,
    pub sheet_length: usize,
}

/// The values of a tile's top row, and their change from row to row.
#[inline(always)]
fn spread([top_left, top_right, bottom_left, bottom_right]: [i32; 4], ramp: I32x4) -> (I32x4, I32x4) {
    let top = I32x4::splat(4 * top_left) + I32x4::splat(top_right - top_left) * ramp;
    let bottom = I32x4::splat(4 * bottom_left) + I32x4::splat(bottom_right - bottom_left) * ramp;
    (top >> 2, (bottom - top) >> 4)
}

impl Sheets {
    pub fn new(lattice: &Lattice, memory: &mut Allocations) -> Self {
        let stride = lattice.columns * TILE;
        let sheet_length = stride * lattice.rows * TILE;
        // The painter reads whole vectors, which may start in the last row.
        let length = SHEETS * sheet_length + stride + 16;
        Self { levels: memory.zeroed(length), old_levels: memory.zeroed(length), stride, sheet_length }
    }

    pub fn clear(&mut self) {
        self.levels.fill(0);
        self.old_levels.fill(0);
    }

    pub fn index(&self, sheet: usize, column: usize, row: usize) -> usize {
        sheet * self.sheet_length + row * self.stride + column
    }

    /// Replaces each level of a tile by what `change` makes of it, given its sheet, column and row.
    pub fn edit_tile(
        &mut self,
        lattice: &mut Lattice,
        tile: usize,
        change: &dyn Fn(f32, usize, usize, usize) -> f32,
    ) {
        let ((left, top), mut total) = (lattice.cell(tile), 0);
        for cell in 0..SHEETS * TILE * TILE {
            let (sheet, column, row) = (cell / (TILE * TILE), left + cell % TILE, top + cell / TILE % TILE);
            let level = &mut self.levels[sheet * self.sheet_length + row * self.stride + column];
            *level = change((*level).into(), sheet, column, row) as i16;
            total += i32::from(*level);
        }
        *lattice.at(tile, Mean) = total as f32 * MEAN_PER_LEVEL;
    }

    /// `strength` is the fuel's, from 0 to 1.
    #[inline(never)]
    pub fn step(&mut self, lattice: &mut Lattice, flows: &[SheetFlow], source: &mut Source, strength: f32) {
        std::mem::swap(&mut self.levels, &mut self.old_levels);
        for turn in 0..lattice.active().len() {
            lattice.group(lattice.active()[turn]).swap(Mean as usize, OldMean as usize);
        }
        for turn in 0..lattice.active().len() {
            let first = lattice.active()[turn];
            // Flames come from at most a tile away, or two from below.
            let mut nearby = F32x4::from(0.0);
            for line in 0..4 {
                if let Some(at) = lattice.around(first + line * lattice.stride - lattice.stride) {
                    nearby = nearby + at.left(OldMean) + at.here(OldMean) + at.right(OldMean);
                }
            }
            let (left, top) = lattice.cell(first);
            for lane in
                0..if top < lattice.rows * TILE { GROUP.min(lattice.columns - left / TILE) } else { 0 }
            {
                let (tile, feed) = (first + lane, source.take_feed(first + lane, strength));
                if feed.is_some() || nearby.lanes()[lane] > 0.0 {
                    let (Some(upper), Some(lower)) =
                        (window(flows, tile), window(flows, tile + lattice.stride))
                    else {
                        return;
                    };
                    *lattice.at(tile, Mean) =
                        self.advect_tile((left + lane * TILE, top), [upper, lower], feed.as_ref());
                } else if lattice.get(tile, Mean) > 0.0 {
                    self.edit_tile(lattice, tile, &|_, _, _, _| 0.0);
                }
            }
        }
    }

    /// Makes the tile at this cell from the old levels, and returns its mean.
    #[inline(never)]
    fn advect_tile(
        &mut self,
        (left, top): (usize, usize),
        corners: [&[SheetFlow; 2]; 2],
        feed: Option<&TileFeed>,
    ) -> f32 {
        let [[top_left, top_right], [bottom_left, bottom_right]] = corners;
        let (squares, levels, row_length) =
            (Squares::new(&self.old_levels, self.stride), &mut *self.levels, self.stride);
        let (ramp, zero) = (std::hint::black_box(I32x4::from([0, 1, 2, 3])), I32x4::splat(0));
        let (byte, whole, one_row) =
            (I32x4::constant(255), I32x4::constant(256), I32x4::constant(1 << FRACTION));
        let (columns, first_row) =
            ((I32x4::splat(left as i32) + ramp) << FRACTION, I32x4::splat(top as i32) << FRACTION);
        let (stride, mut total) = (I32x4::splat(self.stride as i32), zero);
        for sheet in 0..SHEETS {
            macro_rules! spread {
                ($member:ident) => {
                    spread(
                        [
                            top_left.$member[sheet],
                            top_right.$member[sheet],
                            bottom_left.$member[sheet],
                            bottom_right.$member[sheet],
                        ],
                        ramp,
                    )
                };
            }
            let ((mut x, x_step), (mut y, y_step)) = (spread!(across), spread!(down));
            let (mut cooling, cooling_step) = spread!(cooling);
            let (mut fed_level, fed_step) = if feed.is_some() { spread!(fed_level) } else { (zero, zero) };
            (x, y) = (x + columns, y + first_row);
            let (y_step, start) = (y_step + one_row, sheet * self.sheet_length);
            let (mut index, start) = (start + top * self.stride + left, I32x4::splat(start as i32));
            for line in 0..TILE {
                let (above, below) = squares.gather(start + (y >> FRACTION).dot(stride) + (x >> FRACTION));
                let rightward = (x >> (FRACTION - 8)) & byte;
                let weights = (whole - rightward) | (rightward << 16);
                let (above, below) = (above.dot(weights), below.dot(weights));
                let carried = (above + (((below - above) * ((y >> (FRACTION - 8)) & byte)) >> 8)) >> 8;
                let mut level = (carried - cooling).max(zero);
                if let Some(feed) = feed {
                    let lack = ((fed_level * feed.strength) >> 8) - level;
                    level = level + ((lack * feed.rates[sheet][line]) >> 8);
                    fed_level = fed_level + fed_step;
                }
                level.store_narrow(levels, index);
                (total, index) = (total + level, index + row_length);
                (x, y, cooling) = (x + x_step, y + y_step, cooling + cooling_step);
            }
        }
        let [first, second, third, fourth] = total.lanes();
        (first + second + third + fourth) as f32 * MEAN_PER_LEVEL
    }
}

//! DOOM's rule for one column: each cell writes itself to the row above, shifted at random and perhaps
//! cooled. Cells that nobody writes to keep their heat. That is the look; a gather gives stripes.

use crate::heat::field::{Field, LANES};

/// A roll is a random signed byte, so each chance is out of 256. Wasm compares those fastest.
#[derive(Clone, Copy)]
pub struct Odds {
    /// Shift rolls below this go left.
    pub left_below: i8,
    /// Shift rolls above this go right.
    pub right_above: i8,
    /// Cooling rolls below this lose `cooling`.
    pub cool_below: i8,
    pub cooling: u8,
    /// The bands of [`LANES`] rows that start above this one lose `high_cooling`, which ends stray sparks.
    pub ceiling: usize,
    pub high_cooling: u8,
}

impl Odds {
    #[inline(always)]
    fn cooling_at(&self, row: usize) -> u8 {
        if row & !(LANES - 1) < self.ceiling { self.high_cooling } else { self.cooling }
    }
}

/// Each slice of rolls must be as long as the field's stride. Writes past the sides land in the padding,
/// which the caller clears. The lowest row is only a source, and is used up.
#[cfg(not(target_feature = "simd128"))]
pub fn column(field: &mut Field, column: usize, odds: Odds, shift_rolls: &[i8], cool_rolls: &[i8]) {
    let (stride, top, lowest) = (field.stride(), field.top(), field.depth() - 1);
    let cells = field.with_neighbours(column);
    for row in top..lowest {
        let cooling = if cool_rolls[row] < odds.cool_below { odds.cooling_at(row) } else { 0 };
        let target = match shift_rolls[row] {
            roll if roll < odds.left_below => row,
            roll if roll > odds.right_above => 2 * stride + row,
            _ => stride + row,
        };
        cells[target] = cells[stride + row + 1].saturating_sub(cooling);
    }
    cells[stride + lowest] = 0;
}

#[cfg(target_feature = "simd128")]
#[allow(unsafe_code)]
#[inline(never)]
pub fn column(field: &mut Field, column: usize, odds: Odds, shift_rolls: &[i8], cool_rolls: &[i8]) {
    use std::arch::wasm32::*;

    let (stride, mut row, end) = (field.stride(), field.top(), field.depth() - 1);
    let (shift_rolls, cool_rolls) = (shift_rolls[..stride].as_ptr(), cool_rolls[..stride].as_ptr());
    let cells = field.with_neighbours(column);
    let start = cells.as_mut_ptr().wrapping_add(stride);
    let (left_below, right_above) = (i8x16_splat(odds.left_below), i8x16_splat(odds.right_above));
    let cool_below = i8x16_splat(odds.cool_below);
    // A macro, so that the inner loop has no mask to apply.
    macro_rules! scatter {
        ($cooling:expr, $is_live:expr) => {
            // SAFETY: `row` and `stride` are multiples of `LANES` and `row < end < stride`, by `Field`'s invariants.
            // So `row + LANES <= stride`, and the slices above cover the rolls and the three columns.
            unsafe {
                let cell = start.add(row);
                let (left, right) = (cell.sub(stride).cast(), cell.add(stride).cast());
                let shift = v128_load(shift_rolls.add(row).cast());
                let cools = i8x16_lt(v128_load(cool_rolls.add(row).cast()), cool_below);
                let heat = u8x16_sub_sat(v128_load(cell.add(1).cast()), u8x16_min($cooling, cools));
                let (goes_left, goes_right) = (i8x16_lt(shift, left_below), i8x16_gt(shift, right_above));
                let goes_aside = v128_or(v128_or(goes_left, goes_right), v128_not($is_live));
                v128_store(left, v128_bitselect(heat, v128_load(left), v128_and(goes_left, $is_live)));
                v128_store(right, v128_bitselect(heat, v128_load(right), v128_and(goes_right, $is_live)));
                v128_store(cell.cast(), v128_bitselect(v128_load(cell.cast()), heat, goes_aside));
            }
        };
    }
    let last = end & !(LANES - 1);
    while row < last {
        let (cooling, limit) = (
            u8x16_splat(odds.cooling_at(row)),
            if row < odds.ceiling { odds.ceiling.min(last) } else { last },
        );
        while row < limit {
            scatter!(cooling, u8x16_splat(255));
            row += LANES;
        }
    }
    if row < end {
        let is_live = i8x16_lt(
            i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
            i8x16_splat((end - row) as i8),
        );
        scatter!(u8x16_splat(odds.cooling_at(row)), is_live);
    }
    cells[stride + end] = 0;
}

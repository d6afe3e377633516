//! A square of cells on its way from the field's columns to the picture's rows. Colours are looked up two
//! cells at a time, which beats both single look-ups and SIMD swizzles.

use super::field::{Field, LANES};
use crate::color::palette::HOTTEST;
use crate::color::palette::Palette;
use crate::memory::Allocations;

const PAIRS: usize = 128 * 128;
/// From here on, the table of pairs costs at most a byte a cell.
const MANY_CELLS: usize = PAIRS * 8;

/// Two pixels for every two heats. Empty on a small field.
pub struct Pairs(Box<[u64]>);

impl Pairs {
    pub fn new(cells: usize, memory: &mut Allocations) -> Self {
        Self(memory.zeroed(if cells >= MANY_CELLS { PAIRS } else { 0 }))
    }

    pub fn fill(&mut self, palette: &Palette) {
        for (index, pair) in self.0.iter_mut().enumerate() {
            *pair = two_pixels(palette, (index % 128) as u8, (index / 128) as u8);
        }
    }
}

#[inline(always)]
fn two_pixels(palette: &Palette, left: u8, right: u8) -> u64 {
    u64::from(palette.color(left)) | (u64::from(palette.color(right)) << 32)
}

/// Heat by pairs of columns. An entry is twice the left cell plus 256 times the right one: two bytes side by
/// side, and also twice the pair's position in [`Pairs`].
#[derive(Default)]
#[repr(align(16))]
pub struct Block([[u16; LANES]; LANES / 2]);

impl Block {
    /// Takes the cells from this corner on, and returns whether they have any heat.
    #[cfg(not(target_feature = "simd128"))]
    pub fn load(&mut self, field: &Field, left: usize, top: usize) -> bool {
        for (pair, rows) in self.0.iter_mut().enumerate() {
            for (row, entry) in rows.iter_mut().enumerate() {
                let heat =
                    |offset: usize| u16::from(field.get(left + 2 * pair + offset, top + row) & HOTTEST);
                *entry = 2 * heat(0) + 256 * heat(1);
            }
        }
        self.0 != Self::default().0
    }

    #[cfg(target_feature = "simd128")]
    #[allow(unsafe_code)]
    #[inline(always)]
    pub fn load(&mut self, field: &Field, left: usize, top: usize) -> bool {
        use std::arch::wasm32::*;

        let (stride, mut any) = (field.stride(), u8x16_splat(0));
        let hottest = u8x16_splat(std::hint::black_box(HOTTEST));
        let mut cell = field.cells()[field.index(left, top)..][..LANES * stride].as_ptr();
        for rows in &mut self.0 {
            // SAFETY: the slice above reaches a whole stride past the start of the last column, a stride is at
            // least one vector, and `rows` is two vectors long and aligned as they are.
            unsafe {
                let (left, right) = (v128_load(cell.cast()), v128_load(cell.add(stride).cast()));
                any = v128_or(any, v128_or(left, right));
                let (left, right) = (u8x16_add(left, v128_and(left, hottest)), v128_and(right, hottest));
                let upper =
                    u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(left, right);
                let lower = u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                    left, right,
                );
                rows.as_mut_ptr().cast::<[v128; 2]>().write([upper, lower]);
                cell = cell.add(2 * stride);
            }
        }
        v128_any_true(any)
    }

    /// `pixels` starts at the block's corner, and its rows are `stride` apart.
    #[allow(unsafe_code)]
    #[inline(always)]
    pub fn paint(&self, pairs: &Pairs, palette: &Palette, pixels: &mut [u32], stride: usize) {
        let (pixels, table) = (pixels[..(LANES - 1) * stride + LANES].as_mut_ptr(), pairs.0.as_ptr());
        // A macro, because a build that is optimised for size would neither inline a closure nor unroll a loop.
        macro_rules! paint_rows {
            ($colors:ident) => { paint_rows!($colors, 0 2 4 6) };
            ($colors:ident, $($pair:literal)+) => {{
                let (mut entries, mut row) = (self.0.as_flattened().as_ptr(), pixels);
                let end = entries.wrapping_add(LANES);
                while entries < end {$(
                    // SAFETY: `entries` is in the first pair of columns, and `row` is in the slice above.
                    let (left, right) = unsafe { (*entries.add($pair * LANES), *entries.add(($pair + 1) * LANES)) };
                    let four = join($colors!(left), $colors!(right));
                    // SAFETY: the slice above reaches to the end of the last row.
                    unsafe { row.add(2 * $pair).cast::<PixelQuad>().write_unaligned(four) };
                )+ (entries, row) = (entries.wrapping_add(1), row.wrapping_add(stride)); }
            }};
        }
        macro_rules! from_table {
            ($entry:expr) => {
                // SAFETY: `load` makes every entry even, and less than twice the table's length.
                unsafe { *table.byte_add(usize::from($entry) * 4) }
            };
        }
        macro_rules! from_palette {
            ($entry:expr) => {
                two_pixels(palette, $entry as u8 / 2, ($entry >> 8) as u8)
            };
        }
        if pairs.0.is_empty() { paint_rows!(from_palette) } else { paint_rows!(from_table) }
    }
}

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::{u64x2 as join, v128 as PixelQuad};
#[cfg(not(target_feature = "simd128"))]
type PixelQuad = [u64; 2];
#[cfg(not(target_feature = "simd128"))]
fn join(left: u64, right: u64) -> PixelQuad {
    [left, right]
}

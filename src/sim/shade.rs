//! Colours the field, which is most of a frame's cost. It goes tile by tile: a tile that was cold and
//! still is needs no work, and a warm one is turned from columns to rows while it sits in the cache.

use super::field::{Field, HOTTEST, LANES};
use super::memory::{Refusal, zeroed};
use super::palette::Palette;
use super::picture::Picture;
use alloc::vec::Vec;

/// A tile's heat by pairs of columns. An entry is twice the left cell plus 256 times the right one: two
/// bytes side by side, and also twice the pair's position in [`Shader::pairs`].
type Tile = [[u16; LANES]; LANES / 2];

/// A cache line of each column. Its tiles are painted together, top to bottom, so it is fetched only once.
const BLOCK_ROWS: usize = 64;
const PAIRS: usize = 128 * 128;
/// From here on, the table of pairs costs at most a byte a cell.
const MANY_CELLS: usize = PAIRS * 8;

/// How tall a fire's picture should be. A whole large frame would be written out to memory only for the
/// canvas to read it back; a strip stays in the cache.
pub fn picture_height(columns: usize, rows: usize) -> usize {
    const LARGE_CELLS: usize = 1 << 20;
    const STRIP_CELLS: usize = 1 << 16;
    if columns * rows < LARGE_CELLS { rows } else { (STRIP_CELLS / columns / BLOCK_ROWS).max(1) * BLOCK_ROWS }
}

pub struct Shader {
    /// Two pixels for every two heats, which halves the look-ups. Empty on a small field.
    pairs: Vec<u64>,
    /// For each tile of the picture, whether it shows anything but the coldest colour.
    shows_heat: Vec<bool>,
    /// The first row in which the canvas shows any heat.
    top: usize,
    next_row: usize,
}

impl Shader {
    pub fn new(field: &Field) -> Result<Self, Refusal> {
        let pairs = zeroed(if field.columns * field.rows >= MANY_CELLS { PAIRS } else { 0 })?;
        Ok(Self {
            pairs,
            shows_heat: zeroed(field.columns.div_ceil(LANES) * field.rows.div_ceil(LANES))?,
            top: 0,
            next_row: 0,
        })
    }

    /// Makes the next [`Self::paint`] cover the whole picture, in this palette.
    pub fn restart(&mut self, palette: &Palette) {
        for (index, pair) in self.pairs.iter_mut().enumerate() {
            *pair = two_pixels(palette, (index % 128) as u8, (index / 128) as u8);
        }
        self.shows_heat.fill(true);
        self.top = 0;
    }

    /// Paints the whole field, or its next strip if the picture is only that tall.
    pub fn paint(&mut self, field: &Field, palette: &Palette, picture: &mut Picture) {
        if field.columns < LANES {
            return paint_cells(field, palette, picture);
        }
        if !picture.has_more {
            self.next_row = core::mem::replace(&mut self.top, field.top).min(field.top);
        }
        if picture.height < field.rows && self.next_row < field.rows {
            // The strip last stood somewhere else, so all of it is news to the canvas.
            picture.first_row = self.next_row;
            picture.touch(0, 0, picture.width + picture.height);
        }
        while self.next_row < field.rows.min(picture.first_row + picture.height) {
            let end = (self.next_row + BLOCK_ROWS).min(field.rows).min(picture.first_row + picture.height);
            self.paint_block(field, palette, picture, end);
            self.next_row = end;
        }
        picture.has_more = self.next_row < field.rows;
    }

    #[allow(unsafe_code)]
    #[inline(never)]
    fn paint_block(&mut self, field: &Field, palette: &Palette, picture: &mut Picture, end: usize) {
        let (across, stride, pairs) = (field.columns.div_ceil(LANES), picture.width, self.pairs.as_ptr());
        let mut tile = [[0; LANES]; LANES / 2];
        let (mut position, mut row) = (0, self.next_row);
        let mut painted = (usize::MAX, 0);
        while position < across {
            // The last tile overlaps its neighbour, so that it is whole too.
            let left = (position * LANES).min(field.columns - LANES);
            let top = row - picture.first_row;
            // A strip's tiles are painted whole even past the canvas's edge, because the next strip reuses them.
            let rows = (picture.height - top).min(LANES);
            let is_warm = load_tile(field, left, row, &mut tile);
            let was_warm = core::mem::replace(&mut self.shows_heat[top / LANES * across + position], is_warm);
            (position, row) =
                if row + LANES < end { (position, row + LANES) } else { (position + 1, self.next_row) };
            if !was_warm && !is_warm {
                continue;
            }
            painted = (painted.0.min(left), left);
            let pixels = &mut picture.pixels[top * stride + left..][..(rows - 1) * stride + LANES];
            if self.pairs.is_empty() {
                paint_tile(
                    &tile,
                    pixels,
                    stride,
                    #[inline(always)]
                    |entry| two_pixels(palette, entry as u8 / 2, (entry >> 8) as u8),
                );
            } else {
                // SAFETY: `load_tile` makes every entry even, and less than twice the table's length.
                paint_tile(
                    &tile,
                    pixels,
                    stride,
                    #[inline(always)]
                    |entry| unsafe { *pairs.byte_add(usize::from(entry) * 4) },
                );
            }
        }
        if painted.0 <= painted.1 {
            picture.touch(painted.0, self.next_row - picture.first_row, LANES);
            picture.touch(painted.1, (end - 1 - picture.first_row) & !(LANES - 1), LANES);
        }
    }
}

/// Returns whether the tile has any heat.
#[cfg(not(target_feature = "simd128"))]
fn load_tile(field: &Field, left: usize, top: usize, tile: &mut Tile) -> bool {
    for (pair, rows) in tile.iter_mut().enumerate() {
        for (row, entry) in rows.iter_mut().enumerate() {
            let heat = |offset: usize| u16::from(field.get(left + 2 * pair + offset, top + row) & HOTTEST);
            *entry = 2 * heat(0) + 256 * heat(1);
        }
    }
    *tile != Tile::default()
}

#[cfg(target_feature = "simd128")]
#[allow(unsafe_code)]
#[inline(always)]
fn load_tile(field: &Field, left: usize, top: usize, tile: &mut Tile) -> bool {
    use core::arch::wasm32::*;

    let (stride, mut any) = (field.stride, u8x16_splat(0));
    let hottest = u8x16_splat(core::hint::black_box(HOTTEST));
    let mut cell = field.cells[field.index(left, top)..][..LANES * stride].as_ptr();
    for rows in tile {
        // SAFETY: the slice above reaches a whole stride past the start of the last column, and `rows` is
        // two vectors long.
        unsafe {
            let (left, right) = (v128_load(cell.cast()), v128_load(cell.add(stride).cast()));
            any = v128_or(any, v128_or(left, right));
            let (left, right, rows) =
                (u8x16_add(left, left), v128_and(right, hottest), rows.as_mut_ptr().cast::<v128>());
            v128_store(
                rows,
                u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(left, right),
            );
            v128_store(
                rows.add(1),
                u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(left, right),
            );
            cell = cell.add(2 * stride);
        }
    }
    v128_any_true(any)
}

#[cfg(target_feature = "simd128")]
use core::arch::wasm32::{u64x2 as join, v128 as FourPixels};
#[cfg(not(target_feature = "simd128"))]
type FourPixels = [u64; 2];
#[cfg(not(target_feature = "simd128"))]
fn join(left: u64, right: u64) -> FourPixels {
    [left, right]
}

/// `pixels` runs from the tile's first pixel to its last, and `colors` gives the two pixels for an entry.
#[allow(unsafe_code)]
#[inline(always)]
fn paint_tile(tile: &Tile, pixels: &mut [u32], stride: usize, colors: impl Fn(u16) -> u64) {
    let (mut start, mut row) = (0, 0);
    while row < LANES && start + LANES <= pixels.len() {
        // Spelt out, because a build that is optimised for size would not unroll the loop.
        macro_rules! paint {
            ($($pair:literal)+) => {$(
                let four = join(colors(tile[$pair][row]), colors(tile[$pair + 1][row]));
                // SAFETY: the loop has checked that the row lies in the slice.
                unsafe { pixels.as_mut_ptr().add(start + 2 * $pair).cast::<FourPixels>().write_unaligned(four) };
            )+};
        }
        paint!(0 2 4 6);
        (start, row) = (start + stride, row + 1);
    }
}

#[inline(always)]
fn two_pixels(palette: &Palette, left: u8, right: u8) -> u64 {
    u64::from(palette.color(left)) | (u64::from(palette.color(right)) << 32)
}

/// For a field narrower than a tile.
fn paint_cells(field: &Field, palette: &Palette, picture: &mut Picture) {
    picture.touch(0, 0, field.rows.max(field.columns));
    for (index, pixel) in picture.pixels.iter_mut().enumerate() {
        *pixel = palette.color(field.get(index % field.columns, index / field.columns));
    }
}

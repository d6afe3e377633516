//! Colours the field, which is most of a frame's cost. It goes tile by tile: a tile that was cold and
//! still is needs no work, and a warm one is turned from columns to rows while it sits in the cache.

use super::field::{Field, LANES};
use super::memory::{Refusal, zeroed};
use super::palette::Palette;
use super::picture::Picture;
use alloc::vec::Vec;

/// A tile's heat, column by column.
type Tile = [[u8; LANES]; LANES];

pub struct Shader {
    /// For each tile, whether the picture shows anything but the coldest colour.
    shows_heat: Vec<bool>,
    /// The first row with such a tile.
    top: usize,
}

impl Shader {
    pub fn new(field: &Field) -> Result<Self, Refusal> {
        Ok(Self { shows_heat: zeroed(field.columns.div_ceil(LANES) * field.rows.div_ceil(LANES))?, top: 0 })
    }

    /// Makes the next [`Self::paint`] cover the whole picture.
    pub fn invalidate(&mut self) {
        self.shows_heat.fill(true);
        self.top = 0;
    }

    pub fn paint(&mut self, field: &Field, palette: &Palette, picture: &mut Picture) {
        let across = field.columns.div_ceil(LANES);
        let first = self.top.min(field.top) / LANES * across;
        self.top = field.top;
        let mut tile = [[0; LANES]; LANES];
        for (index, shows_heat) in self.shows_heat.iter_mut().enumerate().skip(first) {
            let (left, top) = (index % across * LANES, index / across * LANES);
            let is_warm = load_tile(field, left, top, &mut tile);
            if core::mem::replace(shows_heat, is_warm) || is_warm {
                paint_tile(&tile, palette, picture, left, top);
            }
        }
    }
}

/// Returns whether the tile has any heat.
fn load_tile(field: &Field, left: usize, top: usize, tile: &mut Tile) -> bool {
    let mut any = 0;
    for (offset, column) in tile.iter_mut().enumerate() {
        let lanes = field.lanes(left + offset, top);
        any |= lanes;
        *column = lanes.to_le_bytes();
    }
    any != 0
}

fn paint_tile(tile: &Tile, palette: &Palette, picture: &mut Picture, left: usize, top: usize) {
    let area = picture.touch(left, top, LANES);
    for row in 0..(area.bottom - top).min(LANES) {
        let start = (top + row) * picture.width;
        let pixels = &mut picture.pixels[start + left..start + area.right];
        match pixels.first_chunk_mut() {
            Some(whole) => paint_whole_row(tile, row, palette, whole),
            None => {
                for (pixel, column) in pixels.iter_mut().zip(tile) {
                    *pixel = palette.color(column[row]);
                }
            }
        }
    }
}

/// Spelt out, because a build that is optimised for size would not unroll the loop.
#[inline(always)]
fn paint_whole_row(tile: &Tile, row: usize, palette: &Palette, pixels: &mut [u32; LANES]) {
    macro_rules! paint {
        ($($column:literal)+) => { $(pixels[$column] = palette.color(tile[$column][row]);)+ };
    }
    paint!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

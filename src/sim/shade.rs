//! Colours the field, which is most of a frame's cost. It goes block by block, so that the heat is in the
//! cache when it is turned from columns to rows, and the pixels still are when the canvas takes them.

use super::field::{Field, LANES};
use super::memory::{Refusal, zeroed};
use super::palette::Palette;
use super::picture::{Picture, Show};
use super::rect::Rect;
use super::tile::{Pairs, Tile};
use alloc::boxed::Box;

/// The canvas takes long rows fastest, and the field gives whole cache lines of its columns.
const BLOCK_WIDTH: usize = 2048;
const BLOCK_CELLS: usize = BLOCK_WIDTH * 128;
/// A field of up to this size is still in the cache after its step.
const CACHED_CELLS: usize = 1 << 19;

pub struct Shader {
    /// One block, in whole tiles. The canvas crops what hangs over its edges.
    picture: Picture,
    pairs: Pairs,
    /// Column by column, whether each tile of the picture and of the canvas has any but the coldest colour.
    holds_heat: Box<[bool]>,
    shows_heat: Box<[bool]>,
    /// The cells that may have changed since they were painted.
    pub stale: Rect,
}

impl Shader {
    pub fn new(field: &Field) -> Result<Self, Refusal> {
        let (columns, rows) = (field.columns.next_multiple_of(LANES), field.rows.next_multiple_of(LANES));
        let width = columns.min(BLOCK_WIDTH);
        let height = (BLOCK_CELLS / width).next_multiple_of(LANES).min(rows);
        Ok(Self {
            picture: Picture::new(width, height)?,
            pairs: Pairs::new(field.columns * field.rows)?,
            holds_heat: zeroed(width * height / (LANES * LANES))?,
            shows_heat: zeroed(columns * rows / (LANES * LANES))?,
            stale: Rect::EMPTY,
        })
    }

    /// Makes the next [`Self::paint`] cover the whole canvas, in this palette.
    pub fn restart(&mut self, palette: &Palette) {
        self.pairs.fill(palette);
        self.holds_heat.fill(true);
        self.shows_heat.fill(true);
        self.stale = Rect::ALL;
    }

    pub fn paint(&mut self, field: &Field, palette: &Palette, show: Show) {
        let stale = core::mem::replace(&mut self.stale, Rect::EMPTY).within(field.columns, field.rows);
        let (width, height) = (self.picture.width, self.picture.height);
        let mut left = stale.left / LANES * LANES;
        while left < stale.right {
            let mut top = stale.top / LANES * LANES;
            while top < stale.bottom {
                let block = Rect::new(left, top, width, height).within(stale.right, stale.bottom);
                if field.cells.len() > CACHED_CELLS {
                    field.prefetch(block);
                }
                let changed = self.paint_block(field, palette, block);
                self.picture.show(changed, (left, top), show);
                top += height;
            }
            left += width;
        }
    }

    /// Returns the part of the picture that the canvas needs.
    #[inline(never)]
    fn paint_block(&mut self, field: &Field, palette: &Palette, block: Rect) -> Rect {
        let Picture { pixels, width, height } = &mut self.picture;
        let (mut tile, mut changed, mut left) = (Tile::default(), Rect::EMPTY, 0);
        while block.left + left < block.right {
            let column = block.left + left;
            let holds_heat = &mut self.holds_heat[left * *height / (LANES * LANES)..];
            let shows_heat =
                &mut self.shows_heat[(column * field.rows.div_ceil(LANES) + block.top) / LANES..];
            let (mut top, mut first_changed) = (0, usize::MAX);
            while block.top + top < block.bottom {
                let is_warm = tile.load(field, column, block.top + top);
                if core::mem::replace(&mut holds_heat[top / LANES], is_warm) || is_warm {
                    tile.paint(&self.pairs, palette, &mut pixels[top * *width + left..], *width);
                }
                if (core::mem::replace(&mut shows_heat[top / LANES], is_warm) || is_warm)
                    && top < first_changed
                {
                    first_changed = top;
                }
                top += LANES;
            }
            if first_changed < top {
                changed.include(Rect { left, top: first_changed, right: left + LANES, bottom: top });
            }
            left += LANES;
        }
        changed
    }
}

//! Colours the field, which is most of a frame's cost. It goes strip by strip, so that the pixels are still in
//! the cache when the canvas takes them.

use super::field::{CACHE_LINE, Field, LANES, Sweep};
use super::memory::{Refusal, zeroed};
use super::palette::Palette;
use super::picture::{Picture, Show};
use super::rect::Rect;
use super::tile::{Pairs, Tile};
use alloc::boxed::Box;

const STRIP_CELLS: usize = 1 << 18;
const FETCHED_COLUMNS: usize = 256;

pub struct Shader {
    /// One strip, in whole tiles. The canvas crops what hangs over its edges.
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
        let height = ((STRIP_CELLS / columns / CACHE_LINE).max(1) * CACHE_LINE).min(rows);
        Ok(Self {
            picture: Picture::new(columns, height)?,
            pairs: Pairs::new(field.columns * field.rows)?,
            holds_heat: zeroed(columns * height / (LANES * LANES))?,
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

    /// Goes up and down by turns, like the sweep, since what was touched last is still in the cache.
    pub fn paint(&mut self, field: &Field, sweep: Sweep, palette: &Palette, show: Show) {
        let stale = core::mem::replace(&mut self.stale, Rect::EMPTY).within(field.columns, field.rows);
        let (left, first, height) =
            (stale.left / LANES * LANES, stale.top / CACHE_LINE * CACHE_LINE, self.picture.height);
        let strips = stale.bottom.saturating_sub(first).div_ceil(height);
        for turn in 0..strips {
            let top = first + sweep.column(turn, strips) * height;
            let strip = Rect { left, top, right: stale.right, bottom: stale.bottom.min(top + height) };
            let changed = self.paint_strip(field, palette, strip);
            self.picture.show(changed, top, show);
        }
    }

    /// Returns the part of the picture that the canvas needs.
    #[inline(never)]
    fn paint_strip(&mut self, field: &Field, palette: &Palette, strip: Rect) -> Rect {
        let Picture { pixels, width, height } = &mut self.picture;
        let (mut tile, mut changed, mut left) = (Tile::default(), Rect::EMPTY, strip.left);
        while left < strip.right {
            if left % FETCHED_COLUMNS == 0 {
                field.prefetch(Rect { left, right: strip.right.min(left + FETCHED_COLUMNS), ..strip });
            }
            let holds_heat = &mut self.holds_heat[left * *height / (LANES * LANES)..];
            let shows_heat = &mut self.shows_heat[(left * field.rows.div_ceil(LANES) + strip.top) / LANES..];
            let (mut top, mut first_changed) = (0, usize::MAX);
            while strip.top + top < strip.bottom {
                let is_warm = tile.load(field, left, strip.top + top);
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

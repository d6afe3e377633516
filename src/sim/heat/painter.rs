//! Colours the field, which is most of a frame's cost. It goes strip by strip, so that the pixels are still in
//! the cache when the canvas takes them.

use super::block::{Block, Pairs};
use super::field::{CACHE_LINE, Field, LANES, Sweep};
use crate::color::palette::{Colors, Palette};
use crate::math::Rect;
use crate::memory::Allocations;
use crate::picture::{Patch, Picture};

const STRIP_CELLS: usize = 1 << 18;
const FETCHED_COLUMNS: usize = 256;

pub struct FieldPainter {
    /// One strip, in whole blocks. The canvas crops what hangs over its edges.
    picture: Picture,
    palette: Palette,
    pairs: Pairs,
    /// Column by column, whether each block of the picture has any but the coldest colour.
    holds_heat: Box<[bool]>,
    /// The same for the canvas.
    shows_heat: Box<[bool]>,
    /// The cells that may have changed since they were painted. Strips are taken off it one by one.
    stale: Rect,
}

impl FieldPainter {
    pub fn new(field: &Field, memory: &mut Allocations) -> Self {
        let (columns, rows) = (field.columns().next_multiple_of(LANES), field.rows().next_multiple_of(LANES));
        let height = ((STRIP_CELLS / columns / CACHE_LINE).max(1) * CACHE_LINE).min(rows);
        Self {
            picture: Picture::new(columns, height, memory),
            palette: Palette::default(),
            pairs: Pairs::new(field.columns() * field.rows(), memory),
            holds_heat: memory.zeroed(columns * height / (LANES * LANES)),
            shows_heat: memory.zeroed(columns * rows / (LANES * LANES)),
            stale: Rect::EMPTY,
        }
    }

    /// Takes up the colours, and makes the next patches cover the whole canvas.
    pub fn restart(&mut self, colors: &Colors) {
        self.palette.fill(colors);
        self.pairs.fill(&self.palette);
        self.holds_heat.fill(true);
        self.shows_heat.fill(true);
        self.stale = Rect::ALL;
    }

    pub fn mark_stale(&mut self, area: Rect) {
        self.stale.include(area);
    }

    /// Paints strips until one has changed.
    pub fn paint(&mut self, field: &Field, sweep: Sweep) -> Option<Patch<'_>> {
        loop {
            let strip = self.take_strip(field, sweep)?;
            let area = self.paint_strip(field, strip);
            if !area.is_empty() {
                return Some(Patch { picture: &self.picture, area, canvas_row: strip.top });
            }
        }
    }

    /// Frames go up and down by turns, like the sweep, since what was touched last is still in the cache.
    fn take_strip(&mut self, field: &Field, sweep: Sweep) -> Option<Rect> {
        let mut stale = self.stale.within(field.columns(), field.rows());
        (stale.left, stale.top) = (stale.left / LANES * LANES, stale.top / CACHE_LINE * CACHE_LINE);
        if stale.is_empty() {
            self.stale = Rect::EMPTY;
            return None;
        }
        let (height, mut strip) = (self.picture.height, stale);
        if sweep == Sweep::Rightward && stale.height() > height {
            strip.bottom = strip.top + height;
            stale.top = strip.bottom;
        } else {
            strip.top += (stale.height() - 1) / height * height;
            stale.bottom = strip.top;
        }
        self.stale = stale;
        Some(strip)
    }

    /// Returns the part of the picture that the canvas needs.
    #[inline(never)]
    fn paint_strip(&mut self, field: &Field, strip: Rect) -> Rect {
        let Picture { pixels, width, height } = &mut self.picture;
        let (mut block, mut changed, mut left) = (Block::default(), Rect::EMPTY, strip.left);
        while left < strip.right {
            if left % FETCHED_COLUMNS == 0 {
                field.prefetch(Rect { left, right: strip.right.min(left + FETCHED_COLUMNS), ..strip });
            }
            let holds_heat = &mut self.holds_heat[left * *height / (LANES * LANES)..];
            let shows_heat =
                &mut self.shows_heat[(left * field.rows().div_ceil(LANES) + strip.top) / LANES..];
            let (mut top, mut first_changed) = (0, usize::MAX);
            while strip.top + top < strip.bottom {
                let is_warm = block.load(field, left, strip.top + top);
                if std::mem::replace(&mut holds_heat[top / LANES], is_warm) || is_warm {
                    block.paint(&self.pairs, &self.palette, &mut pixels[top * *width + left..], *width);
                }
                if (std::mem::replace(&mut shows_heat[top / LANES], is_warm) || is_warm)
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

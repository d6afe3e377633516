//! The pixels that the page's `ImageData` views, and the part of them that it has not shown yet.

use super::memory::{Refusal, zeroed};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rect {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

#[derive(Default)]
pub struct Picture {
    /// Row by row, `0xAABBGGRR`: RGBA in memory.
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
    /// A large fire is painted a strip at a time. This is the canvas row of the strip's first one.
    pub first_row: usize,
    /// Whether painting again would give another strip of the same frame.
    pub has_more: bool,
    changed: Option<Rect>,
}

impl Picture {
    pub fn new(width: usize, height: usize) -> Result<Self, Refusal> {
        Ok(Self { pixels: zeroed(width * height)?, width, height, ..Self::default() })
    }

    /// Notes that a square is about to be painted, and returns the part of it that is in the picture.
    pub fn touch(&mut self, left: usize, top: usize, size: usize) -> Rect {
        let (right, bottom) = ((left + size).min(self.width), (top + size).min(self.height));
        let square = Rect { left, top, right, bottom };
        let all = self.changed.get_or_insert(square);
        (all.left, all.top) = (all.left.min(left), all.top.min(top));
        (all.right, all.bottom) = (all.right.max(right), all.bottom.max(bottom));
        square
    }

    pub fn take_changed(&mut self) -> Option<Rect> {
        self.changed.take()
    }
}

//! The pixels that the page's `ImageData` views.

use super::memory::{Refusal, zeroed};
use super::rect::Rect;
use alloc::boxed::Box;

/// Copies a part of a picture to the canvas, with the picture's top at this row.
pub type Show<'a> = &'a mut dyn FnMut(&Picture, Rect, usize);

pub struct Picture {
    /// Row by row, `0xAABBGGRR`: RGBA in memory.
    pub pixels: Box<[u32]>,
    pub width: usize,
    pub height: usize,
}

impl Picture {
    pub fn new(width: usize, height: usize) -> Result<Self, Refusal> {
        Ok(Self { pixels: zeroed(width * height)?, width, height })
    }

    pub fn show(&self, part: Rect, row: usize, show: Show) {
        if part.left < part.right {
            show(self, part, row);
        }
    }
}

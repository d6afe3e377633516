//! The pixels that the page's `ImageData` views.

use super::math::Rect;
use super::memory::Allocations;

pub struct Picture {
    /// Row by row, `0xAABBGGRR`: RGBA in memory.
    pub pixels: Box<[u32]>,
    pub width: usize,
    pub height: usize,
}

/// A part of a picture that the canvas must be given.
pub struct Patch<'a> {
    pub picture: &'a Picture,
    /// In the picture's own coordinates.
    pub area: Rect,
    /// The row of the canvas at which the picture's top lies.
    pub canvas_row: usize,
}

impl Picture {
    pub fn new(width: usize, height: usize, memory: &mut Allocations) -> Self {
        Self { pixels: memory.zeroed(width * height), width, height }
    }
}

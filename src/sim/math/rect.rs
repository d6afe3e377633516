//! A box of cells or pixels. `right` and `bottom` lie just outside it.

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Rect {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Rect {
    /// Inside out, so that it becomes whatever it first includes.
    pub const EMPTY: Self = Self { left: usize::MAX, top: usize::MAX, right: 0, bottom: 0 };
    pub const ALL: Self = Self { left: 0, top: 0, right: usize::MAX, bottom: usize::MAX };

    pub fn new(left: usize, top: usize, width: usize, height: usize) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The cells that a disc touches.
    pub fn around(x: f32, y: f32, radius: f32) -> Self {
        let (left, top) = ((x - radius) as usize, (y - radius) as usize);
        Self { left, top, right: (x + radius + 1.0) as usize, bottom: (y + radius + 1.0) as usize }
    }

    pub fn within(self, width: usize, height: usize) -> Self {
        Self { right: self.right.min(width), bottom: self.bottom.min(height), ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn width(&self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(&self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub fn include(&mut self, other: Self) {
        (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
        (self.right, self.bottom) = (self.right.max(other.right), self.bottom.max(other.bottom));
    }
}

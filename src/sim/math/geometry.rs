//! Points, boxes and transforms in floats.

use super::functions::{at_least, at_most, clamp};

pub type Point = (f32, f32);

pub fn length((across, down): Point) -> f32 {
    (across * across + down * down).sqrt()
}

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn around((x, y): Point, radius: f32) -> Self {
        Self::new(x, y, 0.0, 0.0).grown(radius)
    }

    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn height(&self) -> f32 {
        self.bottom - self.top
    }

    pub fn middle(&self) -> Point {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub fn corners(&self) -> [Point; 4] {
        [(self.left, self.top), (self.right, self.top), (self.left, self.bottom), (self.right, self.bottom)]
    }

    #[inline(always)]
    pub fn contains(&self, (x, y): Point) -> bool {
        x >= self.left && x < self.right && y >= self.top && y < self.bottom
    }

    /// The point of the area that is nearest to another.
    pub fn nearest(&self, (x, y): Point) -> Point {
        (clamp(x, self.left, self.right), clamp(y, self.top, self.bottom))
    }

    pub fn grown(self, by: f32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: at_most(self.left, other.left),
            top: at_most(self.top, other.top),
            right: at_least(self.right, other.right),
            bottom: at_least(self.bottom, other.bottom),
        }
    }
}

/// The six numbers of a CSS `matrix()`.
#[derive(Clone, Copy, Default)]
pub struct Affine(pub [f32; 6]);

impl Affine {
    pub const IDENTITY: Self = Self([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);

    #[inline(always)]
    pub fn of_point(&self, point: Point) -> Point {
        let (x, y) = self.of_motion(point);
        (x + self.0[4], y + self.0[5])
    }

    #[inline(always)]
    pub fn of_motion(&self, (across, down): Point) -> Point {
        let [a, b, c, d, ..] = self.0;
        (a * across + c * down, b * across + d * down)
    }

    /// The upright area around one that is transformed.
    pub fn of_area(&self, area: Area) -> Area {
        let [first, others @ ..] = area.corners().map(|corner| Area::around(self.of_point(corner), 0.0));
        others.into_iter().fold(first, Area::union)
    }

    /// `None` for a transform that flattens everything to a line.
    pub fn inverse(&self) -> Option<Self> {
        let [a, b, c, d, e, f] = self.0;
        let scale = 1.0 / (a * d - b * c);
        scale
            .is_finite()
            .then(|| Self([d, -b, -c, a, c * f - d * e, b * e - a * f].map(|value| value * scale)))
    }
}

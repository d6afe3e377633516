//! What the pointer does to the air around a single flame. Lengths are in cells.

use crate::layout::Layout;
use crate::math::{Area, Point, at_least, clamp, length, smoothstep};

/// A pointer that crosses the flame at this many CSS pixels a step puts it out.
const PUTTING_OUT_SPEED: f32 = 14.0;

/// All that the pointer has done since the last step.
#[derive(Default)]
pub struct Breath {
    /// To the right, and less for a pointer that is further off.
    pub draught: f32,
    travelled: f32,
    has_crossed: bool,
}

impl Breath {
    /// `flame` is the box around the flame.
    pub fn add(&mut self, from: Point, to: Point, flame: Area) {
        let (way, middle) = ((to.0 - from.0, to.1 - from.1), flame.middle());
        let along =
            ((middle.0 - from.0) * way.0 + (middle.1 - from.1) * way.1) / at_least(length(way).powi(2), 1e-3);
        let nearest = (from.0 + clamp(along, 0.0, 1.0) * way.0, from.1 + clamp(along, 0.0, 1.0) * way.1);
        let on_flame = flame.nearest(nearest);
        let distance = length((on_flame.0 - nearest.0, on_flame.1 - nearest.1));
        self.draught += way.0 * (1.0 - smoothstep(0.0, 0.6 * flame.height(), distance));
        self.travelled += length(way);
        self.has_crossed |= distance == 0.0;
    }

    pub fn puts_out(&self, layout: &Layout) -> bool {
        self.has_crossed && self.travelled * layout.scale >= PUTTING_OUT_SPEED
    }
}

//! The smoke of a flame that has been blown out. It is far thinner than the lattice's smoke can be, so it is drawn as
//! strands that rise from the wick, and curl more the higher they are.

use super::painter::Painter;
use crate::color::rgba::Rgba;
use crate::layout::Layout;
use crate::math::{Rect, at_least, at_most, sine, smoothstep};

/// The wick smokes for this many steps, and its smoke takes this many to rise through the box.
const SMOKING_STEPS: f32 = 110.0;
const RISING_STEPS: f32 = 75.0;
/// Each strand's waves over the height of the box, and its phase.
const STRANDS: [(f32, f32); 2] = [(2.1, 0.0), (2.7, 0.2)];

pub struct SmokeThread {
    age: f32,
    /// The way that the air was blown, from -1 to 1.
    drift: f32,
}

impl SmokeThread {
    pub fn new(drift: f32) -> Self {
        Self { age: 0.0, drift }
    }

    /// Returns whether any of it is left.
    pub fn step(&mut self) -> bool {
        self.age += 1.0;
        self.age < SMOKING_STEPS + RISING_STEPS
    }

    pub fn draw(&self, painter: &mut Painter, layout: &Layout, color: Rgba, clip: Rect) {
        let (width, height) = (layout.width as f32, layout.height as f32);
        let (reach, thinnest) = (at_most(0.3 * width, 0.16 * height), at_least(height / 260.0, 0.7));
        for row in clip.top..clip.bottom.min(layout.height - 1) {
            let up = 1.0 - (row as f32 + 1.0) / height;
            let born = self.age - up * RISING_STEPS;
            let density = smoothstep(0.0, 10.0, born)
                * (1.0 - smoothstep(0.3 * SMOKING_STEPS, SMOKING_STEPS, born))
                * (1.0 - smoothstep(0.25, 0.95, up));
            if density == 0.0 {
                continue;
            }
            for (waves, phase) in STRANDS {
                let turns = waves * (0.55 * born / RISING_STEPS - 0.5 * up * up) + phase * up;
                let blown = self.drift * (1.0 - smoothstep(0.0, 45.0, born));
                let middle = 0.5 * width + reach * up * (0.8 * sine(turns) * up.sqrt() + blown);
                let half = thinnest * (1.0 + 5.0 * up * (0.6 + 0.4 * sine(1.7 * turns)));
                let first = ((middle - half) as usize).max(clip.left).max(1);
                for column in first..((middle + half) as usize + 1).min(clip.right).min(layout.width - 1) {
                    let fraction = at_least(1.0 - (column as f32 + 0.5 - middle).abs() / half, 0.0);
                    painter.draw_over(
                        column,
                        row,
                        color.faded(0.6 * density * fraction * (thinnest / half).sqrt()),
                    );
                }
            }
        }
    }
}

//! A doused spot stays dark for a moment and shrinks as it dries. Without that, the flames below would
//! fill it before it could be seen.

use super::field::Field;

const POOL: usize = 16;
const WET_SECONDS: f32 = 0.6;

#[derive(Clone, Copy, Default)]
struct Puddle {
    x: f32,
    y: f32,
    radius: f32,
    wetness: f32,
}

/// A ring: a new puddle takes the place of the oldest.
#[derive(Default)]
pub struct Puddles {
    ring: [Puddle; POOL],
    made: usize,
}

impl Puddles {
    pub fn add(&mut self, x: f32, y: f32, radius: f32) {
        self.ring[self.made % POOL] = Puddle { x, y, radius, wetness: 1.0 };
        self.made = self.made.wrapping_add(1);
    }

    pub fn step(&mut self, field: &mut Field, seconds: f32) {
        for puddle in self.ring.iter_mut().filter(|puddle| puddle.wetness > 0.0) {
            field.quench(puddle.x, puddle.y, puddle.radius * puddle.wetness.sqrt());
            puddle.wetness -= seconds / WET_SECONDS;
        }
    }
}

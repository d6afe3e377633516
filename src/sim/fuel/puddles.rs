//! A doused spot stays dark for a moment and shrinks as it dries. Without that, the flames below would
//! fill it before it could be seen.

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

    /// `quench` is given the middle and the radius of each spot that is still wet.
    pub fn step(&mut self, seconds: f32, quench: &mut dyn FnMut((f32, f32), f32)) {
        for puddle in self.ring.iter_mut().filter(|puddle| puddle.wetness > 0.0) {
            quench((puddle.x, puddle.y), puddle.radius * puddle.wetness.sqrt());
            puddle.wetness -= seconds / WET_SECONDS;
        }
    }
}

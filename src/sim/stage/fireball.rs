//! A burst. For its first steps it throws the air outward in jets, and feeds each sheet of flame from a ragged star
//! of its own, so that their rims cross. The air does the rest.

use super::feeding::{Feeder, Feeding};
use crate::effects::{FeedKind, Kindling, ParticleKind};
use crate::math::{Area, F32x4, Noise, Point, at_most, exp, length, sine, smoothstep};
use crate::options::Id;

const FED_STEPS: u32 = 11;
const EMBERS: f32 = 130.0;
/// All embers are tossed up by this fraction of the size in a step, since their weight soon draws them down.
const TOSS: f32 = 0.012;

pub struct Fireball {
    middle: Point,
    /// The width that it grows to.
    size: f32,
    steps: u32,
    noise: Noise,
}

impl Fireball {
    pub fn new(middle: Point, size: f32) -> Self {
        Self { middle, size, steps: 0, noise: Noise::default() }
    }

    fn throw_embers(&self, feeding: &mut Feeding) {
        let count =
            EMBERS * feeding.conditions.options.float(Id::Sparks) * at_most(0.3 + self.size / 220.0, 1.5);
        for _ in 0..count as usize {
            let (angle, speed) = (feeding.rng.unit(), self.size * feeding.rng.between(0.025, 0.085));
            let way = (speed * sine(angle), speed * sine(angle + 0.25) - TOSS * self.size);
            // From the very middle, their streaks would cover it in the first frames.
            feeding.throw(
                ParticleKind::Ember,
                (self.middle.0 + 2.0 * way.0, self.middle.1 + 2.0 * way.1),
                way,
            );
        }
    }
}

impl Feeder for Fireball {
    fn feed(&mut self, feeding: &mut Feeding) -> bool {
        if self.steps == 0 {
            self.noise = Noise::new(feeding.rng, 10.0);
            self.throw_embers(feeding);
        }
        self.steps += 1;
        let Self { middle, size, noise, .. } = *self;
        let age = self.steps as f32;
        let radius = 0.55 * size * (1.0 - exp(-(age + 1.0) / 5.5));
        let (jet_speed, reach) = (0.05 * size * exp(-age / 9.0), 1.4 * radius + 0.1 * size);
        feeding.feed(FeedKind::Fireball, Area::around(middle, reach), |(x, y)| {
            let distance = length((x - middle.0, y - middle.1)) + 1e-3;
            if distance > reach {
                return None;
            }
            let (across, down) = ((x - middle.0) / distance, (y - middle.1) / distance);
            // Noise that is read around a circle depends on the direction alone.
            let ray =
                |layer: f32| noise.at(30.0 * across + 90.0 * layer, 30.0 * down + 12.0 * distance / size);
            let star = |sheet: f32| {
                let tip = radius * (0.775 + 0.625 * ray(sheet));
                1.0 - smoothstep(0.1 * tip, tip + 0.03 * size, distance)
            };
            let fuel = F32x4::from([star(0.0), star(1.0), star(2.0), star(3.0)]);
            let speed = jet_speed * (1.0 + 0.7 * ray(4.0)) * at_most(distance / radius, 1.0);
            let grip = 0.7 * (1.0 - smoothstep(radius, reach, distance));
            let hollow = 1.0 - smoothstep(0.2 * radius, radius * (0.75 + 0.25 * ray(5.0)), distance);
            Some(Kindling {
                fuel: fuel * smoothstep(0.0, 0.8, 1.0 - hollow),
                // Keep the centre transparent, so that the clicked element stays visible.
                dimness: 0.94 * hollow,
                air: (speed * across, speed * down),
                grip: (grip, grip),
            })
        });
        self.steps < FED_STEPS
    }
}

//! The fire along the pointer's path. It is fed for a few steps and never stamped: each sheet has ragged fuel of its
//! own, which is thin at the pointer and swells behind it, and the air is dragged along.

use crate::effects::feed::{FEED_SPACING, Feed, FeedKind, Kindling};
use crate::math::{Area, F32x4, Lap, Noise, Point, Rng, at_least, at_most, clamp, length, lerp, smoothstep};
use crate::memory::Allocations;

const FED_STEPS: f32 = 14.0;
/// A path is cut into pieces of this many cells, so that a slanting one does not visit all of the box around it.
const LONGEST: f32 = 24.0;
const MAX_STREAKS: usize = 400;

#[derive(bytemuck::Zeroable)]
struct Streak {
    from: Point,
    to: Point,
    /// How far the pointer went in the move that this is a piece of.
    motion: Point,
    age: f32,
}

pub struct Streaks {
    streaks: Vec<Streak>,
    noise: Noise,
}

impl Streaks {
    pub fn new(memory: &mut Allocations) -> Self {
        Self { streaks: memory.list(MAX_STREAKS), noise: Noise::default() }
    }

    pub fn seed(&mut self, rng: &mut Rng) {
        self.noise = Noise::new(rng, 1.0);
    }

    pub fn clear(&mut self) {
        self.streaks.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.streaks.is_empty()
    }

    pub fn add(&mut self, from: Point, to: Point) {
        let motion = (to.0 - from.0, to.1 - from.1);
        let pieces = (length(motion) / LONGEST) as usize + 1;
        let at = |piece: usize| {
            let fraction = piece as f32 / pieces as f32;
            (lerp(from.0, to.0, fraction), lerp(from.1, to.1, fraction))
        };
        let space = MAX_STREAKS - self.streaks.len();
        let kept = pieces.saturating_sub(space)..pieces;
        self.streaks.extend(kept.map(|piece| Streak {
            from: at(piece),
            to: at(piece + 1),
            motion,
            age: 0.0,
        }));
    }

    /// `brush` is the radius of the fuel.
    pub fn step(&mut self, brush: f32, feed: &mut dyn FnMut(&Feed)) {
        self.noise.set_wavelengths(2.4 * brush, 3.0 * brush);
        self.noise.drift(0.0, 0.1 * brush, Lap::default());
        let noise = &self.noise;
        self.streaks.retain_mut(|streak| {
            let Streak { from, to, motion, age } = *streak;
            let (way, speed) = ((to.0 - from.0, to.1 - from.1), length(motion));
            let thinning = 1.0 - 0.3 * smoothstep(brush, 6.0 * brush, speed);
            let radius = at_least(brush * thinning * (0.7 + 0.03 * age), 1.05 * FEED_SPACING as f32);
            let drag = at_most(0.4 * speed, 0.6 * brush) / (speed + 1e-3);
            let at = |(x, y): Point| {
                let along =
                    ((x - from.0) * way.0 + (y - from.1) * way.1) / (way.0 * way.0 + way.1 * way.1 + 1e-3);
                let along = clamp(along, 0.0, 1.0);
                let distance = length((x - from.0 - along * way.0, y - from.1 - along * way.1));
                let depth = 1.0 - smoothstep(0.15 * radius, radius, distance);
                if depth == 0.0 {
                    return None;
                }
                // Its patches part as it ages, and each becomes a tongue.
                let shared = noise.at(x, y);
                let patch = |sheet: f32| {
                    let value = 0.9 * shared + 0.5 * noise.at(x + 97.0 * sheet * brush, y);
                    smoothstep(-0.5, 0.3, value + at_least(0.55 - 0.3 * age, -0.3 - 0.02 * age))
                };
                let grip = 0.3 * depth / (1.0 + age);
                Some(Kindling {
                    fuel: F32x4::from([patch(1.0), patch(2.0), patch(3.0), patch(4.0)]) * depth,
                    dimness: 0.6 * depth * smoothstep(1.0, 5.0, age),
                    air: (drag * motion.0, drag * motion.1),
                    grip: (grip, 0.3 * grip),
                })
            };
            let area = Area::around(from, radius).union(Area::around(to, radius));
            feed(&Feed { kind: FeedKind::Streak, area, at: &at });
            streak.age += 1.0;
            streak.age < FED_STEPS
        });
    }
}

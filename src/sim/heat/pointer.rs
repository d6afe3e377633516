//! The sparks that the pointer and `ignite` leave. They have a pool of their own, so they burn in every
//! effect and at any particle count.

use super::scene::Scene;
use super::spark::{Air, Spark};
use crate::color::palette::HOTTEST;
use crate::math::{Rect, at_least, ease};
use crate::memory::Allocations;

const POOL: usize = 256;
const SECONDS: f32 = 0.4;

/// The fire that one touch makes: a hot disc, and sparks scattered up to `spread` from its middle.
pub struct Splash {
    sparks: usize,
    spread: f32,
    radius: f32,
}

impl Splash {
    /// It grows with the number of sparks. `brush` is the radius of each.
    pub fn of(sparks: usize, brush: f32) -> Self {
        let spread = brush * ((sparks as f32).sqrt() - 0.7) * 0.7;
        Self { sparks, spread, radius: at_least(spread, brush) }
    }

    pub fn within(radius: f32, brush: f32) -> Self {
        let sparks = ((radius / brush).powi(2) as usize).clamp(1, POOL / 2);
        Self { sparks, spread: at_least(radius - brush, 0.0) * 0.7, radius }
    }
}

pub struct PointerSparks {
    /// A ring: a new spark takes the place of the oldest.
    sparks: Box<[Spark]>,
    oldest: usize,
}

fn air(scene: &Scene) -> Air {
    Air { sway: 1.5, winding: 0.03, lean: scene.flames.wind }
}

impl PointerSparks {
    pub fn new(memory: &mut Allocations) -> Self {
        Self { sparks: memory.zeroed(POOL), oldest: 0 }
    }

    /// Returns the cells that have changed.
    pub fn add(
        &mut self,
        scene: &mut Scene,
        (x, y): (f32, f32),
        splash: Splash,
        steps_per_second: f32,
    ) -> Rect {
        let (air, Splash { sparks, spread, radius }) = (air(scene), splash);
        let fade = 1.0 / (SECONDS * steps_per_second);
        for _ in 0..sparks {
            let rng = &mut *scene.rng;
            let spark = Spark {
                x: x + rng.between(-spread, spread),
                y: y + rng.between(-spread, spread),
                drift: rng.between(-0.1, 0.1),
                speed: rng.between(0.1, 0.9),
                life: 1.0,
                fade: fade * rng.between(0.7, 2.0),
                phase: rng.unit(),
            };
            self.sparks[self.oldest] = spark.born_in(air);
            self.oldest = (self.oldest + 1) % POOL;
        }
        scene.field.glow(x, y, radius, HOTTEST.into())
    }

    pub fn step(&mut self, scene: &mut Scene, brush: f32) {
        let air = air(scene);
        for spark in self.sparks.iter_mut().filter(|spark| spark.is_alive()) {
            let x = spark.advance(air, 1.0);
            let heat = f32::from(HOTTEST) * ease(spark.life * 1.3);
            scene.field.glow(x, spark.y, brush * (1.3 - 0.3 * spark.life), heat);
        }
    }

    /// Takes over the sparks of a grid that was this many times smaller, across and down.
    pub fn inherit(&mut self, old: &Self, (across, down): (f32, f32)) {
        for (spark, old) in self.sparks.iter_mut().zip(&old.sparks) {
            *spark = Spark { x: old.x * across, y: old.y * down, ..*old };
        }
        self.oldest = old.oldest;
    }

    pub fn douse(&mut self, x: f32, y: f32, radius: f32) {
        for spark in &mut self.sparks {
            if at_least((spark.x - x).abs(), (spark.y - y).abs()) <= radius {
                spark.life = 0.0;
            }
        }
    }

    pub fn clear(&mut self) {
        self.douse(0.0, 0.0, f32::INFINITY);
    }

    pub fn is_burning(&self) -> bool {
        self.sparks.iter().any(Spark::is_alive)
    }
}

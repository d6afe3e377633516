//! Sparks that leave the flames, ride the air and twinkle out, and the embers and ash that actions throw. Each is
//! drawn as a streak.

use super::colors::flame;
use super::lattice::{GROUP, Lattice, Quantity, TILE};
use super::painter::Painter;
use super::tuning::Tuning;
use crate::color::palette::Colors;
use crate::color::rgba::Rgba;
use crate::effects::feed::ParticleKind;
use crate::math::{Rect, Rng, at_least, at_most, lerp, sine, smoothstep};
use crate::memory::Allocations;

/// A streak is as long as the way that its spark goes in this many steps.
const EXPOSURE_STEPS: f32 = 1.7;
/// An ember keeps this fraction of its speed in a step, and gains this fraction of the flames' size downward.
const EMBER_COASTING: f32 = 0.915;
const EMBER_WEIGHT: f32 = 0.0007;
const ASH: u32 = 0x5a514c;

#[derive(bytemuck::Zeroable)]
struct Spark {
    kind: ParticleKind,
    x: f32,
    y: f32,
    across: f32,
    down: f32,
    /// From 1 at birth; dead at 0.
    life: f32,
    fade: f32,
    size: f32,
    /// Of its wandering and twinkling, in turns.
    phase: f32,
    brightness: f32,
}

pub struct Sparks {
    /// A ring: a new spark takes the place of the oldest.
    ring: Box<[Spark]>,
    thrown: usize,
}

impl Sparks {
    pub fn new(lattice: &Lattice, memory: &mut Allocations) -> Self {
        Self { ring: memory.zeroed((8 + lattice.length() / 12).min(1000)), thrown: 0 }
    }

    pub fn are_flying(&self) -> bool {
        self.ring.iter().any(|spark| spark.life > 0.0)
    }

    /// Puts out the sparks within a distance of a point, and returns whether there were any.
    pub fn douse(&mut self, (x, y): (f32, f32), radius: f32) -> bool {
        let mut has_hit = false;
        for spark in &mut self.ring {
            if spark.life > 0.0 && at_least((spark.x - x).abs(), (spark.y - y).abs()) <= radius {
                (spark.life, has_hit) = (0.0, true);
            }
        }
        has_hit
    }

    pub fn clear(&mut self) {
        self.douse((0.0, 0.0), f32::INFINITY);
        self.thrown = 0;
    }

    pub fn throw(
        &mut self,
        kind: ParticleKind,
        (x, y): (f32, f32),
        (across, down): (f32, f32),
        rng: &mut Rng,
    ) {
        let (size, fade, phase) = (rng.unit(), rng.between(0.016, 0.034), rng.unit());
        // Ash lingers after it has gone out.
        let fade = if kind == ParticleKind::Ash { 0.5 * fade } else { fade };
        self.add(Spark { kind, x, y, across, down, life: 1.0, fade, size, phase, brightness: 0.0 });
    }

    fn add(&mut self, spark: Spark) {
        self.thrown = (self.thrown + 1) % self.ring.len();
        self.ring[self.thrown] = spark;
    }

    pub fn step(&mut self, lattice: &Lattice, tuning: &Tuning, rng: &mut Rng) {
        // Sparks come from warm points at random, so a fire of any size and shape has its share.
        let (active, flames) = (lattice.active(), &tuning.flames);
        // In a loop they are drawn from all points, since the faintest smoke can change which are active.
        let is_looping = tuning.lap.is_looping();
        let points = if is_looping { lattice.columns * lattice.rows } else { active.len() * GROUP };
        let area = (points * TILE * TILE) as f32 / (flames.size * flames.size);
        let rate = 3.0
            * tuning.sparks
            * tuning.pace
            * (1.0 + 3.0 * flames.flare)
            * at_most(flames.size / 120.0, 1.0);
        for _ in 0..at_most(area * rate + rng.unit(), if is_looping { 150.0 } else { 50.0 }) as usize {
            let mut own_rng;
            let (at, rng) = if is_looping {
                own_rng = Rng::new(rng.bits());
                (lattice.index(rng.below(lattice.columns), rng.below(lattice.rows)), &mut own_rng)
            } else {
                (active[rng.below(active.len())] + rng.below(GROUP), &mut *rng)
            };
            if lattice.get(at, Quantity::Warmth) > 0.1 {
                let ((left, top), size) = (lattice.cell(at), rng.unit());
                self.add(Spark {
                    kind: ParticleKind::Spark,
                    x: left as f32 + rng.between(-2.0, 2.0),
                    y: top as f32,
                    across: tuning.rise * rng.between(-0.8, 0.8),
                    down: tuning.rise * rng.between(-2.8, -1.4),
                    life: 1.0,
                    fade: tuning.pace * rng.between(0.012, 0.04),
                    size: size * size,
                    phase: rng.unit(),
                    brightness: 0.0,
                });
            }
        }
        for spark in self.ring.iter_mut().filter(|spark| spark.life > 0.0) {
            let at = lattice.nearest(spark.x, spark.y);
            let wandering = tuning.rise * sine(spark.phase);
            if spark.kind == ParticleKind::Ember {
                spark.across = lerp(tuning.breeze.0 + 0.2 * wandering, spark.across, EMBER_COASTING);
                spark.down = spark.down * EMBER_COASTING + EMBER_WEIGHT * flames.size;
            } else {
                spark.across = lerp(
                    spark.across,
                    1.2 * lattice.get(at, Quantity::Across) + 1.5 * tuning.breeze.0 + wandering,
                    0.1,
                );
                spark.down = lerp(
                    spark.down,
                    lattice.get(at, Quantity::Down) + tuning.breeze.1 - 1.2 * tuning.rise,
                    0.05,
                );
            }
            (spark.x, spark.y) = (spark.x + spark.across, spark.y + spark.down);
            (spark.life, spark.phase) = (spark.life - spark.fade, spark.phase + spark.fade * 1.3);
            let inside = tuning.inside(spark.x.into(), spark.y, flames.size * 0.1).lanes()[0];
            let clear_of_flames = 1.0 - 5.0 * lattice.get(at, Quantity::Warmth);
            spark.brightness = at_most(2.5 * spark.life, 1.0)
                * (0.75 + 0.25 * sine(4.0 * spark.phase))
                * inside
                * clear_of_flames;
        }
    }

    /// Draws within `clip`, in pixels.
    pub fn draw(&self, painter: &mut Painter, colors: &Colors, zoom: f32, clip: Rect) {
        for spark in self.ring.iter().filter(|spark| spark.life > 0.0 && spark.brightness > 0.0) {
            let glow = flame(colors, if colors.is_on_dark { 0.5 + 0.4 * spark.life } else { 0.32 });
            let streak = (spark.across * EXPOSURE_STEPS * zoom, spark.down * EXPOSURE_STEPS * zoom);
            // A flake of ash tumbles, so it has a length of its own in any direction.
            let flake = (1.1 + 1.9 * spark.size * spark.size) * zoom;
            let (color, (across, down), thickness) = match spark.kind {
                ParticleKind::Spark => (glow, streak, 1.0),
                ParticleKind::Ember => (glow, streak, 1.0 + spark.size * spark.size * zoom),
                ParticleKind::Ash => {
                    let tumbling = (flake * sine(2.0 * spark.phase), flake * sine(2.0 * spark.phase + 0.25));
                    let heat = smoothstep(0.5, 1.0, spark.life + 0.12 * sine(5.0 * spark.phase));
                    let ember = Rgba::new(colors.between_stops(0.27 + 0.3 * heat), 1.0);
                    (Rgba::new(ASH, 1.0).towards(ember, at_most(2.0 * heat, 1.0)), tumbling, 0.5 * flake)
                }
            };
            let is_upright = down.abs() > across.abs();
            let length = at_least(at_least(across.abs(), down.abs()), 1.0);
            let strength = spark.brightness * (0.55 + spark.size) * at_least(zoom * 0.5, 0.6).sqrt();
            for pixel in 0..length as usize + 1 {
                let back = pixel as f32 / length;
                let (x, y) = (spark.x * zoom - back * across, spark.y * zoom - back * down);
                // The streak's light is shared between the pixels that it runs over.
                let start = if is_upright { x.fract() } else { y.fract() };
                for side in 0..(start + thickness) as usize + 1 {
                    let fraction =
                        at_most(start + thickness, side as f32 + 1.0) - at_least(start, side as f32);
                    let (column, row) = if is_upright {
                        (x as usize + side, y as usize)
                    } else {
                        (x as usize, y as usize + side)
                    };
                    if x >= 0.0
                        && y >= 0.0
                        && (clip.left..clip.right).contains(&column)
                        && (clip.top..clip.bottom).contains(&row)
                    {
                        let cover = at_most(strength * fraction * (1.0 - back * back), 1.0);
                        painter.draw_over(column, row, color.faded(cover));
                    }
                }
            }
        }
    }
}

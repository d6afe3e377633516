//! A fire of heat on a field. It owns all that the effects have in common: lighting, fading, the
//! pointer's sparks, water and colouring.

use super::doom::Doom;
use super::field::{Field, HOTTEST, Sweep};
use super::flame::Flame;
use super::fuel::Fuel;
use super::hearth::{Hearth, Rule};
use super::layout::Layout;
use super::math::{at_least, clamp, ease, sqrt};
use super::memory::{Refusal, zeroed};
use super::noise::Noise;
use super::palette::Palette;
use super::particles::Particles;
use super::picture::Show;
use super::rect::Rect;
use super::rng::Rng;
use super::settings::{Effect, Settings};
use super::shade::Shader;
use super::spark::{Air, Spark};
use alloc::boxed::Box;
use alloc::vec::Vec;

const FADE_SECONDS: f32 = 1.2;
const RELIGHT_SECONDS: f32 = 0.3;
const FLARE_SECONDS: f32 = 0.7;
const WET_SECONDS: f32 = 0.6;
const TRAIL_SECONDS: f32 = 0.4;
const TRAIL_POOL: usize = 256;
const PUDDLE_POOL: usize = 16;
/// Pre-warming takes as many steps as fit a budget of cell updates, up to a limit. Large grids, which the
/// first budget would leave a mere sketch, get the second.
const WARM_BUDGETS: [(usize, usize); 2] = [(3_000_000, 60), (32_000_000, 18)];

/// Keeps a doused spot dark for a moment, shrinking as it dries.
#[derive(Clone, Copy)]
struct Puddle {
    x: f32,
    y: f32,
    radius: f32,
    wetness: f32,
}

const DRY: Puddle = Puddle { x: 0.0, y: 0.0, radius: 0.0, wetness: 0.0 };

pub struct Blaze {
    pub hearth: Hearth,
    rule: Box<dyn Rule>,
    shader: Shader,
    /// A ring: a new spark takes the place of the oldest.
    trail: Vec<Spark>,
    sparks_made: usize,
    puddles: [Puddle; PUDDLE_POOL],
    pub is_lit: bool,
}

impl Blaze {
    pub fn new(layout: &Layout, settings: &Settings) -> Result<Self, Refusal> {
        let field = Field::new(layout.columns, layout.rows)?;
        let mut rule: Box<dyn Rule> = match settings.effect {
            Effect::Doom => Box::new(Doom::default()),
            Effect::Flame => Box::new(Flame::new(&field)?),
            _ => Box::new(Particles::default()),
        };
        rule.reserve(settings)?;
        let (fuel, shader) = (Fuel::new(&field, &[])?, Shader::new(&field)?);
        let rng = Rng::new(settings.seed);
        let hearth = Hearth {
            field,
            fuel,
            rng,
            settings: *settings,
            sweep: Sweep::Rightward,
            supply: 1.0,
            flare: 0.0,
        };
        Ok(Self {
            hearth,
            rule,
            shader,
            trail: zeroed(TRAIL_POOL)?,
            sparks_made: 0,
            puddles: [DRY; PUDDLE_POOL],
            is_lit: true,
        })
    }

    pub fn tune(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.rule.reserve(settings)?;
        self.hearth.settings = *settings;
        Ok(())
    }

    /// Burns the opaque parts of a grid-sized RGBA image, or the bottom edge if it is empty.
    pub fn set_fuel(&mut self, rgba: &[u8]) -> Result<(), Refusal> {
        let fuel = Fuel::new(&self.hearth.field, rgba)?;
        let old = core::mem::replace(&mut self.hearth.fuel, fuel);
        if old.headroom != self.hearth.fuel.headroom {
            self.rule.prepare(&mut self.hearth);
        }
        Ok(())
    }

    /// Carries on from a fire of another size.
    pub fn inherit(&mut self, old: &Self) {
        self.hearth.supply = old.hearth.supply;
        self.rule.prepare(&mut self.hearth);
        self.hearth.field.resample(&old.hearth.field);
    }

    /// Starts afresh from the seed, already burning if lit. A rough sketch of the flames comes first,
    /// because a large grid can afford only a few steps.
    pub fn kindle(&mut self) {
        self.go_dark();
        let hearth = &mut self.hearth;
        (hearth.rng, hearth.sweep) = (Rng::new(hearth.settings.seed), Sweep::Rightward);
        hearth.supply = f32::from(u8::from(self.is_lit));
        self.rule.prepare(hearth);
        if !self.rule.is_feeding(hearth) {
            return;
        }
        if hearth.fuel.is_bottom_edge {
            sketch_flames(hearth);
        }
        let settings = &hearth.settings;
        let cells = hearth.field.columns * hearth.field.depth();
        let cost = match settings.effect {
            Effect::Flame => cells,
            Effect::Particles => cells / 8 + settings.particles * 8,
            _ => cells / if settings.filter { 2 } else { 8 },
        };
        let steps = |(budget, most): (usize, usize)| (budget / (cost + 1)).min(most);
        for _ in 0..steps(WARM_BUDGETS[0]).max(steps(WARM_BUDGETS[1])) {
            self.step();
        }
    }

    pub fn step(&mut self) {
        let hearth = &mut self.hearth;
        let seconds = 1.0 / hearth.settings.effect.steps_per_second();
        let change = if self.is_lit { seconds / RELIGHT_SECONDS } else { -seconds / FADE_SECONDS };
        hearth.supply = clamp(hearth.supply + change, 0.0, 1.0);
        hearth.flare = at_least(hearth.flare - seconds / FLARE_SECONDS, 0.0);
        hearth.sweep = hearth.sweep.reversed();

        let (brush, air) = (self.rule.brush(hearth), trail_air(hearth));
        for spark in self.trail.iter_mut().filter(|spark| spark.is_alive()) {
            let x = spark.advance(air, 1.0);
            hearth.field.glow(x, spark.y, brush * (1.3 - 0.3 * spark.life), 127.0 * ease(spark.life * 1.3));
        }
        self.rule.step(hearth);
        for puddle in self.puddles.iter_mut().filter(|puddle| puddle.wetness > 0.0) {
            hearth.field.quench(puddle.x, puddle.y, puddle.radius * sqrt(puddle.wetness));
            puddle.wetness -= seconds / WET_SECONDS;
        }
        self.shader.stale.include(Rect { top: hearth.field.top, ..Rect::ALL });
        hearth.field.trim();
    }

    /// Adds fire at a point, in cells. A single touch is a larger flame than one dab of a stroke.
    pub fn ignite(&mut self, x: f32, y: f32, sparks: usize) {
        let hearth = &mut self.hearth;
        let (brush, air) = (self.rule.brush(hearth), trail_air(hearth));
        let spread = brush * (sqrt(sparks as f32) - 0.7) * 0.7;
        let fade = 1.0 / (TRAIL_SECONDS * hearth.settings.effect.steps_per_second());
        self.shader.stale.include(hearth.field.glow(x, y, at_least(spread, brush), HOTTEST.into()));
        for _ in 0..sparks {
            let rng = &mut hearth.rng;
            let spark = Spark {
                x,
                y: y + rng.between(-spread, spread),
                drift: rng.between(-0.1, 0.1),
                speed: rng.between(0.1, 0.9),
                life: 1.0,
                fade: fade * rng.between(0.7, 2.0),
                phase: rng.unit(),
            }
            .starting_at(x + rng.between(-spread, spread), air);
            self.trail[self.sparks_made % TRAIL_POOL] = spark;
            self.sparks_made = self.sparks_made.wrapping_add(1);
        }
    }

    /// The distance between the dabs of a stroke, in cells.
    pub fn brush(&self) -> f32 {
        self.rule.brush(&self.hearth)
    }

    pub fn douse(&mut self, x: f32, y: f32, radius: f32) {
        self.shader.stale.include(self.hearth.field.quench(x, y, radius));
        self.hearth.field.trim();
        for spark in &mut self.trail {
            if at_least((spark.x - x).abs(), (spark.y - y).abs()) <= radius {
                spark.life = 0.0;
            }
        }
        self.puddles.copy_within(..PUDDLE_POOL - 1, 1);
        self.puddles[0] = Puddle { x, y, radius, wetness: 1.0 };
    }

    pub fn go_dark(&mut self) {
        self.hearth.field.clear();
        self.shader.stale = Rect::ALL;
        (self.hearth.supply, self.hearth.flare) = (0.0, 0.0);
        self.trail.fill(Spark::default());
        self.puddles = [DRY; PUDDLE_POOL];
    }

    pub fn is_burning(&self) -> bool {
        let is_catching = self.is_lit && self.hearth.supply == 0.0;
        is_catching
            || self.rule.is_feeding(&self.hearth)
            || !self.hearth.field.is_dark()
            || self.trail.iter().any(Spark::is_alive)
    }

    pub fn paint(&mut self, palette: &Palette, everything: bool, show: Show) {
        if everything {
            self.shader.restart(palette);
        }
        self.shader.paint(&self.hearth.field, palette, show);
    }
}

fn trail_air(hearth: &Hearth) -> Air {
    Air { sway: 1.5, winding: 0.03, lean: hearth.settings.wind }
}

/// Heat that falls off with height, unevenly from column to column.
fn sketch_flames(hearth: &mut Hearth) {
    let (size, depth) = (hearth.size(), hearth.field.depth());
    let outline = Noise::new(&mut hearth.rng, size * 0.12, 1.0);
    // Particles start in mid-flight, and draw most of their own flames.
    let share = if hearth.settings.effect == Effect::Particles { 0.65 } else { 1.0 };
    let (reach, hottest) = (hearth.reach() * share, 120.0 * share * hearth.strength());
    for column in 0..hearth.field.columns {
        let height = reach * (0.7 + 0.25 * outline.at(column as f32, 0.0));
        let from = depth.saturating_sub(height as usize);
        fill_ramp(hearth.field.span(column, from, depth), (hottest * 65536.0 / at_least(height, 1.0)) as u32);
    }
}

/// `slope` is the heat gained a cell, in 16.16 fixed point.
#[inline(never)]
fn fill_ramp(cells: &mut [u8], slope: u32) {
    let mut heat = 0;
    for cell in cells {
        *cell = (heat >> 16) as u8;
        heat += slope;
    }
}

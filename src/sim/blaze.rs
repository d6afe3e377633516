//! A fire of heat on a field. It runs an effect's rule, and does what all three have in common: lighting,
//! fading, the pointer's sparks, water and colouring.

use super::field::{Field, Sweep};
use super::fuel::Fuel;
use super::hearth::{Hearth, Rule};
use super::layout::Layout;
use super::math::{at_least, clamp};
use super::memory::Refusal;
use super::palette::Palette;
use super::picture::Show;
use super::prewarm;
use super::puddles::Puddles;
use super::rect::Rect;
use super::rng::Rng;
use super::settings::Settings;
use super::shade::Shader;
use super::trail::Trail;
use alloc::boxed::Box;

const FADE_SECONDS: f32 = 1.2;
const RELIGHT_SECONDS: f32 = 0.3;
const FLARE_SECONDS: f32 = 0.7;

pub struct Blaze {
    hearth: Hearth,
    rule: Box<dyn Rule>,
    shader: Shader,
    trail: Trail,
    puddles: Puddles,
    pub is_lit: bool,
}

impl Blaze {
    pub fn new(layout: &Layout, settings: &Settings) -> Result<Self, Refusal> {
        let field = Field::new(layout.columns, layout.rows)?;
        let mut rule = settings.effect.rule(&field)?;
        rule.reserve(settings)?;
        let (fuel, shader, trail) = (Fuel::new(&field, &[])?, Shader::new(&field)?, Trail::new()?);
        let hearth = Hearth {
            field,
            fuel,
            rng: Rng::new(settings.seed),
            settings: *settings,
            sweep: Sweep::Rightward,
            supply: 1.0,
            flare: 0.0,
        };
        Ok(Self { hearth, rule, shader, trail, puddles: Puddles::none(), is_lit: true })
    }

    pub fn tune(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.rule.reserve(settings)?;
        self.hearth.settings = *settings;
        Ok(())
    }

    /// Burns the opaque parts of a grid-sized RGBA image, or the bottom edge if it is empty.
    pub fn set_fuel(&mut self, rgba: &[u8]) -> Result<(), Refusal> {
        let old_headroom = self.hearth.fuel.headroom;
        self.hearth.fuel = Fuel::new(&self.hearth.field, rgba)?;
        if self.hearth.fuel.headroom != old_headroom {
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

    /// Starts afresh from the seed, already burning if lit.
    pub fn kindle(&mut self) {
        self.go_dark();
        let hearth = &mut self.hearth;
        (hearth.rng, hearth.sweep) = (Rng::new(hearth.settings.seed), Sweep::Rightward);
        hearth.supply = f32::from(u8::from(self.is_lit));
        self.rule.prepare(hearth);
        if self.rule.is_feeding(hearth) {
            if hearth.fuel.is_bottom_edge {
                prewarm::sketch(hearth, self.rule.sketched_share());
            }
            let cells = hearth.field.columns * hearth.field.depth();
            for _ in 0..prewarm::steps(self.rule.cost(cells, &hearth.settings)) {
                self.step();
            }
        }
    }

    pub fn step(&mut self) {
        let hearth = &mut self.hearth;
        let seconds = 1.0 / hearth.settings.effect.steps_per_second();
        let change = if self.is_lit { seconds / RELIGHT_SECONDS } else { -seconds / FADE_SECONDS };
        hearth.supply = clamp(hearth.supply + change, 0.0, 1.0);
        hearth.flare = at_least(hearth.flare - seconds / FLARE_SECONDS, 0.0);
        hearth.sweep = hearth.sweep.reversed();

        self.trail.step(hearth, self.rule.brush(hearth));
        self.rule.step(hearth);
        self.puddles.step(&mut hearth.field, seconds);
        // Before trimming, so that the rows which have just gone cold are painted once more.
        self.shader.stale.include(Rect { top: hearth.field.top, ..Rect::ALL });
        hearth.field.trim();
    }

    /// Adds fire at a point, in cells.
    pub fn ignite(&mut self, x: f32, y: f32, sparks: usize) {
        let brush = self.brush();
        self.shader.stale.include(self.trail.add(&mut self.hearth, (x, y), brush, sparks));
    }

    /// The radius of the pointer's sparks, in cells.
    pub fn brush(&self) -> f32 {
        self.rule.brush(&self.hearth)
    }

    pub fn douse(&mut self, x: f32, y: f32, radius: f32) {
        self.shader.stale.include(self.hearth.field.quench(x, y, radius));
        self.hearth.field.trim();
        self.trail.douse(x, y, radius);
        self.puddles.add(x, y, radius);
    }

    pub fn flare(&mut self) {
        (self.hearth.supply, self.hearth.flare) = (1.0, 1.0);
    }

    pub fn go_dark(&mut self) {
        self.hearth.field.clear();
        (self.hearth.supply, self.hearth.flare) = (0.0, 0.0);
        self.trail.clear();
        self.puddles = Puddles::none();
        self.shader.stale = Rect::ALL;
    }

    pub fn is_burning(&self) -> bool {
        let is_catching = self.is_lit && self.hearth.supply == 0.0;
        is_catching
            || self.rule.is_feeding(&self.hearth)
            || !self.hearth.field.is_dark()
            || self.trail.is_burning()
    }

    pub fn heat(&self, column: usize, row: usize) -> u8 {
        self.hearth.field.get(column, row)
    }

    pub fn paint(&mut self, palette: &Palette, everything: bool, show: Show) {
        if everything {
            self.shader.restart(palette);
        }
        self.shader.paint(&self.hearth.field, self.hearth.sweep, palette, show);
    }
}

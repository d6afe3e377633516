//! The [`Effect`] that all effects on a heat field share. It runs their [`Rule`], and does the rest for them:
//! fuel, fading, the pointer's sparks, water and colouring.

use super::effect::{Conditions, Created, Effect, Touch};
use crate::color::palette::Colors;
use crate::fuel::Fuel;
use crate::fuel::flames::{Flames, Supply, feature_size};
use crate::fuel::puddles::Puddles;
use crate::heat::field::{Field, Sweep};
use crate::heat::fuel_runs::FuelRuns;
use crate::heat::painter::FieldPainter;
use crate::heat::pointer::{PointerSparks, Splash};
use crate::heat::prewarm;
use crate::heat::scene::Scene;
use crate::layout::{Layout, Place};
use crate::math::{Lap, Rect, Rng, at_least};
use crate::memory::{Allocations, CapacityError};
use crate::options::{Id, Options, Value};
use crate::picture::Patch;
use std::any::Any;

/// `auto` keeps a fire under this many cells.
const CHEAP_CELLS: f32 = 250_000.0;
/// The cell size for `auto` where most of the box lies behind an element.
const ATTACHED_SCALE: f32 = 2.0;
/// Flames that are lower than this many CSS pixels would have no tongues at that size.
const LOW_FLAMES: f32 = 45.0;
/// A single touch is a larger flame than one dab of a stroke.
const SPARKS_PER_TOUCH: usize = 10;
/// A change of fuel within this factor of the flames' size leaves the noise alone, so that it does not swim.
const SIZE_TOLERANCE: f32 = 1.25;

/// How heat moves in one effect.
pub trait Rule {
    /// Makes space for what these options need, and otherwise changes nothing.
    fn reserve(&mut self, _options: &Options) -> Result<(), CapacityError> {
        Ok(())
    }

    /// Sizes the rule's features for flames of this size. Its noise goes on from where it is.
    fn fit(&mut self, size: f32, field: &Field);

    /// Draws new noise from the scene's random numbers, and puts the rule in mid-burn. The field is not touched.
    fn seed(&mut self, scene: &mut Scene);

    fn step(&mut self, scene: &mut Scene);

    /// Whether the rule adds heat while its source is on.
    fn can_feed(&self, _options: &Options) -> bool {
        true
    }

    /// What a step costs, counted in cells of the flame effect. It decides how long pre-warming goes on.
    fn cost(&self, cells: usize, options: &Options) -> usize;

    /// How much of the first frame's flames is sketched before pre-warming.
    fn sketched_fraction(&self) -> f32;

    /// The radius of the pointer's sparks among flames of this size.
    fn brush(&self, size: f32) -> f32;
}

/// A fixed canvas has exactly its grid unless it has a `scale`. `best_scale` is the cell size for `auto`.
pub fn layout(place: &Place, options: &Options, best_scale: f32) -> Result<Layout, CapacityError> {
    let scale = match (options.value(Id::Scale), place.fixed) {
        (None, Some((columns, rows))) => return Layout::exact(columns as usize, rows as usize),
        (Some(&Value::Number(scale)), _) => scale as f32,
        _ => at_least(
            place
                .flame_height
                .map_or(best_scale, |height| if height < LOW_FLAMES { 1.0 } else { ATTACHED_SCALE }),
            (place.width * place.height / CHEAP_CELLS).sqrt(),
        ),
    };
    Ok(Layout::scaled(place, scale, 1))
}

/// Owns all that a [`Scene`] borrows.
struct SceneParts {
    field: Field,
    fuel: FuelRuns,
    rng: Rng,
    sweep: Sweep,
    lap: Lap,
    supply: Supply,
}

impl SceneParts {
    fn size(&self) -> f32 {
        feature_size(self.fuel.headroom(), self.field.columns())
    }

    fn flames(&self, options: &Options) -> Flames {
        Flames::new(self.fuel.shape(), self.fuel.headroom(), self.field.columns(), self.supply, options)
    }

    fn scene<'a>(&'a mut self, options: &'a Options) -> Scene<'a> {
        let flames = self.flames(options);
        Scene {
            field: &mut self.field,
            fuel: &self.fuel,
            rng: &mut self.rng,
            sweep: self.sweep,
            lap: self.lap,
            flames,
            options,
        }
    }
}

pub struct FieldEffect {
    parts: SceneParts,
    rule: Box<dyn Rule>,
    /// The size that the rule was last fitted to.
    fitted_size: f32,
    prewarm_steps_left: usize,
    painter: FieldPainter,
    pointer: PointerSparks,
    puddles: Puddles,
}

impl FieldEffect {
    pub fn create(layout: &Layout, options: &Options, rule: Box<dyn Rule>) -> Created {
        let field = Field::new(layout.columns, layout.rows)?;
        let memory = &mut Allocations::default();
        let (fuel, painter) = (FuelRuns::default(), FieldPainter::new(&field, memory));
        let rng = Rng::new(options.number(Id::Seed) as u32);
        let effect = Box::new(Self {
            parts: SceneParts {
                field,
                fuel,
                rng,
                sweep: Sweep::Rightward,
                lap: Lap::default(),
                supply: Supply::OFF,
            },
            rule,
            fitted_size: 0.0,
            prewarm_steps_left: 0,
            painter,
            pointer: PointerSparks::new(memory),
            puddles: Puddles::default(),
        });
        memory.check().and(Ok(effect))
    }

    fn fit_rule(&mut self) {
        self.fitted_size = self.parts.size();
        self.rule.fit(self.fitted_size, &self.parts.field);
    }

    fn seed_rule(&mut self, options: &Options) {
        self.fit_rule();
        self.rule.seed(&mut self.parts.scene(options));
    }

    fn brush(&self) -> f32 {
        self.rule.brush(self.parts.size())
    }

    fn has_source(&self, options: &Options) -> bool {
        self.parts.flames(options).strength > 0.0
            && !self.parts.fuel.is_empty()
            && self.rule.can_feed(options)
    }

    fn go_dark(&mut self) {
        self.prewarm_steps_left = 0;
        self.parts.field.clear();
        self.parts.supply = Supply::OFF;
        self.pointer.clear();
        self.puddles = Puddles::default();
        self.painter.mark_stale(Rect::ALL);
    }
}

impl Effect for FieldEffect {
    fn configure(&mut self, options: &Options) -> Result<(), CapacityError> {
        self.rule.reserve(options)
    }

    fn set_fuel(&mut self, fuel: Fuel) -> Result<(), CapacityError> {
        self.parts.fuel.set(fuel, &self.parts.field)?;
        if !(1.0 / SIZE_TOLERANCE..SIZE_TOLERANCE).contains(&(self.fitted_size / self.parts.size())) {
            self.fit_rule();
        }
        Ok(())
    }

    fn restart(&mut self, conditions: Conditions) {
        let options = conditions.options;
        self.go_dark();
        (self.parts.rng, self.parts.sweep) = (Rng::new(conditions.seed()), Sweep::Rightward);
        self.parts.lap = Lap::default();
        self.parts.supply = if conditions.is_lit { Supply::FULL } else { Supply::OFF };
        self.seed_rule(options);
        if self.has_source(options) {
            if self.parts.fuel.is_edge() {
                prewarm::sketch(&mut self.parts.scene(options), self.rule.sketched_fraction());
            }
            let cells = self.parts.field.columns() * self.parts.field.depth();
            let cost = self.rule.cost(cells, options);
            self.prewarm_steps_left = match conditions.lap_length() {
                0 => prewarm::steps(cost),
                lap => prewarm::steps_to_repeat(cost, self.parts.field.rows(), lap as usize),
            };
        }
    }

    fn prewarm(&mut self, conditions: Conditions) -> bool {
        let Some(steps_left) = self.prewarm_steps_left.checked_sub(1) else { return false };
        self.prewarm_steps_left = steps_left;
        self.step(conditions);
        true
    }

    fn inherit(&mut self, old: Box<dyn Any>, conditions: Conditions) {
        let Some(old) = old.downcast_ref::<Self>() else { return self.restart(conditions) };
        self.parts.supply = old.parts.supply;
        self.seed_rule(conditions.options);
        let (field, was) = (&mut self.parts.field, &old.parts.field);
        field.resample(was);
        let growth = (field.columns() as f32 / was.columns() as f32, field.rows() as f32 / was.rows() as f32);
        self.pointer.inherit(&old.pointer, growth);
    }

    fn step(&mut self, conditions: Conditions) {
        self.parts.supply.step(conditions.is_lit, conditions.step_seconds());
        let SceneParts { lap, rng, sweep, .. } = &mut self.parts;
        lap.advance(conditions.lap_length(), conditions.seed(), rng);
        *sweep = if lap.is_looping() && lap.step == 0 { Sweep::Rightward } else { sweep.reversed() };
        let brush = self.brush();
        let mut scene = self.parts.scene(conditions.options);
        self.pointer.step(&mut scene, brush);
        self.rule.step(&mut scene);
        self.puddles.step(conditions.step_seconds(), &mut |(x, y), radius| {
            scene.field.quench(x, y, radius);
        });
        // This comes before trimming, so that the rows which have just gone cold are painted once more.
        self.painter.mark_stale(Rect { top: scene.field.top(), ..Rect::ALL });
        scene.field.trim();
    }

    fn ignite(&mut self, point: (f32, f32), touch: Touch, conditions: Conditions) {
        let (brush, rate) = (self.brush(), conditions.steps_per_second);
        let splash = match touch {
            Touch::Single { radius: Some(radius) } => Splash::within(radius, brush),
            Touch::Single { radius: None } => Splash::of(SPARKS_PER_TOUCH, brush),
            Touch::Dab => Splash::of(1, brush),
        };
        self.painter.mark_stale(self.pointer.add(
            &mut self.parts.scene(conditions.options),
            point,
            splash,
            rate,
        ));
    }

    fn dab_spacing(&self) -> Option<f32> {
        Some(self.brush() * 0.5)
    }

    /// There is no air to move.
    fn stir(&mut self, _: (f32, f32), _: (f32, f32), _: Conditions) {}

    fn carry(&mut self, _: (f32, f32)) {}

    fn douse(&mut self, (x, y): (f32, f32), radius: f32) {
        self.painter.mark_stale(self.parts.field.quench(x, y, radius));
        self.parts.field.trim();
        self.pointer.douse(x, y, radius);
        self.puddles.add(x, y, radius);
    }

    fn extinguish(&mut self, at_once: bool) {
        if at_once {
            self.go_dark();
        }
    }

    fn flare(&mut self) {
        self.parts.supply = Supply::FLARING;
    }

    fn is_burning(&self, conditions: Conditions) -> bool {
        let is_catching = conditions.is_lit && self.parts.supply.level == 0.0;
        is_catching
            || self.has_source(conditions.options)
            || !self.parts.field.is_dark()
            || self.pointer.is_burning()
    }

    fn is_changing(&self, conditions: Conditions) -> bool {
        self.is_burning(conditions)
    }

    fn heat(&self, column: usize, row: usize) -> u8 {
        self.parts.field.get(column, row)
    }

    fn invalidate(&mut self, colors: &Colors, _: &Options) {
        self.painter.restart(colors);
    }

    fn paint(&mut self) -> Option<Patch<'_>> {
        self.painter.paint(&self.parts.field, self.parts.sweep)
    }
}

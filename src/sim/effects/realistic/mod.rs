//! Fire that passes for footage: thin sheets of flame that ride a small fluid, with glow, sparks and smoke.

mod air;
mod colors;
mod flows;
mod lattice;
mod light;
mod painter;
mod sheets;
mod sizing;
mod source;
mod sparks;
mod touch;
mod tuning;

use super::effect::{Conditions, Created, Descriptor, Effect, Touch};
use super::feed::{Feed, FeedKind, Speck};
use crate::options::{Group, Id, Options};
use crate::sim::heat::flames::{BRUSH_SHARE, Flames, Supply, feature_size};
use crate::sim::heat::fuel::{Fuel, Shape};
use crate::sim::heat::palette::{Colors, PaletteRule};
use crate::sim::heat::puddles::Puddles;
use crate::sim::layout::Layout;
use crate::sim::math::{Rect, Rng, at_least, at_most, clamp, lerp};
use crate::sim::memory::{Allocations, CapacityError};
use crate::sim::picture::Patch;
use flows::Flows;
use lattice::{GROUP, Lattice, Quantity, TILE};
use light::Lighting;
use painter::{Painter, Scenery};
use sheets::Sheets;
use source::Source;
use sparks::Sparks;
use std::any::Any;
use touch::{Disc, Target};
use tuning::Tuning;

pub const DESCRIPTOR: Descriptor = Descriptor {
    name: "realistic",
    steps_per_second: 60.0,
    groups: &[Group::Flames, Group::Air],
    defaults: &[],
    suggest_for_layout: |_, _| {},
    palette: PaletteRule::FiveStops,
    uses_up_fuel: false,
    layout: sizing::layout,
    create,
};

/// The source burns in these rows under the bottom edge.
const HIDDEN_ROWS: usize = 4;
/// More would blow the flames of a moving element off their canvas.
const MOST_DRAUGHT: f32 = 2.2;
/// Pre-warming stops after this many cells' worth of work.
const WARM_UP_CELLS: usize = 8_000_000;
/// A bed of more cells than this is pre-warmed on a coarser grid, and then takes only a few steps of its own.
const LARGE_BED: usize = 40_000;
const SHARPENING_STEPS: usize = 6;

pub struct Realistic {
    layout: Layout,
    lattice: Lattice,
    sheets: Sheets,
    source: Source,
    flows: Flows,
    lighting: Lighting,
    sparks: Sparks,
    puddles: Puddles,
    painter: Painter,
    /// Those that the painter's table has been filled for.
    colors: Option<Colors>,
    supply: Supply,
    rng: Rng,
    /// What has last fed it, which sets the style of its flames.
    fed_by: Option<FeedKind>,
    /// The wind that the air has reached, and the draught that the fire's own motion makes.
    wind: f32,
    draught: (f32, f32),
    /// The cells that may look different since they were painted.
    stale: Rect,
}

fn create(layout: &Layout, _: &Options) -> Created {
    let memory = &mut Allocations::default();
    let lattice =
        Lattice::new(layout.columns.div_ceil(TILE), (layout.rows + HIDDEN_ROWS).div_ceil(TILE), memory);
    let effect = Box::new(Realistic {
        layout: *layout,
        painter: Painter::new(layout, memory),
        sheets: Sheets::new(&lattice, memory),
        source: Source::new(&lattice, memory),
        flows: Flows::new(&lattice, memory),
        lighting: Lighting::new(&lattice, memory),
        sparks: Sparks::new(&lattice, memory),
        puddles: Puddles::default(),
        colors: None,
        supply: Supply::OFF,
        rng: Rng::new(0),
        fed_by: None,
        wind: 0.0,
        draught: (0.0, 0.0),
        stale: Rect::EMPTY,
        lattice,
    });
    memory.check().and(Ok(effect))
}

impl Realistic {
    fn flames(&self, options: &Options) -> Flames {
        Flames::new(self.source.shape, self.source.headroom, self.layout.columns, self.supply, options)
    }

    fn tuning(&self, options: &Options) -> Tuning {
        let breeze = (2.4 * self.wind + self.draught.0, self.draught.1);
        Tuning::new(&self.layout, self.source.shape, self.fed_by, self.flames(options), breeze, options)
    }

    fn has_source(&self, options: &Options) -> bool {
        self.source.shape != Shape::Nothing && self.flames(options).strength > 0.0
    }

    fn activate(&mut self, tuning: &Tuning) {
        let margin = 2.0 + 2.5 * tuning.glow_reach();
        self.lattice.activate(margin, tuning.flames.strength > 0.0, &mut |first| {
            self.lighting.set(first, [0.0.into(); 3])
        });
    }

    fn target(&mut self) -> Target<'_> {
        let Self { lattice, sheets, source, lighting, stale, .. } = self;
        Target { lattice, sheets, source, lighting, stale }
    }

    fn go_dark(&mut self) {
        self.sheets.clear();
        self.lattice.clear();
        self.lighting.shades.fill(0);
        self.source.clear_paint();
        self.sparks.clear();
        (self.puddles, self.supply, self.draught, self.stale) =
            (Puddles::default(), Supply::OFF, (0.0, 0.0), Rect::ALL);
    }

    fn seed(&mut self, conditions: Conditions) {
        self.rng = Rng::new(conditions.seed());
        self.flows.seed(&mut self.rng);
        self.wind = conditions.options.float(Id::Wind);
    }

    /// The same fire with cells twice as large, if this is a large bed and there is room.
    fn coarser_bed(&self, options: &Options) -> Option<Box<dyn Effect>> {
        let Layout { columns, rows, scale, .. } = self.layout;
        if columns * rows < LARGE_BED || !matches!(self.source.shape, Shape::Edge | Shape::Wide) {
            return None;
        }
        let layout =
            Layout { scale: 2.0 * scale, ..Layout::exact(columns.div_ceil(2), rows.div_ceil(2)).ok()? };
        DESCRIPTOR.build(&layout, options).ok()?
    }

    /// The radius of the pointer's fire.
    fn brush(&self) -> f32 {
        clamp(feature_size(self.source.headroom, self.layout.columns) * BRUSH_SHARE, 3.0, 16.0)
    }
}

impl Effect for Realistic {
    fn configure(&mut self, _: &Options) -> Result<(), CapacityError> {
        Ok(())
    }

    fn set_fuel(&mut self, fuel: Fuel) -> Result<(), CapacityError> {
        self.source.set_fuel(fuel, &mut self.lattice, &self.layout);
        Ok(())
    }

    fn restart(&mut self, conditions: Conditions) {
        self.go_dark();
        self.seed(conditions);
        self.supply = if conditions.is_lit { Supply::FULL } else { Supply::OFF };
        if !self.has_source(conditions.options) {
            return;
        }
        // Flames are at their full height by the time that their first levels have cooled, and settle soon after.
        let mut steps = 8 + (0.9 / self.tuning(conditions.options).cooling) as usize;
        if let Some(mut sketch) = self.coarser_bed(conditions.options) {
            sketch.restart(conditions);
            self.inherit(sketch, conditions);
            steps = SHARPENING_STEPS;
        }
        let mut work = 0;
        while steps > 0 && work < WARM_UP_CELLS {
            self.step(conditions);
            (steps, work) = (steps - 1, work + (self.lattice.active().len() + 20) * GROUP * TILE * TILE);
        }
    }

    fn inherit(&mut self, old: Box<dyn Any>, conditions: Conditions) {
        let Some(old) = old.downcast_ref::<Self>() else { return self.restart(conditions) };
        self.seed(conditions);
        (self.supply, self.wind, self.flows.layers) = (old.supply, old.wind, old.flows.layers);
        self.fed_by = old.fed_by;
        let (new, was) = (self.layout, old.layout);
        let before = |column: usize, row: usize| {
            (
                (column * was.columns / new.columns).min(was.columns - 1),
                (row * was.rows / new.rows).min(was.rows),
            )
        };
        for row in 0..self.lattice.rows {
            for column in 0..self.lattice.columns {
                let (tile, (x, y)) = (self.lattice.index(column, row), before(column * TILE, row * TILE));
                for quantity in [
                    Quantity::Across,
                    Quantity::Down,
                    Quantity::Smoke,
                    Quantity::Warmth,
                    Quantity::Glow,
                    Quantity::Nearness,
                ] {
                    *self.lattice.at(tile, quantity) =
                        old.lattice.get(old.lattice.nearest(x as f32, y as f32), quantity);
                }
                self.sheets.edit_tile(&mut self.lattice, tile, &|_, sheet, column, row| {
                    let (column, row) = before(column, row);
                    old.sheets.levels[old.sheets.index(sheet, column, row)].into()
                });
            }
        }
        // A step smooths the stretched levels, and lights them.
        self.step(conditions);
    }

    fn step(&mut self, conditions: Conditions) {
        self.supply.step(conditions.is_lit, conditions.step_seconds());
        self.wind = lerp(self.wind, conditions.options.float(Id::Wind), 0.04);
        let tuning = &self.tuning(conditions.options);
        self.draught = (self.draught.0 * 0.8, self.draught.1 * 0.8);
        self.activate(tuning);
        self.flows.step(&mut self.lattice, tuning);
        air::step(&mut self.lattice, tuning);
        self.sheets.step(&mut self.lattice, &self.flows.points, &mut self.source, tuning.flames.strength);
        self.source.clear_kindling();
        let Self { lattice, sheets, source, lighting, stale, puddles, .. } = self;
        let mut target = Target { lattice, sheets, source, lighting, stale };
        puddles.step(conditions.step_seconds(), &mut |centre, radius| target.quench(Disc { centre, radius }));
        light::sense(&mut self.lattice, tuning);
        self.lighting.shade(&self.lattice, tuning);
        self.sparks.step(&self.lattice, tuning, &mut self.rng);
        self.stale = Rect::ALL;
    }

    fn ignite(&mut self, centre: (f32, f32), touch: Touch, _: Conditions) {
        let radius = match touch {
            Touch::Single { radius } => at_least(radius.unwrap_or(1.8 * self.brush()), 2.0),
            Touch::Dab => self.brush(),
        };
        // A touch that is smaller than the pointer's holds less fuel, so it burns for less long.
        let thickness = at_most(radius / self.brush(), 1.0);
        self.target().ignite(Disc { centre, radius }, thickness);
    }

    fn feed(&mut self, feed: &Feed, _: &Layout, _: Conditions) {
        let Self { lattice, source, .. } = self;
        feed.for_each((lattice.columns, lattice.rows), &mut |column, row, kindling| {
            source.kindle(lattice, column, row, kindling)
        });
        self.fed_by = Some(feed.kind);
    }

    fn throw(&mut self, speck: Speck, point: (f32, f32), speed: (f32, f32)) {
        self.sparks.throw(speck, point, speed, &mut self.rng);
    }

    fn dab_spacing(&self) -> f32 {
        self.brush() * 0.5
    }

    fn stir(&mut self, centre: (f32, f32), motion: (f32, f32)) {
        let radius = 4.0 * self.brush();
        self.target().stir(Disc { centre, radius }, motion);
    }

    fn carry(&mut self, (across, down): (f32, f32)) {
        let add = |draught: f32, motion: f32| clamp(draught - 0.15 * motion, -MOST_DRAUGHT, MOST_DRAUGHT);
        self.draught = (add(self.draught.0, across), add(self.draught.1, down));
    }

    fn douse(&mut self, point: (f32, f32), radius: f32) {
        self.target().quench(Disc { centre: point, radius });
        if self.sparks.douse(point, radius) {
            self.stale = Rect::ALL;
        }
        self.puddles.add(point.0, point.1, radius);
    }

    fn extinguish(&mut self, at_once: bool) {
        if at_once {
            self.go_dark();
        }
    }

    fn flare(&mut self) {
        self.supply = Supply::FLARING;
    }

    fn is_burning(&self, conditions: Conditions) -> bool {
        let is_catching = conditions.is_lit && self.supply.level == 0.0;
        is_catching
            || self.has_source(conditions.options)
            || self.sparks.are_flying()
            || self.lattice.has_flames()
    }

    fn is_changing(&self, conditions: Conditions) -> bool {
        !self.lattice.active().is_empty() || self.is_burning(conditions)
    }

    fn heat(&self, column: usize, row: usize) -> u8 {
        self.lighting.heat(&self.sheets, column, row, self.lattice.nearest(column as f32, row as f32))
    }

    fn invalidate(&mut self, colors: &Colors, _: &Options) {
        if self.colors.replace(*colors) != Some(*colors) {
            colors::fill_table(&mut self.painter.table, colors);
        }
        self.painter.forget_picture();
        self.stale = Rect::ALL;
    }

    fn paint(&mut self) -> Option<Patch<'_>> {
        let stale = std::mem::replace(&mut self.stale, Rect::EMPTY);
        if !stale.is_empty() {
            let scenery = Scenery { lattice: &self.lattice, sheets: &self.sheets, lighting: &self.lighting };
            let painted = self.painter.paint(&scenery, stale);
            self.sparks.draw(
                &mut self.painter,
                &self.colors.unwrap_or_default(),
                self.layout.cell_pixels as f32,
                painted,
            );
        }
        self.painter.next_patch()
    }
}

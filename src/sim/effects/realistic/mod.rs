//! Fire that passes for footage: thin sheets of flame that ride a small fluid, with glow, sparks and smoke.

mod air;
mod colors;
mod flows;
mod lattice;
mod light;
mod painter;
mod point_flame;
mod sheets;
mod sizing;
mod smoke_thread;
mod source;
mod sparks;
mod streaks;
mod tongues;
mod touch;
mod tuning;

use super::effect::{Conditions, Created, Descriptor, Effect, Touch};
use super::feed::{Feed, FeedKind, ParticleKind, Tongue};
use super::icon;
use crate::color::palette::{Colors, PaletteRule};
use crate::fuel::breath::Breath;
use crate::fuel::flames::{BRUSH_FRACTION, Flames, Supply, feature_size};
use crate::fuel::puddles::Puddles;
use crate::fuel::{Fuel, Shape, Wick};
use crate::layout::Layout;
use crate::math::{Area, Lap, Rect, Rng, at_least, at_most, clamp, lerp};
use crate::memory::{Allocations, CapacityError};
use crate::options::{Group, Id, Options};
use crate::picture::Patch;
use flows::Flows;
use lattice::{GROUP, Lattice, Quantity, TILE};
use light::Lighting;
use painter::{Painter, Scenery};
use point_flame::PointFlame;
use sheets::Sheets;
use smoke_thread::SmokeThread;
use source::Source;
use sparks::Sparks;
use std::any::Any;
use streaks::Streaks;
use tongues::Tongues;
use touch::{Disc, Target};
use tuning::{State, Tuning};

pub const DESCRIPTOR: Descriptor = Descriptor {
    name: "realistic",
    steps_per_second: 60.0,
    groups: &[Group::Flames, Group::Air],
    defaults: &[],
    suggest_for_layout: |_, _| {},
    palette: PaletteRule::FiveStops,
    uses_up_fuel: false,
    layout: |place, options| {
        icon::layout(place, options, true).unwrap_or_else(|| sizing::layout(place, options))
    },
    create,
};

/// The source burns in these rows under the bottom edge.
const HIDDEN_ROWS: usize = 4;
/// More would blow the flames of a moving element off their canvas.
const MAX_DRAUGHT: f32 = 2.2;
/// Pre-warming stops after this many cells' worth of work.
const WARM_UP_CELLS: usize = 8_000_000;
/// A loop must have forgotten its start, which takes the air and the sparks this long.
const LOOP_WARM_UP_STEPS: usize = 270;
const LOOP_WARM_UP_CELLS: usize = 100_000_000;
/// A bed of more cells than this is pre-warmed on a coarser grid, and then takes only a few steps of its own.
const LARGE_BED: usize = 40_000;
const SHARPENING_STEPS: usize = 6;

/// What is left to do before the first frame.
#[derive(Default)]
struct Prewarming {
    /// The coarser fire that grows first, and that this one then takes over.
    sketch: Option<Box<dyn Effect>>,
    steps_left: usize,
    cells_left: usize,
}

pub struct Realistic {
    layout: Layout,
    lattice: Lattice,
    sheets: Sheets,
    source: Source,
    flows: Flows,
    lighting: Lighting,
    sparks: Sparks,
    puddles: Puddles,
    streaks: Streaks,
    tongues: Tongues,
    point_flame: PointFlame,
    breath: Breath,
    is_blown_out: bool,
    smoke_thread: Option<SmokeThread>,
    painter: Painter,
    /// Those that the painter's table has been filled for.
    colors: Option<Colors>,
    supply: Supply,
    rng: Rng,
    lap: Lap,
    /// What has last fed it, which sets the style of its flames.
    fed_by: Option<FeedKind>,
    /// The wind that the air has reached, and the draught that the fire's own motion makes.
    wind: f32,
    draught: (f32, f32),
    /// The cells that may look different since they were painted.
    stale: Rect,
    prewarming: Prewarming,
}

fn create(layout: &Layout, _: &Options) -> Created {
    if layout.is_icon {
        return icon::create(layout);
    }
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
        streaks: Streaks::new(memory),
        tongues: Tongues::default(),
        point_flame: PointFlame::default(),
        breath: Breath::default(),
        is_blown_out: false,
        smoke_thread: None,
        colors: None,
        supply: Supply::OFF,
        rng: Rng::new(0),
        lap: Lap::default(),
        fed_by: None,
        wind: 0.0,
        draught: (0.0, 0.0),
        stale: Rect::EMPTY,
        prewarming: Prewarming::default(),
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
        let state = State {
            shape: self.source.shape,
            fed_by: self.fed_by,
            breeze,
            seconds: self.point_flame.time / DESCRIPTOR.steps_per_second,
            step_seconds: 1.0 / DESCRIPTOR.steps_per_second,
            lap: self.lap,
            is_on_dark: self.colors.is_none_or(|colors| colors.is_on_dark),
        };
        Tuning::new(&self.layout, &state, self.flames(options), options)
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
        self.prewarming = Prewarming::default();
        self.sheets.clear();
        self.lattice.clear();
        self.lighting.shades.fill(0);
        self.source.clear_paint();
        self.sparks.clear();
        self.streaks.clear();
        (self.point_flame, self.breath, self.smoke_thread) = (PointFlame::default(), Breath::default(), None);
        (self.puddles, self.supply, self.draught, self.stale) =
            (Puddles::default(), Supply::OFF, (0.0, 0.0), Rect::ALL);
    }

    fn seed(&mut self, conditions: Conditions) {
        (self.rng, self.lap) = (Rng::new(conditions.seed()), Lap::default());
        self.flows.seed(&mut self.rng);
        self.streaks.seed(&mut self.rng);
        self.point_flame = PointFlame::starting_at(1000.0 * self.rng.unit());
        self.wind = conditions.options.float(Id::Wind);
    }

    /// The same fire with cells twice as large, if this is a large bed and there is space.
    fn coarser_bed(&self, options: &Options) -> Option<Box<dyn Effect>> {
        let Layout { columns, rows, scale, .. } = self.layout;
        let is_large_bed =
            columns * rows >= LARGE_BED && matches!(self.source.shape, Shape::Edge | Shape::Wide);
        if !is_large_bed || !flows::suit_coarser_grid(&self.tuning(options)) {
            return None;
        }
        let layout =
            Layout { scale: 2.0 * scale, ..Layout::exact(columns.div_ceil(2), rows.div_ceil(2)).ok()? };
        DESCRIPTOR.build(&layout, options).ok()?
    }

    fn kindle(lattice: &mut Lattice, source: &mut Source, feed: &Feed) {
        feed.for_each((lattice.columns, lattice.rows), &mut |column, row, kindling| {
            source.kindle(lattice, column, row, kindling)
        });
    }

    fn wick(&self, options: &Options) -> Wick {
        Wick::new(self.layout.columns, self.layout.rows, options.float(Id::Intensity))
    }

    /// Lets the pointer's draught bend a single flame, or put it out.
    fn take_breath(&mut self, conditions: Conditions) {
        let breath = std::mem::take(&mut self.breath);
        self.point_flame.push(breath.draught / self.source.headroom);
        self.is_blown_out = conditions.options.flag(Id::Blow)
            && breath.puts_out(&self.layout)
            && conditions.is_lit
            && self.has_source(conditions.options);
        if self.is_blown_out {
            self.smoke_thread = Some(SmokeThread::new(clamp(breath.draught, -1.0, 1.0)));
        }
        if let Some(thread) = &mut self.smoke_thread {
            // It goes out far sooner than one whose fuel runs low.
            self.supply.level *= 0.7;
            let is_relit = conditions.is_lit && !self.is_blown_out;
            if !thread.step() || is_relit {
                self.smoke_thread = None;
            }
        }
    }

    /// The radius of the pointer's fire.
    fn brush(&self) -> f32 {
        clamp(feature_size(self.source.headroom, self.layout.columns) * BRUSH_FRACTION, 3.0, 16.0)
    }
}

impl Effect for Realistic {
    fn configure(&mut self, _: &Options) -> Result<(), CapacityError> {
        Ok(())
    }

    fn set_fuel(&mut self, fuel: Fuel) -> Result<(), CapacityError> {
        self.point_flame = PointFlame::starting_at(self.point_flame.time);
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
        if conditions.lap_length() > 0 {
            (self.prewarming.steps_left, self.prewarming.cells_left) =
                (LOOP_WARM_UP_STEPS, LOOP_WARM_UP_CELLS);
            return;
        }
        self.prewarming.cells_left = WARM_UP_CELLS;
        // Flames are at their full height by the time that their first levels have cooled, and settle soon after.
        self.prewarming.steps_left = 8 + (0.9 / self.tuning(conditions.options).cooling) as usize;
        if let Some(mut sketch) = self.coarser_bed(conditions.options) {
            sketch.restart(conditions);
            (self.prewarming.sketch, self.prewarming.steps_left) = (Some(sketch), SHARPENING_STEPS);
        }
    }

    fn prewarm(&mut self, conditions: Conditions) -> bool {
        if let Some(mut sketch) = self.prewarming.sketch.take() {
            if sketch.prewarm(conditions) {
                self.prewarming.sketch = Some(sketch);
            } else {
                self.inherit(sketch, conditions);
            }
        } else if self.prewarming.steps_left > 0 && self.prewarming.cells_left > 0 {
            self.step(conditions);
            self.prewarming.steps_left -= 1;
            let cells = (self.lattice.active().len() + 20) * GROUP * TILE * TILE;
            self.prewarming.cells_left = self.prewarming.cells_left.saturating_sub(cells);
        } else {
            return false;
        }
        true
    }

    fn inherit(&mut self, old: Box<dyn Any>, conditions: Conditions) {
        let Some(old) = old.downcast_ref::<Self>() else { return self.restart(conditions) };
        self.seed(conditions);
        (self.supply, self.wind, self.flows.layers) = (old.supply, old.wind, old.flows.layers);
        (self.fed_by, self.lap) = (old.fed_by, old.lap);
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
                for (cell, paint) in self.source.paint(tile).iter_mut().enumerate() {
                    let (column, row) = before(column * TILE + cell % TILE, row * TILE + cell / TILE);
                    *paint = old.source.paint_at(&old.lattice, column, row);
                }
            }
        }
        // A step smooths the stretched levels, and lights them.
        self.step(conditions);
    }

    fn step(&mut self, conditions: Conditions) {
        self.lap.advance(conditions.lap_length(), conditions.seed(), &mut self.rng);
        self.supply.step(conditions.is_lit, conditions.step_seconds());
        self.wind = lerp(self.wind, conditions.options.float(Id::Wind), 0.04);
        self.take_breath(conditions);
        let (brush, Self { streaks, lattice, source, .. }) = (self.brush(), &mut *self);
        streaks.step(brush, &mut |feed| Self::kindle(lattice, source, feed));
        let tuning = &mut self.tuning(conditions.options);
        tuning.cooling = at_least(tuning.cooling, self.tongues.least_cooling());
        self.draught = (self.draught.0 * 0.8, self.draught.1 * 0.8);
        self.activate(tuning);
        let is_point_flame = self.source.shape == Shape::Point;
        if is_point_flame {
            self.point_flame.step(&self.layout, tuning, conditions.options);
            let wick = self.wick(conditions.options);
            self.point_flame.draw_air_in(&mut self.lattice, &wick, tuning);
        }
        self.flows.step(&mut self.lattice, tuning);
        air::step(&mut self.lattice, tuning);
        self.sheets.step(
            &mut self.lattice,
            &self.flows.points,
            &mut self.source,
            tuning.flames.strength * (1.0 - tuning.shaping),
        );
        if is_point_flame {
            self.point_flame.hold_shape(&mut self.lattice, &mut self.sheets);
        }
        self.tongues.draw(&mut self.lattice, &mut self.sheets);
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
        Self::kindle(&mut self.lattice, &mut self.source, feed);
        self.fed_by = Some(feed.kind);
    }

    fn raise(&mut self, tongue: Tongue, _: Conditions) {
        self.tongues.add(tongue, &mut self.lattice);
        self.fed_by = Some(FeedKind::Front);
    }

    fn throw(&mut self, kind: ParticleKind, point: (f32, f32), speed: (f32, f32)) {
        self.sparks.throw(kind, point, speed, &mut self.rng);
    }

    fn dab_spacing(&self) -> Option<f32> {
        None
    }

    fn stir(&mut self, centre: (f32, f32), motion: (f32, f32), conditions: Conditions) {
        let (from, blows) = ((centre.0 - motion.0, centre.1 - motion.1), conditions.options.flag(Id::Blow));
        // Painted fire would be a smooth blob beside a candle.
        if !blows && !self.point_flame.is_held() {
            self.streaks.add(from, centre);
            self.fed_by =
                self.fed_by.or(Some(FeedKind::Streak).filter(|_| self.source.shape == Shape::Nothing));
        }
        if self.source.shape == Shape::Point {
            let (wick, height) = (self.wick(conditions.options), 1.2 * self.flames(conditions.options).reach);
            let flame = Area::new(
                wick.x - wick.half_width,
                wick.y - height,
                2.0 * wick.half_width,
                height + wick.half_height,
            );
            self.breath.add(from, centre, flame);
        }
        if self.source.shape != Shape::Nothing || blows {
            let radius = if blows { 8.0 } else { 4.0 } * self.brush();
            self.target().stir(Disc { centre, radius }, motion);
        }
    }

    fn is_blown_out(&self) -> bool {
        self.is_blown_out
    }

    fn carry(&mut self, (across, down): (f32, f32)) {
        let add = |draught: f32, motion: f32| clamp(draught - 0.15 * motion, -MAX_DRAUGHT, MAX_DRAUGHT);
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
            || !self.streaks.is_empty()
            || self.lattice.has_flames()
    }

    fn is_changing(&self, conditions: Conditions) -> bool {
        !self.lattice.active().is_empty() || self.smoke_thread.is_some() || self.is_burning(conditions)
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
            let (colors, zoom) = (self.colors.unwrap_or_default(), self.layout.cell_pixels as f32);
            let scenery = Scenery {
                lattice: &self.lattice,
                sheets: &self.sheets,
                lighting: &self.lighting,
                is_on_dark: colors.is_on_dark,
            };
            let painted = self.painter.paint(&scenery, stale);
            self.sparks.draw(&mut self.painter, &colors, zoom, painted);
            self.point_flame.draw_blue_foot(&mut self.painter, zoom, painted);
            if let Some(thread) = &self.smoke_thread {
                thread.draw(&mut self.painter, &self.layout, colors::thread(&colors), painted);
            }
        }
        self.painter.next_patch()
    }
}

//! Licking flames. Each cell samples the field a little below itself, pushed about by noise, and loses
//! heat by more noise that climbs with the flames. The noise is evaluated on a coarse lattice only.

use super::field::Field;
use super::hearth::{Hearth, Rule};
use super::math::{at_least, at_most, clamp, ease, sqrt};
use super::memory::Refusal;
use super::noise::Noise;
use super::spark::{Air, Spark};
use alloc::vec::Vec;

/// Lattice values have this many bits after the point.
const FRACTION: u32 = 12;
const ONE: f32 = (1 << FRACTION) as f32;
const SOURCE_HEAT: f32 = 118.0;

/// What happens to the cells near one lattice point: where they sample, relative to themselves, and
/// the heat they lose.
#[derive(Clone, Copy, Default)]
struct Flow {
    across: i32,
    down: i32,
    cooling: i32,
}

impl Flow {
    /// One cell's share of the way to `next`, which is `1 << shift` cells away.
    fn slope_to(self, next: Self, shift: u32) -> Self {
        Self {
            across: (next.across - self.across) >> shift,
            down: (next.down - self.down) >> shift,
            cooling: (next.cooling - self.cooling) >> shift,
        }
    }

    fn add(&mut self, slope: Self) {
        self.across += slope.across;
        self.down += slope.down;
        self.cooling += slope.cooling;
    }
}

/// A lattice row's state while a step moves from left to right.
#[derive(Clone, Copy, Default)]
struct Node {
    here: Flow,
    slope: Flow,
    ahead: Flow,
}

pub struct Flame {
    previous: Field,
    nodes: Vec<Node>,
    embers: Vec<Spark>,
    sway: Noise,
    ripple: Noise,
    tongues: Noise,
    tears: Noise,
    source: Noise,
}

/// The numbers of one step.
struct Draught {
    /// Cells a step.
    rise: f32,
    lean: f32,
    /// Heat lost for each cell risen.
    cooling: f32,
    reach: f32,
    size: f32,
    /// The row from which flames gather speed.
    base: f32,
    /// Flames die out within these distances of the sides and the top.
    side_margin: f32,
    top_margin: f32,
    width: f32,
}

impl Draught {
    fn new(hearth: &Hearth) -> Self {
        let size = hearth.size();
        // Small flames flicker faster than large ones, but not in proportion.
        let rise = 0.055 * sqrt(size * sqrt(size * 60.0) / 3.0) * (1.0 + 0.5 * hearth.flare);
        let width = hearth.field.columns as f32;
        Self {
            rise,
            lean: hearth.settings.wind * 0.9,
            cooling: SOURCE_HEAT / hearth.reach(),
            reach: hearth.reach(),
            size,
            base: hearth.fuel.headroom,
            side_margin: at_most(size * 0.22, width * 0.25),
            top_margin: hearth.fuel.headroom * 0.3,
            width,
        }
    }

    /// 0 at the sides, rising to 1 inside the margin.
    fn shelter(&self, x: f32) -> f32 {
        ease(at_most(x, self.width - 1.0 - x) / self.side_margin)
    }
}

impl Flame {
    pub fn new(field: &Field) -> Result<Self, Refusal> {
        let calm = Noise::default();
        Ok(Self {
            previous: Field::new(field.columns, field.rows)?,
            nodes: Vec::new(),
            embers: Vec::new(),
            sway: calm,
            ripple: calm,
            tongues: calm,
            tears: calm,
            source: calm,
        })
    }

    fn flow(&self, draught: &Draught, x: f32, y: f32) -> Flow {
        let (sway, ripple) = (self.sway.at(x, y), self.ripple.at(x, y));
        let (tongue, tear) = (self.tongues.at(x, y), self.tears.at(x, y));
        // Flames gather speed as they rise, which stretches them, and draw together, which tapers them.
        let height = at_least(draught.base - y, 0.0);
        let rise = draught.rise * at_most(0.5 + 1.1 * height / draught.size, 1.4);
        let pinch = self.tongues.at(x + draught.size * 0.03, y) - tongue;
        let exposure = 1.0 - draught.shelter(x) * ease(y / draught.top_margin);
        let thinning = height / draught.reach;
        let cooling = draught.cooling
            * (at_least(0.8 + 1.15 * tongue + 0.8 * tear, 0.1) + thinning * thinning * (0.9 + 0.5 * tear))
            + exposure * exposure * 330.0 / draught.top_margin;
        Flow {
            across: (rise * (0.36 * sway + 0.34 * ripple + 0.5 * pinch - draught.lean) * ONE) as i32,
            down: (rise * (1.0 - 0.2 * tongue) * ONE) as i32,
            cooling: (at_most(cooling * rise, 128.0) * ONE) as i32,
        }
    }

    fn advect(&mut self, hearth: &mut Hearth, draught: &Draught) {
        let shift = ((hearth.size() / 22.0) as u32).max(2).ilog2();
        // Heat has 7 bits, so the rounding varies from step to step to keep gentle cooling from banding.
        let rounding = hearth.rng.below(1 << FRACTION) as i32;
        let field = &mut hearth.field;
        field.make_headroom((draught.rise * 1.7) as usize + 2);
        core::mem::swap(field, &mut self.previous);
        let (top, depth) = (self.previous.top, field.depth());
        field.clear();

        let mut nodes = core::mem::take(&mut self.nodes);
        nodes.resize(((depth - top.min(depth)) >> shift) + 2, Node::default());
        for lattice_column in 0..=field.columns.div_ceil(1 << shift) {
            let x = lattice_column << shift;
            for (index, node) in nodes.iter_mut().enumerate() {
                node.here = node.ahead;
                node.ahead = self.flow(draught, x as f32, (top + (index << shift)) as f32);
                node.ahead.cooling -= rounding;
                node.slope = node.here.slope_to(node.ahead, shift);
            }
            for column in x.saturating_sub(1 << shift)..x.min(field.columns) {
                sample_column(&self.previous, field.span(column, top, depth), column, &nodes, shift);
                for node in &mut nodes {
                    node.here.add(node.slope);
                }
            }
        }
        self.nodes = nodes;
    }

    fn raise_embers(&mut self, hearth: &mut Hearth, draught: &Draught) {
        let (size, reach, strength) = (hearth.size(), hearth.reach(), hearth.strength());
        let Hearth { field, fuel, rng, .. } = hearth;
        let mut embers = core::mem::take(&mut self.embers);
        for ember in &mut embers {
            if ember.is_alive() {
                // Riding the flow, only a little faster, leaves a short tail and not a row of dots.
                let flow = self.flow(draught, ember.x, ember.y);
                (ember.drift, ember.speed) = (-flow.across as f32 / ONE, flow.down as f32 / ONE + 0.45);
                let x = ember.advance(Air::default(), 1.0);
                let glow = ease(ember.life * 2.5) * draught.shelter(x) * ease(ember.y / draught.top_margin);
                field.glow(x, ember.y, at_least(size / 220.0, 0.9), 100.0 * glow);
            } else if rng.unit() < 0.03 * strength {
                let run = fuel.runs[rng.below(fuel.runs.len())];
                let fade = draught.rise / (reach * rng.between(1.1, 1.9));
                *ember =
                    Spark { x: run.column.into(), y: run.from.into(), life: 1.0, fade, ..Spark::default() };
            }
        }
        self.embers = embers;
    }
}

/// Fills `cells`, which start at the old field's `top`, by bilinear sampling.
fn sample_column(old: &Field, cells: &mut [u8], column: usize, nodes: &[Node], shift: u32) {
    let (stride, heat) = (old.stride, &old.cells[..]);
    // Positions count from the padding column, which is cold.
    let (last_x, last_y) =
        ((((old.columns + 1) << FRACTION) - 1) as i32, ((old.depth() - 1) << FRACTION) as i32);
    let x = ((column + 1) << FRACTION) as i32;
    let mut y = (old.top << FRACTION) as i32;
    for (cells, pair) in cells.chunks_mut(1 << shift).zip(nodes.windows(2)) {
        let mut flow = pair[0].here;
        let slope = flow.slope_to(pair[1].here, shift);
        for cell in cells {
            let (from_x, from_y) = ((x + flow.across).max(0).min(last_x), (y + flow.down).min(last_y));
            let index = (from_x >> FRACTION) as usize * stride + (from_y >> FRACTION) as usize;
            if let Some([upper_left, lower_left, .., upper_right, lower_right]) =
                heat.get(index..index + stride + 2)
            {
                // Six bits of each fraction make the twelve that cooling has.
                let (across, down) = ((from_x >> (FRACTION - 6)) & 63, (from_y >> (FRACTION - 6)) & 63);
                let between = |upper: u8, lower: u8| i32::from(upper) * (64 - down) + i32::from(lower) * down;
                let sampled = between(*upper_left, *lower_left) * (64 - across)
                    + between(*upper_right, *lower_right) * across;
                *cell = ((sampled - flow.cooling) >> FRACTION).clamp(0, 127) as u8;
            }
            flow.add(slope);
            y += 1 << FRACTION;
        }
    }
}

impl Rule for Flame {
    fn prepare(&mut self, hearth: &mut Hearth) {
        // Below this size the features would be finer than the cells.
        let size = at_least(hearth.size(), 30.0);
        let mut noise = |across: f32, up: f32| Noise::new(&mut hearth.rng, size * across, size * up);
        self.sway = noise(0.26, 0.3);
        self.ripple = noise(0.07, 0.12);
        self.tongues = noise(0.1, 0.4);
        self.tears = noise(0.04, 0.16);
        self.source = noise(0.05, 0.4);
        self.embers.clear();
        self.embers.resize((hearth.field.columns as f32 / size * 6.0) as usize + 1, Spark::default());
    }

    fn step(&mut self, hearth: &mut Hearth) {
        let draught = Draught::new(hearth);
        // Layers that slide past each other never line up the same way twice.
        for (noise, across, up) in [
            (&mut self.sway, 0.05, 0.8),
            (&mut self.ripple, -0.08, 1.25),
            (&mut self.tongues, -0.04, 1.05),
            (&mut self.tears, 0.06, 1.2),
            (&mut self.source, 0.0, 0.7),
        ] {
            noise.drift(draught.rise * (across + draught.lean * 0.8), draught.rise * up);
        }
        let flare = hearth.flare;
        hearth.feed(&|x, y| {
            let heat = SOURCE_HEAT + 12.0 * (self.source.at(x, y) + flare);
            at_most(heat, 127.0) * sqrt(draught.shelter(x))
        });
        self.advect(hearth, &draught);
        self.raise_embers(hearth, &draught);
    }

    fn brush(&self, hearth: &Hearth) -> f32 {
        clamp(hearth.size() / 20.0, 2.0, 24.0)
    }
}

//! Licking flames. Each cell samples the field a little below itself, pushed about by noise, and loses
//! heat by more noise that climbs with the flames. The noise is evaluated on a coarse lattice only.

mod advect;
mod single;

use super::effect::Descriptor;
use super::field_effect::{self, FieldEffect, Rule};
use super::icon;
use crate::color::palette::PaletteRule;
use crate::fuel::flames::Flames;
use crate::fuel::{Shape, Wick};
use crate::heat::field::Field;
use crate::heat::scene::Scene;
use crate::heat::spark::{Air, Spark};
use crate::layout::{Layout, Place};
use crate::math::{F32x4, Noise, at_least, at_most, clamp, ease, sine, smoothstep};
use crate::memory::CapacityError;
use crate::options::{Group, Id, Options};
use advect::Flow;

pub const DESCRIPTOR: Descriptor = Descriptor {
    name: "flame",
    steps_per_second: 60.0,
    groups: &[Group::Flames],
    defaults: &[],
    suggest_for_layout: |_, _| {},
    palette: PaletteRule::FiveStops,
    uses_up_fuel: false,
    layout,
    create: |layout, options| {
        if layout.is_icon {
            icon::create(layout)
        } else {
            FieldEffect::create(layout, options, Box::new(Flame::new(layout)?))
        }
    },
};

const SOURCE_HEAT: f32 = 118.0;
/// That a dead ember is born again in a step.
const EMBER_CHANCE: f32 = 0.03;

/// The layers of noise: two that push sideways, two that cool, and one for the source. Each has its
/// wavelengths as fractions of the flames' size, then its drift as fractions of their speed. Layers that slide
/// past each other never line up the same way twice.
const LAYERS: [[f32; 4]; 5] = [
    [0.26, 0.3, 0.05, 0.8],
    [0.07, 0.12, -0.08, 1.25],
    [0.1, 0.4, -0.04, 1.05],
    [0.04, 0.16, 0.06, 1.2],
    [0.05, 0.4, 0.0, 0.7],
];
const TONGUES: usize = 2;
const SOURCE: usize = 4;
/// The noise's position is worked out afresh after this many fours of lattice points, so that no error builds up.
const BATCH: usize = 8;

struct Flame {
    previous: Field,
    layers: [Noise; 5],
    /// The lattice columns on either side of the cells being worked on.
    lattice: [Vec<[Flow; 4]>; 2],
    embers: Vec<Spark>,
    /// How many a fire of this size has. A loop may need more for a moment.
    ember_count: usize,
    /// Below this size, in cells, the features would be finer than the cells, or a low fire a crust.
    least_size: f32,
    /// The CSS pixels of a cell.
    scale: f32,
    /// The puffs of a torch.
    time: f32,
}

/// The numbers of one step.
struct Draught {
    /// Cells a step.
    rise: f32,
    lean: f32,
    reach: f32,
    size: f32,
    /// The row from which flames gather speed.
    base: f32,
    /// Flames die out within these distances of the sides and the top.
    side_margin: f32,
    top_margin: f32,
    /// Heat lost for each cell risen at the very edge. Wind carries flames through the margin faster.
    edge_cooling: f32,
    width: f32,
    shape: Shape,
    /// Heat has only 7 bits, so the rounding varies from step to step to keep gentle cooling from banding.
    rounding: f32,
}

fn layout(place: &Place, options: &Options) -> Result<Layout, CapacityError> {
    if let Some(icon) = icon::layout(place, options, false) {
        return icon;
    }
    // The round foot of a small torch needs finer cells than whole pixels.
    let finest = if options.word(Id::Source) == "point" { 0.5 } else { 1.0 };
    field_effect::layout(place, options, at_least((place.height / 64.0).sqrt(), finest))
}

impl Draught {
    fn new(scene: &mut Scene) -> Self {
        let Flames { headroom, size, reach, flare, wind, .. } = scene.flames;
        // Small flames flicker faster than large ones, but not in proportion.
        let rise = 0.055 * (size * (size * 60.0).sqrt() / 3.0).sqrt() * (1.0 + 0.5 * flare);
        let width = scene.field.columns() as f32;
        Self {
            rise,
            lean: wind * 0.9,
            reach,
            size,
            base: headroom,
            side_margin: at_most(size * 0.22, width * 0.25),
            top_margin: headroom * 0.3,
            edge_cooling: 1100.0 * (1.0 + 2.0 * wind.abs()) / at_most(headroom, width),
            width,
            shape: scene.fuel.shape(),
            rounding: scene.rng.unit(),
        }
    }

    /// 0 at the sides, rising to 1 inside the margin.
    fn shelter(&self, x: f32) -> f32 {
        if self.shape == Shape::Wide {
            1.0
        } else {
            ease(at_most(x, self.width - 1.0 - x) / self.side_margin)
        }
    }
}

impl Flame {
    fn new(layout: &Layout) -> Result<Self, CapacityError> {
        let previous = Field::new(layout.columns, layout.rows)?;
        Ok(Self {
            previous,
            layers: [Noise::default(); 5],
            lattice: Default::default(),
            embers: Vec::new(),
            ember_count: 0,
            least_size: if layout.free_height > 0.0 { at_least(64.0 / layout.scale, 30.0) } else { 30.0 },
            scale: layout.scale,
            time: 0.0,
        })
    }

    /// The flow at `spacing` apart from a point down.
    fn fill_flows(
        layers: &[Noise; 5],
        draught: &Draught,
        x: f32,
        y: f32,
        spacing: f32,
        flows: &mut [[Flow; 4]],
    ) {
        let column = |layer: usize, x: f32| layers[layer].column(x, y, spacing);
        let (mut sway, mut ripple, mut tongues, mut tears) =
            (column(0, x), column(1, x), column(TONGUES, x), column(3, x));
        // The tongues are read a second time, a little to the right, for their slope.
        let mut beside = column(TONGUES, x + draught.size * 0.03);
        let shelter = draught.shelter(x);
        // A single flame is drawn in towards its middle, and is torn less.
        let (inward, wildness) = if draught.shape == Shape::Point {
            ((x - draught.width / 2.0) / draught.reach, 0.8)
        } else {
            (0.0, 1.0)
        };
        let one = F32x4::from(1.0);
        let mut y = F32x4::from([0.0, 1.0, 2.0, 3.0]) * spacing + y;
        for flow in flows {
            let (tongue, tear) = (tongues.next_four() * wildness, tears.next_four() * wildness);
            // Flames gather speed as they rise, which stretches them, and draw together, which tapers them.
            let height = (F32x4::from(draught.base) - y).at_least(0.0.into());
            let rise = (height * 1.1 / draught.size + 0.5).at_most(1.4.into()) * draught.rise;
            let thinning = height / draught.reach;
            let push = sway.next_four() * 0.36
                + ripple.next_four() * 0.34
                + (beside.next_four() * wildness - tongue) * 0.5
                + (thinning + 0.1).at_most(0.5.into()) * (2.2 * inward);
            let exposure = one - y.ease(draught.top_margin) * shelter;
            let patchiness = (tongue * 1.15 + 0.8 + tear * 0.8).at_least(0.1.into());
            let burning =
                (patchiness + thinning * thinning * (tear * 0.5 + 0.9)) * SOURCE_HEAT / draught.reach;
            // Far above the source's reach, the only heat is the pointer's, which gets space for flames of its own.
            let painted = (patchiness + 0.5) * SOURCE_HEAT * 2.0 / draught.size;
            let cooling = burning.towards(painted, (thinning * 3.0 - 3.3).ease(1.0))
                + exposure * exposure * draught.edge_cooling;
            *flow = Flow::four(
                rise * (push - (height * 2.0 / draught.size + 0.5) * draught.lean),
                rise * (one - tongue * 0.2),
                (cooling * rise).at_most(128.0.into()) - draught.rounding,
            );
            y = y + 4.0 * spacing;
        }
    }

    fn advect(&mut self, scene: &mut Scene, draught: &Draught) {
        let shift = ((draught.size / 22.0) as u32).max(4).ilog2();
        let spacing = 1 << shift;
        let field = &mut *scene.field;
        field.make_headroom((draught.rise * 1.7) as usize + 2);
        std::mem::swap(field, &mut self.previous);
        let top = self.previous.top();
        field.clear();
        field.warm_from(top);

        // The hidden rows feed only a source that lies in them.
        let bottom = if draught.shape == Shape::Mask { field.rows() } else { field.depth() };
        let [left, right] = &mut self.lattice;
        for lattice_column in 0..field.columns().div_ceil(spacing) + 1 {
            std::mem::swap(left, right);
            right.resize((bottom.saturating_sub(top) / spacing + 2).div_ceil(4), Default::default());
            let x = lattice_column * spacing;
            for (batch, flows) in right.chunks_mut(BATCH).enumerate() {
                Self::fill_flows(
                    &self.layers,
                    draught,
                    x as f32,
                    (top + batch * BATCH * 4 * spacing) as f32,
                    spacing as f32,
                    flows,
                );
            }
            let lattice = [left.as_flattened(), right.as_flattened()];
            for column in x.saturating_sub(spacing)..x.min(field.columns()) {
                advect::column(&self.previous, field, column, lattice, shift, bottom);
            }
        }
    }

    fn raise_embers(&mut self, scene: &mut Scene, draught: &Draught) {
        let is_looping = scene.lap.is_looping();
        for ember in &mut self.embers {
            if ember.is_alive() {
                // Riding the flow, only a little faster, leaves a short tail and not a row of dots.
                let mut flow = [[Flow::default(); 4]];
                Self::fill_flows(&self.layers, draught, ember.x, ember.y, 0.0, &mut flow);
                let (across, down) = flow[0][0].offset();
                (ember.drift, ember.speed) = (-across, down + 0.45);
                let x = ember.advance(Air::default(), 1.0);
                let glow = ease(ember.life * 2.5) * draught.shelter(x) * ease(ember.y / draught.top_margin);
                scene.field.glow(x, ember.y, at_least(draught.size / 220.0, 0.9), 100.0 * glow);
            } else if !is_looping && let Some(newborn) = spawn_ember(scene, draught, EMBER_CHANCE) {
                *ember = newborn;
            }
        }
        // In a loop, a birth must not depend on a death. The chance allows for the time that an ember would have lived.
        let chance = 1.0 / (1.0 / EMBER_CHANCE + 1.5 * draught.reach / draught.rise);
        for _ in 0..if is_looping { self.ember_count } else { 0 } {
            if let Some(newborn) = spawn_ember(scene, draught, chance) {
                match self.embers.iter_mut().find(|ember| !ember.is_alive()) {
                    Some(ember) => *ember = newborn,
                    None => self.embers.push(newborn),
                }
            }
        }
    }
}

fn spawn_ember(Scene { fuel, rng, flames, .. }: &mut Scene, draught: &Draught, chance: f32) -> Option<Spark> {
    if rng.unit() >= chance * flames.strength {
        return None;
    }
    let run = fuel.pick(rng)?;
    let fade = draught.rise / (flames.reach * rng.between(1.1, 1.9));
    Some(Spark { x: run.column.into(), y: run.from.into(), life: 1.0, fade, ..Spark::default() })
}

impl Rule for Flame {
    fn fit(&mut self, size: f32, field: &Field) {
        let size = at_least(size, self.least_size);
        for (layer, [across, up, ..]) in self.layers.iter_mut().zip(&LAYERS) {
            layer.set_wavelengths(size * across, size * up);
        }
        self.ember_count = (field.columns() as f32 / size * 6.0) as usize + 1;
        self.embers.resize(self.ember_count, Spark::default());
    }

    fn seed(&mut self, scene: &mut Scene) {
        self.layers.iter_mut().for_each(|layer| layer.seed(scene.rng));
        self.embers.fill(Spark::default());
        self.time = 100.0 * self.layers[SOURCE].at(0.5, 0.5).abs();
    }

    fn step(&mut self, scene: &mut Scene) {
        let draught = Draught::new(scene);
        for (layer, [.., across, up]) in self.layers.iter_mut().zip(&LAYERS) {
            layer.drift(draught.rise * (across + draught.lean * 0.9), draught.rise * up, scene.lap);
        }
        let flare = scene.flames.flare;
        if draught.shape == Shape::Point {
            let wick =
                Wick::new(scene.field.columns(), scene.field.rows(), scene.options.float(Id::Intensity));
            let rate = wick.puffs_a_second(self.scale) / DESCRIPTOR.steps_per_second;
            self.time = scene.lap.phase(rate).unwrap_or((self.time + rate).fract());
            single::feed_torch(scene, sine(self.time));
        } else {
            // Low flames have no height to part in, so their fuel has gaps.
            let gaps = if draught.shape == Shape::Mask {
                1.0 - smoothstep(14.0, 32.0, draught.reach * self.scale)
            } else {
                0.0
            };
            scene.feed(1, &|x, y| {
                let heat = SOURCE_HEAT + 12.0 * (self.layers[SOURCE].at(x, y) + flare);
                at_most(heat, 127.0)
                    * (1.0 - 0.6 * gaps * smoothstep(-0.3, 0.6, self.layers[TONGUES].at(x, y)))
                    * draught.shelter(x).sqrt()
            });
        }
        self.advect(scene, &draught);
        self.raise_embers(scene, &draught);
    }

    fn cost(&self, cells: usize, _: &Options) -> usize {
        cells
    }

    fn sketched_fraction(&self) -> f32 {
        1.0
    }

    fn brush(&self, size: f32) -> f32 {
        clamp(size / 16.0, 2.0, 24.0)
    }
}

//! Turns noise and the air into each sheet's flow, and lets the flames' warmth drive the air.

use super::lattice::Quantity::{Across, Down, Smoke, Warmth};
use super::lattice::{GROUP, Lattice, TILE};
use super::sheets::{EDGE_LEVEL, FRACTION, LEVEL_RANGE, SheetFlow};
use super::tuning::Tuning;
use crate::math::{F32x4, LaneNoise, NOISE_VALUES, Rng, at_most};
use crate::memory::Allocations;

struct Layer {
    /// How many of its waves fit the flames' wavelength, across and down.
    waves: (f32, f32),
    /// How fast it climbs, against the flames' rise, and how many waves it changes by in a step.
    climb: f32,
    change: f32,
}

const LAYER_COUNT: usize = 5;

fn layers(tuning: &Tuning) -> [Layer; LAYER_COUNT] {
    [
        // Its lanes push the air, vary the buoyancy, and part the smoke into wisps.
        Layer { waves: (4.0, 4.5), climb: 1.3, change: 0.04 },
        // These two push each sheet on its own.
        Layer { waves: (6.0, 4.0), climb: 1.3, change: 0.05 },
        Layer { waves: (14.0, 9.0), climb: 1.6, change: 0.09 },
        // The cooling.
        Layer { waves: (11.0, 3.0), climb: 1.3, change: 0.03 },
        // The clusters in the fuel.
        Layer { waves: tuning.cluster_waves, climb: 0.0, change: 0.022 },
    ]
}

/// Noise is worked out this many points at a time.
const BATCH: usize = 64;
/// The fraction of its speed that the air keeps in a step.
const DAMPING: f32 = 0.965;

pub struct Flows {
    pub points: Box<[SheetFlow]>,
    table: Box<[F32x4]>,
    pub layers: [LaneNoise; LAYER_COUNT],
    /// A batch of each layer, and a spare one.
    values: Box<[[F32x4; BATCH]]>,
}

/// The waves from one lattice point to the next. Any finer noise would only flicker as it climbed.
fn spacing(layer: &Layer, tuning: &Tuning) -> (f32, f32) {
    let along = |waves: f32| {
        at_most(waves * TILE as f32 / tuning.wavelength, if layer.climb > 0.0 { 0.75 } else { 1.0 })
    };
    (along(layer.waves.0), along(layer.waves.1))
}

/// Whether a grid with cells twice as large has the same clusters in its fuel. If not, a fire that took over from it would
/// show a seam between the old flames and its own.
pub fn suit_coarser_grid(tuning: &Tuning) -> bool {
    spacing(&layers(tuning)[LAYER_COUNT - 1], tuning).0 <= 0.5
}

impl Flows {
    pub fn new(lattice: &Lattice, memory: &mut Allocations) -> Self {
        let (points, table) = (memory.zeroed(lattice.length()), memory.zeroed(NOISE_VALUES));
        Self { points, table, layers: bytemuck::Zeroable::zeroed(), values: memory.zeroed(LAYER_COUNT + 1) }
    }

    pub fn seed(&mut self, rng: &mut Rng) {
        for value in &mut self.table {
            value.lanes_mut().fill_with(|| rng.between(-1.0, 1.0));
        }
        self.layers.iter_mut().for_each(|layer| layer.seed(rng));
    }

    pub fn step(&mut self, lattice: &mut Lattice, tuning: &Tuning) {
        let mut spacings = [(0.0, 0.0); LAYER_COUNT];
        for (index, layer) in layers(tuning).iter().enumerate() {
            let ((across, down), climb) = (spacing(layer, tuning), layer.climb / TILE as f32);
            self.layers[index].drift(
                tuning.breeze.0 * climb * across,
                tuning.rise * climb * down,
                layer.change * tuning.pace,
                tuning.lap,
            );
            spacings[index] = (across, down);
        }
        let mut turn = 0;
        while let Some(&first) = lattice.active().get(turn) {
            let mut count = 0;
            while count < BATCH && lattice.active().get(turn) == Some(&(first + count)) {
                (turn, count) = (turn + 1, count + GROUP);
            }
            let (Some(table), (left, top)) = (self.table.first_chunk(), lattice.cell(first)) else { return };
            let [batches @ .., spare] = &mut *self.values else { return };
            for (index, values) in batches.iter_mut().enumerate() {
                self.layers[index].fill_row(
                    table,
                    (left / TILE, top / TILE),
                    spacings[index],
                    &mut values[..count],
                    &mut spare[..count],
                );
            }
            for clusters in
                &mut batches[LAYER_COUNT - 1][..if tuning.shared_clusters > 0.0 { count } else { 0 }]
            {
                *clusters = clusters.towards(clusters.lanes()[0].into(), tuning.shared_clusters.into());
            }
            self.fill_run(lattice, first, count, tuning);
        }
    }

    /// Works out `count` points of a row, whose noise is in `values`.
    #[inline(never)]
    fn fill_run(&mut self, lattice: &mut Lattice, first: usize, count: usize, tuning: &Tuning) {
        let [gusts, sways, ripples, patches, clusters, _] = &*self.values else { return };
        let ((left, top), flames) = (lattice.cell(first), &tuning.flames);
        let (y, zero, one) = (top as f32, F32x4::from(0.0), F32x4::from(1.0));
        let (last_x, last_y) = ((lattice.columns * TILE) as f32 - 1.01, (lattice.rows * TILE) as f32 - 1.01);
        let haste = tuning.haste(y);
        let (breeze, rise) = (tuning.breeze.0 * haste, tuning.rise * haste);
        let edge_cooling = (rise + breeze.abs()) * 7.0 / flames.size;
        let taper = tuning.taper * 4.0 * (haste - 0.8).sqrt();
        let mut exposures = zero;
        for (point, flow) in self.points[first..][..count.min(BATCH)].iter_mut().enumerate() {
            let (x, lane) = ((left + point * TILE) as f32, point % GROUP);
            if lane == 0 {
                exposures = one
                    - tuning.inside(
                        F32x4::from([0.0, 4.0, 8.0, 12.0]) + x,
                        y,
                        flames.size * (0.2 * haste - 0.06),
                    );
            }
            let group = lattice.group(first + point);
            let [across, down, warmth, smoke] = [Across, Down, Warmth, Smoke].map(
                #[inline(always)]
                |quantity| group[quantity as usize].lanes()[lane],
            );
            let (sway, ripple) = (sways[point], ripples[point]);
            let from_x =
                (sway + ripple * 0.6) * tuning.ripple + ((x - tuning.middle) * taper - across - breeze);
            let from_y = sway.before(sway) * (0.4 * tuning.ripple) + (rise - down - tuning.breeze.1);
            let patchiness = (patches[point] * tuning.patchiness + 1.0).at_least(0.3.into());
            let cooling = patchiness * (tuning.cooling * (0.5 + 0.5 * haste))
                + (patchiness * 0.6 + 0.4) * (exposures.lanes()[lane] * edge_cooling);
            let fed_level = (clusters[point] * tuning.clusters + tuning.fed_levels).at_least((-0.05).into());
            *flow = SheetFlow {
                across: (from_x.at_least((-x).into()).at_most((last_x - x).into()) * (1 << FRACTION) as f32)
                    .round(),
                down: (from_y.at_least((-y).into()).at_most((last_y - y).into()) * (1 << FRACTION) as f32)
                    .round(),
                cooling: (cooling.at_most(one) * LEVEL_RANGE).round(),
                fed_level: (fed_level.at_most(one) * LEVEL_RANGE + EDGE_LEVEL).round(),
            };

            let [gust, lift, wisp, _] = gusts[point].lanes();
            let push = (gust - 0.6 * ripple.lanes()[3]) * at_most(3.0 * warmth + smoke, 1.0);
            let buoyancy = tuning.buoyancy * warmth.sqrt() * (1.0 + 0.5 * tuning.patchiness * lift);
            group[Across as usize].lanes_mut()[lane] = DAMPING * (across + tuning.gusts * push);
            group[Down as usize].lanes_mut()[lane] = DAMPING * (down - buoyancy);
            group[Smoke as usize].lanes_mut()[lane] = smoke * (0.97 + 0.09 * wisp * tuning.pace);
        }
    }
}

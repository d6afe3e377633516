//! ParticleFire: particles add their light to the field, and the shift filter turns it into flame.
//! The filter's losses are fixed, so the particles' light and life are what follow the height.

use super::field::HOTTEST;
use super::filter;
use super::four::Four;
use super::hearth::{Hearth, Rule};
use super::math::{at_least, at_most, clamp, nearest, sqrt};
use super::memory::{Refusal, reserve};
use super::noise::Noise;
use super::settings::Settings;
use super::spark::{Air, Spark};
use alloc::vec::Vec;
use bytemuck::Zeroable;

/// Tries at finding a spawn point that the noise favours.
const TRIES: usize = 6;
/// The bed of glow changes slowly, so this many columns share one look at the noise.
const BED_COLUMNS: usize = 4;
/// This many fours move before any lights its cells, so that the sums overlap and nothing waits for them.
const BATCH: usize = 32;

#[derive(Default)]
pub struct Particles {
    /// In fours. The last may have spare lanes, which give no light.
    sparks: Vec<Spark<Four>>,
    /// Bunches the spawns; without it a wide fire is a flat carpet.
    bunching: Noise,
    /// Makes neighbours sway together.
    gusts: Noise,
}

fn air(hearth: &Hearth) -> Air {
    // A low fire has no room for the whole swing, and would be a smear.
    let sway = hearth.settings.sinus * at_most(hearth.size() / 190.0, 1.0);
    Air { sway, winding: 0.7 / hearth.size(), lean: hearth.settings.wind * 1.3 }
}

/// The cells that four sparks are in, the heat they add and the most they heat a cell to.
#[derive(Clone, Copy, Default)]
struct Glows {
    columns: [i32; 4],
    rows: [i32; 4],
    heats: [i32; 4],
    ceilings: [i32; 4],
}

/// How the particles light the field during one step.
struct Lighting {
    air: Air,
    /// What the wind takes out on one side comes in this far away, or the upwind side would be bare.
    wrap: f32,
    width: f32,
    light: f32,
    highest_row: f32,
    least_ceiling: f32,
}

impl Lighting {
    fn new(hearth: &Hearth) -> Self {
        let (air, reach, width) = (air(hearth), hearth.reach(), hearth.field.columns as f32);
        // Fuel that covers few columns gets all the particles, so each must give less.
        let share = sqrt(at_most(hearth.fuel.runs.len() as f32 / width, 1.0));
        Self {
            air,
            wrap: if hearth.fuel.is_bottom_edge && air.lean != 0.0 { width } else { 0.0 },
            width,
            light: hearth.strength() * share * clamp(reach * 0.35 + 11.0, 6.0, 200.0),
            highest_row: at_least(hearth.fuel.headroom - reach * 1.45, 0.0),
            least_ceiling: at_most(reach * 0.4 + 10.0, 34.0),
        }
    }

    /// Moves the sparks on, and notes the light that they give.
    #[inline(never)]
    fn advance(&self, batch: &mut [Spark<Four>], glows: &mut [Glows; BATCH]) {
        let mut index = 0;
        while index < batch.len() {
            let sparks = &mut batch[index];
            let x = sparks.advance(self.air, 1.0);
            let x = x - nearest(x / self.width - 0.5) * self.wrap;
            // Heat that outlived its particle would blur the tongues into smoke, and reach the top of a banner.
            let rows_left = sparks.life * sparks.speed / sparks.fade;
            let ceiling =
                (rows_left * 2.8 + self.least_ceiling).at_most((sparks.y - self.highest_row) * 1.6 + 10.0);
            glows[index % BATCH] = Glows {
                columns: (x - 0.5).round(),
                rows: (sparks.y - 0.5).round(),
                heats: ((sparks.life * 0.7 + 0.3) * self.light).round(),
                ceilings: ceiling.at_most(f32::from(HOTTEST).into()).round(),
            };
            index += 1;
        }
    }
}

impl Particles {
    /// Keeps as many sparks as should burn now, and returns that number. New ones are dead.
    fn recount(&mut self, hearth: &Hearth) -> usize {
        let count = if hearth.strength() > 0.0 { hearth.settings.particles } else { 0 };
        self.sparks.resize(count.div_ceil(4), Spark::zeroed());
        count
    }

    fn spawn(&self, hearth: &mut Hearth, air: Air) -> Spark {
        let (size, reach) = (hearth.size(), hearth.reach());
        let Hearth { rng, fuel, .. } = hearth;
        let (mut x, mut y, mut favour) = (0.0, 0.0, 0.0);
        for _ in 0..TRIES {
            let run = fuel.runs[rng.below(fuel.runs.len())];
            x = f32::from(run.column) + rng.unit();
            y = rng.between(run.from.into(), run.to.into());
            favour = 0.5 + 0.5 * self.bunching.at(x, 0.0);
            if rng.unit() < 0.08 + 1.3 * favour * favour {
                break;
            }
        }
        let speed = clamp(sqrt(size / 70.0), 1.1, 3.0) * rng.between(0.6, 1.4);
        // Most die low, which makes the base hot; those from the heart of a bunch make its tip.
        let luck = rng.unit();
        // One born deep in a glyph first has to climb out of it.
        let room = at_least(reach - 10.0, reach * 0.7) + y - fuel.headroom;
        let height = room * (0.12 + luck * (0.2 + 1.1 * favour)) + 4.0;
        // On a tall fire the luckiest would be too faint to see, yet keep many rows from being skipped.
        let height = at_most(height, room * (0.85 + 0.15 * luck) + 30.0);
        // Leaning towards the heart of the bunch tapers it to a tongue.
        let reach_out = size * 0.06;
        let slope = self.bunching.at(x + reach_out, 0.0) - self.bunching.at(x - reach_out, 0.0);
        let drift = speed * slope * 0.16;
        let phase = 0.25 + 0.9 * self.gusts.at(x, 0.0) + rng.between(-0.13, 0.13);
        Spark { x, y, drift, speed, life: 1.0, fade: speed / height, phase }.born_in(air)
    }
}

impl Rule for Particles {
    fn reserve(&mut self, settings: &Settings) -> Result<(), Refusal> {
        reserve(&mut self.sparks, settings.particles.div_ceil(4))
    }

    fn prepare(&mut self, hearth: &mut Hearth) {
        let (size, air) = (hearth.size(), air(hearth));
        self.bunching = Noise::new(&mut hearth.rng, 2.5 + size * 0.092, 45.0);
        self.gusts = Noise::new(&mut hearth.rng, size * 0.4, 50.0);
        self.sparks.clear();
        for index in 0..self.recount(hearth) {
            let mut spark = self.spawn(hearth, air);
            spark.advance(air, hearth.rng.unit() / spark.fade);
            self.sparks[index / 4].set(index % 4, spark);
        }
    }

    fn step(&mut self, hearth: &mut Hearth) {
        // Opaque, or V8 works all of it out again for every four sparks.
        let (count, lighting) = (self.recount(hearth), core::hint::black_box(Lighting::new(hearth)));
        self.bunching.drift(lighting.air.lean * 0.2, 1.0);
        self.gusts.drift(0.0, 1.0);
        // A bed of glow under the particles hides the specks in which they are born.
        let bed = at_most(hearth.reach() * 0.85, 66.0)
            * at_most(count as f32 / hearth.field.columns as f32 / 5.0, 1.0);
        hearth.feed(BED_COLUMNS, &|x, _| bed * (1.0 + 0.6 * self.bunching.at(x, 0.0)));
        let mut sparks = core::mem::take(&mut self.sparks);
        let (mut left, mut glows) = (count, [Glows::default(); BATCH]);
        for batch in sparks.chunks_mut(BATCH) {
            lighting.advance(batch, &mut glows);
            let mut index = 0;
            while index < batch.len() {
                let (four, glow, mut lane) = (&mut batch[index], &glows[index % BATCH], 0);
                while lane < 4 && left > 0 {
                    if four.life.lanes_mut()[lane] > 0.0 {
                        let (column, row) = (glow.columns[lane] as usize, glow.rows[lane] as usize);
                        hearth.field.add(column, row, glow.heats[lane], glow.ceilings[lane]);
                    } else {
                        four.set(lane, self.spawn(hearth, lighting.air));
                    }
                    (lane, left) = (lane + 1, left - 1);
                }
                index += 1;
            }
        }
        self.sparks = sparks;
        filter::apply(&mut hearth.field, hearth.sweep);
    }

    fn is_feeding(&self, hearth: &Hearth) -> bool {
        hearth.strength() > 0.0 && hearth.settings.particles > 0
    }

    fn cost(&self, cells: usize, settings: &Settings) -> usize {
        cells / 8 + settings.particles * 8
    }

    /// Particles start in mid-flight, and draw most of their own flames.
    fn sketched_share(&self) -> f32 {
        0.65
    }

    fn brush(&self, hearth: &Hearth) -> f32 {
        clamp(hearth.size() / 60.0, 1.6, 6.0)
    }
}

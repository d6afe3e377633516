//! ParticleFire: particles add their light to the field, and the shift filter turns it into flame.
//! The filter's losses are fixed, so the particles' light and life are what follow the height.

use super::filter;
use super::hearth::{Hearth, Rule};
use super::math::{at_least, at_most, clamp, round, sqrt};
use super::memory::{Refusal, reserve};
use super::noise::Noise;
use super::settings::Settings;
use super::spark::{Air, Spark};
use alloc::vec::Vec;

/// Tries at finding a spawn point that the noise favours.
const TRIES: usize = 6;
const BATCH: usize = 64;

#[derive(Default)]
pub struct Particles {
    sparks: Vec<Spark>,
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

fn wrap(x: f32, width: f32) -> f32 {
    x + width * f32::from(i8::from(x < 0.0) - i8::from(x >= width))
}

impl Particles {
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
        Spark { x, y, drift, speed, life: 1.0, fade: speed / height, phase }.starting_at(x, air)
    }
}

impl Rule for Particles {
    fn reserve(&mut self, settings: &Settings) -> Result<(), Refusal> {
        reserve(&mut self.sparks, settings.particles)
    }

    fn prepare(&mut self, hearth: &mut Hearth) {
        let (size, air) = (hearth.size(), air(hearth));
        self.bunching = Noise::new(&mut hearth.rng, 2.5 + size * 0.092, 45.0);
        self.gusts = Noise::new(&mut hearth.rng, size * 0.4, 50.0);
        self.sparks.clear();
        if hearth.strength() > 0.0 {
            for _ in 0..hearth.settings.particles {
                let mut spark = self.spawn(hearth, air);
                spark.advance(air, hearth.rng.unit() / spark.fade);
                self.sparks.push(spark);
            }
        }
    }

    fn step(&mut self, hearth: &mut Hearth) {
        let (air, strength) = (air(hearth), hearth.strength());
        self.bunching.drift(air.lean * 0.2, 1.0);
        self.gusts.drift(0.0, 1.0);
        let count = if strength > 0.0 { hearth.settings.particles } else { 0 };
        self.sparks.resize(count, Spark::default());
        // Fuel that covers few columns gets all the particles, so each must give less.
        let share = sqrt(at_most(hearth.fuel.runs.len() as f32 / hearth.field.columns as f32, 1.0));
        let light = strength * share * clamp(hearth.reach() * 0.35 + 11.0, 6.0, 200.0);
        let highest_row = at_least(hearth.fuel.headroom - hearth.reach() * 1.45, 0.0);
        let least_ceiling = at_most(hearth.reach() * 0.4 + 10.0, 34.0);
        let wraps = hearth.fuel.is_bottom_edge && air.lean != 0.0;
        let width = hearth.field.columns as f32;
        // A bed of glow under the particles hides the specks in which they are born.
        let bed = at_most(hearth.reach() * 0.85, 66.0) * at_most(count as f32 / width / 5.0, 1.0);
        hearth.feed(&|x, _| bed * (1.0 + 0.6 * self.bunching.at(x, 0.0)));
        for index in 0..count {
            if !self.sparks[index].is_alive() {
                self.sparks[index] = self.spawn(hearth, air);
            }
        }
        // Moving a batch first and lighting it after keeps the processor from waiting on each address.
        let mut lights = [[0.0; 4]; BATCH];
        for batch in self.sparks.chunks_mut(BATCH) {
            for (index, spark) in batch.iter_mut().enumerate() {
                let mut x = spark.advance(air, 1.0);
                // What the wind takes out on one side comes in on the other, or the upwind side would be bare.
                if wraps {
                    x = wrap(x, width);
                }
                // Heat that outlived its particle would blur the tongues into smoke, and reach the top of a banner.
                let rows_left = spark.life * spark.speed / spark.fade;
                let ceiling = at_most(least_ceiling + rows_left * 2.8, 10.0 + (spark.y - highest_row) * 1.6);
                lights[index % BATCH] = [x - 0.5, spark.y - 0.5, light * (0.3 + 0.7 * spark.life), ceiling];
            }
            for light in &lights[..batch.len()] {
                let [column, row, heat, ceiling] = *light;
                hearth.field.add(round(column) as usize, round(row) as usize, round(heat), round(ceiling));
            }
        }
        filter::apply(&mut hearth.field, hearth.sweep);
    }

    fn is_feeding(&self, hearth: &Hearth) -> bool {
        hearth.strength() > 0.0 && hearth.settings.particles > 0
    }

    fn brush(&self, hearth: &Hearth) -> f32 {
        clamp(hearth.size() / 60.0, 1.6, 6.0)
    }
}

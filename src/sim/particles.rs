//! ParticleFire: particles add their light to the field, and the shift filter turns it into flame.
//! The filter's losses are fixed, so the particles' light and life are what follow the height.

use super::filter;
use super::four::Four;
use super::hearth::{Hearth, Rule};
use super::lighting::Lighting;
use super::math::{at_least, at_most, clamp, sqrt};
use super::memory::{Refusal, reserve};
use super::noise::Noise;
use super::settings::Settings;
use super::spark::{Air, Spark};
use alloc::vec::Vec;
use bytemuck::Zeroable;

/// Tries at finding a spawn point that the noise favours.
const TRIES: usize = 6;

#[derive(Default)]
pub struct Particles {
    /// In fours. The last may have spare lanes, which give no light.
    sparks: Vec<Spark<Four>>,
    /// Bunches the spawns; without it a wide fire is a flat carpet.
    bunching: Noise,
    /// Makes neighbours sway together.
    gusts: Noise,
}

impl Particles {
    /// Keeps as many sparks as should burn now, and returns that number. New ones are dead.
    fn recount(&mut self, hearth: &Hearth) -> usize {
        let count = if hearth.strength() > 0.0 { hearth.settings.particles } else { 0 };
        self.sparks.resize(count.div_ceil(4), Spark::zeroed());
        count
    }

    fn replace_dead(&mut self, hearth: &mut Hearth, air: Air, count: usize) {
        for four in 0..self.sparks.len() {
            let lives = self.sparks[four].life.lanes();
            if !(lives[0] > 0.0 && lives[1] > 0.0 && lives[2] > 0.0 && lives[3] > 0.0) {
                for (lane, &life) in lives.iter().enumerate() {
                    if life <= 0.0 && 4 * four + lane < count {
                        let spark = self.spawn(hearth, air);
                        self.sparks[four].set(lane, spark);
                    }
                }
            }
        }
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
        let (size, air) = (hearth.size(), Lighting::new(hearth).air);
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
        let (count, lighting) = (self.recount(hearth), Lighting::new(hearth));
        self.bunching.drift(lighting.air.lean * 0.2, 1.0);
        self.gusts.drift(0.0, 1.0);
        // A bed of glow under the particles hides the specks in which they are born.
        let bed = at_most(hearth.reach() * 0.85, 66.0)
            * at_most(count as f32 / hearth.field.columns as f32 / 5.0, 1.0);
        hearth.feed(hearth.grain(), &|x, _| bed * (1.0 + 0.6 * self.bunching.at(x, 0.0)));
        self.replace_dead(hearth, lighting.air, count);
        lighting.step(&mut self.sparks, count, &mut hearth.field);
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

//! ParticleFire: particles add their light to the field, and the shift filter turns it into flame.
//! The filter's losses are fixed, so the particles' light and life follow the height, and a low fire is cooled besides.

mod step;

use super::effect::Descriptor;
use super::field_effect::{self, FieldEffect, Rule};
use crate::color::palette::PaletteRule;
use crate::fuel::Shape;
use crate::fuel::flames::Flames;
use crate::heat::field::Field;
use crate::heat::filter;
use crate::heat::scene::Scene;
use crate::heat::spark::{Air, Spark};
use crate::layout::Layout;
use crate::math::{F32x4, Noise, at_least, at_most, clamp};
use crate::memory::{CapacityError, reserve};
use crate::options::{Group, Id, Options};
use bytemuck::Zeroable;
use step::ParticleStep;

pub const DESCRIPTOR: Descriptor = Descriptor {
    name: "particles",
    steps_per_second: 60.0,
    groups: &[Group::Flames, Group::Particles],
    defaults: &[],
    suggest_for_layout,
    palette: PaletteRule::FiveStops,
    uses_up_fuel: false,
    layout: |place, options| field_effect::layout(place, options, at_least(place.height / 150.0, 1.0)),
    create: |layout, options| FieldEffect::create(layout, options, Box::new(Particles::default())),
};

const PARTICLES_PER_COLUMN: f64 = 5.12;
const FIXED_SCROLL_STEP: f64 = 16.0;
/// Tries at finding a spawn point that the noise favours.
const TRIES: usize = 6;
/// A row in which a dead particle lights nothing.
const FAR_ABOVE: f32 = -1e5;

#[derive(Default)]
struct Particles {
    /// In groups of four. The last may have spare lanes, which give no light.
    sparks: Vec<Spark<F32x4>>,
    /// Bunches the spawns; without it a wide fire is a flat carpet.
    bunching: Noise,
    /// Makes neighbours sway together.
    gusts: Noise,
}

fn suggest_for_layout(options: &mut Options, layout: &Layout) {
    options.suggest_count(Id::Particles, layout.columns as f64 * PARTICLES_PER_COLUMN);
    // Only a canvas of a fixed size takes the wheel from the page, as the JavaScript port's did.
    let has_fixed_grid = options.value(Id::Scale).is_none();
    options.suggest_count(Id::ScrollStep, if has_fixed_grid { FIXED_SCROLL_STEP } else { 0.0 });
}

fn configured_count(options: &Options) -> usize {
    options.number(Id::Particles) as usize
}

/// A group stays until the last of its four has died.
fn most_groups_in_loop(count: usize) -> usize {
    count * 3 / 4 + 16
}

impl Particles {
    /// Keeps as many sparks as should burn now, and returns that number. New ones are dead.
    fn recount(&mut self, scene: &Scene) -> usize {
        let is_fed = scene.flames.strength > 0.0 && !scene.fuel.is_empty();
        let count = if is_fed { configured_count(scene.options) } else { 0 };
        if !scene.lap.is_looping() || count == 0 {
            self.sparks.resize(count.div_ceil(4), Spark::zeroed());
        }
        count
    }

    fn replace_dead(&mut self, scene: &mut Scene, air: Air, count: usize) {
        for group in 0..self.sparks.len() {
            let lives = self.sparks[group].life.lanes();
            if !(lives[0] > 0.0 && lives[1] > 0.0 && lives[2] > 0.0 && lives[3] > 0.0) {
                for (lane, &life) in lives.iter().enumerate() {
                    if life <= 0.0 && 4 * group + lane < count {
                        let spark = self.spawn(scene, air);
                        self.sparks[group].set(lane, spark);
                    }
                }
            }
        }
    }

    /// In a loop, a birth must not depend on a death. So the lives that begin in a step add up to `count` steps, which
    /// keeps about that many alive. Returns the number of lanes in use.
    fn replace_dead_in_loop(&mut self, scene: &mut Scene, air: Air, count: usize) -> usize {
        self.sparks.retain_mut(|group| {
            let mut is_alive = false;
            for (y, life) in group.y.lanes_mut().iter_mut().zip(group.life.lanes()) {
                *y = if life > 0.0 { *y } else { FAR_ABOVE };
                is_alive |= *y > -1.0;
            }
            is_alive
        });
        let mut steps_left = count as f32;
        while steps_left > 0.0 && self.sparks.len() < most_groups_in_loop(count) {
            let (mut group, mut steps) = (Spark::zeroed(), 0.0);
            for lane in 0..4 {
                let spark = self.spawn(scene, air);
                steps += at_least(1.0 / spark.fade, 1.0);
                group.set(lane, spark);
            }
            if scene.rng.unit() * steps < steps_left {
                self.sparks.push(group);
            }
            steps_left -= steps;
        }
        4 * self.sparks.len()
    }

    fn spawn(&self, scene: &mut Scene, air: Air) -> Spark {
        let Flames { headroom, size, reach, .. } = scene.flames;
        let middle = scene.field.columns() as f32 / 2.0;
        let Scene { rng, fuel, .. } = scene;
        let (mut x, mut y, mut favour) = (0.0, 0.0, 0.0);
        for _ in 0..TRIES {
            let Some(run) = fuel.pick(rng) else { break };
            x = f32::from(run.column) + rng.unit();
            y = rng.between(run.from.into(), run.to.into());
            favour = 0.5 + 0.5 * self.bunching.at(x, 0.0);
            if rng.unit() < 0.08 + 1.3 * favour * favour {
                break;
            }
        }
        let speed = clamp((size / 70.0).sqrt(), 1.1, 3.0) * rng.between(0.6, 1.4);
        // Most die low, which makes the base hot; those from the heart of a bunch make its tip.
        let luck = rng.unit();
        // One born deep in a glyph first has to climb out of it.
        let space = at_least(reach - 10.0, reach * 0.7) + y - headroom;
        let height = space * (0.12 + luck * (0.2 + 1.1 * favour)) + 4.0;
        // On a tall fire the luckiest would be too faint to see, yet keep many rows from being skipped.
        let height = at_most(height, space * (0.85 + 0.15 * luck) + 30.0);
        // Leaning towards the heart of the bunch tapers it to a tongue.
        let reach_out = size * 0.06;
        let slope = self.bunching.at(x + reach_out, 0.0) - self.bunching.at(x - reach_out, 0.0);
        let is_single = fuel.shape() == Shape::Point;
        let drift = speed * if is_single { (middle - x) / reach } else { slope * 0.16 };
        let phase = 0.25 + 0.9 * self.gusts.at(x, 0.0) + rng.between(-0.13, 0.13);
        Spark { x, y, drift, speed, life: 1.0, fade: speed / height, phase }.born_in(air)
    }
}

impl Rule for Particles {
    fn reserve(&mut self, options: &Options) -> Result<(), CapacityError> {
        let (count, loops) = (configured_count(options), options.value(Id::Loop).is_some());
        reserve(&mut self.sparks, if loops { most_groups_in_loop(count) } else { count.div_ceil(4) })
    }

    fn fit(&mut self, size: f32, _: &Field) {
        self.bunching.set_wavelengths(2.5 + size * 0.092, 45.0);
        self.gusts.set_wavelengths(size * 0.4, 50.0);
    }

    fn seed(&mut self, scene: &mut Scene) {
        let air = ParticleStep::new(scene, 0).air;
        self.bunching.seed(scene.rng);
        self.gusts.seed(scene.rng);
        self.sparks.clear();
        for index in 0..self.recount(scene) {
            let mut spark = self.spawn(scene, air);
            spark.advance(air, scene.rng.unit() / spark.fade);
            self.sparks[index / 4].set(index % 4, spark);
        }
    }

    fn step(&mut self, scene: &mut Scene) {
        let count = self.recount(scene);
        let step = ParticleStep::new(scene, count);
        self.bunching.drift(step.air.lean * 0.2, 1.0, scene.lap);
        self.gusts.drift(0.0, 1.0, scene.lap);
        // A bed of glow under the particles hides the specks in which they are born.
        let bed = at_most(scene.flames.reach * 0.85, 66.0) * step.fullness;
        scene.feed(scene.flames.columns_per_sample(), &|x, _| bed * (1.0 + 0.6 * self.bunching.at(x, 0.0)));
        let shining = if scene.lap.is_looping() {
            self.replace_dead_in_loop(scene, step.air, count)
        } else {
            self.replace_dead(scene, step.air, count);
            count
        };
        step.apply(&mut self.sparks, shining, scene.field);
        filter::apply(scene.field, scene.sweep);
    }

    fn can_feed(&self, options: &Options) -> bool {
        configured_count(options) > 0
    }

    fn cost(&self, cells: usize, options: &Options) -> usize {
        cells / 8 + configured_count(options) * 8
    }

    /// Particles start in mid-flight, and draw most of their own flames.
    fn sketched_fraction(&self) -> f32 {
        0.65
    }

    fn brush(&self, size: f32) -> f32 {
        clamp(size / 60.0, 1.6, 6.0)
    }
}

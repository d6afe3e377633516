//! The PlayStation DOOM fire. Rolls come from a shuffled pool at a random offset for each column:
//! that is one load in SIMD, and every value is equally common, so nothing leans at wind 0.

pub mod colors;
pub mod scatter;

use super::effect::Descriptor;
use super::field_effect::{self, FieldEffect, Rule};
use crate::color::palette::HOTTEST;
use crate::color::palette::PaletteRule;
use crate::fuel::flames::Flames;
use crate::heat::field::{Field, Sweep};
use crate::heat::filter;
use crate::heat::scene::Scene;
use crate::math::{Noise, at_least, at_most, clamp};
use crate::options::{Group, Id, Options, Value};
use scatter::Odds;

pub const DESCRIPTOR: Descriptor = Descriptor {
    name: "doom",
    steps_per_second: 30.0,
    groups: &[Group::Flames, Group::Scatter],
    defaults: &[(Id::Palette, Value::Word("doom")), (Id::Smooth, Value::Flag(false))],
    suggest_for_layout: |_, _| {},
    palette: PaletteRule::Exact(&colors::CLASSIC),
    uses_up_fuel: false,
    // Cells are whole pixels, so that all of these crisp squares are alike.
    layout: |place, options| field_effect::layout(place, options, (place.height / 130.0 + 1.4).floor()),
    create: |layout, options| FieldEffect::create(layout, options, Box::new(Doom::default())),
};

const POOL: usize = 2048;
/// The classic cools by one level in 37. Keeping steps that large at any height keeps the ragged top.
const CLASSIC_COOLING: f32 = 3.5;

#[derive(Default)]
struct Doom {
    /// The pool, repeated until a whole column can start anywhere in it.
    rolls: Vec<i8>,
    /// Cools some columns less than others, which raises tongues.
    draught: Noise,
}

/// The roll that this many of the 256 lie below.
fn roll(count: f32) -> i8 {
    (count as u8 ^ 0x80) as i8
}

impl Doom {
    /// `loss` is the heat to lose for each row climbed.
    fn scatter(&self, scene: &mut Scene, loss: f32, sweep: Sweep) {
        let Flames { headroom, size, reach, wind, .. } = scene.flames;
        scene.feed(scene.field.columns(), &|_, _| HOTTEST.into());
        let cooling = at_most(at_least(loss * 2.0, CLASSIC_COOLING) + scene.rng.unit(), HOTTEST.into()) as u8;
        let chance = 256.0 * loss / f32::from(cooling);
        // Even in a gale some cells go straight up, or the upwind edge would freeze.
        let bias = 80.0 * wind;
        let mut odds = Odds {
            left_below: roll(85.5 - bias),
            right_above: roll(170.5 - bias),
            cool_below: 0,
            cooling,
            ceiling: 0,
            // Fewer of a tall fire's cells are cooled, so its stray sparks would climb further.
            high_cooling: cooling.saturating_mul(3 + (size / 640.0) as u8),
        };
        let (columns_per_sample, mut next_sample) = (scene.flames.columns_per_sample(), 0);

        let Scene { field, rng, .. } = scene;
        field.make_headroom(8);
        for turn in 0..field.columns() {
            let column = field.visit(sweep, turn);
            if turn == next_sample {
                next_sample += columns_per_sample;
                let (chill, jitter) = (self.draught.at(column as f32, 0.0), rng.unit());
                odds.cool_below = roll(chance * (1.0 + 0.5 * chill) + jitter);
                odds.ceiling = (headroom - reach * (0.8 - 0.12 * chill) - 16.0 * jitter) as usize;
            }
            let offsets = rng.bits() as usize;
            scatter::column(
                field,
                column,
                odds,
                &self.rolls[offsets % POOL..],
                &self.rolls[offsets / POOL % POOL..],
            );
        }
        field.clear_sides();
    }
}

impl Rule for Doom {
    fn fit(&mut self, size: f32, _: &Field) {
        self.draught.set_wavelengths(4.0 + size * 0.07, 10.0 + size * 0.22);
    }

    fn seed(&mut self, scene: &mut Scene) {
        self.rolls.clear();
        for index in 0..POOL + scene.field.stride() {
            self.rolls.push(if index < POOL { index as i8 } else { self.rolls[index - POOL] });
            if index < POOL {
                self.rolls.swap(index, scene.rng.below(index + 1));
            }
        }
        self.draught.seed(scene.rng);
    }

    fn step(&mut self, scene: &mut Scene) {
        self.draught.drift(scene.flames.wind * 0.6, 1.0, scene.lap);
        let loss = f32::from(HOTTEST) * 1.25 / scene.flames.reach;
        if !scene.options.flag(Id::Filter) {
            return self.scatter(scene, loss, scene.sweep);
        }
        // The filter's own loss would cap the height, so a tall fire climbs several rows for each filtering.
        let passes = (scene.flames.reach / 60.0) as usize + 1;
        let mut sweep = scene.sweep;
        for _ in 0..passes {
            self.scatter(scene, at_least(loss * 0.82 - 0.8 / passes as f32, 0.02), sweep);
            sweep = sweep.reversed();
        }
        filter::apply(scene.field, scene.sweep);
    }

    fn cost(&self, cells: usize, options: &Options) -> usize {
        cells / if options.flag(Id::Filter) { 2 } else { 8 }
    }

    fn sketched_fraction(&self) -> f32 {
        1.0
    }

    fn brush(&self, size: f32) -> f32 {
        clamp(size / 45.0, 1.6, 10.0)
    }
}

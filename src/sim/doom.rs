//! The PlayStation DOOM fire. Rolls come from a shuffled pool at a random offset for each column:
//! that is one load in SIMD, and every value is equally common, so nothing leans at wind 0.

use super::field::{HOTTEST, Sweep};
use super::filter;
use super::hearth::{Hearth, Rule};
use super::math::{at_least, at_most, clamp};
use super::noise::Noise;
use super::scatter::{self, Odds};
use super::settings::Settings;
use alloc::vec::Vec;

const POOL: usize = 2048;
/// The classic cools by one level in 37. Keeping steps that large at any height keeps the ragged top.
const CLASSIC_COOLING: f32 = 3.5;

#[derive(Default)]
pub struct Doom {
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
    fn scatter(&self, hearth: &mut Hearth, loss: f32, sweep: Sweep) {
        hearth.feed(hearth.field.columns, &|_, _| HOTTEST.into());
        let cooling =
            at_most(at_least(loss * 2.0, CLASSIC_COOLING) + hearth.rng.unit(), HOTTEST.into()) as u8;
        let chance = 256.0 * loss / f32::from(cooling);
        // Even in a gale some cells go straight up, or the upwind edge would freeze.
        let bias = 80.0 * hearth.settings.wind;
        let mut odds = Odds {
            left_below: roll(85.5 - bias),
            right_above: roll(170.5 - bias),
            cool_below: 0,
            cooling,
            ceiling: 0,
            // Fewer of a tall fire's cells are cooled, so its stray sparks would climb further.
            high_cooling: cooling.saturating_mul(3 + (hearth.size() / 640.0) as u8),
        };
        let (reach, headroom) = (hearth.reach(), hearth.fuel.headroom);
        let (grain, mut next_look) = (hearth.grain(), 0);

        let Hearth { field, rng, .. } = hearth;
        field.make_headroom(8);
        for turn in 0..field.columns {
            let column = field.visit(sweep, turn);
            if turn == next_look {
                next_look += grain;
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
    fn prepare(&mut self, hearth: &mut Hearth) {
        self.rolls.clear();
        for index in 0..POOL + hearth.field.stride {
            self.rolls.push(if index < POOL { index as i8 } else { self.rolls[index - POOL] });
            if index < POOL {
                self.rolls.swap(index, hearth.rng.below(index + 1));
            }
        }
        let size = hearth.size();
        self.draught = Noise::new(&mut hearth.rng, 4.0 + size * 0.07, 10.0 + size * 0.22);
    }

    fn step(&mut self, hearth: &mut Hearth) {
        self.draught.drift(hearth.settings.wind * 0.6, 1.0);
        let loss = f32::from(HOTTEST) * 1.25 / hearth.reach();
        if !hearth.settings.filter {
            return self.scatter(hearth, loss, hearth.sweep);
        }
        // The filter's own loss would cap the height, so a tall fire climbs several rows for each filtering.
        let passes = (hearth.reach() / 60.0) as usize + 1;
        let mut sweep = hearth.sweep;
        for _ in 0..passes {
            self.scatter(hearth, at_least(loss * 0.82 - 0.8 / passes as f32, 0.02), sweep);
            sweep = sweep.reversed();
        }
        filter::apply(&mut hearth.field, hearth.sweep);
    }

    fn cost(&self, cells: usize, settings: &Settings) -> usize {
        cells / if settings.filter { 2 } else { 8 }
    }

    fn brush(&self, hearth: &Hearth) -> f32 {
        clamp(hearth.size() / 45.0, 1.6, 10.0)
    }
}

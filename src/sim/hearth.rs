//! What the three fire effects share, and the little that each must supply.

use super::field::{Field, Sweep};
use super::fuel::Fuel;
use super::math::{at_least, at_most, clamp};
use super::memory::Refusal;
use super::rng::Rng;
use super::settings::Settings;

pub struct Hearth {
    pub field: Field,
    pub fuel: Fuel,
    pub rng: Rng,
    pub settings: Settings,
    pub sweep: Sweep,
    /// 1 while lit, sinking to 0 after `extinguish`.
    pub supply: f32,
    /// 1 right after `flare`, sinking to 0.
    pub flare: f32,
}

/// One fire effect.
pub trait Rule {
    /// Makes room for what these settings need, and otherwise changes nothing.
    fn reserve(&mut self, _settings: &Settings) -> Result<(), Refusal> {
        Ok(())
    }

    /// Fits the rule to the hearth's fuel and puts it in mid-burn, without touching the field.
    fn prepare(&mut self, hearth: &mut Hearth);

    fn step(&mut self, hearth: &mut Hearth);

    /// Whether the rule may yet add heat to a dark field.
    fn is_feeding(&self, hearth: &Hearth) -> bool {
        hearth.strength() > 0.0
    }

    /// What a step costs, counted in cells of the flame effect. It decides how long pre-warming goes on.
    fn cost(&self, cells: usize, _settings: &Settings) -> usize {
        cells
    }

    /// How much of the first frame's flames is sketched before pre-warming.
    fn sketched_share(&self) -> f32 {
        1.0
    }

    /// The radius of the pointer's sparks, in cells.
    fn brush(&self, hearth: &Hearth) -> f32;
}

impl Hearth {
    /// The size of a flame's features, in cells. It ignores `intensity`, so that changing that on every
    /// frame does not make the noise swim.
    pub fn size(&self) -> f32 {
        at_least(at_most(self.fuel.headroom, self.field.columns as f32 * 1.5), 4.0)
    }

    /// Noise is as wide as the flames are large, so this many columns can share one look at it.
    pub fn grain(&self) -> usize {
        2 + (self.size() / 64.0) as usize
    }

    /// How high the flames should rise above their fuel, in cells.
    pub fn reach(&self) -> f32 {
        let share = self.settings.intensity + 0.45 * self.flare;
        // With no source there is only the pointer's fire, which still needs room.
        at_least(self.fuel.headroom * if share > 0.0 { share } else { 0.7 }, 1.0)
    }

    /// How hot the source is, from 0 to 1. The lowest intensities dim it, so that 0 is no fire.
    pub fn strength(&self) -> f32 {
        self.supply * clamp((self.settings.intensity + self.flare) * 10.0, 0.0, 1.0)
    }

    /// Heats each run of fuel to at least what `heat` gives for its column and first row. The answer for
    /// one run also serves the next `span` columns.
    pub fn feed(&mut self, span: usize, heat: &dyn Fn(f32, f32) -> f32) {
        let (strength, mut least, mut next_column) = (self.strength(), 0, 0);
        for run in &self.fuel.runs {
            let column = usize::from(run.column);
            if column >= next_column {
                least = (strength * heat(run.column.into(), run.from.into())) as u8;
                next_column = column + span;
            }
            for cell in self.field.span(column, run.from.into(), run.to.into()) {
                *cell = least.max(*cell);
            }
        }
    }
}

//! All that a rule may see and change during one step.

use super::field::{Field, Sweep};
use super::fuel_runs::FuelRuns;
use crate::fuel::flames::Flames;
use crate::math::{Lap, Rng};
use crate::options::Options;

pub struct Scene<'a> {
    pub field: &'a mut Field,
    pub fuel: &'a FuelRuns,
    pub rng: &'a mut Rng,
    pub sweep: Sweep,
    pub lap: Lap,
    pub flames: Flames,
    pub options: &'a Options,
}

impl Scene<'_> {
    /// Heats each run of fuel to at least what `heat` gives for its column and first row. The answer for
    /// one run also serves the next `span` columns.
    pub fn feed(&mut self, span: usize, heat: &dyn Fn(f32, f32) -> f32) {
        let (mut least, mut next_column) = (0, 0);
        for run in self.fuel.runs() {
            let column = usize::from(run.column);
            if column >= next_column {
                least = (self.flames.strength * heat(run.column.into(), run.from.into())) as u8;
                next_column = column + span;
            }
            for cell in self.field.span(column, run.from.into(), run.to.into()) {
                *cell = least.max(*cell);
            }
        }
    }
}

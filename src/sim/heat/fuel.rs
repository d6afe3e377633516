//! What burns. On a field it is kept as vertical runs of cells: the bottom edge is one run a column in the
//! hidden rows, so the rules treat it, text and images alike.

use super::field::Field;
use crate::sim::math::{Rng, at_least};
use crate::sim::memory::{CapacityError, push};

/// A cell of a mask burns if its coverage is above this.
const LEAST_COVERAGE: u8 = 96;

#[derive(Clone, Copy)]
pub enum Fuel<'a> {
    /// Only the pointer and `ignite` make fire.
    Nothing,
    /// The bottom edge.
    Edge,
    /// How much of each cell is fuel, from 0 to 255, row by row.
    Mask(&'a [u8]),
}

#[derive(Clone, Copy)]
pub struct Run {
    pub column: u16,
    pub from: u16,
    pub to: u16,
}

#[derive(Default)]
pub struct FuelRuns {
    /// Left to right.
    runs: Vec<Run>,
    headroom: f32,
    is_edge: bool,
}

impl FuelRuns {
    /// It reuses its list, so a mask that changes on every step allocates nothing.
    pub fn set(&mut self, fuel: Fuel, field: &Field) -> Result<(), CapacityError> {
        let (columns, rows) = (field.columns(), field.rows());
        self.runs.clear();
        self.is_edge = matches!(fuel, Fuel::Edge);
        for column in 0..columns {
            match fuel {
                Fuel::Nothing => {}
                Fuel::Edge => self.add(column, rows, field.depth())?,
                Fuel::Mask(mask) => {
                    for row in
                        (0..rows).filter(|row| mask.get(row * columns + column) > Some(&LEAST_COVERAGE))
                    {
                        self.add(column, row, row + 1)?;
                    }
                }
            }
        }
        let highest = self.runs.iter().map(|run| run.from).min().unwrap_or(rows as u16);
        self.headroom = at_least(highest.into(), 4.0);
        Ok(())
    }

    fn add(&mut self, column: usize, from: usize, to: usize) -> Result<(), CapacityError> {
        let run = Run { column: column as u16, from: from as u16, to: to as u16 };
        match self.runs.last_mut() {
            Some(last) if (last.column, last.to) == (run.column, run.from) => last.to = run.to,
            _ => push(&mut self.runs, run)?,
        }
        Ok(())
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// A run at random, unless there is no fuel.
    pub fn pick(&self, rng: &mut Rng) -> Option<Run> {
        self.runs.get(rng.below(self.runs.len())).copied()
    }

    /// The height available to the flames, in cells.
    pub fn headroom(&self) -> f32 {
        self.headroom
    }

    pub fn is_edge(&self) -> bool {
        self.is_edge
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }
}

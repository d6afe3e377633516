//! A field keeps its fuel as vertical runs of cells. The bottom edge is one run per column in the hidden rows, so the
//! rules treat it, text and images alike.

use super::field::Field;
use crate::fuel::{Fuel, MIN_COVERAGE, Shape, Wick};
use crate::math::Rng;
use crate::memory::{CapacityError, push};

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
    shape: Shape,
}

impl FuelRuns {
    /// It reuses its list, so a mask that changes on every step allocates nothing.
    pub fn set(&mut self, fuel: Fuel, field: &Field) -> Result<(), CapacityError> {
        let (columns, rows) = (field.columns(), field.rows());
        self.runs.clear();
        (self.shape, self.headroom) = (fuel.shape(), fuel.headroom(columns, rows));
        let bounds = fuel.bounds(columns, rows);
        let burns = |column: usize, row: usize| match fuel {
            Fuel::Point(intensity) => {
                Wick::new(columns, rows, intensity).depth(column as f32 + 0.5, row as f32 + 0.5) > 0.0
            }
            Fuel::Mask(mask) => mask.get(row * columns + column) > Some(&MIN_COVERAGE),
            Fuel::Nothing | Fuel::Edge | Fuel::Wide => false,
        };
        for column in bounds.left..bounds.right {
            if self.is_edge() {
                self.add(column, rows, field.depth())?;
            }
            for row in (bounds.top..bounds.bottom).filter(|&row| burns(column, row)) {
                self.add(column, row, row + 1)?;
            }
        }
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

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn is_edge(&self) -> bool {
        matches!(self.shape, Shape::Edge | Shape::Wide)
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }
}

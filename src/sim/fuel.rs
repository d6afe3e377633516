//! What burns, as vertical runs of cells. The bottom edge is one run a column in the hidden rows, so
//! the rules treat it, text and images alike.

use super::field::Field;
use super::math::at_least;
use super::memory::{Refusal, push};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Run {
    pub column: u16,
    pub from: u16,
    pub to: u16,
}

pub struct Fuel {
    /// Left to right; never empty.
    pub runs: Vec<Run>,
    /// The height available to the flames, in cells.
    pub headroom: f32,
    pub is_bottom_edge: bool,
}

impl Fuel {
    /// The opaque parts of a grid-sized RGBA image, or the bottom edge if it has none.
    pub fn new(field: &Field, rgba: &[u8]) -> Result<Self, Refusal> {
        let is_opaque = |column: usize, row: usize| {
            rgba.get((row * field.columns + column) * 4 + 3).is_some_and(|&alpha| alpha > 96)
        };
        let mut runs: Vec<Run> = Vec::new();
        let mut highest = field.rows;
        for column in 0..if rgba.is_empty() { 0 } else { field.columns } {
            for row in (0..field.rows).filter(|&row| is_opaque(column, row)) {
                highest = highest.min(row);
                let (column, row) = (column as u16, row as u16);
                match runs.last_mut() {
                    Some(run) if (run.column, run.to) == (column, row) => run.to += 1,
                    _ => push(&mut runs, Run { column, from: row, to: row + 1 })?,
                }
            }
        }
        let is_bottom_edge = runs.is_empty();
        if is_bottom_edge {
            for column in 0..field.columns as u16 {
                push(&mut runs, Run { column, from: field.rows as u16, to: field.depth() as u16 })?;
            }
        }
        Ok(Self { runs, headroom: at_least(highest as f32, 4.0), is_bottom_edge })
    }
}

//! What burns and how strongly, for the effects on a heat field and for `realistic` alike.

pub mod breath;
pub mod flames;
pub mod puddles;
mod shape;
pub mod tongues;

pub use shape::{Fuel, MIN_COVERAGE, Shape, Wick};

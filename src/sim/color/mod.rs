//! Palettes and blending, which every effect uses.

pub mod palette;
pub mod rgba;

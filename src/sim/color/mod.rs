//! Palettes and blending, which every effect uses.

mod brand;
pub mod palette;
pub mod rgba;

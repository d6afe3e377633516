//! What effects on a field of heat share: the field, its fuel, the pointer's sparks and the colouring.

mod block;
pub mod field;
pub mod filter;
pub mod flames;
pub mod fuel;
pub mod painter;
pub mod palette;
pub mod pointer;
pub mod prewarm;
pub mod puddles;
pub mod rgba;
pub mod scene;
pub mod spark;
pub mod tongues;

//! What the effects on a field of heat share: the field, the pointer's sparks and the painter.

mod block;
pub mod field;
pub mod filter;
pub mod fuel_runs;
pub mod painter;
pub mod pointer;
pub mod prewarm;
pub mod scene;
pub mod spark;

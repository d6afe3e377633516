//! The fires themselves: pure Rust with no browser, clock or entropy, so a seed gives the same
//! picture everywhere. [`Fire`] is the way in.

pub mod burn;
pub mod calls;
mod clock;
mod defaults;
pub mod effects;
mod fire;
pub mod game;
pub mod heat;
mod layout;
pub mod math;
mod memory;
mod picture;
pub mod stage;
mod strokes;
mod wheel;

pub use clock::Clock;
pub use fire::{Fire, Resolved};
pub use layout::{Layout, Place};
pub use memory::CapacityError;
pub use picture::{Patch, Picture};
pub use strokes::{Pointer, Strokes};

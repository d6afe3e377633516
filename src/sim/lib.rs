//! The fires themselves: pure Rust with no browser, clock or entropy, so a seed gives the same
//! picture everywhere. [`Fire`] is the way in.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(feature = "realistic")]
pub mod burn;
pub mod calls;
mod clock;
pub mod color;
mod defaults;
pub mod effects;
mod fire;
pub mod fuel;
pub mod heat;
mod layout;
pub mod math;
mod memory;
pub mod options;
mod picture;
#[cfg_attr(not(feature = "realistic"), path = "stage/absent.rs")]
pub mod stage;
mod strokes;
mod wheel;

pub use clock::Clock;
pub use fire::{Fire, Resolved};
pub use layout::{Layout, Place};
pub use memory::CapacityError;
pub use picture::{Patch, Picture};
pub use strokes::{Pointer, Strokes};

//! The fires themselves: pure Rust with no browser, clock or entropy, so a seed gives the same
//! picture everywhere. [`Fire`] is the way in.

mod advect;
mod blaze;
mod clock;
mod doom;
mod effect;
pub mod field;
pub mod filter;
mod fire;
mod flame;
mod four;
mod fuel;
mod hearth;
mod layout;
mod lighting;
pub mod math;
mod memory;
mod noise;
pub mod palette;
mod particles;
mod picture;
mod prewarm;
mod puddles;
mod rect;
pub mod rng;
pub mod scatter;
mod settings;
mod shade;
mod spark;
pub mod terrain;
mod tile;
mod trail;
mod wheel;

pub use clock::Clock;
pub use effect::Effect;
pub use fire::Fire;
pub use layout::{Host, Layout, Place};
pub use memory::Refusal;
pub use picture::{Picture, Show};
pub use rect::Rect;
pub use settings::Settings;

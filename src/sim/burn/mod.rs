//! An element that burns away. Each point of it has a time at which the front arrives. The outline of what remains,
//! the char and the fuel of the flames all follow from those times, so a burn needs no picture of the element.

mod arrival;
mod char;
mod flame_state;
mod flames;
mod front;
mod fuse;
mod matte;
mod origin;
mod outline;
mod piece;
mod spread;
mod tongues;

pub use front::{Front, FrontPlan};
pub use origin::Origin;
pub use spread::{Schedule, Turn, schedule};

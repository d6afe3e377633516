//! Random numbers, noise, four lanes and rectangles. All of it is plain IEEE and integer arithmetic, so native
//! code and every browser agree to the bit.

mod f32x4;
mod functions;
mod noise;
mod rect;
mod rng;

pub use f32x4::F32x4;
pub use functions::{Number, at_least, at_most, clamp, ease, exp, lerp, nearest, round, sine};
pub use noise::Noise;
pub use rect::Rect;
pub use rng::{Rng, mix};

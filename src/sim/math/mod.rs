//! Random numbers, noise, SIMD lanes and rectangles. All of it is plain IEEE and integer arithmetic, so native
//! code and every browser agree to the bit.

mod f32x4;
mod functions;
mod geometry;
mod integer_lanes;
mod lane_noise;
mod lap;
mod noise;
mod rect;
mod rng;
mod window;

pub use f32x4::F32x4;
pub use functions::{Number, at_least, at_most, clamp, ease, exp, lerp, nearest, round, sine, smoothstep};
pub use geometry::{Affine, Area, Point, length};
pub use integer_lanes::{I16x8, I32x4, PixelTable, Squares};
pub use lane_noise::{LaneNoise, NOISE_VALUES};
pub use lap::Lap;
pub use noise::Noise;
pub use rect::Rect;
pub use rng::{Rng, mix};
pub use window::{window, window_mut};

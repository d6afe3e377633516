//! Real fire on any web page. Imports run `web → sim → options`, never back.

// Without std's panic and formatting machinery the shipped script is several kilobytes smaller.
#![no_std]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

extern crate alloc;
#[cfg(any(not(target_arch = "wasm32"), feature = "panic-messages"))]
extern crate std;

pub mod options;
pub mod sim;
#[cfg(target_arch = "wasm32")]
mod web;

//! Real fire on any web page. The product is the JavaScript package: these modules are internal, and are public
//! only for the tests and the generators.

#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod options;
pub mod sim;
#[cfg(target_arch = "wasm32")]
mod web;

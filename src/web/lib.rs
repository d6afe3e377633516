//! The wasm boundary. Options and arguments arrive as plain copies, so a page's getters never run under Rust. Events
//! and the canvas's context are the browser's own objects, which a page can patch: no fire is borrowed while they are
//! called, so a page may call back from there. None of them is kept, so wasm memory keeps no DOM node alive.
//!
//! Exports take JavaScript values by value. wasm-bindgen keeps borrowed ones on a small stack of its own, which the
//! guard cannot reset, so after 1,024 traps every call would fail.
#![cfg(target_arch = "wasm32")]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(feature = "actions")]
mod actions;
mod fire_canvas;
#[cfg(feature = "actions")]
mod geometry;
mod input;
mod plain_object;
mod presenter;
mod reader;
#[cfg(feature = "terrain")]
mod terrain;
mod writer;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

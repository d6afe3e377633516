//! The wasm boundary. It is given only plain data and calls no DOM API. So no page code runs under Rust, no export
//! is re-entered, and wasm memory keeps no DOM node alive.
//!
//! Exports take JavaScript values by value. wasm-bindgen keeps borrowed ones on a small stack of its own, which the
//! guard cannot reset, so after 1,024 traps every call would fail.

mod allocator;
mod fire_canvas;
mod reader;
mod record;
mod terrain;
mod writer;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

//! The wasm boundary: it reads JavaScript values, owns the frame clock and draws on the canvas.
//!
//! Nothing here keeps a DOM node between calls or runs page code. So a removed canvas can be collected,
//! and no export is ever re-entered.

mod fire_canvas;
mod reader;
mod runtime;
mod surface;

//! Tests of the scalar forms, in one binary so that they link once. `UPDATE=1` rewrites the goldens.
#![cfg(not(target_arch = "wasm32"))]

mod burn;
mod calls;
mod colors;
mod control;
mod effects;
mod games;
mod goldens;
mod imports;
mod kernels;
mod layout;
mod loops;
mod options;
mod realistic;
mod robustness;
mod single;
mod sources;
mod support;
mod terrain;

#![no_main]

#[allow(dead_code)] // Each target uses one part.
#[path = "../../native/calls.rs"]
mod shared;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    shared::load_anything(bytes);
});

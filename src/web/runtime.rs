//! What a `no_std` module must bring along: an allocator and something to do on a panic.

/// Constant time, and a third the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// The trap reaches JavaScript as an exception, which stops the one fire that was being run.
#[cfg(not(feature = "panic-messages"))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[cfg(feature = "panic-messages")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    console_error_panic_hook::set_once();
}

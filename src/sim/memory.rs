//! Large buffers are allocated fallibly, so that one fire too many is an error and not a trap.

use alloc::boxed::Box;
use alloc::vec::Vec;

/// Why a fire cannot be had.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(Debug))]
#[repr(u32)]
pub enum Refusal {
    TooLarge,
    OutOfMemory,
}

impl Refusal {
    pub fn message(self) -> &'static str {
        match self {
            Self::TooLarge => {
                "the canvas's width and height may be at most 16384 each and 16777216 pixels in all."
            }
            Self::OutOfMemory => "out of memory. Use a smaller canvas, a larger scale or fewer particles.",
        }
    }
}

/// Makes room for `total` items in all.
pub fn reserve<T>(items: &mut Vec<T>, total: usize) -> Result<(), Refusal> {
    items.try_reserve_exact(total.saturating_sub(items.len())).map_err(|_| Refusal::OutOfMemory)
}

pub fn zeroed<T: bytemuck::Zeroable>(length: usize) -> Result<Box<[T]>, Refusal> {
    bytemuck::try_zeroed_slice_box(length).map_err(|()| Refusal::OutOfMemory)
}

pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Refusal> {
    items.try_reserve(1).map_err(|_| Refusal::OutOfMemory)?;
    items.push(item);
    Ok(())
}

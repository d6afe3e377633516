//! Large buffers are allocated fallibly, so that one fire too many is an error and not a trap.

/// Why there is no space for a fire.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum CapacityError {
    TooLarge,
    OutOfMemory,
}

impl CapacityError {
    pub fn message(self) -> &'static str {
        match self {
            Self::TooLarge => {
                "the canvas's width and height may be at most 16384 each and 16777216 pixels in all."
            }
            Self::OutOfMemory => "out of memory. Use a smaller canvas, a larger scale or fewer particles.",
        }
    }
}

/// Makes space for `total` items in all.
pub fn reserve<T>(items: &mut Vec<T>, total: usize) -> Result<(), CapacityError> {
    items.try_reserve_exact(total.saturating_sub(items.len())).map_err(|_| CapacityError::OutOfMemory)
}

pub fn zeroed<T: bytemuck::Zeroable>(length: usize) -> Result<Box<[T]>, CapacityError> {
    bytemuck::try_zeroed_slice_box(length).map_err(|()| CapacityError::OutOfMemory)
}

/// Makes all the buffers of one effect, and reports a failure once, at the end.
#[derive(Default)]
pub struct Allocations {
    has_failed: bool,
}

impl Allocations {
    /// An empty list with space for this many items.
    pub fn list<Item: bytemuck::Zeroable>(&mut self, capacity: usize) -> Vec<Item> {
        let mut list = self.zeroed(capacity).into_vec();
        list.clear();
        list
    }

    /// Empty if there is no space.
    pub fn zeroed<T: bytemuck::Zeroable>(&mut self, length: usize) -> Box<[T]> {
        let buffer = zeroed(if self.has_failed { 0 } else { length });
        self.has_failed |= buffer.is_err();
        buffer.unwrap_or_default()
    }

    pub fn check(&self) -> Result<(), CapacityError> {
        if self.has_failed { Err(CapacityError::OutOfMemory) } else { Ok(()) }
    }
}

pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), CapacityError> {
    items.try_reserve(1).map_err(|_| CapacityError::OutOfMemory)?;
    items.push(item);
    Ok(())
}

/// One byte for each index.
pub fn tabulate(length: usize, byte_at: &dyn Fn(usize) -> u8) -> Result<Box<[u8]>, CapacityError> {
    let mut bytes = zeroed(length)?;
    for (index, byte) in bytes.iter_mut().enumerate() {
        *byte = byte_at(index);
    }
    Ok(bytes)
}

//! A few items of a slice as an array. In a build that is optimised for size, the standard ways to get one are calls,
//! which cost a kernel more than its arithmetic.
#![allow(unsafe_code)]

/// The `N` items from this index on, if they are all in range.
#[inline(always)]
pub fn window<T, const N: usize>(items: &[T], at: usize) -> Option<&[T; N]> {
    if at < items.len().saturating_sub(N - 1) {
        // SAFETY: the `N` items from `at` on are within `items`, and an array has the alignment of its items.
        Some(unsafe { &*items.as_ptr().add(at).cast() })
    } else {
        None
    }
}

#[inline(always)]
pub fn window_mut<T, const N: usize>(items: &mut [T], at: usize) -> Option<&mut [T; N]> {
    if at < items.len().saturating_sub(N - 1) {
        // SAFETY: as above.
        Some(unsafe { &mut *items.as_mut_ptr().add(at).cast() })
    } else {
        None
    }
}

//! The allocator. The standard one is larger, and does not start blocks on a cache line.
#![allow(unsafe_code)]

use lol_alloc::{AssumeSingleThreaded, FreeListAllocator};
use std::alloc::{GlobalAlloc, Layout};

/// A plain free list is enough, since a burning fire allocates nothing. Blocks start on a cache line, because
/// SIMD stores that straddle two are slow.
struct Allocator(AssumeSingleThreaded<FreeListAllocator>);

fn on_cache_line(layout: Layout) -> Layout {
    // Padding the size too keeps slivers out of the list.
    layout.align_to(64).unwrap_or(layout).pad_to_align()
}

// SAFETY: both methods pass on the same, stricter layout.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        unsafe { self.0.alloc(on_cache_line(layout)) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { self.0.dealloc(pointer, on_cache_line(layout)) }
    }
}

#[global_allocator]
// SAFETY: the module is built without threads.
static ALLOCATOR: Allocator = Allocator(unsafe { AssumeSingleThreaded::new(FreeListAllocator::new()) });

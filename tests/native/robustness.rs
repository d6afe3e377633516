use crate::support::*;
use particlefire_sim::CapacityError;
use proptest::prelude::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// This thread's allocations so far, and the bytes that it holds.
    static USAGE: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
    static LARGEST_ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Counting;

#[allow(unsafe_code)]
// SAFETY: all the work is left to the system allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_ALLOWED.get() {
            return std::ptr::null_mut();
        }
        USAGE.set((USAGE.get().0 + 1, USAGE.get().1 + layout.size() as isize));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USAGE.set((USAGE.get().0, USAGE.get().1 - layout.size() as isize));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_sequence_of_calls_keeps_the_invariants(bytes in proptest::collection::vec(any::<u8>(), 160)) {
        crate::calls::play(&bytes);
    }
}

#[test]
fn a_steady_fire_allocates_nothing() {
    for effect in FIRES {
        let mut fire = fire(200, 120, &format!("effect={effect}"));
        fire.step(1);
        let before = USAGE.get().0;
        for step in 0..500 {
            fire.stroke((10.0, 10.0), (step as f32 / 5.0, 50.0));
            fire.step(1);
            while fire.paint().is_some() {}
        }
        assert_eq!(USAGE.get().0, before, "{effect}");
    }
}

#[test]
fn a_moving_mask_allocates_nothing() {
    for effect in FIRES {
        let mut fire = fire(200, 120, &format!("effect={effect}"));
        let masks: Vec<_> = (0..50).map(|left| mask(&fire, left..left + 30, 100..110)).collect();
        let before = USAGE.get().0;
        for mask in &masks {
            fire.set_mask(Some(mask)).unwrap();
            fire.step(1);
        }
        assert_eq!(USAGE.get().0, before, "{effect}");
    }
}

#[test]
fn memory_is_at_most_eight_bytes_a_pixel() {
    for effect in ["particles particles=0", "doom", "flame", "realistic", "terrain scale=1"] {
        for (width, height) in [(640, 360), (1920, 1080)] {
            let before = USAGE.get().1;
            let mut fire = fire(width, height, &format!("effect={effect}"));
            fire.step(20);
            while fire.paint().is_some() {}
            let bytes = (USAGE.get().1 - before) as f64 / f64::from(width * height);
            println!("{effect} {width}x{height}: {bytes:.2} bytes a pixel");
            assert!(bytes <= 8.0, "{effect}: {bytes}");
        }
    }
}

#[test]
fn a_failed_allocation_is_an_error_that_changes_nothing() {
    let mut fire = fire(100, 120, "");
    let before = heat(&mut fire);
    LARGEST_ALLOWED.set(1 << 19);
    let results = [
        fire.set_place(fixed(2000, 2400)),
        fire.set(&changes("particles=1000000")),
        fire.set(&changes("effect=terrain scale=0.25")),
    ];
    LARGEST_ALLOWED.set(usize::MAX);
    assert_eq!(results, [Err(CapacityError::OutOfMemory); 3]);
    assert_eq!((heat(&mut fire), particles(&fire)), (before, 512.0));
}

/// After this many steps the fire is as warm as it was at first, and as balanced.
fn soak(effect: &str, steps: u32) {
    let mut fire = fire(32, 24, &format!("effect={effect}"));
    let sample = |fire: &mut particlefire_sim::Fire| {
        let mut halves = [0.0; 2];
        for _ in 0..2000 {
            fire.step(10);
            heat(fire)
                .chunks(16)
                .enumerate()
                .for_each(|(half, cells)| halves[half % 2] += mean(cells) / 48_000.0);
        }
        halves
    };
    let early = sample(&mut fire);
    fire.step(steps);
    for (early, late) in early.into_iter().zip(sample(&mut fire)) {
        assert!(
            (5.0..80.0).contains(&late) && (late / early - 1.0).abs() < 0.12,
            "{effect}: {early} then {late}"
        );
    }
}

#[test]
fn particles_soak() {
    soak("particles", 1_000_000);
}

#[test]
fn doom_soak() {
    soak("doom", 1_000_000);
}

#[test]
fn flame_soak() {
    soak("flame", 1_000_000);
}

#[test]
fn realistic_soak() {
    soak("realistic scale=1", 200_000);
}

/// A wildfire ends by nature, so it is relit, and must end the same way every time.
#[test]
fn terrain_soak() {
    let mut fire = fire(24, 24, "effect=terrain scale=1 noiseScale=6 seed=5");
    fire.step(500);
    let first = tiles(&mut fire);
    assert!(first.contains(&5) && !fire.is_changing());
    for _ in 0..2000 {
        fire.relight(false);
        fire.step(500);
        assert_eq!(tiles(&mut fire), first);
    }
}

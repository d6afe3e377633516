//! With `loop`, a fire repeats from its first frame, and looks as it does without.

use crate::support::{cold_fire, heat, mask, mean, picture, seeded};
use particlefire_sim::options::Id;
use particlefire_sim::{Fire, Layout, Place};
use proptest::prelude::*;

/// What rounding leaves of a difference between two laps, out of 255.
const SAME: f64 = 0.05;
const EFFECTS: [&str; 6] = ["particles", "doom", "doom filter=on", "flame", "firelink", "realistic"];
/// The size of the box, whether a block of fuel stands in for text, and the options.
const SCENES: [(f32, f32, bool, &str); 8] = [
    (320.0, 160.0, false, ""),
    (320.0, 160.0, false, "source=wide wind=0.6 sparks=1 smoke=1 turbulence=1"),
    (400.0, 160.0, true, "wind=-0.3"),
    (128.0, 128.0, false, "source=point"),
    (160.0, 300.0, false, "source=point wind=0.3 intensity=1 turbulence=1 sparks=1 smoke=1"),
    (110.0, 190.0, false, "source=point turbulence=0 wind=0.2"),
    (32.0, 32.0, false, "source=point"),
    (96.0, 96.0, false, "source=icon wind=0.5"),
];

fn light(effect: &str, scene: usize, more: &str) -> Fire {
    let (width, height, has_text, options) = SCENES[scene];
    let mut fire =
        cold_fire(Place { width, height, ..Place::default() }, &format!("effect={effect} {options} {more}"));
    if has_text {
        let Layout { columns, rows, .. } = fire.resolved().layout;
        fire.set_mask(Some(&mask(&fire, columns / 5..columns * 4 / 5, rows / 2..rows * 7 / 8))).unwrap();
    }
    fire.warm_up();
    fire
}

/// The mean difference of a channel, out of 255.
fn difference(left: &[u32], right: &[u32]) -> f64 {
    let (left, right): (&[u8], &[u8]) = (bytemuck::cast_slice(left), bytemuck::cast_slice(right));
    mean(&left.iter().zip(right).map(|(left, right)| left.abs_diff(*right)).collect::<Vec<_>>())
}

/// How far the picture is from the first one after half a lap, and after a whole one.
fn differences_in_a_lap(fire: &mut Fire) -> (f64, f64) {
    let (options, rate) = (&fire.resolved().options, f64::from(fire.resolved().descriptor.steps_per_second));
    let steps = (options.number(Id::Loop) / 1000.0 * rate * options.number(Id::Speed)).round() as u32;
    let first = picture(fire);
    let [half, whole] = [steps / 2, steps - steps / 2].map(|steps| {
        fire.step(steps);
        difference(&first, &picture(fire))
    });
    (half, whole)
}

#[test]
fn the_picture_is_the_same_a_lap_later_and_not_half_a_lap_later() {
    let mut failures = Vec::new();
    for (effect, scene) in
        EFFECTS.iter().flat_map(|effect| (0..SCENES.len()).map(move |scene| (effect, scene)))
    {
        for more in ["loop=500 seed=1", "loop=2000 seed=2", "loop=3333 speed=0.7 seed=3"] {
            let (half, whole) = differences_in_a_lap(&mut light(effect, scene, more));
            if whole > SAME || half < 0.05 || half < 50.0 * whole {
                failures
                    .push(format!("{effect} {:?} {more}: half {half:.3}, whole {whole:.4}", SCENES[scene]));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_loop_is_as_hot_and_as_detailed_as_the_fire_without_it() {
    let measure = |mut fire: Fire| {
        fire.step(100);
        (0..40).fold((0.0, 0.0), |(warmth, detail), _| {
            fire.step(11);
            let pixels = picture(&mut fire);
            (warmth + mean(&heat(&mut fire)), detail + difference(&pixels, &pixels[1..]))
        })
    };
    for (effect, scene) in EFFECTS.iter().flat_map(|effect| [0, 2, 4].map(|scene| (effect, scene))) {
        let [free, looped] = ["seed=1", "seed=1 loop=7777"].map(|more| measure(light(effect, scene, more)));
        for (what, ratio) in [("heat", looped.0 / free.0), ("detail", looped.1 / free.1)] {
            assert!((0.85..1.15).contains(&ratio), "{effect} {:?}: {ratio:.2} of the {what}", SCENES[scene]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_loop_that_is_disturbed_repeats_again(effect in 0..EFFECTS.len(), seed: u32, length in 500..4000) {
        let mut fire = light(EFFECTS[effect], 0, &format!("seed={seed} loop={length}"));
        fire.flare();
        fire.ignite(100.0, 60.0, None);
        fire.step(700);
        let (half, whole) = differences_in_a_lap(&mut fire);
        prop_assert!(whole < SAME && half > 1.0, "half {half}, whole {whole}");
    }
}

use crate::support::*;
use particlefire_sim::{Fire, effects};
use proptest::prelude::*;

const SIZES: [(u32, u32); 4] = [(100, 120), (468, 60), (320, 168), (1200, 300)];

fn average(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// A fire that burns one spot, so that its lean shows.
fn torch(text: &str) -> Fire {
    let mut fire = fire(201, 120, text);
    fire.set_mask(Some(&mask(&fire, 90..111, 110..116))).unwrap();
    fire.restart();
    fire.warm_up();
    fire
}

fn lean(fire: &mut Fire) -> f64 {
    let cells = heat(fire);
    let moment: f64 =
        cells.iter().enumerate().map(|(at, &heat)| f64::from(heat) * ((at % 201) as f64 - 100.0)).sum();
    moment / (mean(&cells) * cells.len() as f64)
}

#[test]
fn the_first_frame_burns_with_tongues() {
    for effect in FIRES {
        for (width, height) in SIZES {
            let line = skyline(&mut fire(width, height, &format!("effect={effect} seed=3")));
            let (low, high) =
                line.iter().fold((1.0f64, 0.0f64), |(low, high), &at| (low.min(at), high.max(at)));
            assert!(average(&line) > 0.3 && high - low > 0.15, "{effect} {width}x{height}: {low} to {high}");
        }
    }
}

#[test]
fn flames_are_not_clipped_at_the_top() {
    for effect in FIRES {
        for (width, height) in &SIZES[..3] {
            let mut fire = fire(*width, *height, &format!("effect={effect}"));
            let touching = averaged(&mut fire, |fire| {
                average(&skyline(fire).iter().map(|&top| f64::from(top == 1.0)).collect::<Vec<_>>())
            });
            assert!(touching < 0.005, "{effect} {width}x{height}: {touching}");
        }
    }
}

#[test]
fn particles_are_bright_on_a_banner_and_on_a_large_grid() {
    for (width, height) in [(468, 60), (88, 31), (1920, 1080)] {
        let mut fire = fire(width, height, "seed=1");
        fire.step(200);
        let heat = heat(&mut fire);
        let bright = heat.iter().filter(|&&heat| heat > 80).count() as f64 / heat.len() as f64;
        let at_top = heat[..width as usize].iter().max();
        assert!(
            bright > 0.05 && at_top < Some(&16),
            "{width}x{height}: {bright} are bright, {at_top:?} at the top"
        );
    }
}

#[test]
fn flame_never_touches_the_top_or_the_sides() {
    for (width, height, wind) in [(32, 32, 0), (300, 100, 0), (300, 100, 1), (60, 200, -1)] {
        let mut fire = fire(width, height, &format!("effect=flame intensity=1 wind={wind}"));
        for _ in 0..100 {
            fire.step(7);
            let (cells, width) = (heat(&mut fire), width as usize);
            let rim = cells.iter().enumerate().filter(|(at, _)| *at < width || (at + 1) % width < 2);
            let hottest = rim.map(|(_, &heat)| heat).max().unwrap();
            assert!(hottest <= 16, "{width}x{height} at wind {wind}: {hottest}");
        }
    }
}

#[test]
fn intensity_is_about_the_fraction_of_the_height() {
    for effect in ["particles", "doom", "flame", "realistic", "doom filter=on", "firelink"] {
        for intensity in [0.3, 0.6, 0.9] {
            let mut fire = fire(320, 168, &format!("effect={effect} intensity={intensity}"));
            let tips = averaged(&mut fire, |fire| {
                let mut line = skyline(fire);
                line.sort_by(f64::total_cmp);
                line[line.len() * 4 / 5]
            });
            assert!((tips - intensity).abs() < 0.15, "{effect} at {intensity}: {tips}");
        }
        assert_eq!(mean(&heat(&mut fire(64, 64, &format!("effect={effect} intensity=0")))), 0.0);
    }
}

#[test]
fn flames_stand_upright_and_lean_with_the_wind() {
    for effect in FIRES {
        let [left, upright, right] =
            [-1, 0, 1].map(|wind| averaged(&mut torch(&format!("effect={effect} wind={wind}")), lean));
        assert!(left < -8.0 && upright.abs() < 2.5 && right > 8.0, "{effect}: {left} {upright} {right}");
    }
}

#[test]
fn the_upwind_edge_of_doom_keeps_changing_and_goes_out() {
    let mut fire = fire(64, 64, "effect=doom wind=1");
    let edge = |fire: &mut Fire| heat(fire).into_iter().step_by(64).collect::<Vec<_>>();
    let before = edge(&mut fire);
    fire.step(30);
    assert!(before.iter().zip(edge(&mut fire)).filter(|(old, new)| *old != new).count() > 15);
    fire.extinguish(false);
    fire.step(600);
    assert!(!fire.is_burning());
}

#[test]
fn doom_has_no_cold_holes_near_its_source() {
    let mut fire = fire(400, 200, "effect=doom");
    for _ in 0..200 {
        fire.step(1);
        assert!(heat(&mut fire)[400 * 190..].iter().all(|&heat| heat > 60));
    }
}

#[test]
fn sinus_sways_the_particles_and_the_count_feeds_the_fire() {
    let width = |sinus: u32| {
        averaged(&mut torch(&format!("sinus={sinus}")), |fire| {
            skyline(fire).iter().filter(|&&top| top > 0.0).count() as f64
        })
    };
    assert!(width(60) > width(0) * 1.3);
    let warmth =
        |count: u32| averaged(&mut fire(100, 120, &format!("particles={count}")), |fire| mean(&heat(fire)));
    assert!(warmth(0) == 0.0 && warmth(100) * 2.0 < warmth(512) && warmth(512) < warmth(2000));
}

#[test]
fn firelink_follows_its_cooling_its_spots_and_its_clears() {
    let warmth = |text: &str| {
        averaged(&mut fire(160, 60, &format!("effect=firelink {text}")), |fire| mean(&heat(fire)))
    };
    let usual = warmth("");
    assert_eq!(usual, warmth("cool=1 spots=10 clears=20"));
    for (text, is_warmer) in [("cool=0", true), ("cool=4", false), ("spots=40", true), ("clears=80", false)] {
        let ratio = warmth(text) / usual;
        assert!(if is_warmer { ratio > 1.3 } else { ratio < 0.7 }, "{text}: {ratio}");
    }
    assert_eq!(warmth("spots=0"), 0.0);
}

#[test]
fn a_tall_firelink_leaves_no_haze_above_its_flames() {
    let mut fire = fire(200, 400, "effect=firelink intensity=0.6");
    assert_eq!(averaged(&mut fire, |fire| mean(&heat(fire)[..200 * 40])), 0.0);
}

#[test]
fn fuel_burns_in_place_of_the_bottom_edge() {
    for effect in FIRES {
        let cells = heat(&mut torch(&format!("effect={effect}")));
        assert!(mean(&cells[201 * 105 + 90..201 * 105 + 110]) > 30.0, "{effect}");
        assert_eq!(mean(&cells[201 * 119..201 * 119 + 60]), 0.0, "{effect}");
    }
}

#[test]
fn with_no_fuel_only_a_touch_burns() {
    for effect in FIRES {
        for (source, mask) in [("none", None), ("edge", Some(&[0; 3600][..]))] {
            let mut fire = cold_fire(fixed(60, 60), &format!("effect={effect} source={source}"));
            fire.set_mask(mask).unwrap();
            fire.step(5);
            assert!(!fire.is_burning() && mean(&heat(&mut fire)) == 0.0, "{effect}");
            fire.ignite(30.0, 40.0, None);
            fire.step(5);
            assert!(mean(&heat(&mut fire)) > 0.0, "{effect}");
            fire.step(600);
            assert!(!fire.is_burning(), "{effect}");
        }
    }
}

#[test]
fn a_mask_can_change_on_every_step_without_restarting_the_noise() {
    for effect in FIRES {
        let (mut steady, mut changing) =
            (torch(&format!("effect={effect}")), torch(&format!("effect={effect}")));
        let own = mask(&steady, 90..111, 110..116);
        for step in 0..40 {
            changing.set_mask(Some(&mask(&steady, step..step + 9, [40, 104][step % 2]..120))).unwrap();
            changing.set_mask(Some(&own)).unwrap();
            changing.step(1);
            steady.step(1);
        }
        assert!(heat(&mut changing) == heat(&mut steady), "{effect}");
    }
}

#[test]
fn flames_follow_a_moving_mask() {
    for effect in FIRES {
        let mut fire = torch(&format!("effect={effect}"));
        for step in 0..300 {
            fire.set_mask(Some(&mask(&fire, 90 + step / 4..111 + step / 4, 110..116))).unwrap();
            fire.step(1);
        }
        assert!(lean(&mut fire) > 50.0, "{effect}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_seed_gives_one_fire_however_the_steps_are_split(
        width in 1..90u32, height in 1..90u32, effect in 0..effects::NAMES.len(), seed: u32, wind in -1.0..1.0f32, split in 0..20u32
    ) {
        let text = format!("effect={} seed={seed} wind={wind:.2}", effects::NAMES[effect]);
        let (mut whole, mut parts) = (fire(width, height, &text), fire(width, height, &text));
        whole.step(20);
        parts.step(split);
        let mut canvas = picture(&mut parts);
        parts.step(20 - split);
        prop_assert!(heat(&mut whole).iter().all(|&heat| heat <= 127));
        prop_assert_eq!(heat(&mut whole), heat(&mut parts));
        paint(&mut parts, &mut canvas);
        prop_assert_eq!(picture(&mut whole), canvas);
    }
}

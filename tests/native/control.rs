use crate::support::*;
use particlefire_sim::options::Invalidates;
use particlefire_sim::{Clock, Fire};

#[test]
fn extinguish_fades_gradually_and_relight_brings_the_fire_back() {
    for effect in FIRES {
        let mut fire = fire(100, 120, &format!("effect={effect}"));
        let lit = mean(&heat(&mut fire));
        fire.extinguish(false);
        fire.step(10);
        assert!(mean(&heat(&mut fire)) > lit * 0.4, "{effect}");
        fire.step(400);
        assert!(!fire.is_burning() && mean(&heat(&mut fire)) == 0.0, "{effect}");
        fire.relight(false);
        assert!(fire.is_burning());
        fire.step(200);
        assert!(mean(&heat(&mut fire)) > lit * 0.5, "{effect}");
    }
}

#[test]
fn ignite_and_douse_act_at_once_and_at_their_point() {
    for effect in FIRES {
        let mut fire = fire(100, 120, &format!("effect={effect} intensity=0"));
        fire.ignite(-1.0, 10.0, None);
        fire.ignite(100.0, 10.0, None);
        assert!(!fire.is_burning());
        fire.ignite(20.0, 30.0, None);
        let cells = heat(&mut fire);
        assert!(cells[30 * 100 + 20] > 100 && cells[30 * 100 + 80] == 0, "{effect}");
        fire.douse(20.0, 30.0, 24.0);
        assert!(!fire.is_burning(), "{effect}");
    }
}

#[test]
fn a_flare_is_a_short_burst_even_from_a_dark_fire() {
    for effect in FIRES {
        let text = format!("effect={effect} intensity=0.3");
        let (mut plain, mut flared) = (fire(320, 100, &text), fire(320, 100, &text));
        flared.flare();
        let mut gain = |steps| {
            plain.step(steps);
            flared.step(steps);
            mean(&heat(&mut flared)) / mean(&heat(&mut plain))
        };
        assert!(gain(20) > 1.2 && gain(400) < 1.2, "{effect}");

        flared.extinguish(true);
        flared.flare();
        flared.step(15);
        assert!(mean(&heat(&mut flared)) > 1.0, "{effect}");
        flared.step(500);
        assert!(!flared.is_burning(), "{effect}");
    }
}

#[test]
fn heat_survives_a_resize_and_a_spell_of_no_size() {
    for effect in FIELD_FIRES {
        let text = format!("effect={effect}");
        let mut fire = fire(100, 120, &text);
        fire.ignite(50.0, 5.0, None);
        fire.set_place(fixed(0, 0)).unwrap();
        fire.set_place(fixed(200, 60)).unwrap();
        fire.warm_up();
        assert!(heat(&mut fire)[2 * 200 + 100] > 100, "{effect}");
    }
}

#[test]
fn the_wheel_adds_up_fractions_and_stops_at_its_limits() {
    let mut fire = fire(100, 120, "particles=1000");
    (0..64).for_each(|_| assert!(fire.turn_wheel(1.0 / 64.0)));
    assert_eq!(particles(&fire), 1016.0);
    assert!(fire.turn_wheel(1e9) && !fire.turn_wheel(1.0));
    assert_eq!(particles(&fire), 8000.0);
    fire.set(&changes("wind=1")).unwrap();
    assert_eq!(particles(&fire), 8000.0);
    assert!(fire.turn_wheel(-1e9) && !fire.turn_wheel(-1.0) && !fire.turn_wheel(f64::NAN));
    assert_eq!(particles(&fire), 0.0);
    assert!(!crate::support::fire(100, 120, "effect=doom").turn_wheel(1.0));
}

fn ten_seconds(hertz: u32, steps_per_second: f64, fps: f64) -> (u32, u32) {
    let mut clock = Clock::default();
    (0..hertz * 10).fold((0, 0), |(steps, draws), frame| {
        let jitter = if frame % 2 == 0 { 0.0004 } else { -0.0004 };
        let seconds = 1.0 / f64::from(hertz) + jitter;
        (
            steps + clock.count_steps(seconds, steps_per_second),
            draws + u32::from(clock.is_draw_due(seconds, fps)),
        )
    })
}

#[test]
fn speed_does_not_depend_on_the_display_or_on_fps() {
    for hertz in [30, 60, 75, 144] {
        assert_eq!(ten_seconds(hertz, 60.0, 60.0).0, 600);
        let (steps, draws) = ten_seconds(hertz, 60.0, 10.0);
        assert!(steps == 600 && draws.abs_diff(100) <= 1, "{hertz} Hz: {draws}");
    }
    assert_eq!(ten_seconds(60, 60.0, 60.0), (600, 600));
    assert_eq!(ten_seconds(60, 0.0, 60.0), (0, 0));
}

#[test]
fn a_stall_is_not_made_up_for() {
    let [mut ticked, mut advanced, mut stepped] = [(); 3].map(|()| fire(30, 30, ""));
    ticked.tick(3600.0);
    advanced.advance(3600.0);
    stepped.step(6);
    assert_eq!(heat(&mut ticked), heat(&mut stepped));
    stepped.step(54);
    assert_eq!(heat(&mut advanced), heat(&mut stepped));
}

#[test]
fn painted_fire_rises_however_low_the_intensity() {
    for text in
        ["effect=flame intensity=0.1", "effect=flame intensity=0", "effect=doom intensity=0", "intensity=0"]
    {
        let mut fire = fire(200, 200, text);
        for _ in 0..40 {
            fire.stroke((80.0, 130.0), (120.0, 130.0));
            fire.step(1);
        }
        assert!(mean(&heat(&mut fire)[112 * 200 + 80..112 * 200 + 120]) > 15.0, "{text}");
    }
}

#[test]
fn speed_multiplies_the_effects_own_rate() {
    let (mut timed, mut stepped) = (fire(30, 30, "effect=doom speed=2"), fire(30, 30, "effect=doom"));
    for _ in 0..75 {
        timed.advance(1.0 / 75.0);
    }
    stepped.step(60);
    assert_eq!(heat(&mut timed), heat(&mut stepped));
}

#[test]
fn a_call_asks_for_a_draw_even_when_no_step_is_due() {
    let mut fire = fire(30, 30, "speed=0");
    assert!(!fire.tick(0.02));
    fire.ignite(5.0, 5.0, None);
    assert!(fire.tick(0.02) && !fire.tick(0.02));
}

#[test]
fn no_question_starts_a_fire() {
    let mut fire = cold_fire(fixed(60, 60), "");
    assert!(fire.is_burning() && fire.is_changing() && fire.locate(1.0, 1.0).is_some());
    assert_eq!(mean(&heat(&mut fire)), 0.0);
    fire.step(0);
    assert!(mean(&heat(&mut fire)) > 10.0);
}

#[test]
fn a_change_invalidates_only_what_the_table_says() {
    let mut fire = fire(60, 60, "effect=flame seed=1");
    for (text, expected) in [
        ("intensity=0.5 wind=1 fps=9", Invalidates::Nothing),
        ("wind=0 mouse=off", Invalidates::Page),
        ("palette=ice", Invalidates::Picture),
        // The first has that value already, and the second is terrain's.
        ("seed=1 noiseScale=9", Invalidates::Picture),
        ("seed=2", Invalidates::Simulation),
        ("scale=2", Invalidates::Simulation),
    ] {
        assert_eq!(fire.set(&changes(text)), Ok(expected), "{text}");
    }
}

#[test]
fn prewarming_in_parts_gives_the_same_fire_whatever_interrupts_it() {
    let interruptions: [fn(&mut Fire); 5] = [
        |_| {},
        |fire| _ = fire.set(&changes("intensity=0.3")).unwrap(),
        |fire| _ = fire.set_place(fixed(200, 90)).unwrap(),
        |fire| fire.set_mask(Some(&mask(fire, 10..60, 40..60))).unwrap(),
        |fire| fire.extinguish(false),
    ];
    for effect in FIRES {
        for (index, interrupt) in interruptions.iter().enumerate() {
            // This is large enough for `realistic` to grow on a coarser grid first.
            let options = format!("effect={effect} seed=5");
            let [mut whole, mut in_parts] = [(); 2].map(|()| cold_fire(fixed(300, 150), &options));
            whole.warm_up();
            assert!((0..4).all(|_| in_parts.warm_up_a_little()), "{effect} takes several parts");
            interrupt(&mut whole);
            interrupt(&mut in_parts);
            while in_parts.warm_up_a_little() {}
            assert!(picture(&mut whole) == picture(&mut in_parts), "{effect}, interruption {index}");
        }
    }
}

use crate::support::*;
use particlefire::sim::Clock;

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
        fire.ignite(-1.0, 10.0);
        fire.ignite(100.0, 10.0);
        assert!(!fire.is_burning());
        fire.ignite(20.0, 30.0);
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
    for effect in FIRES {
        let text = format!("effect={effect}");
        let mut fire = fire(100, 120, &text);
        fire.ignite(50.0, 5.0);
        fire.configure(options(&text), fixed(0, 0), false).unwrap();
        fire.configure(options(&text), fixed(200, 60), false).unwrap();
        assert!(heat(&mut fire)[2 * 200 + 100] > 100, "{effect}");
    }
}

#[test]
fn the_wheel_adds_up_fractions_and_stops_at_its_limits() {
    let mut fire = fire(100, 120, "particles=1000");
    (0..64).for_each(|_| assert!(fire.turn_wheel(1.0 / 64.0)));
    assert_eq!(fire.settings().particles, 1016);
    assert!(fire.turn_wheel(1e9) && !fire.turn_wheel(1.0));
    assert_eq!(fire.settings().particles, 8000);
    fire.configure(options("particles=1000 wind=1"), fixed(100, 120), false).unwrap();
    assert_eq!(fire.settings().particles, 8000);
    assert!(fire.turn_wheel(-1e9) && !fire.turn_wheel(-1.0) && !fire.turn_wheel(f64::NAN));
    assert_eq!(fire.settings().particles, 0);
    assert!(!crate::support::fire(100, 120, "effect=doom").turn_wheel(1.0));
}

fn ten_seconds(hertz: u32, text: &str) -> (u32, u32) {
    let (fire, mut clock) = (fire(8, 8, text), Clock::default());
    (0..hertz * 10).fold((0, 0), |(steps, draws), frame| {
        let jitter = if frame % 2 == 0 { 0.0004 } else { -0.0004 };
        let (more, is_due) = clock.advance(1.0 / hertz as f32 + jitter, fire.settings());
        (steps + more, draws + u32::from(is_due))
    })
}

#[test]
fn speed_does_not_depend_on_the_display_or_on_fps() {
    for hertz in [30, 60, 75, 144] {
        assert_eq!(ten_seconds(hertz, "").0, 600);
        assert_eq!(ten_seconds(hertz, "effect=doom speed=2").0, 600);
        let (steps, draws) = ten_seconds(hertz, "fps=10");
        assert!(steps == 600 && draws.abs_diff(100) <= 1, "{hertz} Hz: {draws}");
    }
    assert_eq!(ten_seconds(60, ""), (600, 600));
    assert_eq!(ten_seconds(60, "speed=0"), (0, 0));
}

#[test]
fn a_stall_is_not_made_up_for() {
    assert!(Clock::default().advance(3600.0, fire(8, 8, "").settings()).0 <= 6);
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

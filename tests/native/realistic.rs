use crate::support::*;
use particlefire_sim::{Fire, Layout, Place};
use proptest::prelude::*;

fn realistic(width: u32, height: u32, text: &str) -> Fire {
    fire(width, height, &format!("effect=realistic seed=1 {text}"))
}

fn alphas(fire: &mut Fire) -> Vec<u8> {
    picture(fire).iter().map(|pixel| (pixel >> 24) as u8).collect()
}

/// The middle of the light, in cells.
fn centre(fire: &mut Fire) -> (f64, f64) {
    let (cells, columns) = (heat(fire), fire.resolved().layout.columns);
    let total: f64 = cells.iter().map(|&heat| f64::from(heat)).sum();
    let along = |place: &dyn Fn(usize) -> usize| {
        cells.iter().enumerate().map(|(at, &heat)| place(at) as f64 * f64::from(heat)).sum::<f64>() / total
    };
    (along(&|at| at % columns), along(&|at| at / columns))
}

#[test]
fn nothing_is_cut_off_at_the_edges_glow_and_smoke_included() {
    for text in [
        "",
        "wind=1",
        "wind=-1 source=point",
        "turbulence=1 source=point",
        "turbulence=0 source=point wind=1",
    ] {
        for (width, height) in [(32, 32), (301, 103), (60, 200)] {
            let mut fire = realistic(
                width,
                height,
                &format!("transparent=on backdrop=dark intensity=1 glow=1 smoke=1 {text}"),
            );
            let (width, height) = (width as usize, height as usize);
            for _ in 0..25 {
                fire.step(7);
                let is_rim = |at: usize| {
                    at < width
                        || (at + 1) % width < 2
                        || (text.contains("point") && at >= width * (height - 1))
                };
                let most = alphas(&mut fire)
                    .into_iter()
                    .enumerate()
                    .filter(|(at, _)| is_rim(*at))
                    .map(|(_, alpha)| alpha)
                    .max();
                assert!(most == Some(0), "{text} {width}x{height}: {most:?}");
            }
        }
    }
}

#[test]
fn glow_sparks_and_smoke_each_add_to_the_picture_and_are_gone_at_0() {
    // The alpha of all that lies well clear of the flames.
    let beyond_flames = |text: &str| {
        let mut fire = realistic(
            200,
            200,
            &format!("scale=1 intensity=0.4 transparent=on backdrop=dark glow=0 sparks=0 smoke=0 {text}"),
        );
        averaged(&mut fire, |fire| {
            let top = heat(fire).iter().position(|&heat| heat > 0).unwrap() / 200;
            alphas(fire)[..top.saturating_sub(6) * 200].iter().map(|&alpha| f64::from(alpha)).sum()
        })
    };
    assert!(beyond_flames("") < 5.0);
    for option in ["glow", "sparks", "smoke"] {
        let [little, much] = [0.3, 1.0].map(|amount| beyond_flames(&format!("{option}={amount}")));
        assert!(little > 20.0 && much > 2.0 * little, "{option}: {little} {much}");
    }
}

#[test]
fn a_candle_is_calm_and_has_a_dim_blue_foot() {
    let restlessness = |turbulence: f32| {
        let mut fire = realistic(160, 320, &format!("source=point turbulence={turbulence}"));
        averaged(&mut fire, |fire| {
            let before = heat(fire);
            fire.step(5);
            before.iter().zip(heat(fire)).map(|(old, new)| f64::from(old.abs_diff(new))).sum()
        })
    };
    assert!(restlessness(0.0) > 0.0 && restlessness(0.0) * 3.0 < restlessness(0.7));

    let pixels = picture(&mut realistic(160, 320, "source=point turbulence=0"));
    let middle = (0..320).map(|row| pixels[row * 160 + 80].to_le_bytes());
    let [red, _, blue, _] = middle.clone().rfind(|pixel| pixel[2] > 30).unwrap();
    assert!(blue > red && middle.into_iter().any(|[red, _, blue, _]| red == 255 && blue > 150));
}

#[test]
fn thin_flame_on_white_is_not_pink() {
    for pixel in picture(&mut realistic(320, 160, "transparent=on backdrop=light smoke=0")) {
        let [red, green, blue, alpha] = pixel.to_le_bytes().map(f32::from);
        assert!(alpha < 10.0 || 60.0 * (green - blue) / (red - blue) > 20.0, "{pixel:08x}");
    }
}

#[test]
fn flames_gather_speed_as_they_rise() {
    let mut fire = realistic(160, 200, "scale=1 source=none intensity=1 turbulence=0");
    fire.ignite(80.0, 185.0, Some(12.0));
    let tips = [(); 3].map(|()| {
        fire.step(8);
        heat(&mut fire).iter().position(|&heat| heat > 0).unwrap() / 160
    });
    assert!(tips[0] > tips[1] && tips[1] - tips[2] > tips[0] - tips[1], "{tips:?}");
}

#[test]
fn wind_takes_a_moment_to_bend_the_flames() {
    let mut fire = realistic(300, 150, "scale=1 source=point turbulence=0");
    fire.set(&changes("wind=1")).unwrap();
    let [soon, later] = [4, 90].map(|steps| {
        fire.step(steps);
        centre(&mut fire).0 - 150.0
    });
    assert!(later > 10.0 && soon < later / 4.0, "{soon} {later}");
}

#[test]
fn the_pointer_drags_the_air_and_a_moving_fire_trails() {
    let lean = |push: &dyn Fn(&mut Fire)| {
        let mut fire = realistic(300, 150, "scale=1 source=point turbulence=0");
        for _ in 0..20 {
            push(&mut fire);
            fire.step(1);
        }
        centre(&mut fire).0 - 150.0
    };
    // Both strokes paint the same cells.
    let stroke = |from: f32, to: f32| lean(&|fire| fire.stroke((from, 80.0), (to, 80.0)));
    assert!(stroke(146.0, 154.0) > stroke(154.0, 146.0) + 5.0);
    assert!(lean(&|fire| fire.carry(4.0, 0.0)) < -5.0 && lean(&|fire| fire.carry(-4.0, 0.0)) > 5.0);
}

#[test]
fn the_first_picture_of_a_wide_bed_has_no_seam() {
    /// How much each of the lowest rows differs from the next.
    fn changes(fire: &mut Fire) -> Vec<f32> {
        let (cells, columns) = (heat(fire), fire.resolved().layout.columns);
        let rows: Vec<&[u8]> = cells.chunks(columns).rev().take(20).collect();
        let change =
            |pair: &[&[u8]]| pair[0].iter().zip(pair[1]).map(|(a, b)| f32::from(a.abs_diff(*b))).sum();
        rows.windows(2).map(change).collect()
    }
    for (width, height) in [(1400.0, 220.0), (1400.0, 300.0), (1920.0, 600.0)] {
        let mut fire =
            cold_fire(Place { width, height, ..Place::default() }, "effect=realistic seed=1 source=wide");
        fire.warm_up();
        let first = changes(&mut fire);
        fire.step(120);
        let worst =
            first.iter().zip(changes(&mut fire)).map(|(first, later)| first / later).fold(0.0, f32::max);
        assert!(worst < 2.0, "{width}x{height}: {worst}");
    }
}

#[test]
fn flames_survive_a_resize() {
    let mut fire = realistic(100, 120, "scale=1 source=none");
    fire.ignite(25.0, 80.0, Some(10.0));
    fire.set_place(fixed(200, 60)).unwrap();
    fire.warm_up();
    let (x, y) = centre(&mut fire);
    assert!((x - 50.0).abs() < 3.0 && (y - 39.0).abs() < 3.0, "{x} {y}");
}

#[test]
fn painting_follows_the_burning_area_and_ends_with_it() {
    let mut fire = realistic(1920, 1080, "source=none transparent=on");
    picture(&mut fire);
    fire.ignite(300.0, 900.0, None);
    for _ in 0..10 {
        fire.step(1);
        let painted: usize =
            std::iter::from_fn(|| fire.paint().map(|patch| patch.area.width() * patch.area.height())).sum();
        assert!((1..1920 * 1080 / 6).contains(&painted), "{painted}");
    }
    fire.step(600);
    assert!(!fire.is_changing() && alphas(&mut fire).iter().all(|&alpha| alpha == 0));
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn auto_is_bounded_for_any_box(width in 1.0..2e4f32, height in 1.0..2e4f32, pixel_ratio in 0.5..4.0f32, is_attached: bool) {
        let place = Place { width, height, pixel_ratio, flame_height: is_attached.then_some(60.0), ..Place::default() };
        let Layout { columns, rows, width, height, .. } = cold_fire(place, "effect=realistic").resolved().layout;
        let most_cells = if is_attached { 320_000 } else { 100_000 };
        prop_assert!(columns * rows < most_cells);
        prop_assert!(width * height <= 2_000_000);
    }

    /// A NaN or a runaway in the air would never leave, so the fire must come back to what it was, and then go out.
    #[test]
    fn the_solver_recovers_from_any_options_and_stirring(
        (width, height) in (20..90u32, 20..90u32),
        fractions in proptest::array::uniform4(0..=100u8),
        wind in -100..=100i8,
        pushes in proptest::collection::vec(prop_oneof![-20.0..110.0f32, -1e30..1e30f32, Just(f32::MAX), Just(f32::NAN)], 120),
    ) {
        let [intensity, turbulence, glow, smoke] = fractions;
        let mut fire = realistic(width, height, "scale=1");
        let usual = averaged(&mut fire, |fire| mean(&heat(fire)));
        let text = format!("intensity={intensity}% turbulence={turbulence}% glow={glow}% smoke={smoke}% wind={wind}%");
        fire.set(&changes(&text)).unwrap();
        for &[x, y, right, down] in pushes.as_chunks().0 {
            fire.stroke((right, down), (x, y));
            fire.carry(right, down);
            fire.flare();
            fire.step(2);
        }
        fire.set(&changes("intensity=0.7 turbulence=0.7 wind=0")).unwrap();
        let after = averaged(&mut fire, |fire| mean(&heat(fire)));
        prop_assert!((after / usual - 1.0).abs() < 0.3, "{usual} then {after}");
        fire.extinguish(false);
        fire.step(600);
        prop_assert!(!fire.is_changing());
    }
}

//! What can be measured of a torch, a candle and an icon.

use crate::support::*;
use particlefire_sim::fuel::Wick;
use particlefire_sim::math::Rect;
use particlefire_sim::options::Id;
use particlefire_sim::{Fire, Layout, Place};

fn single(width: f32, height: f32, text: &str) -> Fire {
    let text = format!("source=point transparent=on backdrop=dark seed=1 sparks=0 {text}");
    let mut fire = cold_fire(Place { width, height, ..Place::default() }, &text);
    fire.step(60);
    fire
}

/// The pixels with at least this alpha.
fn bounds(fire: &mut Fire, least_alpha: u32) -> Rect {
    let (pixels, (width, _), mut bounds) = (picture(fire), bitmap_size(fire), Rect::EMPTY);
    for at in (0..pixels.len()).filter(|&at| pixels[at] >> 24 >= least_alpha) {
        bounds.include(Rect::new(at % width, at / width, 1, 1));
    }
    bounds
}

#[test]
fn the_foot_is_at_the_middle_of_the_bottom_edge() {
    for effect in ["particles", "doom", "flame", "firelink", "realistic", "realistic turbulence=0"] {
        for (width, height, intensity) in [(160.0, 300.0, 0.7), (300.0, 100.0, 0.2), (24.0, 24.0, 1.0)] {
            let mut fire =
                single(width, height, &format!("effect={effect} intensity={intensity} glow=0 smoke=0"));
            let ((columns, rows), foot) = (bitmap_size(&fire), bounds(&mut fire, 30).bottom);
            let pixels = picture(&mut fire);
            let lit: Vec<_> = (0..columns)
                .filter(|&x| (1..4).any(|up| pixels[(foot - up) * columns + x] >> 24 >= 30))
                .collect();
            let middle = (lit[0] + lit[lit.len() - 1] + 1) as f32 / 2.0 / columns as f32;
            let gap = (rows - foot) as f32 * height / rows as f32;
            assert!(
                gap <= 2.0 + 0.012 * height && (middle - 0.5).abs() < 0.1,
                "{effect} {width}x{height}: {gap} {middle}"
            );
        }
    }
}

#[test]
fn a_torch_puffs_at_the_rate_of_real_fire_of_its_width() {
    for (width, height) in [(160.0, 300.0), (320.0, 600.0)] {
        let mut fire = single(width, height, "effect=realistic");
        let Layout { columns, rows, scale, .. } = fire.resolved().layout;
        let wick = Wick::new(columns, rows, fire.resolved().options.float(Id::Intensity));
        let light: Vec<f64> = (0..600)
            .map(|_| {
                fire.step(1);
                mean(&heat(&mut fire)[columns * rows * 7 / 10..columns * rows * 8 / 10])
            })
            .collect();
        // The strongest rate in the light of a band above its foot, in tenths of a hertz.
        let power = |tenths: &u32| {
            let angle = |step: usize| std::f64::consts::TAU * f64::from(*tenths) * step as f64 / 600.0;
            let part = |wave: fn(f64) -> f64| {
                light.iter().enumerate().map(|(step, light)| light * wave(angle(step))).sum::<f64>()
            };
            part(f64::sin).hypot(part(f64::cos)) as u64
        };
        let (measured, metres) =
            ((10..90).max_by_key(power).unwrap() as f32 / 10.0, 2.0 * wick.half_width * scale / 400.0);
        assert!((measured * metres.sqrt() - 1.5).abs() < 0.1, "{measured} Hz at {metres} m");
    }
}

#[test]
fn a_candle_is_a_spindle_that_sways() {
    for (width, height) in [(120.0, 240.0), (30.0, 70.0), (400.0, 200.0)] {
        let mut fire = single(width, height, "effect=realistic turbulence=0 glow=0");
        let flame = bounds(&mut fire, 40);
        let slimness = flame.height() as f32 / flame.width() as f32;
        assert!((3.3..4.7).contains(&slimness), "{width}x{height}: {slimness}");
        let before = picture(&mut fire);
        fire.step(40);
        assert!(
            picture(&mut fire) != before
                && bounds(&mut fire, 40).top.abs_diff(flame.top) < flame.height() / 10
        );
    }
}

/// The mean height of what is solid, as a fraction of the box.
fn height_of(fire: &mut Fire, steps: usize) -> f32 {
    let rows = (0..steps).map(|_| {
        fire.step(1);
        bounds(fire, 100).height()
    });
    rows.sum::<usize>() as f32 / (steps * bitmap_size(fire).1) as f32
}

#[test]
fn an_icon_has_one_tall_shape_at_any_size() {
    for effect in ["flame", "realistic"] {
        for side in [16.0, 48.0, 49.0, 128.0, 512.0] {
            let mut fire = single(side, side, &format!("effect={effect} source=icon intensity=1"));
            let (icon, height) = (bounds(&mut fire, 100), height_of(&mut fire, 10));
            let slimness = icon.height() as f32 / icon.width() as f32;
            assert!(
                (0.7..0.92).contains(&height) && (1.15..1.6).contains(&slimness),
                "{effect} {side}: {height} {slimness}"
            );
        }
        assert!(
            picture(&mut single(48.0, 48.0, &format!("effect={effect}")))
                == picture(&mut single(48.0, 48.0, &format!("effect={effect} source=icon")))
        );
    }
}

#[test]
fn an_icon_grows_with_intensity_and_leaps_on_a_flare_within_its_box() {
    let icon = |intensity| single(48.0, 48.0, &format!("effect=flame source=icon intensity={intensity}"));
    let [day, week, month] = [0.13, 0.33, 1.0].map(|intensity| height_of(&mut icon(intensity), 60));
    assert!(week > 1.15 * day && month > 1.6 * day, "{day} {week} {month}");
    for (intensity, usual) in [(0.13, day), (1.0, month)] {
        let mut fire = icon(intensity);
        fire.flare();
        fire.step(4);
        assert!(height_of(&mut fire, 10) > 1.08 * usual);
        let Rect { left, top, right, .. } = bounds(&mut fire, 128);
        assert!(left > 0 && top > 0 && right < 48);
    }
}

#[test]
fn an_unlit_icon_is_still_and_grey_until_it_is_lit() {
    let is_grey = |pixel: &u32| pixel.to_le_bytes()[0].abs_diff(pixel.to_le_bytes()[2]) < 10;
    let mut fire = single(32.0, 32.0, "effect=realistic source=icon");
    fire.extinguish(false);
    fire.step(80);
    assert!(!fire.is_changing() && mean(&heat(&mut fire)) == 0.0);
    assert!(bounds(&mut fire, 100).height() > 18 && picture(&mut fire).iter().all(is_grey));
    fire.relight(false);
    fire.step(30);
    assert!(picture(&mut fire).iter().all(|pixel| pixel >> 24 == 0 || !is_grey(pixel)));
}

#[test]
fn only_water_that_reaches_an_icon_puts_it_out() {
    for (x, y, reaches) in [(10.0, 100.0, false), (64.0, 5.0, false), (60.0, 100.0, true)] {
        let mut fire = single(128.0, 128.0, "effect=flame source=icon intensity=0.3");
        fire.douse(x, y, 10.0);
        assert_eq!(mean(&heat(&mut fire)) == 0.0, reaches, "{x} {y}");
    }
}

#[test]
fn a_candle_on_a_light_page_is_coloured_right_through() {
    let mut fire = single(120.0, 240.0, "effect=realistic turbulence=0 backdrop=light");
    let (flame, (width, _)) = (bounds(&mut fire, 200), bitmap_size(&fire));
    let [_, _, blue, alpha] =
        picture(&mut fire)[(flame.top + flame.bottom) / 2 * width + width / 2].to_le_bytes();
    assert!(alpha > 230 && blue < 160, "{blue} {alpha}");
}

fn sweep(fire: &mut Fire, y: f32, stride: f32) {
    for move_number in 0..(200.0 / stride) as usize {
        let x = stride * move_number as f32 - 40.0;
        fire.stroke((x, y), (x + stride, y));
        fire.step(1);
    }
}

#[test]
fn a_fast_sweep_blows_a_flame_out_and_leaves_a_thread_of_smoke() {
    for turbulence in [0.0, 0.7] {
        let mut fire =
            single(120.0, 240.0, &format!("effect=realistic turbulence={turbulence} blow=on smoke=0"));
        sweep(&mut fire, 170.0, 4.0);
        sweep(&mut fire, -300.0, 40.0);
        fire.step(200);
        assert!(fire.is_burning());

        sweep(&mut fire, 170.0, 40.0);
        fire.step(70);
        let smoke = bounds(&mut fire, 25);
        assert!(!fire.is_burning() && smoke.height() > 100 && smoke.width() < 80, "{turbulence}");
        fire.step(300);
        assert!(!fire.is_changing() && bounds(&mut fire, 1).is_empty());
        fire.relight(false);
        fire.step(60);
        assert!(bounds(&mut fire, 200).height() > 80);
    }
}

#[test]
fn the_pointer_bends_a_candle_and_paints_nothing() {
    let mut fire = single(200.0, 240.0, "effect=realistic turbulence=0 glow=0");
    let upright = bounds(&mut fire, 100);
    for x in 0..14 {
        fire.stroke((60.0 + 3.0 * x as f32, 150.0), (63.0 + 3.0 * x as f32, 150.0));
        fire.step(1);
    }
    let bent = bounds(&mut fire, 100);
    assert!(bent.right > upright.right + 10 && bent.left + 4 >= upright.left);
}

#[test]
fn with_blow_the_pointer_paints_nothing() {
    for (blow, paints) in [("on", false), ("off", true)] {
        let mut fire = fire(200, 100, &format!("effect=realistic source=none blow={blow}"));
        fire.stroke((20.0, 70.0), (180.0, 70.0));
        fire.step(3);
        assert_eq!(mean(&heat(&mut fire)) > 0.0, paints);
    }
}

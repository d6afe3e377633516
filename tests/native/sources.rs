use crate::support::*;
use particlefire_sim::color::palette::Palette;
use particlefire_sim::options::{Changes, Id, Theme, Value};
use particlefire_sim::{Fire, Layout, Place};

/// For each row, how many cells show flame.
fn widths(fire: &mut Fire) -> Vec<usize> {
    let columns = fire.resolved().layout.columns;
    heat(fire).chunks(columns).map(|row| row.iter().filter(|&&heat| heat > 16).count()).collect()
}

#[test]
fn a_wide_source_runs_into_both_sides() {
    for effect in FIRES {
        let mut fire = fire(240, 80, &format!("effect={effect} source=wide"));
        for side in [0..6, 234..240] {
            let fraction = averaged(&mut fire, |fire| {
                let line = skyline(fire);
                line[side.clone()].iter().sum::<f64>() / 6.0 / (line.iter().sum::<f64>() / 240.0)
            });
            assert!(fraction > 0.7, "{effect}: {fraction}");
        }
    }
}

#[test]
fn a_point_is_one_flame_clear_of_the_edges() {
    for effect in FIRES {
        let mut fire = fire(200, 100, &format!("effect={effect} source=point"));
        let line = skyline(&mut fire);
        assert!(line[100] > 0.4 && line[..50].iter().chain(&line[150..]).all(|&top| top == 0.0), "{effect}");
    }
}

#[test]
fn a_mask_takes_the_place_of_the_source_until_it_is_removed() {
    for effect in FIRES {
        let mut fire = fire(120, 80, &format!("effect={effect}"));
        fire.set_mask(Some(&mask(&fire, 10..30, 60..70))).unwrap();
        fire.set(&changes("source=point")).unwrap();
        fire.step(300);
        assert!(skyline(&mut fire)[20] > 0.0 && skyline(&mut fire)[60] == 0.0, "{effect}");
        fire.set_mask(None).unwrap();
        fire.step(300);
        assert!(skyline(&mut fire)[20] == 0.0 && skyline(&mut fire)[60] > 0.0, "{effect}");
    }
}

#[test]
fn ignite_lights_its_radius() {
    for effect in FIRES.into_iter().chain(["terrain scale=1 thresholds=-9;-8;9"]) {
        for radius in [8.0, 30.0] {
            let mut fire = cold_fire(fixed(120, 120), &format!("effect={effect} source=none"));
            fire.extinguish(true);
            fire.ignite(60.0, 60.0, Some(radius));
            let widest = *widths(&mut fire).iter().max().unwrap() as f32;
            assert!((1.5 * radius..=2.0 * radius).contains(&widest), "{effect} {radius}: {widest}");
        }
    }
}

#[test]
fn on_a_dark_backdrop_a_transparent_fire_keeps_its_deep_colours() {
    let palette = |text: &str, is_dark: bool| {
        let (mut fire, mut palette) = (fire(8, 8, text), Palette::default());
        fire.set_theme(Theme { is_dark, ..Theme::default() }).unwrap();
        palette.fill(&colors(&fire));
        (0..128).map(|heat| palette.color(heat).to_le_bytes().map(f32::from)).collect::<Vec<_>>()
    };
    let over_black = palette("transparent=on backdrop=dark", false);
    for ([red, green, _, alpha], opaque) in over_black.iter().zip(palette("", false)) {
        assert!(
            (red * alpha / 255.0 - opaque[0]).abs() < 6.0 && (green * alpha / 255.0 - opaque[1]).abs() < 6.0
        );
    }
    assert_eq!(palette("transparent=on", true), over_black);
    assert_eq!(palette("transparent=on backdrop=light", true), palette("transparent=on", false));
}

#[test]
fn a_variable_colour_is_the_themes_or_else_the_default() {
    let mut fire = fire(8, 8, "midColor=var(--brand) upColor=#123456");
    let colors = |fire: &Fire| [Id::MidColor, Id::UpColor].map(|id| fire.resolved().options.color(id));
    assert_eq!(colors(&fire), [0xff6a00, 0x123456]);
    let mut theme = Changes::default();
    theme.insert(Id::MidColor, Some(Value::Color(0xabcdef)));
    fire.set_theme(Theme { colors: theme, ..Theme::default() }).unwrap();
    assert_eq!(colors(&fire), [0xabcdef, 0x123456]);
    fire.set(&changes("midColor=#000001")).unwrap();
    assert_eq!(colors(&fire), [1, 0x123456]);
}

#[test]
fn only_the_bitmap_follows_the_screen() {
    let layout = |pixel_ratio| {
        let place = Place { width: 640.0, height: 320.0, pixel_ratio, ..Place::default() };
        let Layout { columns, rows, width, .. } = cold_fire(place, "effect=realistic").resolved().layout;
        ((columns, rows), width)
    };
    assert_eq!(layout(1.0).0, layout(2.0).0);
    assert!(layout(1.0).1.abs_diff(640) < 4 && layout(2.0).1.abs_diff(1280) < 4);
}

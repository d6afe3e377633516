use crate::support::{FIELD_FIRES, colors, fire, heat, paint, picture, seeded};
use particlefire_sim::color::palette::{Colors, NAMED, Palette, to_pixel};
use particlefire_sim::effects::doom::scatter::{self, Odds};
use particlefire_sim::heat::field::{Field, Sweep};
use particlefire_sim::heat::filter;
use particlefire_sim::math::{self, F32x4, Rng};
use particlefire_sim::options::Id;
use particlefire_sim::{CapacityError, Fire};
use proptest::prelude::*;

fn random_field(columns: usize, rows: usize, seed: u32) -> Field {
    let (mut field, mut rng) = (Field::new(columns, rows).unwrap(), Rng::new(seed));
    // Cold rows on top bring the skipping of cold bands into play.
    let (from, depth) = (rng.below(rows), field.depth());
    for column in 0..columns {
        field.span(column, from, depth).fill_with(|| rng.below(128) as u8);
    }
    field
}

fn by_rows(field: &Field, columns: usize) -> Vec<Vec<u32>> {
    (0..field.depth()).map(|row| (0..columns).map(|column| field.get(column, row).into()).collect()).collect()
}

fn palette(colors: Colors) -> Palette {
    let mut palette = Palette::default();
    palette.fill(&colors);
    palette
}

/// Paints each of several changes by itself, and compares the canvas with the heat.
fn check_painting(fire: &mut Fire, x: f32, y: f32, steps: u32) {
    let (mut canvas, palette) = (picture(fire), palette(colors(fire)));
    for change in 0..5 {
        match change {
            0 => fire.ignite(x, y, None),
            1 => fire.step(3),
            2 => fire.douse(x, y, steps as f32 * 4.0),
            3 => fire.extinguish(false),
            _ => fire.step(steps * 4),
        }
        paint(fire, &mut canvas);
        let expected = heat(fire).into_iter().map(|heat| palette.color(heat));
        assert!(expected.eq(canvas.iter().copied()), "after change {change}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_filter_is_the_formula_row_by_row(columns in 1..40usize, rows in 1..70usize, seed: u32) {
        let mut field = random_field(columns, rows, seed);
        let mut grid = by_rows(&field, columns);
        for sweep in [Sweep::Rightward, Sweep::Leftward, Sweep::Rightward] {
            for y in 0..grid.len() {
                for x in (0..columns).map(|turn| sweep.column(turn, columns)) {
                    let at = |x: usize, y: usize| *grid.get(y).and_then(|row| row.get(x)).unwrap_or(&0);
                    grid[y][x] = (((at(x, y + 1) * 252) >> 7) + at(x.wrapping_sub(1), y) + at(x + 1, y)) >> 2;
                }
            }
            filter::apply(&mut field, sweep);
            prop_assert_eq!(&by_rows(&field, columns), &grid);
        }
    }

    #[test]
    fn cooling_takes_the_same_from_every_cell(columns in 1..20usize, rows in 1..70usize, seed: u32, amount in 0..128u8) {
        let mut field = random_field(columns, rows, seed);
        let expected: Vec<u8> = field.cells().iter().map(|heat| heat.saturating_sub(amount)).collect();
        field.cool(amount);
        prop_assert_eq!(field.cells(), expected);
    }

    #[test]
    fn scattering_writes_one_row_up_and_leaves_other_cells(rows in 1..60usize, seed: u32, roll: i8) {
        let mut field = random_field(3, rows, seed);
        field.make_headroom(rows);
        let mut expected = by_rows(&field, 3);
        let target = if roll < -40 { 0 } else if roll > 40 { 2 } else { 1 };
        for row in 0..expected.len() - 1 {
            expected[row][target] = expected[row + 1][1].saturating_sub(if roll < 0 { 3 } else { 0 });
        }
        expected.last_mut().unwrap()[1] = 0;
        let odds = Odds { left_below: -40, right_above: 40, cool_below: 0, cooling: 3, ceiling: 0, high_cooling: 9 };
        scatter::column(&mut field, 1, odds, &[roll; 128], &[roll; 128]);
        prop_assert_eq!(by_rows(&field, 3), expected);
    }

    #[test]
    fn a_palette_passes_through_its_stops(stops in proptest::array::uniform5(0..0x100_0000u32)) {
        let palette = palette(Colors { stops, ..Colors::default() });
        for (heat, stop) in [0, 32, 64, 96, 127].into_iter().zip(stops) {
            prop_assert_eq!(palette.color(heat), to_pixel(stop));
        }
        let [low, middle, high] = [32, 48, 64].map(|heat| palette.color(heat) & 255);
        prop_assert!((2 * middle).abs_diff(low + high) <= 1);
    }

    #[test]
    fn the_canvas_is_the_palette_of_the_heat(
        width in prop_oneof![1..70u32, 1..300u32], height in prop_oneof![1..70u32, 1..300u32],
        effect in 0..3usize, seed: u32, steps in 1..40u32, x in 0.0..1.0f32, y in 0.0..1.0f32,
    ) {
        let mut fire = fire(width, height, &format!("effect={} seed={seed}", FIELD_FIRES[effect]));
        check_painting(&mut fire, x * width as f32, y * height as f32, steps);
    }

    #[test]
    fn our_maths_is_close_to_the_standard(value in -8.0..8.0f32) {
        prop_assert!((math::sine(value) - (value * std::f32::consts::TAU).sin()).abs() < 0.002);
        prop_assert!((math::exp(value) / value.exp() - 1.0).abs() < 0.001);
        prop_assert!((F32x4::from(value * value).sqrt().lanes()[3] - value.abs()).abs() < 1e-5);
        prop_assert_eq!(math::round(value * 999.0), (value * 999.0).round_ties_even() as i32);
    }
}

#[test]
fn a_canvas_of_several_strips_is_the_palette_of_the_heat() {
    for effect in FIELD_FIRES {
        for (width, height) in [(1021, 603), (4111, 141)] {
            let mut fire = fire(width, height, &format!("effect={effect} seed=1"));
            check_painting(&mut fire, 517.0, 70.0, 11);
        }
    }
}

fn pixels_painted(fire: &mut Fire, change: impl Fn(&mut Fire)) -> usize {
    change(fire);
    std::iter::from_fn(|| fire.paint().map(|patch| patch.area.width() * patch.area.height())).sum()
}

#[test]
fn a_touch_repaints_only_its_surroundings() {
    for effect in ["doom", "particles", "terrain thresholds=-9;-8;9"] {
        let mut fire = fire(1920, 1080, &format!("effect={effect}"));
        fire.step(30);
        picture(&mut fire);
        assert!(
            (1..100 * 100).contains(&pixels_painted(&mut fire, |fire| fire.ignite(100.0, 1000.0, None))),
            "{effect}"
        );
        assert!(
            (1..100 * 100).contains(&pixels_painted(&mut fire, |fire| fire.douse(1800.0, 1000.0, 24.0))),
            "{effect}"
        );
        assert_eq!(pixels_painted(&mut fire, Fire::flare), 0);
    }
}

#[test]
fn a_field_keeps_the_invariants_that_the_kernels_rest_on() {
    for (columns, rows) in [(1, 1), (16, 9), (17, 10), (3, 513), (16_384, 2), (2, 16_384)] {
        let mut field = Field::new(columns, rows).unwrap();
        field.add(0, rows / 2, 9, 127);
        field.make_headroom(3);
        assert!(
            field.stride().is_multiple_of(16) && field.depth() < field.stride() && field.stride() < 1 << 15
        );
        assert!(field.top().is_multiple_of(16) && field.top() <= rows / 2);
        assert_eq!(field.cells().len(), (columns.next_multiple_of(16) + 3) * field.stride());
    }
    assert_eq!(Field::new(16_385, 1).err(), Some(CapacityError::TooLarge));
}

#[test]
fn doom_has_its_own_colours_in_order() {
    let palette = palette(Colors {
        exact: Some(&particlefire_sim::effects::doom::colors::CLASSIC),
        ..Colors::default()
    });
    let mut colors: Vec<_> = (0..128).map(|heat| palette.color(heat)).collect();
    assert_eq!((colors[0], colors[127]), (to_pixel(0x070707), to_pixel(0xffffff)));
    colors.dedup();
    // Four of the 37 are the same as the one before.
    assert_eq!(colors.len(), 33);
}

#[test]
fn the_doom_palette_is_not_olive_in_smooth_effects() {
    for options in ["effect=particles", "effect=flame", "effect=flame backColor=#100000", "effect=realistic"]
    {
        let pixels = picture(&mut fire(120, 100, &format!("seed=1 palette=doom {options}")));
        for [red, green, blue, _] in pixels.iter().map(|pixel| pixel.to_le_bytes().map(i32::from)) {
            assert!(green - blue < 60 || red - green > 15, "{options}: {red} {green} {blue}");
        }
    }
}

#[test]
fn the_stops_in_force_are_those_that_are_drawn() {
    let mut named = fire(60, 50, "seed=1 effect=flame palette=doom");
    let stops = [Id::BackColor, Id::LowColor, Id::MidColor, Id::UpColor, Id::EndColor]
        .map(|id| format!("{}=#{:06x}", id.row().name, named.resolved().options.color(id)));
    let mut spelt_out = fire(60, 50, &format!("seed=1 effect=flame {}", stops.join(" ")));
    assert!(picture(&mut named) == picture(&mut spelt_out));
}

#[test]
fn transparent_palettes_have_no_dark_fringe() {
    for &(_, stops) in NAMED {
        let palette = palette(Colors { stops, is_transparent: true, ..Colors::default() });
        assert_eq!((palette.color(0), palette.color(127) >> 24), (0, 255));
        for [red, green, blue, alpha] in (0..128).map(|heat| palette.color(heat).to_le_bytes()) {
            assert!(alpha == 0 || red.max(green).max(blue) > 140, "{stops:x?}");
        }
    }
}

#[test]
fn thin_transparent_fire_is_orange_on_white_and_not_pink() {
    let palette = palette(Colors { stops: NAMED[0].1, is_transparent: true, ..Colors::default() });
    for [red, green, blue, alpha] in (0..128).map(|heat| palette.color(heat).to_le_bytes().map(f32::from)) {
        let hue = 60.0 * (green - blue) / (red - blue);
        assert!(alpha == 0.0 || hue >= 19.0, "hue {hue}");
    }
}

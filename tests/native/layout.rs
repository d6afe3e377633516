use crate::support::{fixed, seeded};
use particlefire::sim::{Effect, Host, Layout, Place, Refusal};
use proptest::prelude::*;

fn fluid(width: f32, height: f32) -> Place {
    Place { host: Host::Canvas, width, height, fixed: None }
}

#[test]
fn a_fixed_canvas_has_exactly_its_grid_up_to_the_limits() {
    let fit = |width, height| Layout::fit(&Place { width: 50.0, ..fixed(width, height) }, Effect::Doom, None);
    assert_eq!(fit(16384, 1024).map(|layout| (layout.columns, layout.rows)), Ok((16384, 1024)));
    for (width, height) in [(16385, 1), (1, 16385), (4097, 4096), (u32::MAX, u32::MAX)] {
        assert_eq!(fit(width, height), Err(Refusal::TooLarge));
    }
}

#[test]
fn scale_is_css_pixels_a_cell() {
    let layout = Layout::fit(&fluid(400.0, 200.0), Effect::Flame, Some(4.0)).unwrap();
    assert_eq!((layout.columns, layout.rows, layout.width), (100, 50, 100));
    let layout = Layout::fit(&fluid(404.0, 200.0), Effect::Terrain, Some(8.0)).unwrap();
    assert_eq!((layout.columns, layout.rows, layout.width), (51, 25, 404));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_box_fits_within_the_limits(
        width in 0.1..3e7f32, height in 0.1..3e4f32, scale in 0.25..256.0f32, is_auto: bool, is_terrain: bool
    ) {
        let effect = if is_terrain { Effect::Terrain } else { Effect::Flame };
        let layout = Layout::fit(&fluid(width, height), effect, Some(if is_auto { 0.0 } else { scale })).unwrap();
        prop_assert!(!layout.is_empty());
        prop_assert!(layout.width.max(layout.height) <= 16384 && layout.width * layout.height <= 1 << 24);
    }
}

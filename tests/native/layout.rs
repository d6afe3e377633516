use crate::support::{changes, fixed, seeded};
use particlefire_sim::calls::CANVAS;
use particlefire_sim::options::Changes;
use particlefire_sim::{CapacityError, Fire, Layout, Place, effects};
use proptest::prelude::*;

fn fluid(width: f32, height: f32) -> Place {
    Place { width, height, ..Place::default() }
}

fn layout(place: Place, text: &str) -> Result<Layout, CapacityError> {
    let mut fire = Fire::new(&CANVAS, Changes::default());
    fire.set(&changes(text)).unwrap();
    fire.resolved_at(place).map(|resolved| resolved.layout)
}

#[test]
fn a_fixed_canvas_has_exactly_its_grid_up_to_the_limits() {
    let fit = |width, height| layout(Place { width: 50.0, ..fixed(width, height) }, "effect=doom");
    assert_eq!(fit(16384, 1024).map(|layout| (layout.columns, layout.rows)), Ok((16384, 1024)));
    for (width, height) in [(16385, 1), (1, 16385), (4097, 4096), (u32::MAX, u32::MAX)] {
        assert_eq!(fit(width, height), Err(CapacityError::TooLarge));
    }
}

#[test]
fn scale_is_css_pixels_a_cell() {
    let flame = layout(fluid(400.0, 200.0), "effect=flame scale=4").unwrap();
    assert_eq!((flame.columns, flame.rows, flame.width), (100, 50, 100));
    let terrain = layout(fluid(404.0, 200.0), "effect=terrain scale=8").unwrap();
    assert_eq!((terrain.columns, terrain.rows, terrain.width), (51, 25, 404));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_box_fits_within_the_limits(
        width in 0.1..3e7f32, height in 0.1..3e4f32, scale in 0.25..256.0f32, is_auto: bool, effect in proptest::sample::select(effects::NAMES)
    ) {
        let scale = if is_auto { "auto".into() } else { scale.to_string() };
        let layout = layout(fluid(width, height), &format!("effect={effect} scale={scale}")).unwrap();
        prop_assert!(!layout.is_empty());
        prop_assert!(layout.width.max(layout.height) <= 16384 && layout.width * layout.height <= 1 << 24);
    }
}

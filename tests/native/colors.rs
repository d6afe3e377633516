//! Palettes from one colour, and what a fire's colours do to the page behind it.

use crate::support::*;
use particlefire_sim::color::rgba::Rgba;
use proptest::prelude::*;

fn stops(palette: &str) -> [u32; 5] {
    colors(&cold_fire(fixed(8, 8), &format!("palette={palette}"))).stops
}

fn channels(color: u32) -> [u8; 3] {
    [16, 8, 0].map(|shift| (color >> shift) as u8)
}

#[test]
fn a_brand_colour_is_the_middle_stop_and_tints_all_the_others() {
    let purple = stops("#7c3aed");
    assert_eq!(purple[2], 0x7c3aed);
    assert!(
        purple[1..].iter().map(|&stop| channels(stop)).all(|[_, green, blue]| blue > green),
        "{purple:x?}"
    );
    for grey in ["#000000", "#868686", "#ffffff"] {
        assert!(stops(grey).map(channels).iter().all(|[red, _, blue]| red.abs_diff(*blue) < 3), "{grey}");
    }
}

#[test]
fn on_a_light_page_the_haze_is_never_grey_unless_smoke_is_asked_for() {
    let count_grey = |more: &str| {
        let mut fire =
            fire(200, 150, &format!("effect=realistic transparent=on backdrop=light seed=1 {more}"));
        fire.step(200);
        picture(&mut fire)
            .iter()
            .map(|pixel| pixel.to_le_bytes())
            .filter(|[red, _, _, alpha]| *alpha > 1 && *red < 200)
            .count()
    };
    assert_eq!(count_grey(""), 0);
    assert!(count_grey("smoke=0.25") > 100);
}

#[test]
fn thin_flames_over_cream_paper_are_amber_with_a_mixed_backdrop() {
    // Salmon has about as much blue as green.
    let amberness = |backdrop: &str| {
        let mut fire = fire(
            200,
            150,
            &format!("effect=realistic transparent=on backdrop={backdrop} glow=0 smoke=0 seed=1"),
        );
        let thin = picture(&mut fire).into_iter().filter(|pixel| (50..130).contains(&(pixel >> 24)));
        let over_paper =
            thin.map(|pixel| Rgba::from_pixel(pixel).over(Rgba::new(0xf3e7cd, 1.0)).to_pixel().to_le_bytes());
        mean(&over_paper.map(|[_, green, blue, _]| green - blue).collect::<Vec<_>>())
    };
    assert!(amberness("mixed") > 1.4 * amberness("dark"), "{} {}", amberness("mixed"), amberness("dark"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_colour_gives_stops_that_grow_lighter_up_to_nearly_white(color in 0..=0xff_ffff_u32) {
        let lightness = stops(&format!("#{color:06x}")).map(|stop| Rgba::new(stop, 1.0).lightness());
        prop_assert!(lightness.is_sorted() && lightness[2] > 0.15 && lightness[4] > 0.9, "{lightness:?}");
    }
}

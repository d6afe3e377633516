//! The front of a burn, the fire that it feeds, and how fire spreads between elements.

use crate::goldens::assert_golden;
use crate::support::*;
use particlefire_sim::burn::{Front, FrontPlan, Origin, schedule};
use particlefire_sim::math::{Affine, Area, Point};
use particlefire_sim::options::Changes;
use particlefire_sim::stage::Fireball;
use particlefire_sim::{Fire, Place, calls};
use proptest::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

fn stage(call: &str, (width, height): (f32, f32), flame_height: f32) -> Fire {
    let mut fire = Fire::new(calls::named(call).unwrap(), Changes::default());
    fire.set(&changes("seed=1 backdrop=dark")).unwrap();
    fire.set_place(Place { width, height, flame_height: Some(flame_height), ..Place::default() }).unwrap();
    fire
}

fn plan(element: Area, origin: Origin) -> FrontPlan {
    FrontPlan {
        element,
        crossed: element,
        bounds: element.grown(6.0),
        origin,
        is_reversed: false,
        can_rest: false,
        is_in_file: false,
        flame_height: 104.0,
        load: 0.0,
        pixel_ratio: 1.0,
        background: 0xffffff,
        seed: 1,
    }
}

fn front_of(plan: FrontPlan) -> Front {
    let mut front = Front::new(&plan, &colors(&fire(8, 8, ""))).unwrap();
    front.add_piece(plan.element).unwrap();
    front
}

fn front(element: Area, origin: Origin, background: u32, seed: u32) -> Front {
    front_of(FrontPlan { background, seed, ..plan(element, origin) })
}

/// The stage is 100 pixels larger than the element on each side.
fn on_stage(plan: FrontPlan) -> (Fire, Rc<RefCell<Front>>) {
    let whole = Area::new(0.0, 0.0, plan.element.width() + 200.0, plan.element.height() + 200.0);
    let mut fire = stage("burn", (whole.width(), whole.height()), plan.flame_height);
    let front = Rc::new(RefCell::new(front_of(plan)));
    front.borrow_mut().place(0, Affine([1.0, 0.0, 0.0, 1.0, 100.0, 100.0]), vec![whole]);
    fire.stage.add_lasting(Rc::downgrade(&front) as _);
    (fire, front)
}

/// The places of the element that have flames over them.
fn flames_on(fire: &mut Fire) -> Vec<Point> {
    let (cells, layout) = (heat(fire), fire.resolved().layout);
    let place = |cell: usize| cell as f32 * layout.scale - 100.0;
    let lit = (0..cells.len()).filter(|&at| cells[at] > 20);
    lit.map(|at| (place(at % layout.columns), place(at / layout.columns))).collect()
}

#[test]
fn a_fast_edge_of_a_page_has_flames_all_along_and_leaves_none_in_the_hole() {
    let page = Area::new(0.0, 0.0, 1200.0, 700.0);
    for (side, steps_a_frame) in [("bottom", 1), ("bottom", 4), ("top", 1), ("left", 4)] {
        let (mut fire, front) =
            on_stage(FrontPlan { flame_height: 290.0, ..plan(page, Origin::named(side)) });
        for frame in 1..=36 / steps_a_frame {
            front.borrow_mut().advance((frame * steps_a_frame) as f32 / 72.0, 1.0 / 1200.0);
            fire.step(steps_a_frame);
        }
        let (flames, mut edge) = (flames_on(&mut fire), front.borrow_mut().show());
        edge.retain(|&corner| page.grown(-5.0).contains(corner));
        let is_near = |(x, y): Point, others: &[Point], reach: f32| {
            others.iter().any(|other| (other.0 - x).hypot(other.1 - y) < reach)
        };
        let lit = edge.iter().filter(|&&corner| is_near(corner, &flames, 25.0)).count();
        assert!(edge.len() > 20 && 10 * lit >= 9 * edge.len(), "{side}: {lit} of {}", edge.len());
        assert!(flames.iter().all(|&flame| is_near(flame, &edge, 330.0)), "{side}");
        if side == "bottom" {
            let lowest = edge.iter().map(|corner| corner.1).fold(0.0, f32::max);
            assert!(flames.iter().all(|flame| flame.1 < lowest + 40.0));
        }
    }
}

#[test]
fn an_edge_that_rests_loses_its_flames_and_needs_no_steps() {
    let card = Area::new(0.0, 0.0, 300.0, 200.0);
    let (mut fire, front) = on_stage(FrontPlan { can_rest: true, ..plan(card, Origin::named("bottom")) });
    front.borrow_mut().advance(0.5, 0.0002);
    fire.step(30);
    assert!(flames_on(&mut fire).len() > 50 && fire.stage.has_feeders());
    front.borrow_mut().advance(0.5, 0.0);
    fire.step(200);
    assert!(flames_on(&mut fire).is_empty() && !fire.stage.has_feeders());
}

#[test]
fn the_matte_of_a_file_is_what_lies_inside_the_outline() {
    let picture = Area::new(0.0, 0.0, 301.0, 173.0);
    let mut front = front_of(FrontPlan { is_in_file: true, ..plan(picture, Origin::Point((80.0, 120.0))) });
    for fraction in [0.0, 0.3, 0.7, 1.0] {
        front.advance(fraction, 0.001);
        let (matte, polygon) = (front.show_matte((301, 173)).unwrap(), front.show());
        let place = |at: usize| ((at % 301) as f32 + 0.5, (at / 301) as f32 + 0.5);
        let differs = |&at: &usize| (matte[at] > 127) != is_inside(&polygon, place(at));
        assert!((0..matte.len()).filter(differs).count() < 300, "{fraction}");
        let soft = matte.iter().filter(|&&left| left % 255 > 0).count();
        assert_eq!(soft > 50, fraction % 1.0 > 0.0, "{fraction}");
    }
}

#[test]
fn a_fuse_has_one_flame_where_it_ends() {
    let bar = plan(Area::new(0.0, 0.0, 400.0, 3.0), Origin::named("left"));
    let (mut fire, front) = on_stage(FrontPlan { can_rest: true, flame_height: 48.0, ..bar });
    front.borrow_mut().advance(0.25, 1e-6);
    fire.step(40);
    let flames = flames_on(&mut fire);
    assert!(flames.iter().any(|flame| flame.1 < -15.0));
    assert!(flames.iter().all(|flame| (flame.0 - 100.0).abs() < 35.0), "{flames:?}");
}

/// By the even-odd rule, as `clip-path` has it.
fn is_inside(polygon: &[Point], (x, y): Point) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crosses = |(from, to): &(&Point, &Point)| {
        (from.1 > y) != (to.1 > y) && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0)
    };
    edges.filter(crosses).count() % 2 == 1
}

fn fraction_left(front: &mut Front, element: Area, fraction: f32) -> f32 {
    front.advance(fraction, 0.001);
    let polygon = front.show();
    let point = |index: usize| {
        (
            element.width() * ((index % 20) as f32 + 0.5) / 20.0,
            element.height() * ((index / 20) as f32 + 0.5) / 20.0,
        )
    };
    (0..400).filter(|&index| is_inside(&polygon, point(index))).count() as f32 / 400.0
}

fn char_of(front: &mut Front) -> (Vec<u32>, (usize, usize)) {
    front.invalidate();
    let picture = front.take_patch(0).unwrap().picture;
    (picture.pixels.to_vec(), (picture.width, picture.height))
}

#[test]
fn pictures_of_a_burn_and_a_burst() {
    let mut fire = stage("burn", (240.0, 220.0), 104.0);
    let front =
        Rc::new(RefCell::new(front(Area::new(0.0, 0.0, 160.0, 100.0), Origin::named("bottom"), 0xffffff, 1)));
    front.borrow_mut().place(
        0,
        Affine([1.0, 0.0, 0.0, 1.0, 40.0, 110.0]),
        vec![Area::new(0.0, 0.0, 240.0, 220.0)],
    );
    fire.stage.add_lasting(Rc::downgrade(&front) as _);
    for step in 0..40 {
        front.borrow_mut().advance(step as f32 / 80.0, 0.00075);
        front.borrow_mut().show();
        fire.step(1);
    }
    let (char, size) = char_of(&mut front.borrow_mut());
    assert_golden("burn-char", &char, size);
    assert_golden("burn-flames", &picture(&mut fire), bitmap_size(&fire));

    let mut fire = stage("burst", (240.0, 240.0), 120.0);
    fire.stage.add_brief(Fireball::new((120.0, 130.0), 160.0));
    fire.step(10);
    assert_golden("burst", &picture(&mut fire), bitmap_size(&fire));
}

#[test]
fn a_burst_can_be_seen_through_and_throws_sparks_all_round() {
    let mut fire = stage("burst", (400.0, 400.0), 120.0);
    fire.stage.add_brief(Fireball::new((200.0, 200.0), 160.0));
    for step in 1..=16 {
        fire.step(1);
        let pixels = picture(&mut fire);
        let middle =
            (0..400).map(|at| pixels[(190 + at / 20) * 400 + 190 + at % 20] >> 24).sum::<u32>() / 400;
        assert!(middle < 190, "step {step}: {middle}");
    }
    let pixels = picture(&mut fire);
    let mut has_spark = [false; 8];
    for at in (0..pixels.len()).filter(|&at| pixels[at] >> 24 > 100) {
        let (x, y) = ((at % 400) as f32 - 200.0, (at / 400) as f32 - 200.0);
        has_spark[(y.atan2(x) / std::f32::consts::PI * 4.0 + 4.0) as usize % 8] |= x.hypot(y) > 105.0;
    }
    assert_eq!(has_spark, [true; 8]);
}

#[test]
fn a_second_fire_opens_a_hole_at_its_point_and_ends_the_burn_sooner() {
    let (element, corner) = (Area::new(0.0, 0.0, 400.0, 300.0), (40.0, 260.0));
    let mut front = front(element, Origin::Point((380.0, 280.0)), 0xffffff, 1);
    let before = fraction_left(&mut front, element, 0.2);
    let end = front.ignite(corner, 0.2).unwrap();
    assert_eq!(fraction_left(&mut front, element, 0.2), before, "nothing vanishes at the touch");
    front.advance(0.4, 0.001);
    assert!(!is_inside(&front.show(), corner) && is_inside(&front.show(), (150.0, 120.0)));
    assert!(end < 0.95 && fraction_left(&mut front, element, end) == 0.0, "{end}");
}

#[test]
fn sheets_get_lower_flames_than_rows_and_at_no_intensity_there_are_none() {
    let intensity_of =
        |height| schedule(&[Area::new(0.0, 0.0, 340.0, height)], Origin::Center, 1, false).intensity;
    assert_eq!([40.0, 240.0].map(intensity_of), [0.9, 0.4]);
    let [none, some] = [0.0, 0.25].map(|intensity| {
        let mut fire = stage("burn", (300.0, 300.0), 104.0);
        fire.set(&changes(&format!("intensity={intensity}"))).unwrap();
        let mut front = front(Area::new(0.0, 0.0, 280.0, 280.0), Origin::named("bottom"), 0xffffff, 1);
        front.place(0, Affine([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]), vec![Area::new(0.0, 0.0, 300.0, 300.0)]);
        front.advance(0.4, 0.0001);
        let front = Rc::new(RefCell::new(front));
        fire.stage.add_lasting(Rc::downgrade(&front) as _);
        fire.step(40);
        assert!(picture(&mut fire).iter().any(|pixel| pixel >> 24 > 50), "ash rises at any intensity");
        mean(&heat(&mut fire))
    });
    assert!(none == 0.0 && some > 0.1, "{none} {some}");
}

#[test]
fn the_scorch_darkens_a_dark_element() {
    let mut front = front(Area::new(0.0, 0.0, 200.0, 100.0), Origin::named("left"), 0x303840, 1);
    fraction_left(&mut front, Area::new(0.0, 0.0, 200.0, 100.0), 0.4);
    let (pixels, _) = char_of(&mut front);
    let scorch: Vec<_> = pixels
        .iter()
        .map(|pixel| pixel.to_le_bytes())
        .filter(|pixel| (30..200).contains(&pixel[3]))
        .collect();
    let lighter = scorch.iter().filter(|[red, green, ..]| *red > 0x30 || *green > 0x38).count();
    // The few that are lighter are the outside of the glowing edge.
    assert!(scorch.len() > 500 && lighter * 8 < scorch.len(), "{lighter} of {}", scorch.len());
}

fn origins() -> impl Strategy<Value = Origin> {
    let named = proptest::sample::select(&["bottom", "top", "left", "right", "center", "edges"][..])
        .prop_map(Origin::named);
    prop_oneof![named, (-300.0..900.0f32, -300.0..900.0f32).prop_map(Origin::Point)]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_outline_shrinks_from_all_to_nothing(width in 1.0..600.0f32, height in 1.0..400.0f32, origin in origins(), seed: u32) {
        let element = Area::new(0.0, 0.0, width, height);
        let mut front = front(element, origin, 0xffffff, seed);
        let fractions = [0.0, 0.25, 0.5, 0.75, 1.0].map(|fraction| fraction_left(&mut front, element, fraction));
        prop_assert!(fractions[0] == 1.0 && fractions[4] < 0.02, "{fractions:?}");
        prop_assert!(fractions.windows(2).all(|pair| pair[1] <= pair[0] + 0.02), "{fractions:?}");
    }

    #[test]
    fn every_element_gets_a_turn_within_the_whole(
        boxes in proptest::collection::vec((0.0..1500.0f32, 0.0..900.0f32, 0.5..400.0f32, 0.5..300.0f32), 1..30),
        origin in origins(),
        seed: u32,
    ) {
        let areas: Vec<_> = boxes.into_iter().map(|(left, top, width, height)| Area::new(left, top, width, height)).collect();
        let turns = schedule(&areas, origin, seed, seed % 2 == 0).turns;
        let last = turns.iter().map(|turn| turn.start + turn.length).fold(0.0, f32::max);
        prop_assert!(turns.len() == areas.len() && (last - 1.0).abs() < 1e-3 && turns.iter().any(|turn| turn.start == 0.0));
        for turn in turns {
            prop_assert!(turn.length > 0.0 && turn.leap.is_none_or(|(_, start)| (0.0..turn.start).contains(&start)));
        }
    }

    #[test]
    fn no_geometry_makes_a_front_panic(numbers in proptest::array::uniform12(prop_oneof![-500.0..500.0f32, Just(0.0), Just(1e30), Just(f32::NAN)])) {
        let [left, top, width, height, x, y, matrix @ ..] = numbers;
        let element = Area::new(left, top, width.abs().min(900.0), height.abs().min(900.0));
        schedule(&[element, Area::new(x, y, width, height)], Origin::Point((x, y)), 1, true);
        let (mut fire, front) = (stage("burn", (90.0, 90.0), 32.0), Rc::new(RefCell::new(front(element, Origin::Point((x, y)), 0, 1))));
        front.borrow_mut().place(0, Affine(matrix), vec![Area::new(0.0, 0.0, 90.0, 90.0)]);
        fire.stage.add_lasting(Rc::downgrade(&front) as _);
        front.borrow_mut().advance(0.5, 0.001);
        front.borrow_mut().show();
        fire.step(2);
        drop(front);
        fire.extinguish(false);
        fire.step(400);
        prop_assert!(!fire.is_changing());
    }
}

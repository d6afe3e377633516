use crate::support::{fire, tiles};
use particlefire_sim::effects::terrain::{Ground, Land, MapRecipe, Tile, Wildfire};

const SIDE: usize = 161;
const MIDDLE: usize = SIDE / 2;
const SEEDS: u32 = 24;

/// `slope` is in degrees, rising to the right.
fn land(cover: impl Fn(usize, usize) -> Tile, slope: i16) -> Land {
    let places = (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE));
    let ground = places.map(|(x, y)| Ground::new(x as i16 * slope * 4, cover(x, y))).collect();
    Land { columns: SIDE, rows: SIDE, ground, degrees_per_height: 0.25 }
}

/// How far the fire gets from the middle towards each of the eight neighbours, clockwise from up.
fn reach(cover: Tile, slope: i16, wind: (f32, f32), steps: usize) -> [f64; 8] {
    let mut sums = [0.0; 8];
    for seed in 0..SEEDS {
        let mut fire = Wildfire::new(land(|_, _| cover, slope), seed).unwrap();
        fire.set_wind(wind.0, wind.1);
        fire.ignite(MIDDLE, MIDDLE);
        (0..steps).for_each(|_| fire.step());
        let ways = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        for (sum, (right, down)) in sums.iter_mut().zip(ways) {
            let at = |far: i32| {
                (MIDDLE as i32 + down * far) as usize * SIDE + (MIDDLE as i32 + right * far) as usize
            };
            let far = (0..=MIDDLE as i32).rfind(|&far| fire.tile(at(far)) != cover).unwrap();
            *sum += f64::from(far) * f64::from(right).hypot(down.into()) / f64::from(SEEDS);
        }
    }
    sums
}

#[test]
fn fronts_on_even_ground_are_round() {
    for (cover, steps) in [(Tile::Grass, 160), (Tile::Shrub, 110), (Tile::Tree, 70)] {
        let reach = reach(cover, 0, (0.0, 0.0), steps);
        let ratio = reach.iter().skip(1).step_by(2).sum::<f64>() / reach.iter().step_by(2).sum::<f64>();
        println!("{cover:?}: diagonal over axial reach {ratio:.3}");
        assert!((ratio - 1.0).abs() < 0.1 && reach[0] > 20.0, "{cover:?}: {ratio} {reach:?}");
    }
}

#[test]
fn fire_runs_further_downwind_and_uphill() {
    for (wind, downwind) in [((0.6, 90.0), 2), ((-0.6, 90.0), 6), ((0.6, 0.0), 0), ((0.6, -135.0), 5)] {
        let reach = reach(Tile::Shrub, 0, wind, 60);
        assert!(reach[downwind] > 2.0 * reach[(downwind + 4) % 8], "{wind:?}: {reach:?}");
    }
    let reach = reach(Tile::Shrub, 5, (0.0, 0.0), 60);
    assert!(reach[2] > 1.3 * reach[6], "{reach:?}");
}

#[test]
fn trees_carry_fire_better_than_shrubs_and_shrubs_than_grass() {
    let [grass, shrub, tree] =
        [Tile::Grass, Tile::Shrub, Tile::Tree].map(|cover| reach(cover, 0, (0.0, 0.0), 50)[0]);
    assert!(grass * 1.2 < shrub && shrub * 1.2 < tree);
}

#[test]
fn fire_never_crosses_a_river() {
    let distances: [fn(usize, usize) -> usize; 4] =
        [|x, _| x, |_, y| y, |x, y| x + y - 80.min(x + y), |x, y| 80 + x - y.min(80 + x)];
    for (seed, distance) in (0..SEEDS).zip(distances.iter().cycle()) {
        let cover = |x, y| if distance(x, y) == 85 { Tile::Water } else { Tile::Tree };
        let mut fire = Wildfire::new(land(cover, 3), seed).unwrap();
        fire.set_wind(1.0, seed as f32 * 15.0);
        fire.ignite(MIDDLE, MIDDLE);
        while fire.is_burning() {
            fire.flare();
            fire.step();
        }
        let burnt = (0..SIDE * SIDE).filter(|&index| fire.tile(index) == Tile::Burnt);
        assert_eq!(burnt.map(|index| distance(index % SIDE, index / SIDE)).max(), Some(84));
    }
}

#[test]
fn the_default_map_has_about_a_sixth_each_of_water_and_trees() {
    let recipe =
        MapRecipe { seed: 9, octaves: 1, noise_scale: 16.0, contrast: 2.0, thresholds: [-0.5, 0.0, 0.5] };
    let land = Land::generate(512, 512, &recipe).unwrap();
    for kind in [Tile::Water, Tile::Tree] {
        let fraction = land.ground.iter().filter(|ground| ground.cover() == kind).count() as f64 / 262_144.0;
        assert!((0.13..0.19).contains(&fraction), "{kind:?}: {fraction}");
    }
}

#[test]
fn every_seed_starts_a_fire_that_catches() {
    for seed in 0..200 {
        let mut fire = fire(320, 240, &format!("effect=terrain seed={seed}"));
        assert!(tiles(&mut fire).contains(&4));
        fire.step(40);
        assert!(tiles(&mut fire).iter().filter(|&&tile| tile >= 4).count() > 8, "{seed}");
    }
}

#[test]
fn doused_ground_will_not_burn_until_it_dries() {
    let mut fire = Wildfire::new(land(|_, _| Tile::Tree, 0), 1).unwrap();
    fire.ignite(MIDDLE, MIDDLE);
    fire.douse(MIDDLE as f32, MIDDLE as f32, 3.0);
    fire.ignite(MIDDLE + 1, MIDDLE);
    let here = MIDDLE * SIDE + MIDDLE;
    assert!(!fire.is_burning() && fire.tile(here) == Tile::Wet && fire.tile(here + 1) == Tile::Wet);
    (0..100).for_each(|_| fire.step());
    assert_eq!((fire.tile(here), fire.tile(here + 1), fire.is_changing()), (Tile::Burnt, Tile::Tree, false));
}

#[test]
fn extinguish_ends_the_fire_and_relight_regrows_the_map() {
    let mut fire = fire(640, 480, "effect=terrain seed=7");
    let fresh = tiles(&mut fire);
    fire.step(30);
    fire.extinguish(false);
    fire.step(8);
    assert!(!fire.is_burning() && tiles(&mut fire).contains(&5));
    fire.relight(false);
    assert_eq!(tiles(&mut fire), fresh);
}

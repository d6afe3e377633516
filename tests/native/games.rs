//! Editing, resizing, saving and loading terrain.

use crate::calls::{edit_map, load_anything};
use crate::support::{changes, cold_fire, fire, fixed, picture, seeded, tiles};
use particlefire_sim::effects::terrain::{LoadError, SavedGame, Terrain, Tile, game};
use particlefire_sim::{Fire, Place};
use proptest::prelude::*;

fn terrain(fire: &mut Fire) -> &mut Terrain {
    fire.effect_mut().unwrap()
}

fn save(fire: &mut Fire) -> Vec<u8> {
    game::save(fire).unwrap().unwrap().to_bytes().unwrap()
}

fn load(fire: &mut Fire, bytes: &[u8]) -> Result<(), LoadError> {
    game::load(fire, SavedGame::from_bytes(bytes)?).map(drop)
}

fn count(fire: &mut Fire, tile: Tile) -> usize {
    tiles(fire).iter().filter(|&&other| other == tile as u8).count()
}

fn act(fire: &mut Fire, [call, first, second, third]: [u8; 4]) {
    let Place { width, height, .. } = fire.resolved().place;
    let (x, y) = (width * f32::from(first) / 256.0, height * f32::from(second) / 256.0);
    match call % 12 {
        0..=2 => edit_map(fire, first, second, third),
        3 => fire.douse(x, y, f32::from(third) / 8.0),
        4 => fire.ignite(x, y, Some(12.0)),
        5 => drop(fire.set_place(fixed(u32::from(first) + 8, u32::from(second) + 8)).unwrap()),
        6 => drop(fire.set(&changes(&format!("wind={}% windDirection={second}", first % 100))).unwrap()),
        7 if first > 200 => fire.extinguish(false),
        7 => fire.flare(),
        _ => fire.advance(f64::from(first) / 300.0),
    }
}

#[test]
fn a_firebreak_stops_fire_diagonally_too_until_the_map_regrows() {
    let mut fire = fire(320, 320, "effect=terrain mapSize=40x40 wind=1 windDirection=135");
    game::set_tiles(&mut fire, &[Tile::Tree; 1600]).unwrap();
    (0..30).for_each(|along| terrain(&mut fire).set_tile(along, 29 - along, Tile::Cleared));
    terrain(&mut fire).set_tile(3, 3, Tile::Burning);
    fire.douse(120.0, 120.0, 0.0);
    fire.step(400);
    let burnt = tiles(&mut fire).into_iter().enumerate().filter(|&(_, tile)| tile == Tile::Burnt as u8);
    assert_eq!(burnt.map(|(index, _)| index % 40 + index / 40).max(), Some(28));
    assert_eq!(count(&mut fire, Tile::Cleared), 30);
    fire.relight(false);
    assert_eq!((count(&mut fire, Tile::Tree), count(&mut fire, Tile::Burning)), (1599, 1));
}

#[test]
fn a_map_that_was_set_reads_back_and_regrows_with_its_bare_earth() {
    let mut fire = fire(64, 64, "effect=terrain mapSize=8x4");
    let map: Vec<_> = (0..32).map(|index| Tile::ALL[index % 8]).collect();
    game::set_tiles(&mut fire, &map).unwrap();
    assert_eq!(tiles(&mut fire), map.iter().map(|&tile| tile as u8).collect::<Vec<_>>());
    fire.step(200);
    fire.relight(false);
    assert_eq!(
        [Tile::Water, Tile::Cleared, Tile::Burnt, Tile::Wet].map(|tile| count(&mut fire, tile)),
        [4, 4, 0, 0]
    );
}

#[test]
fn elevation_is_what_the_thresholds_cut_and_octaves_make_coasts_longer() {
    let coasts = [1, 6].map(|octaves| {
        let mut fire =
            cold_fire(Place::default(), &format!("effect=terrain seed=3 mapSize=200x200 octaves={octaves}"));
        fire.extinguish(true);
        let (map, elevation) = (tiles(&mut fire), terrain(&mut fire).elevation().unwrap());
        let cut =
            |&value: &f32| [-0.5, 0.0, 0.5].iter().filter(|&&threshold| value >= threshold).count() as u8;
        assert_eq!(elevation.iter().map(cut).collect::<Vec<_>>(), map);
        assert!((4500..8500).contains(&count(&mut fire, Tile::Water)));
        map.windows(2).filter(|pair| (pair[0] == 0) != (pair[1] == 0)).count()
    });
    assert!(coasts[1] * 2 > coasts[0] * 3, "{coasts:?}");
}

#[test]
fn sizes_that_do_not_fit_the_map_are_refused_while_reading() {
    let sound = game::save(&mut fire(32, 32, "effect=terrain mapSize=4x4")).unwrap().unwrap();
    let read = |damage: fn(&mut SavedGame)| {
        let mut game = sound.clone();
        damage(&mut game);
        SavedGame::from_bytes(&game.to_bytes().unwrap()).err()
    };
    assert_eq!(read(|_| {}), None);
    assert_eq!(read(|game| game.header.land_size = [u16::MAX; 2]), Some(LoadError::Damaged));
    assert_eq!(read(|game| game.header.land_size = [4096; 2]), Some(LoadError::Damaged));
    assert_eq!(read(|game| game.cover_edits.push(0)), Some(LoadError::Damaged));
    assert_eq!(read(|game| game.states.push(0)), Some(LoadError::Damaged));
    assert_eq!(read(|game| game.active = vec![0; 17]), Some(LoadError::Damaged));
}

#[test]
fn every_start_of_a_game_allows_for_the_next_byte_and_the_header_for_all() {
    let mut fire = fire(64, 64, "effect=terrain mapSize=20x20");
    game::set_tiles(&mut fire, &[Tile::Burning; 400]).unwrap();
    let bytes = save(&mut fire);
    assert!((0..bytes.len()).all(|length| SavedGame::most_bytes(&bytes[..length]) > length));
    assert_eq!(SavedGame::most_bytes(&bytes), 6 * 400 + 256);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn save_load_and_step_equals_step(seed: u32, octaves in 1..=6, calls in prop::collection::vec(any::<[u8; 4]>(), 25)) {
        let mut original = fire(200, 160, &format!("effect=terrain seed={seed} octaves={octaves} noiseScale=7"));
        calls.into_iter().for_each(|call| act(&mut original, call));
        let mut copy = fire(33, 500, "effect=doom");
        load(&mut copy, &save(&mut original)).unwrap();
        for round in 0..6 {
            prop_assert_eq!(tiles(&mut copy), tiles(&mut original));
            for fire in [&mut original, &mut copy] {
                if round == 4 { fire.relight(false) } else { fire.advance(0.77) }
            }
        }
        prop_assert_eq!(save(&mut copy), save(&mut original));
    }

    #[test]
    fn nothing_of_the_old_game_survives_set_tiles(calls in prop::collection::vec(any::<[u8; 4]>(), 25), tiles in prop::collection::vec(prop::sample::select(&Tile::ALL[..]), 48)) {
        let [mut played, mut fresh] = [(); 2].map(|()| fire(64, 48, "effect=terrain seed=3 mapSize=8x6"));
        calls.into_iter().for_each(|call| act(&mut played, call));
        for fire in [&mut played, &mut fresh] {
            fire.set(&changes("wind=0 windDirection=90")).unwrap();
            game::set_tiles(fire, &tiles).unwrap();
        }
        prop_assert_eq!(save(&mut played), save(&mut fresh));
    }

    #[test]
    fn no_resize_changes_the_game(
        seed: u32,
        map_size in prop_oneof![Just(""), Just("mapSize=30x20")],
        sizes in prop::collection::vec((0..=240u32, 0..=160u32), 5),
    ) {
        let [mut steady, mut resized] = [(); 2].map(|()| fire(240, 160, &format!("effect=terrain seed={seed} {map_size}")));
        for (width, height) in sizes {
            resized.set_place(fixed(width, height)).unwrap();
            for fire in [&mut steady, &mut resized] {
                fire.step(7);
            }
        }
        resized.set_place(fixed(240, 160)).unwrap();
        prop_assert!(picture(&mut resized) == picture(&mut steady));
        prop_assert_eq!(save(&mut resized), save(&mut steady));
    }

    #[test]
    fn a_box_that_grows_one_way_and_shrinks_the_other_keeps_every_tile(seed: u32) {
        let mut fire = fire(240, 160, &format!("effect=terrain seed={seed}"));
        fire.step(40);
        let before = tiles(&mut fire);
        for (width, height) in [(400, 40), (40, 400), (240, 160)] {
            fire.set_place(fixed(width, height)).unwrap();
            fire.warm_up();
        }
        prop_assert_eq!(tiles(&mut fire), before);
    }

    #[test]
    fn damage_is_refused_or_harmless(changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4), cut: prop::sample::Index) {
        let mut fire = fire(96, 64, "effect=terrain seed=7");
        fire.step(12);
        let mut bytes = save(&mut fire);
        prop_assert!(load_anything(&bytes));
        prop_assert!(!load_anything(&bytes[..cut.index(bytes.len())]));
        for (place, byte) in &changes {
            *place.get_mut(&mut bytes) = *byte;
        }
        load_anything(&bytes);
    }

    #[test]
    fn the_same_time_in_any_slices_gives_the_same_fire(
        effect in prop::sample::select(particlefire_sim::effects::NAMES),
        slices in prop::collection::vec(0..70u32, 1..14),
        speed in 1..=30,
    ) {
        let [mut whole, mut sliced] = [(); 2].map(|()| fire(32, 24, &format!("effect={effect} speed={speed}0%")));
        whole.advance(f64::from(slices.iter().sum::<u32>()) / 1000.0);
        slices.into_iter().for_each(|slice| sliced.advance(f64::from(slice) / 1000.0));
        prop_assert!(picture(&mut whole) == picture(&mut sliced));
    }
}

//! Turns bytes into options and calls, and checks what must always hold. The fuzz targets share this file.

use particlefire_sim::calls::CANVAS;
use particlefire_sim::effects::{
    self,
    terrain::{SavedGame, Terrain, Tile, game},
};
use particlefire_sim::options::{Changes, Id, Input, Kind, MAX_PARTICLES, Reader, Value};
use particlefire_sim::{Fire, Layout, Patch, Place};

/// Reads the text as a name, and as the value of every option.
pub fn read_everywhere(text: &str) {
    let mut reader = Reader::new(effects::PARSER, CANVAS.name);
    reader.read(text, Input::Null, "null").unwrap();
    assert!(reader.warnings.iter().all(|warning| warning.contains(text)));
    for row in Id::ALL.iter().map(|id| id.row()) {
        match row.parse(Input::Text(text), effects::PARSER) {
            Ok(Some(Value::Number(number))) => {
                let (min, max) = row.kind.range().unwrap();
                assert!((min..=max).contains(&number));
            }
            Ok(Some(Value::Triple([low, middle, high]))) => {
                assert!(low < middle && middle < high && high.is_finite())
            }
            _ => {}
        }
    }
}

/// Does to a row-major canvas what `putImageData` does.
pub fn paint(fire: &mut Fire, canvas: &mut Vec<u32>) {
    let Layout { width, height, .. } = fire.resolved().layout;
    canvas.resize(width * height, 0);
    while let Some(Patch { picture, area, canvas_row }) = fire.paint() {
        let area = area.within(width, height - canvas_row);
        for row in area.top..area.bottom {
            let pixels = &picture.pixels[row * picture.width..][area.left..area.right];
            canvas[(canvas_row + row) * width..][area.left..area.right].copy_from_slice(pixels);
        }
    }
}

pub fn play(bytes: &[u8]) {
    let (mut fire, mut canvas) = (Fire::new(&CANVAS, Changes::default()), Vec::new());
    fire.set_place(Place { width: 40.0, height: 30.0, fixed: Some((40, 30)), ..Place::default() }).unwrap();
    for &[call, first, second, third] in bytes.as_chunks().0.iter().take(40) {
        let point = |byte: u8| {
            if byte > 250 {
                [f32::MAX, f32::MIN, 1e9, -0.0, 1e-30][usize::from(byte - 251)]
            } else {
                f32::from(byte) / 3.0 - 5.0
            }
        };
        let (x, y) = (point(first), point(second));
        match call % 17 {
            0..=2 => set_option(&mut fire, Id::ALL[usize::from(first) % Id::ALL.len()], second),
            3 => set_option(&mut fire, Id::Effect, first),
            4 => {
                let (width, height) = (u32::from(first % 70), u32::from(second % 70));
                let place = Place {
                    flame_cells: None,
                    alight_area: None,
                    width: width as f32 * 0.7,
                    height: height as f32 * 1.3,
                    fixed: (third > 127).then_some((width, height)),
                    flame_height: (third % 3 == 2).then_some(third.into()),
                    pixel_ratio: f32::from(third % 7 + 1) / 2.0,
                    coarseness: f32::from(third % 5) * 0.7 + 1.0,
                };
                fire.set_place(place).unwrap();
            }
            5 | 6 => fire.step((first % 16).into()),
            7 => fire.ignite(x, y, (third > 127).then_some(point(third).abs().min(1e6))),
            8 => fire.douse(x, y, if third > 250 { 1e6 } else { f32::from(third) / 8.0 }),
            9 => fire.stroke((x, y), (point(third), x)),
            10 if first > 127 => fire.extinguish(second > 127),
            10 => fire.relight(second > 127),
            11 if third > 127 => fire.carry(x, y),
            11 => fire.flare(),
            13 => fire.advance(f64::from(first) / 400.0),
            14 => edit_map(&mut fire, first, second, third),
            15 => {
                if let Some(saved) = game::save(&mut fire).unwrap() {
                    game::load(&mut fire, SavedGame::from_bytes(&saved.to_bytes().unwrap()).unwrap())
                        .unwrap();
                }
            }
            12 => drop(fire.turn_wheel(f64::from(first) - 128.0)),
            _ => {
                let Layout { columns, rows, .. } = fire.resolved().layout;
                let bytes: Vec<_> =
                    (0..columns * rows).map(|at| (at as u8).wrapping_mul(first) & second).collect();
                fire.set_mask((third % 8 > 0).then_some(&bytes)).unwrap();
                if let Some(terrain) = fire.effect_mut::<Terrain>() {
                    terrain.set_tileset(&bytes, (first % 4).into()).unwrap();
                }
                if third > 127 {
                    fire.restart();
                }
            }
        }
        check(&mut fire, &mut canvas);
    }
}

pub fn edit_map(fire: &mut Fire, first: u8, second: u8, third: u8) {
    let Some(terrain) = fire.effect_mut::<Terrain>() else { return };
    let ((columns, rows), tile) = (terrain.size(), |number: usize| Tile::ALL[number % Tile::ALL.len()]);
    let [first, second, third] = [first, second, third].map(usize::from);
    if third > 230 {
        game::set_tiles(
            fire,
            &(0..columns * rows).map(|at| tile(at * first / (second + 1))).collect::<Vec<_>>(),
        )
        .unwrap();
    } else {
        terrain.set_tile(first % columns, second % rows, tile(third));
    }
}

/// Loads the bytes as an unpacked saved game, and returns whether they were accepted.
pub fn load_anything(bytes: &[u8]) -> bool {
    let Ok(saved) = SavedGame::from_bytes(bytes) else { return false };
    let mut fire = Fire::new(&CANVAS, Changes::default());
    let is_accepted = game::load(&mut fire, saved).is_ok();
    if is_accepted {
        fire.step(3);
        check(&mut fire, &mut Vec::new());
    } else {
        assert!(fire.resolved().options.given(Id::Effect).is_none(), "a refused game changed the fire");
    }
    is_accepted
}

/// Sets an option to the value that lies this far through what it takes.
fn set_option(fire: &mut Fire, id: Id, byte: u8) {
    let (kind, fraction) = (id.row().kind, f64::from(byte) / 255.0);
    let pick = |words: &[&'static str]| Input::Text(words[usize::from(byte) % words.len()]);
    let thresholds = format!("{} {} {fraction}", fraction - 1.5, fraction - 0.4);
    let size = format!("{}x{}", byte % 40 + 1, byte / 8 + 1);
    let input = match (kind, kind.range()) {
        (Kind::Choice(words), _) => pick(words),
        (Kind::Palette(words), _) if byte < 128 => pick(words),
        (Kind::Effect, _) => pick(effects::NAMES),
        // A million particles, or the smallest cells, would only make each run slow.
        (Kind::Whole(_, MAX_PARTICLES), _) => Input::Number((fraction * 300.0).round()),
        (Kind::Scale(..), _) => Input::Number(0.7 + fraction * fraction * 255.0),
        (Kind::Whole(..) | Kind::Flag | Kind::Color | Kind::Palette(_), Some((min, max))) => {
            Input::Number((min + fraction * (max - min)).round())
        }
        (Kind::GridSize, _) => Input::Text(&size),
        (_, Some((min, max))) => Input::Number(min + fraction * (max - min)),
        _ => Input::Text(&thresholds),
    };
    let mut changes = Changes::default();
    changes.insert(id, id.row().parse(input, effects::PARSER).unwrap());
    fire.set(&changes).unwrap();
}

fn check(fire: &mut Fire, canvas: &mut Vec<u32>) {
    fire.warm_up();
    let heat = fire.heat().unwrap();
    assert!(heat.iter().all(|&heat| heat <= 127));
    assert!(fire.is_burning() || heat.iter().all(|&heat| heat == 0));
    paint(fire, canvas);
    let mut whole = Vec::new();
    fire.invalidate();
    paint(fire, &mut whole);
    assert!(*canvas == whole, "painting only the changes missed some");
}

//! Turns bytes into options and calls, and checks what must always hold. The fuzz targets share this file.

use particlefire::options::{Changes, Id, Input, Kind, MAX_PARTICLES, Reader, Value};
use particlefire::sim::calls::CANVAS;
use particlefire::sim::effects::{self, terrain::Terrain};
use particlefire::sim::{Fire, Layout, Patch, Place};

/// Reads the text as a name, and as the value of every option.
pub fn read_everywhere(text: &str) {
    let mut reader = Reader::new(effects::NAMES, CANVAS.name);
    reader.read(text, Input::Null, "null").unwrap();
    assert!(reader.warnings.iter().all(|warning| warning.contains(text)));
    for row in Id::ALL.iter().map(|id| id.row()) {
        match row.parse(Input::Text(text), effects::NAMES) {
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
        match call % 14 {
            0..=2 => set_option(&mut fire, Id::ALL[usize::from(first) % Id::ALL.len()], second),
            3 => set_option(&mut fire, Id::Effect, first),
            4 => {
                let (width, height) = (u32::from(first % 70), u32::from(second % 70));
                let place = Place {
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
            12 => drop(fire.turn_wheel(f64::from(first) - 128.0)),
            _ => {
                let Layout { columns, rows, .. } = fire.resolved().layout;
                let bytes: Vec<_> =
                    (0..columns * rows).map(|at| (at as u8).wrapping_mul(first) & second).collect();
                fire.set_mask((third % 8 > 0).then_some(&bytes)).unwrap();
                if let Some(terrain) = fire.effect_mut::<Terrain>() {
                    terrain.set_tileset(&bytes).unwrap();
                }
                if third > 127 {
                    fire.restart();
                }
            }
        }
        check(&mut fire, &mut canvas);
    }
}

/// Sets an option to the value that lies this far through what it takes.
fn set_option(fire: &mut Fire, id: Id, byte: u8) {
    let (kind, share) = (id.row().kind, f64::from(byte) / 255.0);
    let pick = |words: &[&'static str]| Input::Text(words[usize::from(byte) % words.len()]);
    let thresholds = format!("{} {} {share}", share - 1.5, share - 0.4);
    let input = match (kind, kind.range()) {
        (Kind::Choice(words), _) => pick(words),
        (Kind::Effect, _) => pick(effects::NAMES),
        // A million particles, or the smallest cells, would only make each run slow.
        (Kind::Whole(MAX_PARTICLES), _) => Input::Number((share * 300.0).round()),
        (Kind::Scale(..), _) => Input::Number(0.7 + share * share * 255.0),
        (Kind::Whole(_) | Kind::Flag | Kind::Color, Some((_, max))) => Input::Number((share * max).round()),
        (_, Some((min, max))) => Input::Number(min + share * (max - min)),
        _ => Input::Text(&thresholds),
    };
    let mut changes = Changes::default();
    changes.insert(id, id.row().parse(input, effects::NAMES).unwrap());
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

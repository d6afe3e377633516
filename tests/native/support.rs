pub use crate::calls::paint;
pub use particlefire_sim::calls::CANVAS;
use particlefire_sim::color::palette::Colors;
use particlefire_sim::effects::{self, terrain::Terrain};
use particlefire_sim::options::{Changes, Id, Input, Reader};
use particlefire_sim::{Fire, Layout, Place};
use proptest::test_runner::{Config, RngSeed};
use std::ops::Range;

/// The effects whose canvas is the palette of their heat.
pub const FIELD_FIRES: [&str; 4] = ["particles", "doom", "flame", "firelink"];
/// All that burn fuel. With this `scale`, the last has one cell to a pixel, as the others do on a fixed canvas.
pub const FIRES: [&str; 5] = ["particles", "doom", "flame", "firelink", "realistic scale=1"];

/// Seeded, so that a failure comes back.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1996), failure_persistence: None, ..Config::default() }
}

/// Reads `name=value` pairs that are separated by spaces.
pub fn changes(text: &str) -> Changes {
    let mut reader = Reader::new(effects::PARSER, CANVAS.name);
    for (name, value) in text.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        reader.read(name, Input::Text(value), value).unwrap().unwrap();
    }
    reader.changes
}

pub fn fixed(width: u32, height: u32) -> Place {
    Place { width: width as f32, height: height as f32, fixed: Some((width, height)), ..Place::default() }
}

/// A fire that has been placed, but has not started.
pub fn cold_fire(place: Place, text: &str) -> Fire {
    let mut fire = Fire::new(&CANVAS, Changes::default());
    fire.set(&changes(text)).unwrap();
    fire.set_place(place).unwrap();
    fire
}

pub fn fire(width: u32, height: u32, text: &str) -> Fire {
    let mut fire = cold_fire(fixed(width, height), text);
    fire.warm_up();
    fire
}

pub fn colors(fire: &Fire) -> Colors {
    fire.resolved().descriptor.colors(&fire.resolved().options)
}

pub fn particles(fire: &Fire) -> f64 {
    fire.resolved().options.number(Id::Particles)
}

/// A mask of the fire's size that is fuel in these columns and rows.
pub fn mask(fire: &Fire, columns: Range<usize>, rows: Range<usize>) -> Vec<u8> {
    let Layout { columns: width, rows: height, .. } = fire.resolved().layout;
    let is_fuel = |index: usize| columns.contains(&(index % width)) && rows.contains(&(index / width));
    (0..width * height).map(|index| if is_fuel(index) { 255 } else { 0 }).collect()
}

pub fn heat(fire: &mut Fire) -> Vec<u8> {
    fire.heat().unwrap().into()
}

/// All of a fire's pixels.
pub fn picture(fire: &mut Fire) -> Vec<u32> {
    fire.pixels().unwrap().into()
}

pub fn tiles(fire: &mut Fire) -> Vec<u8> {
    fire.effect::<Terrain>().unwrap().tiles().unwrap().into()
}

pub fn mean(cells: &[u8]) -> f64 {
    cells.iter().map(|&heat| f64::from(heat)).sum::<f64>() / cells.len() as f64
}

/// For each column, the fraction of the height that visible heat reaches.
pub fn skyline(fire: &mut Fire) -> Vec<f64> {
    let (cells, columns, rows) = (heat(fire), fire.resolved().layout.columns, fire.resolved().layout.rows);
    let top = |column: usize| (0..rows).find(|row| cells[row * columns + column] > 16).unwrap_or(rows);
    (0..columns).map(|column| 1.0 - top(column) as f64 / rows as f64).collect()
}

/// The mean of a measure over a stretch of burning.
pub fn averaged(fire: &mut Fire, measure: impl Fn(&mut Fire) -> f64) -> f64 {
    const SAMPLES: usize = 60;
    fire.step(300);
    let sample = |_| {
        fire.step(25);
        measure(fire)
    };
    (0..SAMPLES).map(sample).sum::<f64>() / SAMPLES as f64
}

pub fn bitmap_size(fire: &Fire) -> (usize, usize) {
    (fire.resolved().layout.width, fire.resolved().layout.height)
}

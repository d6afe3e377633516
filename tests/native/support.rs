pub use crate::calls::paint;
use particlefire::options::{Input, Options, Reader, TABLE};
use particlefire::sim::{Fire, Host, Place};
use proptest::test_runner::{Config, RngSeed};

pub const FIRES: [&str; 3] = ["particles", "doom", "flame"];

/// Seeded, so that a failure comes back.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1996), failure_persistence: None, ..Config::default() }
}

/// Reads `name=value` pairs that are separated by spaces.
pub fn options(text: &str) -> Options {
    let mut options = Options::default();
    for (name, value) in text.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        let index = Reader::default().identify(name).unwrap().unwrap();
        options.store(index, TABLE[index].parse(Input::Text(value), &|_| None).unwrap());
    }
    options
}

pub fn fixed(width: u32, height: u32) -> Place {
    Place { host: Host::Canvas, width: width as f32, height: height as f32, fixed: Some((width, height)) }
}

pub fn fire(width: u32, height: u32, text: &str) -> Fire {
    let mut fire = Fire::default();
    fire.configure(options(text), fixed(width, height), true).unwrap();
    fire
}

pub fn heat(fire: &mut Fire) -> Vec<u8> {
    fire.heat().unwrap().into()
}

/// All of a fire's pixels.
pub fn picture(fire: &mut Fire) -> Vec<u32> {
    let mut canvas = Vec::new();
    fire.invalidate();
    paint(fire, &mut canvas);
    canvas
}

pub fn tiles(fire: &mut Fire) -> Vec<u8> {
    fire.tiles().unwrap().into()
}

pub fn mean(cells: &[u8]) -> f64 {
    cells.iter().map(|&heat| f64::from(heat)).sum::<f64>() / cells.len() as f64
}

/// For each column, the share of the height that visible heat reaches.
pub fn skyline(fire: &mut Fire) -> Vec<f64> {
    let (cells, columns, rows) = (heat(fire), fire.layout().columns, fire.layout().rows);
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

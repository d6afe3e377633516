//! The browser tests hold the built script, with its SIMD kernels, to these same pictures and checksums.

use crate::support::{bitmap_size, fire, heat, paint, picture};
use particlefire_sim::Fire;
use particlefire_sim::math::Rng;
use std::fs;
use std::io::Cursor;

fn is_updating() -> bool {
    std::env::var_os("UPDATE").is_some()
}

/// `fields` is the width, the height, the steps and then the options. The browser plays the same scene.
/// Returns the fire and its canvas, on which the last changes are painted over an earlier frame.
fn play(fields: &str) -> (Fire, Vec<u32>) {
    let fields: Vec<_> = fields.splitn(4, ' ').collect();
    let [width, height, steps] = [0, 1, 2].map(|index| fields[index].parse::<u32>().unwrap());
    let mut fire = fire(width, height, fields[3]);
    fire.step(steps);
    let mut canvas = picture(&mut fire);
    fire.ignite((width / 4) as f32, (height / 4) as f32, None);
    fire.douse((width * 3 / 4) as f32, (height * 7 / 8) as f32, 6.0);
    fire.step(3);
    paint(&mut fire, &mut canvas);
    (fire, canvas)
}

pub fn assert_golden(name: &str, pixels: &[u32], (width, height): (usize, usize)) {
    let path = format!("tests/golden/{name}.png");
    let bytes: Vec<_> = pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect();
    if is_updating() {
        let mut encoder = png::Encoder::new(fs::File::create(&path).unwrap(), width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
    }
    let mut reader = png::Decoder::new(Cursor::new(fs::read(&path).unwrap())).read_info().unwrap();
    let mut golden = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut golden).unwrap();
    assert!(golden == bytes, "{name} differs from its golden");
}

#[test]
fn pictures() {
    for (name, fields) in
        fs::read_to_string("tests/golden/cases.txt").unwrap().lines().filter_map(|line| line.split_once(' '))
    {
        let (fire, canvas) = play(fields);
        assert_golden(name, &canvas, bitmap_size(&fire));
    }
}

/// Awkward sizes with random options, where a SIMD kernel would stray from its scalar form.
#[test]
fn checksums() {
    let mut rng = Rng::new(1996);
    let mut lines = String::new();
    for case in 0..120 {
        let mut side = || {
            if rng.below(3) == 0 {
                [1, 2, 9, 10, 15, 16, 17, 41, 42][rng.below(9)]
            } else {
                1 + rng.below(260)
            }
        };
        let (width, height) = (side(), side());
        let effect = ["particles", "doom", "flame", "doom filter=on", "flame", "terrain scale=3"][case % 6];
        let (steps, wind, intensity) = (rng.below(40), rng.below(201) as i32 - 100, rng.below(101));
        let fields = format!(
            "{width} {height} {steps} effect={effect} wind={wind}% intensity={intensity}% seed={}",
            rng.bits()
        );
        let fold = |sum: u32, heat: &u8| (sum ^ u32::from(*heat)).wrapping_mul(16_777_619);
        lines += &format!("{} {fields}\n", heat(&mut play(&fields).0).iter().fold(1, fold));
    }
    if is_updating() {
        fs::write("tests/golden/checksums.txt", &lines).unwrap();
    }
    assert_eq!(fs::read_to_string("tests/golden/checksums.txt").unwrap(), lines);
}

//! Turns bytes into options and calls, and checks what must always hold. The fuzz targets share this file.

use particlefire::options::{Id, Input, Kind, MAX_PARTICLES, Options, Reader, TABLE, Value};
use particlefire::sim::{Fire, Host, Layout, Place};

/// Reads the text as a name, and as the value of every option.
pub fn read_everywhere(text: &str) {
    if let Err(warning) = Reader::default().identify(text) {
        assert!(warning.contains(text));
    }
    for row in &TABLE {
        match (row.parse(Input::Text(text), &|_| None), row.kind.range()) {
            (Ok(Value::Number(number)), Some((min, max))) => {
                assert!(
                    (min..=max).contains(&number) || (matches!(row.kind, Kind::Scale(..)) && number == 0.0)
                );
            }
            (Ok(Value::Triple([low, middle, high])), _) => {
                assert!(low < middle && middle < high && high.is_finite())
            }
            _ => {}
        }
    }
}

/// Does to a row-major canvas what `putImageData` does.
pub fn paint(fire: &mut Fire, canvas: &mut Vec<u32>) {
    let Layout { width, height, .. } = *fire.layout();
    canvas.resize(width * height, 0);
    fire.paint(&mut |picture, part, top| {
        let part = part.within(width, height - top);
        for row in part.top..part.bottom {
            let pixels = &picture.pixels[row * picture.width..][part.left..part.right];
            canvas[(top + row) * width..][part.left..part.right].copy_from_slice(pixels);
        }
    });
}

pub fn play(bytes: &[u8]) {
    let mut canvas = Vec::new();
    let (mut fire, mut options) = (Fire::default(), Options::default());
    let mut place = Place { host: Host::Canvas, width: 40.0, height: 30.0, fixed: Some((40, 30)) };
    fire.configure(options.clone(), place, true).unwrap();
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
            0..=2 => set_option(&mut options, first, second),
            3 => options.set(Id::Effect, (first % 4).into()),
            4 => {
                let (width, height) = (u32::from(first % 70), u32::from(second % 70));
                let host = [Host::Canvas, Host::Applet, Host::Attached][usize::from(third % 3)];
                let fixed = (third > 127).then_some((width, height));
                place = Place { host, width: width as f32 * 0.7, height: height as f32 * 1.3, fixed };
            }
            5 | 6 => fire.step((first % 16).into()),
            7 => fire.ignite(x, y),
            8 => fire.douse(x, y, if third > 250 { 1e6 } else { f32::from(third) / 8.0 }),
            9 => fire.stroke((x, y), (point(third), x)),
            10 if first > 127 => fire.extinguish(second > 127),
            10 => fire.relight(second > 127),
            11 => fire.flare(),
            12 => drop(fire.turn_wheel(f64::from(first) - 128.0)),
            _ => {
                let length = fire.layout().columns * fire.layout().rows * 4;
                let rgba: Vec<_> =
                    (0..length).map(|at| (at as u8 / 4).wrapping_mul(first) & second).collect();
                fire.set_pixels(&rgba, (third % 9).into(), third > 127).unwrap();
            }
        }
        if call % 14 <= 4 {
            fire.configure(options.clone(), place, third > 127).unwrap();
        }
        check(&mut fire, &mut canvas);
    }
}

fn set_option(options: &mut Options, which: u8, share: u8) {
    let index = usize::from(which) % TABLE.len();
    let (row, share) = (&TABLE[index], f64::from(share) / 255.0);
    let number = match (row.kind, row.kind.range()) {
        (Kind::Choice(list), _) => (share * (list.split(' ').count() - 1) as f64).round(),
        // A million particles, or the smallest cells, would only make each run slow.
        (Kind::Whole(MAX_PARTICLES), _) => (share * 300.0).round(),
        (Kind::Scale(..), _) => 0.7 + share * share * 255.0,
        (Kind::Whole(_) | Kind::Flag | Kind::Color, Some((_, max))) => (share * max).round(),
        (_, Some((min, max))) => min + share * (max - min),
        _ => return options.store(index, Value::Triple([share - 1.5, share - 0.4, share])),
    };
    options.store(index, Value::Number(number));
}

fn check(fire: &mut Fire, canvas: &mut Vec<u32>) {
    let heat = fire.heat().unwrap();
    assert!(heat.iter().all(|&heat| heat <= 127));
    assert!(fire.is_burning() || heat.iter().all(|&heat| heat == 0));
    paint(fire, canvas);
    let mut whole = Vec::new();
    fire.invalidate();
    paint(fire, &mut whole);
    assert!(*canvas == whole, "painting only the changes missed some");
}

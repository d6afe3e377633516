//! Five colour stops from one colour. It works in Björn Ottosson's Oklab, where lightness, colourfulness and hue can be
//! changed apart. Like real fire, the stops grow lighter, and turn towards a hue that is bright by nature.

use crate::math::{Point, at_least, at_most, clamp, length, lerp, smoothstep};

type Matrix = [[f32; 3]; 3];

const RGB_TO_CONES: Matrix =
    [[0.41222, 0.53633, 0.05145], [0.2119, 0.6807, 0.1074], [0.0883, 0.28172, 0.62998]];
const CONES_TO_LAB: Matrix =
    [[0.21045, 0.79362, -0.00407], [1.978, -2.42859, 0.45059], [0.0259, 0.78277, -0.80867]];
const LAB_TO_CONES: Matrix = [[1.0, 0.39634, 0.2158], [1.0, -0.10556, -0.06385], [1.0, -0.08948, -1.29149]];
const CONES_TO_RGB: Matrix =
    [[4.07674, -3.30771, 0.23097], [-1.26844, 2.60976, -0.34132], [-0.0042, -0.70341, 1.70761]];

/// Hues, as directions in Oklab's plane.
const YELLOW: Point = (-0.17, 0.98);
const CYAN: Point = (-0.91, -0.42);
const PINK: Point = (0.87, -0.5);
const RED: Point = (0.87, 0.5);

fn apply(matrix: &Matrix, [x, y, z]: [f32; 3]) -> [f32; 3] {
    matrix.map(|[first, second, third]| first * x + second * y + third * z)
}

/// By Newton's method, for values up to about 1. The standard `powf` differs between platforms.
fn root(value: f32, degree: i32) -> f32 {
    (0..32).fold(1.0, |guess: f32, _| {
        let lower_power = (1..degree).fold(1.0, |power, _| power * guess);
        lerp(guess, value / lower_power, 1.0 / degree as f32)
    })
}

fn to_linear(byte: u8) -> f32 {
    let curved = (f32::from(byte) / 255.0 + 0.055) / 1.055;
    if byte <= 10 { f32::from(byte) / 3294.6 } else { curved * curved * root(curved * curved, 5) }
}

fn to_byte(linear: f32) -> u32 {
    let third = root(at_least(linear, 0.0), 3);
    let encoded =
        if linear <= 0.003_13 { 12.92 * linear } else { 1.055 * third * third.sqrt().sqrt() - 0.055 };
    (255.0 * clamp(encoded, 0.0, 1.0) + 0.5) as u32
}

/// A colour that a screen cannot show keeps its lightness and hue, and gives up colourfulness.
fn to_color(lightness: f32, mut chroma: f32, hue: Point) -> u32 {
    loop {
        let scale = chroma / (length(hue) + 1e-6);
        let cones =
            apply(&LAB_TO_CONES, [lightness, hue.0 * scale, hue.1 * scale]).map(|cone| cone * cone * cone);
        let channels = apply(&CONES_TO_RGB, cones);
        if chroma < 0.002 || channels.iter().all(|channel| (-0.002..1.01).contains(channel)) {
            return channels.into_iter().fold(0, |color, channel| color << 8 | to_byte(channel));
        }
        chroma *= 0.97;
    }
}

/// From cold to hot. The middle one is the colour itself, unless that is too dark or too pale to burn.
pub fn stops_from(color: u32) -> [u32; 5] {
    let [blue, green, red, _] = color.to_le_bytes().map(to_linear);
    let [lightness, a, b] =
        apply(&CONES_TO_LAB, apply(&RGB_TO_CONES, [red, green, blue]).map(|cone| root(cone, 3)));
    let chroma = length((a, b));
    let hue = (a / (chroma + 1e-6), b / (chroma + 1e-6));
    let closeness = |other: Point| hue.0 * other.0 + hue.1 * other.1;
    let towards =
        |other: Point, fraction: f32| (lerp(hue.0, other.0, fraction), lerp(hue.1, other.1, fraction));
    // Reds turn yellow as fire does, though pink is nearer.
    let bright = match (closeness(YELLOW) + 0.45, closeness(CYAN) + 0.2, closeness(PINK)) {
        (yellow, cyan, pink) if yellow >= cyan && yellow >= pink => YELLOW,
        (_, cyan, pink) if cyan >= pink => CYAN,
        _ => PINK,
    };
    // Dark yellow would be olive, so it stays lighter, and turns orange where it is cool.
    let yellowness = smoothstep(0.85, 0.98, closeness(YELLOW));
    let middle = clamp(lightness, 0.53, 0.76 + 0.1 * yellowness);
    // Navy and pastels have little chroma only because of their lightness, whereas grey must stay grey.
    let vivid = at_least(chroma, at_most(chroma * (1.0 + 12.0 * (lightness - middle).abs()), 0.17));
    [
        0,
        to_color(0.6 * middle + 0.02, 0.85 * vivid, towards(RED, 0.5 * yellowness)),
        if middle == lightness { color } else { to_color(middle, vivid, towards(RED, 0.2 * yellowness)) },
        to_color(lerp(middle, 0.99, 0.56), 0.85 * vivid, towards(bright, 0.45)),
        to_color(0.975, 0.25 * vivid, towards(bright, 0.55)),
    ]
}

//! What remains of a burn as a picture, for a file. A page gets the polygon of `outline.rs` instead.

use super::arrival::Arrival;
use crate::math::{at_least, at_most, clamp, lerp};
use crate::memory::{CapacityError, zeroed};

/// For each pixel from the origin of the coordinates, how much of it the front reaches later than `cut`, from 0 to 255.
pub fn draw(
    arrival: &Arrival,
    cut: f32,
    (width, height): (usize, usize),
) -> Result<Box<[u8]>, CapacityError> {
    let mut matte: Box<[u8]> = zeroed(width * height)?;
    let mut times = vec![0.0; arrival.columns];
    let first_pixel = |column: usize| (arrival.place(column, 0).0 as usize).min(width);
    for (y, pixels) in matte.chunks_exact_mut(width.max(1)).enumerate() {
        let down = clamp(arrival.locate((0.0, y as f32 + 0.5)).1, 0.0, arrival.rows as f32 - 1.001);
        let row = down as usize;
        for (column, time) in times.iter_mut().enumerate() {
            *time = lerp(arrival.time(column, row), arrival.time(column, row + 1), down - row as f32) - cut;
        }
        for (column, pair) in times.windows(2).enumerate() {
            let (left, start) = (arrival.place(column, 0).0, first_pixel(column));
            let span = &mut pixels[start..first_pixel(column + 1)];
            // The front moves by about a pixel in a unit of time, so this is the edge's smoothing.
            if at_most(pair[0], pair[1]) >= 0.5 {
                span.fill(255);
            } else if at_least(pair[0], pair[1]) > -0.5 {
                for (x, pixel) in (start..).zip(span) {
                    let time = lerp(pair[0], pair[1], (x as f32 + 0.5 - left) / arrival.cell);
                    *pixel = (255.0 * (time + 0.5)) as u8;
                }
            }
        }
    }
    Ok(matte)
}

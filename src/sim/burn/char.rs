//! The colours ahead of the front: a thin glowing edge with gaps, then char, then a scorch.

use crate::color::palette::Colors;
use crate::color::rgba::Rgba;
use crate::math::{at_most, smoothstep};
use crate::memory::{CapacityError, zeroed};

/// How far ahead of the front the colours reach, in units of the band's size.
pub const DEPTH: f32 = 22.0;
/// The char hides the element up to here.
pub const SOLID_DEPTH: f32 = 3.0;
pub const SHADES: usize = 128;
pub const GRAINS: usize = 16;

/// What the scorch and the char multiply the element's own colour by, so that they darken a dark element too.
const SCORCH_TINT: u32 = 0x9a5212;
const CHAR_TINT: u32 = 0x100805;

fn multiply(color: u32, tint: u32) -> u32 {
    [16, 8, 0].into_iter().map(|shift| ((color >> shift & 255) * (tint >> shift & 255) / 255) << shift).sum()
}

/// The pixel for each grain and shade, grain by grain. `ground` is the element's colour.
pub fn fill_table(colors: &Colors, background: u32) -> Result<Box<[u32]>, CapacityError> {
    let (scorch, char) = (multiply(background, SCORCH_TINT), multiply(background, CHAR_TINT));
    let mut table = zeroed(GRAINS * SHADES)?;
    for (index, pixel) in table.iter_mut().enumerate() {
        let grain = (index / SHADES) as f32 / (GRAINS - 1) as f32;
        let ahead = (index % SHADES) as f32 * DEPTH / SHADES as f32;
        let frayed = ahead + 5.0 * (grain - 0.5) * smoothstep(SOLID_DEPTH, 8.0, ahead);
        let mut color = Rgba::new(char, 1.0 - smoothstep(SOLID_DEPTH, 12.0, frayed))
            .over(Rgba::new(scorch, 0.9 * (1.0 - smoothstep(3.0, DEPTH - 2.5, frayed))));
        let ember =
            (1.0 - smoothstep(0.5, 1.3 + 1.4 * grain, ahead)) * (0.25 + 0.75 * smoothstep(0.2, 0.75, grain));
        if ember > 0.0 {
            color = color
                .towards(Rgba::new(colors.between_stops(0.28 + 0.6 * ember), 1.0), at_most(2.2 * ember, 1.0));
        }
        *pixel = color.faded(smoothstep(0.0, 0.5, ahead)).to_pixel();
    }
    Ok(table)
}

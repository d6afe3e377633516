//! The colours ahead of the front: a lip of ash, a thin glowing line with gaps, then char, then a scorch.

use crate::color::palette::Colors;
use crate::color::rgba::Rgba;
use crate::math::{at_most, lerp, smoothstep};
use crate::memory::{CapacityError, zeroed};

/// How far ahead of the front the colours reach, in units of the band's size.
pub const DEPTH: f32 = 22.0;
/// The char hides the element up to here.
pub const SOLID_DEPTH: f32 = 3.0;
pub const SHADES: usize = 128;
pub const GRAINS: usize = 16;

/// Where the char and the scorch have faded. The grain moves both by up to this much, and in full from here on.
const CHAR_END: f32 = 12.0;
const SCORCH_END: f32 = DEPTH - 2.5;
const FRAYING: f32 = 5.0;
const FULLY_FRAYED: f32 = 8.0;
const SCORCH_OPACITY: f32 = 0.9;
/// The widths of the lip and of the glowing line, at the lowest grain and at the highest.
const LIP_WIDTHS: (f32, f32) = (1.0, 0.5);
const LINE_WIDTHS: (f32, f32) = (0.8, 2.0);
/// How much the line glows in its gaps, and the fractions of the palette that its faintest and brightest parts have.
const FAINTEST_LINE: f32 = 0.25;
const LINE_HEATS: (f32, f32) = (0.28, 0.88);
/// The lip fades in over this much, which smooths the edge.
const SOFT_EDGE: f32 = 0.3;
const ASH: u32 = 0x9c948c;

/// What the scorch and the char multiply the element's own colour by, so that they darken a dark element too.
const SCORCH_TINT: u32 = 0x9a5212;
const CHAR_TINT: u32 = 0x100805;

fn multiply(color: u32, tint: u32) -> u32 {
    [16, 8, 0].into_iter().map(|shift| ((color >> shift & 255) * (tint >> shift & 255) / 255) << shift).sum()
}

/// The pixel for each grain and shade, grain by grain. `background` is the element's colour.
pub fn fill_table(colors: &Colors, background: u32) -> Result<Box<[u32]>, CapacityError> {
    let (scorch, char) = (multiply(background, SCORCH_TINT), multiply(background, CHAR_TINT));
    let mut table = zeroed(GRAINS * SHADES)?;
    for (index, pixel) in table.iter_mut().enumerate() {
        let grain = (index / SHADES) as f32 / (GRAINS - 1) as f32;
        let ahead = (index % SHADES) as f32 * DEPTH / SHADES as f32;
        let frayed = ahead + FRAYING * (grain - 0.5) * smoothstep(SOLID_DEPTH, FULLY_FRAYED, ahead);
        let mut color = Rgba::new(char, 1.0 - smoothstep(SOLID_DEPTH, CHAR_END, frayed))
            .over(Rgba::new(scorch, SCORCH_OPACITY * (1.0 - smoothstep(SOLID_DEPTH, SCORCH_END, frayed))));
        // The lip is widest where the line is faintest, since there it has burnt out.
        let lip = lerp(LIP_WIDTHS.0, LIP_WIDTHS.1, grain);
        let line_end = lip + lerp(LINE_WIDTHS.0, LINE_WIDTHS.1, grain);
        let ember =
            (1.0 - smoothstep(lip, line_end, ahead)) * lerp(FAINTEST_LINE, 1.0, smoothstep(0.2, 0.75, grain));
        if ember > 0.0 {
            let glow = colors.between_stops(lerp(LINE_HEATS.0, LINE_HEATS.1, ember));
            color = color.towards(Rgba::new(glow, 1.0), at_most(2.2 * ember, 1.0));
        }
        color = color.towards(Rgba::new(ASH, 1.0), 1.0 - smoothstep(lip - 0.25, lip + 0.1, ahead));
        *pixel = color.faded(smoothstep(0.0, SOFT_EDGE, ahead)).to_pixel();
    }
    Ok(table)
}

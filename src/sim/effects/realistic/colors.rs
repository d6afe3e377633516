//! The pixel for each amount of haze and of light. Looking it up is far cheaper than layering smoke, glow and flame
//! for each pixel. One axis serves both the haze's tint and the light, since wherever there is flame the haze is lit.

use super::light::{SMOKE_TINT, TINT_SHARE};
use crate::sim::heat::palette::Colors;
use crate::sim::heat::rgba::Rgba;
use crate::sim::math::{at_least, at_most, ease, lerp};

pub const HAZE_LEVELS: usize = 64;
pub const LIGHT_LEVELS: usize = 128;
/// The coolest place in the palette that flame on dark takes its colour from.
const DEEPEST: f32 = 0.33;
const SMOKE_ON_DARK: u32 = 0x857a74;
const SMOKE_ON_LIGHT: u32 = 0x5c5652;
/// The foot of a candle.
const BLUE: u32 = 0x2f55ff;

/// The colour of flame that gives this share of the most light.
pub fn flame(colors: &Colors, light: f32) -> Rgba {
    if colors.is_on_dark {
        // The very deepest colours would turn a coloured page muddy, so thin flame only fades.
        return colors.glowing(at_least(light, DEEPEST)).faded(at_most(light / DEEPEST, 1.0));
    }
    // Thin red would be pink on white, and the hottest colour would vanish. So thin flame is amber, the rims are
    // the palette's strongest colour, and the core stops short of white.
    let place = if light < 0.35 {
        lerp(0.72, 0.48, light / 0.35)
    } else {
        lerp(0.48, 0.96, ((light - 0.35) / 0.65).powi(2) * 0.6 + (light - 0.35) * 0.6)
    };
    Rgba::new(colors.between_stops(place), at_most(light * 3.2, 1.0).sqrt() * ease(light * 14.0))
}

/// Row by row, from no haze to the thickest.
pub fn fill_table(table: &mut [u32], colors: &Colors) {
    let ground = Rgba::new(colors.stops[0], if colors.is_transparent { 0.0 } else { 1.0 });
    let (smoke, glow, thickest) =
        if colors.is_on_dark { (SMOKE_ON_DARK, 0.47, 0.62) } else { (SMOKE_ON_LIGHT, 0.66, 0.45) };
    let [blue, smoke, glow] =
        [BLUE, smoke, colors.between_stops(glow)].map(|color| Rgba::new(color, thickest));
    for column in 0..LIGHT_LEVELS {
        let place = column as f32 / LIGHT_LEVELS as f32;
        let tint = place / TINT_SHARE;
        let haze = blue
            .towards(smoke, ease(tint / SMOKE_TINT))
            .towards(glow, ease((tint - SMOKE_TINT) / (1.0 - SMOKE_TINT)));
        let flame = flame(colors, at_least((place - TINT_SHARE) / (1.0 - TINT_SHARE), 0.0));
        for row in 0..HAZE_LEVELS {
            // The levels lie closer where the haze is faint, since that is where steps would show.
            let thickness = (row as f32 / HAZE_LEVELS as f32).powi(2);
            table[row * LIGHT_LEVELS + column] = flame.over(haze.faded(thickness).over(ground)).to_pixel();
        }
    }
}

//! The pixel for each amount of haze and of light. Looking it up is far cheaper than layering smoke, glow and flame
//! for each pixel. One axis serves both the haze's tint and the light, since wherever there is flame the haze is lit.

use super::light::TINT_FRACTION;
use crate::color::palette::Colors;
use crate::color::rgba::Rgba;
use crate::math::{at_least, at_most, ease, lerp};

pub const HAZE_LEVELS: usize = 64;
pub const LIGHT_LEVELS: usize = 128;
/// The coolest place in the palette that flame on dark takes its colour from.
const DEEPEST: f32 = 0.33;
const SMOKE_ON_DARK: u32 = 0x857a74;
const SMOKE_ON_LIGHT: u32 = 0x5c5652;
const THREAD_ON_DARK: u32 = 0xc8c8d0;

/// The colour of a thread of smoke.
pub fn thread(colors: &Colors) -> Rgba {
    Rgba::new(if colors.is_on_dark { THREAD_ON_DARK } else { SMOKE_ON_LIGHT }, 1.0)
}

/// The colour of flame that gives this fraction of the most light.
pub fn flame(colors: &Colors, light: f32) -> Rgba {
    if colors.is_on_both {
        // Thin red would be salmon over the light parts, so thin flame is amber.
        let place = if light < 0.42 { lerp(0.62, 0.42, light / 0.42) } else { light };
        return Rgba::new(
            colors.between_stops(place),
            lerp(at_most(light / 0.5, 1.0), ease(light / 0.5), 0.5),
        );
    } else if colors.is_on_dark {
        // The very deepest colours would turn a coloured page muddy, so thin flame only fades.
        return colors.glowing(at_least(light, DEEPEST)).faded(at_most(light / DEEPEST, 1.0));
    }
    // Thin red would be pink on white, and the hottest colour would vanish. So thin flame is amber, thicker flame has
    // the palette's strongest colour, and the core stops short of white.
    let place = if light < 0.3 {
        lerp(0.72, 0.47, light / 0.3)
    } else {
        lerp(0.47, 0.94, (light - 0.3) / 0.7) + 0.35 * (light - 0.3) * (1.0 - light)
    };
    Rgba::new(colors.between_stops(place), 0.96 * (1.0 - (1.0 - at_most(light * 2.3, 1.0)).powi(2)))
}

/// Row by row, from no haze to the thickest.
pub fn fill_table(table: &mut [u32], colors: &Colors) {
    let background = Rgba::new(colors.stops[0], if colors.is_transparent { 0.0 } else { 1.0 });
    // Light cannot brighten a light background, so there the glow is only a hint.
    let (smoke, glow) = if colors.is_on_both {
        (Rgba::new(SMOKE_ON_DARK, 0.4), Rgba::new(colors.between_stops(0.56), 0.34))
    } else if colors.is_on_dark {
        (Rgba::new(SMOKE_ON_DARK, 0.62), Rgba::new(colors.between_stops(0.47), 0.62))
    } else {
        (Rgba::new(SMOKE_ON_LIGHT, 0.3), Rgba::new(colors.between_stops(0.68), 0.15))
    };
    for column in 0..LIGHT_LEVELS {
        let place = column as f32 / LIGHT_LEVELS as f32;
        let haze = smoke.towards(glow, ease(place / TINT_FRACTION));
        let flame = flame(colors, at_least((place - TINT_FRACTION) / (1.0 - TINT_FRACTION), 0.0));
        for row in 0..HAZE_LEVELS {
            // The levels lie closer where the haze is faint, since that is where steps would show.
            let thickness = (row as f32 / HAZE_LEVELS as f32).powi(2);
            table[row * LIGHT_LEVELS + column] =
                flame.over(haze.faded(thickness).over(background)).to_pixel();
        }
    }
}

//! See-through colours, for layering one over another.

use crate::math::{F32x4, at_least};

/// Red, green, blue and alpha from 0 to 1. The first three are already multiplied by alpha.
#[derive(Clone, Copy)]
pub struct Rgba(F32x4);

impl Rgba {
    /// From `0xRRGGBB`.
    pub fn new(color: u32, alpha: f32) -> Self {
        let [blue, green, red, _] = color.to_le_bytes().map(f32::from);
        Self(F32x4::from([red, green, blue, 255.0]) * (alpha / 255.0))
    }

    /// The colour that gives `0xRRGGBB` over black, and hides little more of a lighter background than it must.
    pub fn of_light(color: u32) -> Self {
        let [red, green, blue, _] = Self::new(color, 1.0).0.lanes();
        let strongest = at_least(red, at_least(green, blue));
        // With the least alpha, thin red would turn purple over a blue page.
        Self(F32x4::from([red, green, blue, strongest * (1.6 - 0.6 * strongest)]))
    }

    pub fn from_pixel(pixel: u32) -> Self {
        Self::new(pixel.swap_bytes() >> 8, (pixel >> 24) as f32 / 255.0)
    }

    pub fn to_pixel(self) -> u32 {
        let alpha = self.0.lanes()[3];
        if alpha < 0.5 / 255.0 {
            return 0;
        }
        let [red, green, blue, _] = (self.0 * (255.0 / alpha)).at_most(255.0.into()).round();
        u32::from_le_bytes([red as u8, green as u8, blue as u8, (alpha * 255.0 + 0.5) as u8])
    }

    pub fn lightness(self) -> f32 {
        let [red, green, blue, _] = self.0.lanes();
        0.3 * red + 0.59 * green + 0.11 * blue
    }

    pub fn faded(self, fraction: f32) -> Self {
        Self(self.0 * fraction)
    }

    pub fn towards(self, other: Self, fraction: f32) -> Self {
        Self(self.0.towards(other.0, fraction.into()))
    }

    pub fn over(self, under: Self) -> Self {
        Self(self.0 + under.0 * (1.0 - self.0.lanes()[3]))
    }
}

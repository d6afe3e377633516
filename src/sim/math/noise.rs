//! Drifting value noise. Positions are 16.16 fixed point and wrap, so a fire can burn for ever without
//! losing precision; the pattern repeats only after 65,536 wavelengths.

use super::functions::{at_least, lerp};
use super::rng::Rng;

pub const ONE: f32 = 65536.0;

#[derive(Clone, Copy, Default)]
pub struct Noise {
    origin: [u32; 2],
    per_cell: [f32; 2],
}

impl Noise {
    /// Jumps to a random part of the pattern.
    pub fn seed(&mut self, rng: &mut Rng) {
        self.origin = [rng.bits(), rng.bits()];
    }

    /// In cells.
    pub fn set_wavelengths(&mut self, across: f32, up: f32) {
        self.per_cell = [ONE / at_least(across, 1.5), ONE / at_least(up, 1.5)];
    }

    /// Moves the pattern, in cells.
    pub fn drift(&mut self, right: f32, up: f32) {
        self.origin = self.position(-right, up);
    }

    /// From -1 to 1.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let mut value = [0.0];
        self.fill_column(x, y, 0.0, &mut value);
        value[0]
    }

    /// The values at `spacing` apart from a point down. Neighbours mostly share their corners, so this is
    /// far cheaper than asking for each.
    pub fn fill_column(&self, x: f32, y: f32, spacing: f32, values: &mut [f32]) {
        let [x, mut y] = self.position(x, y);
        let (left, right, across) = (x >> 16, x.wrapping_add(1 << 16) >> 16, fade(x));
        let stride = (spacing * self.per_cell[1]) as i32;
        let (mut row, mut upper, mut lower) = (u32::MAX, 0.0, 0.0);
        for value in values {
            if row != y >> 16 {
                row = y >> 16;
                let next = (row + 1) & 0xffff;
                upper = lerp(corner(left, row), corner(right, row), across);
                lower = lerp(corner(left, next), corner(right, next), across);
            }
            *value = lerp(upper, lower, fade(y));
            y = y.wrapping_add_signed(stride);
        }
    }

    fn position(&self, x: f32, y: f32) -> [u32; 2] {
        [
            self.origin[0].wrapping_add_signed((x * self.per_cell[0]) as i32),
            self.origin[1].wrapping_add_signed((y * self.per_cell[1]) as i32),
        ]
    }
}

#[inline(always)]
fn corner(x: u32, y: u32) -> f32 {
    let bits = ((x << 16) | y).wrapping_mul(0x9e37_79b1);
    (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b) as i32 as f32 / 2_147_483_648.0
}

#[inline(always)]
pub fn fade(position: u32) -> f32 {
    let share = f32::from(position as u16) * (1.0 / ONE);
    share * share * (3.0 - 2.0 * share)
}

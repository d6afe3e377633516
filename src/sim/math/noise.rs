//! Drifting value noise. Positions are 16.16 fixed point and wrap, so a fire can burn for ever without
//! losing precision; the pattern repeats only after 65,536 wavelengths.

use super::f32x4::F32x4;
use super::functions::{at_least, clamp, lerp};
use super::integer_lanes::I32x4;
use super::lap::{Drift, Lap, Origin};
use super::rng::Rng;

/// The fixed-point number that stands for one wavelength.
pub const ONE: f32 = 65536.0;

#[derive(Clone, Copy, Default)]
pub struct Noise {
    drift: Drift,
    per_cell: [f32; 2],
}

impl Noise {
    /// A random pattern with this wavelength both ways.
    pub fn new(rng: &mut Rng, wavelength: f32) -> Self {
        let mut noise = Self::default();
        noise.seed(rng);
        noise.set_wavelengths(wavelength, wavelength);
        noise
    }

    /// Jumps to a random part of the pattern.
    pub fn seed(&mut self, rng: &mut Rng) {
        self.drift = Drift::starting_at([rng.bits(), rng.bits(), 0]);
    }

    /// Both wavelengths are in cells.
    pub fn set_wavelengths(&mut self, across: f32, up: f32) {
        self.per_cell = [ONE / at_least(across, 1.5), ONE / at_least(up, 1.5)];
    }

    /// Moves the pattern, in cells.
    pub fn drift(&mut self, right: f32, up: f32, lap: Lap) {
        self.drift.advance([(-right * self.per_cell[0]) as i32, (up * self.per_cell[1]) as i32, 0], lap);
    }

    /// From -1 to 1.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let value = self.value_from(&self.drift.now, x, y);
        let Some((origin, [now, earlier])) = self.drift.earlier() else { return value };
        clamp(now * value + earlier * self.value_from(&origin, x, y), -1.0, 1.0)
    }

    #[inline(always)]
    fn value_from(&self, origin: &Origin, x: f32, y: f32) -> f32 {
        let [x, y] = self.position(origin, x, y);
        let columns = I32x4::splat((x & !0xffff) as i32) + I32x4::from([0, 1 << 16, 0, 1 << 16]);
        let rows = (I32x4::splat((y >> 16) as i32) + I32x4::from([0, 0, 1, 1])) & I32x4::splat(0xffff);
        let [top_left, top_right, bottom_left, bottom_right] = corner(columns | rows).lanes();
        lerp(lerp(top_left, top_right, fade(x)), lerp(bottom_left, bottom_right, fade(x)), fade(y))
    }

    /// The points at `spacing` apart from a point down.
    pub fn column(&self, x: f32, y: f32, spacing: f32) -> NoiseColumn<'_> {
        let [x, y] = self.position(&self.drift.now, x, y);
        let stride = I32x4::splat((spacing * self.per_cell[1]) as i32);
        NoiseColumn {
            drift: &self.drift,
            x,
            y: I32x4::splat(y as i32) + stride * I32x4::from([0, 1, 2, 3]),
            stride: stride << 2,
        }
    }

    #[inline(always)]
    fn position(&self, origin: &Origin, x: f32, y: f32) -> [u32; 2] {
        [
            origin[0].wrapping_add_signed((x * self.per_cell[0]) as i32),
            origin[1].wrapping_add_signed((y * self.per_cell[1]) as i32),
        ]
    }
}

pub struct NoiseColumn<'a> {
    drift: &'a Drift,
    x: u32,
    y: I32x4,
    stride: I32x4,
}

impl NoiseColumn<'_> {
    /// The values at the next four points, from about -1 to 1.
    pub fn next_four(&mut self) -> F32x4 {
        let mut values = four_at(self.x, self.y);
        if let Some((origin, [now, earlier])) = self.drift.earlier() {
            let shift = |axis: usize| origin[axis].wrapping_sub(self.drift.now[axis]);
            let (x, y) = (self.x.wrapping_add(shift(0)), self.y + I32x4::splat(shift(1) as i32));
            values = values * now + four_at(x, y) * earlier;
        }
        self.y = self.y + self.stride;
        values
    }
}

#[inline(always)]
fn four_at(x: u32, y: I32x4) -> F32x4 {
    let (low_bits, across) = (I32x4::splat(0xffff), F32x4::from(fade(x)));
    // The corners' column is in the upper 16 bits.
    let left = I32x4::splat((x & !0xffff) as i32);
    let right = left + I32x4::splat(1 << 16);
    let (upper, lower) = ((y >> 16) & low_bits, ((y >> 16) + I32x4::splat(1)) & low_bits);
    let upper = corner(left | upper).towards(corner(right | upper), across);
    let lower = corner(left | lower).towards(corner(right | lower), across);
    let fraction = (y & low_bits).to_floats() * (1.0 / ONE);
    upper.towards(lower, fraction * fraction * (F32x4::from(3.0) - fraction * 2.0))
}

#[inline(always)]
fn corner(place: I32x4) -> F32x4 {
    let bits = place * I32x4::splat(0x9e37_79b1_u32 as i32);
    let mixed = bits ^ ((bits >> 15) & I32x4::splat(0x1_ffff));
    (mixed * I32x4::splat(0x85eb_ca6b_u32 as i32)).to_floats() * (1.0 / 2_147_483_648.0)
}

#[inline(always)]
pub fn fade(position: u32) -> f32 {
    let fraction = f32::from(position as u16) * (1.0 / ONE);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

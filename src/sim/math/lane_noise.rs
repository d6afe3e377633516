//! Four independent patterns of value noise at once, which drift and also change with time.

use super::f32x4::F32x4;
use super::lap::{Drift, Lap, Origin};
use super::noise::{ONE, fade};
use super::rng::{Rng, mix};

/// How many random values the noise's corners are drawn from. Each row of a pattern starts at its own place in them.
pub const NOISE_VALUES: usize = 256;

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct LaneNoise {
    drift: Drift,
}

impl LaneNoise {
    pub fn seed(&mut self, rng: &mut Rng) {
        self.drift = Drift::starting_at([rng.bits(), rng.bits(), rng.bits()]);
    }

    /// Moves the pattern right, up and on in time, in wavelengths.
    pub fn drift(&mut self, right: f32, up: f32, change: f32, lap: Lap) {
        self.drift.advance([(-right * ONE) as i32, (up * ONE) as i32, (change * ONE) as i32], lap);
    }

    /// The values, from about -1 to 1, at points from `first` rightward. They are `spacing` wavelengths apart, and
    /// `table` holds random values in that range. `spare` is as long as `values`.
    #[inline(always)]
    pub fn fill_row(
        &self,
        table: &[F32x4; NOISE_VALUES],
        first: (usize, usize),
        spacing: (f32, f32),
        values: &mut [F32x4],
        spare: &mut [F32x4],
    ) {
        Self::fill_row_from(self.drift.now, table, first, spacing, values);
        let Some((origin, [now, earlier])) = self.drift.earlier() else { return };
        Self::fill_row_from(origin, table, first, spacing, spare);
        for (value, spare) in values.iter_mut().zip(spare) {
            *value = *value * now + *spare * earlier;
        }
    }

    #[inline(never)]
    fn fill_row_from(
        [x, y, time]: Origin,
        table: &[F32x4; NOISE_VALUES],
        first: (usize, usize),
        spacing: (f32, f32),
        values: &mut [F32x4],
    ) {
        let stride = (spacing.0 * ONE) as u32;
        let mut x = x.wrapping_add(stride.wrapping_mul(first.0 as u32));
        let y = y.wrapping_add(((spacing.1 * ONE) as u32).wrapping_mul(first.1 as u32));
        let start = |down: u32, later: u32| {
            mix((y.wrapping_add(down << 16) >> 16) | (time.wrapping_add(later << 16) & !0xffff))
        };
        let starts = [start(0, 0), start(1, 0), start(0, 1), start(1, 1)];
        let (lower, later) = (F32x4::from(fade(y)), F32x4::from(fade(time)));
        let (mut left, mut right) = (lower, lower);
        // Starting two columns early fills both in.
        let mut next = (x >> 16).wrapping_sub(1);
        for value in values {
            while next & 0xffff != x.wrapping_add(1 << 16) >> 16 {
                next = next.wrapping_add(1);
                let [first, second, third, fourth] = starts;
                let at = |start: u32| &table[start.wrapping_add(next) as usize % NOISE_VALUES];
                let now = at(first).towards(*at(second), lower);
                (left, right) = (right, now.towards(at(third).towards(*at(fourth), lower), later));
            }
            *value = left.towards(right, fade(x).into());
            x = x.wrapping_add(stride);
        }
    }
}

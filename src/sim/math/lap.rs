//! Where a looping fire is in its lap. A fire forgets its past as the flames leave the top, so once all of its random
//! input repeats, the fire itself does.

use super::functions::{at_least, at_most, nearest, sine};
use super::rng::{Rng, mix};

/// The default is a fire that does not loop.
#[derive(Clone, Copy, Default)]
pub struct Lap {
    pub step: u32,
    /// In steps, or 0.
    pub length: u32,
}

impl Lap {
    pub fn is_looping(self) -> bool {
        self.length > 0
    }

    /// Goes on to the next step. In a loop, that step gets the random numbers that it had a lap ago.
    pub fn advance(&mut self, length: u32, seed: u32, rng: &mut Rng) {
        *self = Self { step: if self.step + 1 < length { self.step + 1 } else { 0 }, length };
        if self.is_looping() {
            *rng = Rng::new(mix(seed) ^ self.step);
        }
    }

    /// In a loop, the phase of a wave of about this many turns a step. It makes a whole number of them in a lap.
    pub fn phase(self, rate: f32) -> Option<f32> {
        let turns = at_least(nearest(rate * self.length as f32), 1.0);
        self.is_looping().then(|| (turns * self.step as f32 / self.length as f32).fract())
    }

    /// Scales a wave that a short lap has sped up, so that it moves no faster than it would have.
    pub fn damping(self, rate: f32) -> f32 {
        if self.is_looping() { at_most(1.5 * rate * self.length as f32, 1.0) } else { 1.0 }
    }
}

/// Across, down and in time. It is 16.16 fixed point and wraps, so it never loses precision.
pub type Origin = [u32; 3];

/// The place of a drifting pattern of noise. Over a lap, the pattern fades into itself as it was a lap earlier.
#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub struct Drift {
    pub now: Origin,
    earlier: Origin,
    start: Origin,
    /// Of the pattern now and of the earlier one. Their squares add up to 1, which keeps the contrast.
    weights: [f32; 2],
    is_looping: bool,
}

impl Drift {
    pub fn starting_at(start: Origin) -> Self {
        Self { now: start, start, ..Self::default() }
    }

    pub fn advance(&mut self, distances: [i32; 3], lap: Lap) {
        let begins_lap = lap.step == 0 || !self.is_looping;
        if begins_lap && self.is_looping {
            self.now = self.earlier;
        }
        for (axis, distance) in distances.into_iter().enumerate() {
            self.now[axis] = self.now[axis].wrapping_add_signed(distance);
            self.earlier[axis] = if begins_lap {
                self.start[axis].wrapping_sub((distance as u32).wrapping_mul(lap.length - lap.step))
            } else {
                self.earlier[axis].wrapping_add_signed(distance)
            };
        }
        self.is_looping = lap.is_looping();
        if self.is_looping {
            let turns = 0.25 * lap.step as f32 / lap.length as f32;
            self.weights = [sine(0.25 - turns), sine(turns)];
        }
    }

    /// In a loop, the earlier pattern's origin and the weights of both.
    #[inline(always)]
    pub fn earlier(&self) -> Option<(Origin, [f32; 2])> {
        if self.is_looping { Some((self.earlier, self.weights)) } else { None }
    }
}

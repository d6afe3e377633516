//! One particle: it rises at its own speed, sways on a sine and fades. The particle effect, the
//! pointer's fire and the flame's embers are all made of these.

use crate::math::{F32x4, Number, sine};

#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub struct Spark<N = f32> {
    /// The middle of the sway.
    pub x: N,
    pub y: N,
    /// Cells a step, sideways and upward.
    pub drift: N,
    pub speed: N,
    /// From 1 at birth; dead at 0 or less.
    pub life: N,
    pub fade: N,
    /// In turns.
    pub phase: N,
}

/// The air that sparks rise through.
#[derive(Clone, Copy, Default)]
pub struct Air {
    /// Cells to either side.
    pub sway: f32,
    /// Turns of sway for each cell risen.
    pub winding: f32,
    /// Cells sideways for each cell risen.
    pub lean: f32,
}

impl Spark {
    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.life > 0.0
    }

    /// Moves the middle of the sway so that the spark starts where `x` says.
    pub fn born_in(mut self, air: Air) -> Self {
        self.x -= air.sway * sine(self.phase);
        self
    }
}

impl<N: Number> Spark<N> {
    /// Moves on by `steps` and returns the new column.
    #[inline(always)]
    pub fn advance(&mut self, air: Air, steps: f32) -> N {
        let rise = self.speed * steps;
        self.x = self.x + (self.drift * steps + rise * air.lean);
        self.y = self.y - rise;
        self.life = self.life - self.fade * steps;
        self.phase = self.phase + rise * air.winding;
        self.x + sine(self.phase) * air.sway
    }
}

impl Spark<F32x4> {
    /// Replaces one of the four.
    pub fn set(&mut self, lane: usize, spark: Spark) {
        let Self { x, y, drift, speed, life, fade, phase } = self;
        let values = [spark.x, spark.y, spark.drift, spark.speed, spark.life, spark.fade, spark.phase];
        for (lanes, value) in [x, y, drift, speed, life, fade, phase].iter_mut().zip(&values) {
            lanes.lanes_mut()[lane % 4] = *value;
        }
    }
}

//! One particle: it rises at its own speed, sways on a sine and fades. The particle effect, the
//! pointer's trail and the flame's embers are all made of these.

use super::math::sine;

#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub struct Spark {
    /// The middle of the sway.
    pub x: f32,
    pub y: f32,
    /// Cells a step, sideways and upward.
    pub drift: f32,
    pub speed: f32,
    /// From 1 at birth; dead at 0 or less.
    pub life: f32,
    pub fade: f32,
    /// In turns.
    pub phase: f32,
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

    /// Moves the middle of the sway so that the spark is now at `x`.
    pub fn starting_at(mut self, x: f32, air: Air) -> Self {
        self.x = x - air.sway * sine(self.phase);
        self
    }

    /// Moves on by `steps` and returns the new column.
    #[inline(always)]
    pub fn advance(&mut self, air: Air, steps: f32) -> f32 {
        let rise = self.speed * steps;
        self.x += self.drift * steps + air.lean * rise;
        self.y -= rise;
        self.life -= self.fade * steps;
        self.phase += air.winding * rise;
        self.x + air.sway * sine(self.phase)
    }
}

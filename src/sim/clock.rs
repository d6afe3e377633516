//! A fixed time step: the fire runs at one speed whatever the display's rate.

use super::math::clamp;

/// A longer gap between frames is a stall, and is not made up for.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

pub struct Clock {
    steps_owed: f32,
    draws_owed: f32,
    has_undrawn_changes: bool,
}

impl Default for Clock {
    /// Starting half way keeps jitter in the frame times from giving frames of no step and of two.
    fn default() -> Self {
        Self { steps_owed: 0.5, draws_owed: 0.5, has_undrawn_changes: false }
    }
}

impl Clock {
    /// Asks for a draw even if no step falls due.
    pub fn note_change(&mut self) {
        self.has_undrawn_changes = true;
    }

    /// How many steps to take after this much time, and whether to draw.
    pub fn advance(&mut self, seconds: f32, steps_per_second: f32, draws_per_second: f32) -> (u32, bool) {
        let seconds = clamp(seconds, 0.0, LONGEST_FRAME_SECONDS);
        self.steps_owed += seconds * steps_per_second;
        let steps = self.steps_owed as u32;
        self.steps_owed -= steps as f32;
        self.has_undrawn_changes |= steps > 0;
        self.draws_owed += seconds * draws_per_second;
        let draws = self.has_undrawn_changes && self.draws_owed >= 1.0;
        if draws {
            self.draws_owed = clamp(self.draws_owed - 1.0, 0.0, 0.5);
            self.has_undrawn_changes = false;
        }
        (steps, draws)
    }
}

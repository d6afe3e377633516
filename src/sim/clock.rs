//! A fixed time step: the fire runs at one speed whatever the display's rate.

/// The same time, summed from other slices, may fall short of a step by a rounding error.
const ROUNDING: f64 = 1e-6;

pub struct Clock {
    /// How much of the time to the next step has passed, from 0 to 1.
    pub step_fraction: f64,
    draws_owed: f64,
    has_undrawn_changes: bool,
}

impl Default for Clock {
    /// Starting half way keeps jitter in the frame times from giving frames of no step and of two.
    fn default() -> Self {
        Self { step_fraction: 0.5, draws_owed: 0.5, has_undrawn_changes: false }
    }
}

impl Clock {
    /// Asks for a draw even if no step falls due.
    pub fn mark_changed(&mut self) {
        self.has_undrawn_changes = true;
    }

    /// Lets time pass, and returns how many steps have fallen due.
    pub fn count_steps(&mut self, seconds: f64, steps_per_second: f64) -> u32 {
        let owed = self.step_fraction + seconds * steps_per_second;
        let steps = (owed + ROUNDING) as u32;
        self.step_fraction = owed - f64::from(steps);
        self.has_undrawn_changes |= steps > 0;
        steps
    }

    /// Whether there are changes, and the rate allows a draw after this much more time.
    pub fn is_draw_due(&mut self, seconds: f64, draws_per_second: f64) -> bool {
        self.draws_owed += seconds * draws_per_second;
        let is_due = self.has_undrawn_changes && self.draws_owed >= 1.0;
        if is_due {
            self.draws_owed = (self.draws_owed - 1.0).min(0.5);
            self.has_undrawn_changes = false;
        }
        is_due
    }
}

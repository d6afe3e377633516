//! A fixed time step: the fire runs at one speed whatever the display's rate.

use super::math::clamp;
use super::settings::Settings;

/// A longer gap between frames is a stall, and is not made up for.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

pub struct Clock {
    steps_owed: f32,
    draws_owed: f32,
    has_news: bool,
}

impl Default for Clock {
    /// Starting half way keeps jitter in the frame times from giving frames of no step and of two.
    fn default() -> Self {
        Self { steps_owed: 0.5, draws_owed: 0.5, has_news: false }
    }
}

impl Clock {
    /// How many steps to take after this much time, and whether to draw.
    pub fn advance(&mut self, seconds: f32, settings: &Settings) -> (u32, bool) {
        let seconds = clamp(seconds, 0.0, LONGEST_FRAME_SECONDS);
        self.steps_owed += seconds * settings.speed * settings.effect.steps_per_second();
        let steps = self.steps_owed as u32;
        self.steps_owed -= steps as f32;
        self.has_news |= steps > 0;
        self.draws_owed += seconds * settings.fps;
        let draws = self.has_news && self.draws_owed >= 1.0;
        if draws {
            self.draws_owed = clamp(self.draws_owed - 1.0, 0.0, 0.5);
            self.has_news = false;
        }
        (steps, draws)
    }
}

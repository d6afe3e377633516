//! The particle count as the wheel has turned it. Fractions are kept, so a trackpad's many small turns
//! add up to what a mouse's few large ones do.

use crate::options::{Id, MAX_PARTICLES, Options, Value};

const MIN_CEILING: f64 = 4096.0;

#[derive(Clone, Copy, Default)]
pub struct Wheel {
    /// The count that the options ask for.
    configured: f64,
    turned_to: Option<f64>,
}

impl Wheel {
    /// Puts the wheel's count in force, if it has been turned.
    pub fn apply(&mut self, options: &mut Options) {
        self.configured = options.number(Id::Particles);
        if let Some(count) = self.turned_to {
            options.overrule(Id::Particles, Value::Number((count + 0.5).floor()));
        }
    }

    /// The wheel after adding `particles`, or `None` if the count cannot go that way.
    pub fn turned(self, particles: f64) -> Option<Self> {
        let ceiling = (self.configured * 8.0).clamp(MIN_CEILING, MAX_PARTICLES.into());
        let count = self.turned_to.unwrap_or(self.configured);
        let can_turn = (particles > 0.0 && count < ceiling) || (particles < 0.0 && count > 0.0);
        // A narrower fire may have lowered the ceiling under the count, which then comes down line by line.
        let turned_to = (count + particles).max(0.0).min(count.max(ceiling));
        can_turn.then_some(Self { turned_to: Some(turned_to), ..self })
    }
}

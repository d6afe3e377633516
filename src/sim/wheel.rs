//! The particle count as the wheel has turned it. Fractions are kept, so a trackpad's many small turns
//! add up to what a mouse's few large ones do.

use crate::options::MAX_PARTICLES;

const LEAST_CEILING: usize = 4096;

#[derive(Clone, Copy, Default)]
pub struct Wheel(Option<f64>);

impl Wheel {
    pub fn count(self, configured: usize) -> usize {
        self.0.map_or(configured, |count| (count + 0.5) as usize)
    }

    /// The wheel after adding `particles`, or `None` if the count cannot go that way.
    pub fn turned(self, particles: f64, configured: usize) -> Option<Self> {
        let ceiling = (configured * 8).clamp(LEAST_CEILING, MAX_PARTICLES as usize) as f64;
        let count = self.0.unwrap_or(configured as f64);
        let can_turn = (particles > 0.0 && count < ceiling) || (particles < 0.0 && count > 0.0);
        // A narrower fire may have lowered the ceiling under the count, which then comes down line by line.
        let most = if count > ceiling { count } else { ceiling };
        can_turn.then(|| Self(Some((count + particles).clamp(0.0, most))))
    }
}

//! The particle count as the wheel has turned it. Fractions are kept, so a trackpad's many small turns
//! add up to what a mouse's few large ones do.

const MOST_PARTICLES: f64 = 1_000_000.0;
const LEAST_CEILING: f64 = 4096.0;

#[derive(Clone, Copy, Default)]
pub struct Wheel(Option<f64>);

impl Wheel {
    pub fn count(self, configured: usize) -> usize {
        self.0.map_or(configured, |count| (count + 0.5) as usize)
    }

    /// The wheel after adding `particles`, or `None` if the count cannot go that way.
    pub fn turned(self, particles: f64, configured: usize) -> Option<Self> {
        let ceiling = (configured as f64 * 8.0).clamp(LEAST_CEILING, MOST_PARTICLES);
        let count = self.0.unwrap_or(configured as f64);
        if particles > 0.0 && count < ceiling {
            Some(Self(Some(if count + particles < ceiling { count + particles } else { ceiling })))
        } else if particles < 0.0 && count > 0.0 {
            Some(Self(Some(if count + particles > 0.0 { count + particles } else { 0.0 })))
        } else {
            None
        }
    }
}

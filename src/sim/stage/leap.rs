//! A lick of flame that carries a spreading fire across the gap between two elements.

use super::feeding::{Feeder, Feeding};
use crate::effects::{FeedKind, Kindling, ParticleKind};
use crate::math::{Area, F32x4, Point, at_least, length, lerp, smoothstep};

/// How far its way bows upward, as a fraction of its length.
const BOW: f32 = 0.3;

pub struct Leap {
    from: Point,
    to: Point,
    milliseconds: f32,
    fraction: f32,
}

impl Leap {
    pub fn new(from: Point, to: Point, milliseconds: f32) -> Self {
        Self { from, to, milliseconds, fraction: 0.0 }
    }
}

impl Feeder for Leap {
    fn feed(&mut self, feeding: &mut Feeding) -> bool {
        let Self { from, to, fraction, .. } = *self;
        let (way, stride) = ((to.0 - from.0, to.1 - from.1), feeding.step_milliseconds() / self.milliseconds);
        let lift = BOW * length(way) * 4.0 * fraction * (1.0 - fraction);
        let place = (lerp(from.0, to.0, fraction), lerp(from.1, to.1, fraction) - lift);
        let air = (way.0 * stride, way.1 * stride);
        let radius = at_least(1.2 * feeding.spacing(), length(air));
        feeding.feed(FeedKind::Front, Area::around(place, radius), |(x, y)| {
            let depth = 1.0 - smoothstep(0.2 * radius, radius, length((x - place.0, y - place.1)));
            Some(Kindling {
                air,
                grip: (0.5 * depth, 0.0),
                ..Kindling::of(F32x4::from([1.0, 0.3, 0.6, 0.0]) * depth)
            })
        });
        if feeding.rng.unit() < 0.4 {
            let scatter = feeding.rng.between(0.5, 2.0);
            feeding.throw(ParticleKind::Spark, place, (air.0 * scatter, air.1 * scatter));
        }
        self.fraction += stride;
        self.fraction <= 1.0
    }
}

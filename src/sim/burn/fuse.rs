//! A bar or a rule that burns along its length. Its own edge is too short to be seen, so it gets a flame and sparks.

use super::arrival::Arrival;
use super::origin::Origin;
use super::piece::Piece;
use crate::effects::{FeedKind, Kindling, ParticleKind};
use crate::math::{Area, F32x4, Point, at_least, at_most, length, lerp, sine, smoothstep};
use crate::stage::Feeding;

/// In CSS pixels.
const THICKEST: f32 = 10.0;
const SHORTEST: f32 = 40.0;
pub const FLAME_HEIGHT: f32 = 48.0;
const FLAME_RADIUS: f32 = 8.0;
/// How ragged its edge is against any other's. It shows a time, so it must move evenly.
pub const RAGGEDNESS: f32 = 0.15;
/// How much of the fuel each sheet of flame gets.
const SHEET_FUEL: [f32; 4] = [1.0, 1.0, 0.9, 0.7];
/// How many sparks fly in a step, their speeds in pixels a step, and how much of that is upward on average.
const SPARKS_A_STEP: f32 = 0.8;
const SPARK_SPEEDS: (f32, f32) = (1.2, 4.2);
const SPARK_LIFT: f32 = 0.35;

#[derive(Clone, Copy)]
pub struct Fuse {
    /// The ends of its middle line.
    ends: (Point, Point),
}

impl Fuse {
    /// An area is a fuse if it is thin, and the fire runs along it.
    pub fn of(area: Area, origin: Origin) -> Option<Self> {
        let (width, height, (x, y)) = (area.width(), area.height(), area.middle());
        let is_level = width > height;
        let runs_along = match origin {
            Origin::Side((across, _)) => is_level == (across != 0.0),
            Origin::Center | Origin::Point(_) => true,
            Origin::Edges => false,
        };
        let ends =
            if is_level { ((area.left, y), (area.right, y)) } else { ((x, area.top), (x, area.bottom)) };
        (runs_along && at_most(width, height) <= THICKEST && at_least(width, height) >= SHORTEST)
            .then_some(Self { ends })
    }

    /// Feeds a flame wherever the front crosses the middle line at the time `now`.
    pub fn feed(self, arrival: &Arrival, piece: &Piece, now: f32, vigour: f32, feeding: &mut Feeding) {
        let (from, to) = self.ends;
        let along = |fraction: f32| (lerp(from.0, to.0, fraction), lerp(from.1, to.1, fraction));
        let ahead = |fraction: f32| arrival.time_between(arrival.locate(along(fraction))) - now;
        let stretches = at_most(length((to.0 - from.0, to.1 - from.1)) / FLAME_RADIUS, 1024.0) as usize + 1;
        for stretch in 0..stretches {
            let [start, end] = [stretch, stretch + 1].map(|index| index as f32 / stretches as f32);
            if (ahead(start) > 0.0) != (ahead(end) > 0.0) {
                let crossing = along(lerp(start, end, ahead(start) / (ahead(start) - ahead(end))));
                let tip = piece.placement.to_stage.of_point(crossing);
                if piece.placement.visible.iter().any(|area| area.contains(tip)) {
                    feed_tip(tip, vigour, feeding);
                }
            }
        }
    }
}

fn feed_tip(tip: Point, vigour: f32, feeding: &mut Feeding) {
    let (radius, strength) = (at_least(FLAME_RADIUS, 1.5 * feeding.spacing()), smoothstep(0.0, 0.5, vigour));
    feeding.feed(FeedKind::Front, Area::around(tip, radius), |(x, y)| {
        let depth = 1.0 - smoothstep(0.5 * radius, radius, length((x - tip.0, y - tip.1)));
        Some(Kindling::of(F32x4::from(SHEET_FUEL) * (depth * strength)))
    });
    if feeding.rng.unit() < SPARKS_A_STEP * strength * feeding.sparkiness() {
        let (turn, speed) = (feeding.rng.unit(), feeding.rng.between(SPARK_SPEEDS.0, SPARK_SPEEDS.1));
        feeding.throw(
            ParticleKind::Ember,
            tip,
            (speed * sine(turn), speed * (sine(turn + 0.25) - SPARK_LIFT)),
        );
    }
}

//! Tongues of flame that ride on the edge. Flames that are fed and left to rise cannot keep up with a fast edge, and on a
//! long one they are a few blobs. The numbers were set by eye. A unit is the front's own.

use super::flame_state::{Rider, Tongues};
use super::front::Front;
use super::piece::Piece;
use crate::effects::{ParticleKind, Tongue};
use crate::math::{Point, Rng, at_least, at_most, clamp, length, lerp, sine, smoothstep};
use crate::stage::Feeding;

/// The distance between tongues: so many pixels, and so many units more. It is at least this many spacings of a feed.
const SPACING: (f32, f32) = (8.0, 4.2);
const LEAST_SPACING: f32 = 1.6;
/// In spacings: how near to another a tongue dies, and how far from all others one is born.
const CROWDED: f32 = 0.5;
const LONELY: f32 = 0.85;
const MOST_TONGUES: usize = 400;
/// A tongue looks for the edge this many spacings ahead and behind, in this many strides.
const SEARCH_REACH: f32 = 6.0;
const SEARCH_STRIDES: usize = 30;

/// In spacings: half the width and the height of the lowest tongues, and of the tallest.
const HALF_WIDTHS: (f32, f32) = (0.55, 0.95);
const HEIGHTS: (f32, f32) = (1.9, 6.5);
/// What an `intensity` of 0 and one of 1 do to the heights.
const INTENSITY_GROWTH: (f32, f32) = (0.55, 1.7);
/// The turns in a step of a tongue's flicker, and of the slow swell that makes it tall for a while.
const FLICKER_RATES: (f32, f32) = (0.05, 0.085);
const SWELL_RATE: f32 = 0.27;
/// The dimness of the feet on a level edge and on an upright one, where each stands in the flame of the next.
const DIMNESS: (f32, f32) = (0.85, 0.45);
/// The same for how many half widths a foot reaches under the edge, and for the heights. Stacked tongues so run together.
const DEPTHS: (f32, f32) = (0.4, 2.4);
const STRETCHES: (f32, f32) = (1.0, 1.35);
/// A new tongue has this fraction of its size, and gains this much in a step.
const FIRST_GROWTH: f32 = 0.55;
const GROWTH_RATE: f32 = 0.15;
/// Tongues lean away from where the edge is going, by this fraction of their height at this many spacings a step.
const LEAN: f32 = 0.4;
const FULL_LEAN_SPEED: f32 = 0.4;
/// The flames that they leave last while the edge moves by this many spacings, within these steps.
const TRAIL_LENGTH: f32 = 0.55;
const TRAIL_STEPS: (f32, f32) = (0.5, 12.0);
/// Behind an edge that climbs they would hang in the hole, so there they last this fraction as long.
const CLIMBING_TRAIL: f32 = 0.4;

/// The chance in a step that a tongue leaves a flake of ash, and an ember, and their greatest speed in spacings a step.
const ASH_CHANCE: f32 = 0.03;
const EMBER_CHANCE: f32 = 0.035;
const THROW_SPEED: f32 = 0.16;

impl Rider {
    fn new(place: Point, rng: &mut Rng) -> Self {
        Self {
            place,
            stature: rng.unit().powi(3),
            phase: rng.unit() / SWELL_RATE,
            flicker_rate: rng.between(FLICKER_RATES.0, FLICKER_RATES.1),
            growth: FIRST_GROWTH,
        }
    }
}

fn has_rider_within(riders: &[Rider], (x, y): Point, distance: f32) -> bool {
    riders
        .iter()
        .any(|Rider { place, .. }| (place.0 - x).powi(2) + (place.1 - y).powi(2) < distance * distance)
}

impl Front {
    /// How much later than now the front gets to a place.
    fn time_until(&self, place: Point) -> f32 {
        self.arrival.time_between(self.arrival.locate(place)) - self.time_at(self.fraction)
    }

    /// The direction in which the element remains.
    fn way_ahead(&self, place: Point) -> Point {
        let (across, down) = self.origin_of(place).heading(&self.path.area, place);
        let scale = if self.path.is_reversed { -1.0 } else { 1.0 } / (length((across, down)) + 1e-3);
        (across * scale, down * scale)
    }

    /// Where the edge passes between two places that are near each other, if it does.
    fn edge_between(&self, from: Point, to: Point) -> Option<Point> {
        let (first, second) = (self.time_until(from), self.time_until(to));
        let fraction = first / (first - second);
        ((first > 0.0) != (second > 0.0))
            .then(|| (lerp(from.0, to.0, fraction), lerp(from.1, to.1, fraction)))
    }

    /// Where the edge is now that was at this place.
    fn follow_edge(&self, place: Point, spacing: f32) -> Option<Point> {
        let (across, down) = self.way_ahead(place);
        let stride = -self.time_until(place).signum() * SEARCH_REACH * spacing / SEARCH_STRIDES as f32;
        let after = |strides: usize| {
            (place.0 + across * stride * strides as f32, place.1 + down * stride * strides as f32)
        };
        (0..SEARCH_STRIDES).find_map(|strides| self.edge_between(after(strides), after(strides + 1)))
    }

    fn can_burn_at(&self, piece: &Piece, place: Point) -> bool {
        let on_stage = piece.placement.to_stage.of_point(place);
        piece.fuel_at(self.arrival.locate(place)) > 0.3
            && piece.placement.visible.iter().any(|area| area.contains(on_stage))
    }

    /// Moves the riders to the edge, and fills the gaps between them.
    fn line_edge(&self, piece: &Piece, old: &[Rider], spacing: f32, rng: &mut Rng) -> Vec<Rider> {
        let mut riders = Vec::new();
        for &rider in old {
            if let Some(place) = self.follow_edge(rider.place, spacing)
                && self.can_burn_at(piece, place)
                && !has_rider_within(&riders, place, CROWDED * spacing)
            {
                riders.push(Rider { place, ..rider });
            }
        }
        // The grid lies elsewhere in each step, so that it finds the small holes too.
        let (left, top) = (piece.area.left - spacing * rng.unit(), piece.area.top - spacing * rng.unit());
        let count = |length: f32| (length / spacing) as usize + 2;
        for row in 0..count(piece.area.height()) {
            for column in 0..count(piece.area.width()) {
                let (x, y) = (left + column as f32 * spacing, top + row as f32 * spacing);
                if self.time_until((x, y)).abs() > SEARCH_REACH * spacing {
                    continue;
                }
                for neighbour in [(x + spacing, y), (x, y + spacing)] {
                    if let Some(place) = self.edge_between((x, y), neighbour)
                        && riders.len() < MOST_TONGUES
                        && self.can_burn_at(piece, place)
                        && !has_rider_within(&riders, place, LONELY * spacing)
                    {
                        riders.push(Rider::new(place, rng));
                    }
                }
            }
        }
        riders
    }

    /// `speed` is the edge's in pixels a step, and `size` scales the tongues.
    pub(super) fn raise_tongues(&self, tongues: &mut Tongues, speed: f32, size: f32, feeding: &mut Feeding) {
        let Some(piece) = self.pieces.first() else { return };
        let spacing = at_least(SPACING.0 + SPACING.1 * self.unit, LEAST_SPACING * feeding.spacing());
        // A slow device takes several steps for each move of the edge.
        if tongues.fraction.replace(self.fraction) != Some(self.fraction) {
            tongues.riders = self.line_edge(piece, &tongues.riders, spacing, feeding.rng);
        }
        let (to_stage, pace) = (piece.placement.to_stage, self.rate.signum() * speed.abs() / spacing);
        let tallness = size * lerp(INTENSITY_GROWTH.0, INTENSITY_GROWTH.1, feeding.intensity());
        let girth = size.sqrt() * smoothstep(0.0, 0.1, feeding.intensity());
        for rider in &mut tongues.riders {
            let Rider { place, stature, phase, flicker_rate, growth } = *rider;
            (rider.phase, rider.growth) = (phase + flicker_rate, at_most(growth + GROWTH_RATE, 1.0));
            let (foot, heading) = (to_stage.of_point(place), to_stage.of_motion(self.way_ahead(place)));
            let swell = stature * (0.65 + 0.35 * sine(SWELL_RATE * phase));
            let height = lerp(HEIGHTS.0, HEIGHTS.1, swell);
            let trail = TRAIL_LENGTH * if heading.1 * pace < 0.0 { CLIMBING_TRAIL } else { 1.0 };
            let by_slope = |(level, upright): (f32, f32)| lerp(level, upright, heading.0 * heading.0);
            let half_width = lerp(HALF_WIDTHS.0, HALF_WIDTHS.1, swell) * spacing * girth * growth.sqrt();
            feeding.raise(Tongue {
                foot,
                half_width,
                depth: half_width * by_slope(DEPTHS),
                height: height * spacing * tallness * growth * by_slope(STRETCHES),
                lean: -LEAN * heading.0 * clamp(pace / FULL_LEAN_SPEED, -1.0, 1.0),
                phase,
                dimness: by_slope(DIMNESS),
                trail_steps: clamp(trail / (pace.abs() + 1e-3), TRAIL_STEPS.0, TRAIL_STEPS.1),
            });
            let chances =
                [(ParticleKind::Ash, ASH_CHANCE), (ParticleKind::Ember, EMBER_CHANCE * feeding.sparkiness())];
            for (kind, chance) in chances {
                if feeding.rng.unit() < chance * size {
                    let [across, down] = [1.0, 0.0].map(|most| feeding.rng.between(-1.0, most) * THROW_SPEED);
                    feeding.throw(kind, foot, (across * spacing, down * spacing));
                }
            }
        }
    }
}

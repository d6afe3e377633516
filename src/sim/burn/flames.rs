//! How a front feeds the flames of its stage: fuel just ahead of the edge, air that keeps up with it, and ash. The
//! numbers were set by eye. A unit is the front's own, and a depth is that of the band of fuel.

use super::flame_state::FlameState;
use super::front::Front;
use super::piece::{Piece, Placement};
use crate::effects::{FeedKind, Kindling, ParticleKind};
use crate::math::{Lap, Point, at_least, at_most, clamp, lerp, sine, smoothstep};
use crate::stage::{Feeder, Feeding};

/// The flames keep their own count of how much is gone, so that a seed fixes them whatever the times of the frames.
/// After a stall they are this many milliseconds off, and are put right.
const MAX_DRIFT: f32 = 70.0;

/// The band of fuel is as deep as the front moves in this many steps, within these units, and at least this many
/// spacings of a feed.
const DEPTH_STEPS: f32 = 4.0;
const DEPTH_UNITS: (f32, f32) = (8.0, 14.0);
const LEAST_DEPTH_SPACINGS: f32 = 1.6;
/// In depths ahead of the edge: where the fuel rises, where it falls, and where the flames' foot stops being dim.
const FUEL_RISE: (f32, f32) = (0.0, 0.4);
const FUEL_FALL: (f32, f32) = (0.6, 1.4);
const DIMNESS_FALL: (f32, f32) = (0.5, 2.4);
/// The foot is also dim this many depths behind the edge.
const DIMNESS_BEHIND: f32 = 0.3;
/// The dimness of a level front and of an upright one. Flames rise along the latter, and not away from it.
const DIMNESS: (f32, f32) = (0.95, 0.5);
/// Flames with a unit this small or smaller keep only this much of their dimness, or they would vanish.
const SMALL_UNIT: f32 = 0.5;
const SMALL_DIMNESS: f32 = 0.75;
/// The strokes of a text are thinner than the points of a feed are apart, so fuel is looked for this many spacings around.
const FUEL_SEARCH: f32 = 0.7;

/// Within this fraction of either end, and on a front that is narrower than these units, the fuel has no gaps.
const NEAR_END: f32 = 0.12;
const NARROW_FRONT: (f32, f32) = (40.0, 85.0);
/// A reveal begins with too little of the element to feed a flame, so its fuel begins this many depths behind the front.
const REVEAL_HEAD_START: f32 = 0.7;

/// The values of the noise between which the patches of fuel begin, and what an even front adds to that noise.
const PATCH_LEVELS: (f32, f32) = (-0.55, 0.25);
const EVEN_FAVOUR: f32 = 0.6;
/// They rise by this many units in a step, and by this fraction less on paper.
const PATCH_DRIFT: f32 = 0.4;
const PAPER_CALM: f32 = 0.7;

/// Paper has separate tongues, unless the `intensity` is between these or higher, which asks for a wall of flame.
const WALL_INTENSITY: (f32, f32) = (0.6, 0.9);
/// They are this many units apart, and around a point they are counted on a circle of this radius.
const TONGUE_SPACING: f32 = 62.0;
const TONGUE_CIRCLE: f32 = 55.0;
/// The spacing along an upright front, against that along a level one, and how many turns noise moves a tongue by.
const TONGUE_ASPECT: f32 = 0.8;
const TONGUE_JITTER: f32 = 0.4;
/// The value of the wave, and of the sparseness, at which a tongue is whole.
const TONGUE_LEVEL: f32 = 0.7;
/// A front that burns downward has narrower tongues.
const DOWNWARD_PENALTY: f32 = 0.25;

/// How far from the front the air keeps up with it, in units, and above an element that is at least this tall.
const DRAUGHT_REACH: f32 = 40.0;
const FULL_DRAUGHT_HEIGHT: f32 = 100.0;
/// The air's speed against the front's, and the fraction of the way to that which it goes in a step.
const DRAUGHT_SPEED: f32 = 1.3;
const DRAUGHT_GRIP: f32 = 0.3;

/// In each step, this many places are tried for a flake of ash. A smaller piece than this, in square pixels, has less.
const ASH_TRIES: usize = 4;
const FULL_ASH_AREA: f32 = 40_000.0;
/// What is not like paper has this fraction of the ash.
const PLAIN_ASH: f32 = 0.4;
/// A flake sets out upward at this many units a step.
const ASH_LIFT: f32 = 0.5;

/// An edge that can rest has flames of this vigour when it creeps, and full ones from this many units a step.
const CREEPING_VIGOUR: f32 = 0.62;
const FULL_VIGOUR_SPEED: f32 = 0.5;
/// The milliseconds in which its flames catch, and in which they lose their fuel once it has stopped.
const CATCHING_TIME: f32 = 70.0;
const DYING_TIME: f32 = 1100.0;
/// As the vigour goes, the gaps between the patches grow by this much of their noise.
const FEEBLE_DISFAVOUR: f32 = 0.9;

/// An element whose shorter side is this many pixels has tongues in place of the band. So has an edge that the page moves
/// at these pixels a step, and the band gives way between the two.
const LARGE_SIDE: f32 = 330.0;
const TONGUE_SPEEDS: (f32, f32) = (3.0, 6.0);

/// The band of fuel in one step.
struct Band {
    /// The front's time, and its speed in pixels a step.
    now: f32,
    speed: f32,
    depth: f32,
    head_start: f32,
    dimness: f32,
    /// How much fuel it has, from 0 to 1.
    strength: f32,
    /// How far it has no gaps, and how far it has separate tongues, from 0 to 1.
    evenness: f32,
    sparseness: f32,
}

impl Front {
    fn band(&self, now: f32, speed: f32, feeding: &Feeding) -> Band {
        let Self { path, unit, fraction, .. } = self;
        let depth = clamp(DEPTH_STEPS * speed.abs(), DEPTH_UNITS.0 * unit, DEPTH_UNITS.1 * unit);
        let depth = at_least(depth, LEAST_DEPTH_SPACINGS * feeding.spacing());
        let closeness_to_end = 1.0 - smoothstep(0.0, NEAR_END, at_most(*fraction, 1.0 - fraction));
        let is_early_reveal = self.rate < 0.0 && *fraction > 0.5;
        let (across, down) = path.origin.heading(&path.area, path.area.middle());
        let sideways = across.abs() / (across.abs() + down.abs() + 1e-3);
        let breadth = lerp(path.area.width(), path.area.height(), sideways);
        let narrowness = 1.0 - smoothstep(NARROW_FRONT.0 * unit, NARROW_FRONT.1 * unit, breadth);
        Band {
            now,
            speed,
            depth,
            head_start: if is_early_reveal { REVEAL_HEAD_START * closeness_to_end * depth } else { 0.0 },
            dimness: lerp(DIMNESS.0, DIMNESS.1, sideways * sideways)
                * lerp(SMALL_DIMNESS, 1.0, smoothstep(SMALL_UNIT, 1.0, *unit)),
            strength: smoothstep(0.0, CREEPING_VIGOUR, self.flames.vigour) * (1.0 - self.tongue_share(speed)),
            evenness: at_least(closeness_to_end, narrowness),
            sparseness: self.paperiness
                * (1.0 - smoothstep(WALL_INTENSITY.0, WALL_INTENSITY.1, feeding.intensity()))
                * (1.0 - closeness_to_end * closeness_to_end),
        }
    }

    /// How much of the band has fuel at a place, from 0 to 1.
    fn patch_at(&self, place: Point, heading: Point, band: &Band) -> f32 {
        let FlameState { patches, vigour, .. } = &self.flames;
        let disfavour = FEEBLE_DISFAVOUR * (1.0 - vigour);
        let favour =
            patches.at(place.0, place.1) + EVEN_FAVOUR * band.evenness + band.head_start / band.depth;
        let patch = smoothstep(PATCH_LEVELS.0, PATCH_LEVELS.1, favour - disfavour);
        if band.sparseness <= 0.0 {
            return patch;
        }
        // Gaps that the front only passed through would be filled by its last flames, so these travel with it.
        // A wave, unlike noise alone, leaves no long stretch without flames.
        let (x, y) = self.origin_of(place).lane(place, heading, TONGUE_CIRCLE * self.unit);
        let wave =
            sine((x + TONGUE_ASPECT * y) / (TONGUE_SPACING * self.unit) + TONGUE_JITTER * patches.at(x, y));
        let tongue = smoothstep(0.0, TONGUE_LEVEL, wave - DOWNWARD_PENALTY * heading.1 - 0.5 * disfavour);
        lerp(patch, tongue, smoothstep(0.0, TONGUE_LEVEL, band.sparseness))
    }

    fn feed_piece(&self, piece: &Piece, band: &Band, feeding: &mut Feeding) {
        let Placement { to_stage, visible } = &piece.placement;
        let Some(from_stage) = to_stage.inverse() else { return };
        let (Self { arrival, path, unit, .. }, &Band { depth, .. }) = (self, band);
        let within = |(start, end): (f32, f32), ahead: f32| smoothstep(start * depth, end * depth, ahead);
        let (search, reach) = (FUEL_SEARCH * feeding.spacing() / arrival.cell, DRAUGHT_REACH * unit);
        let kindle = |point: Point| {
            let place = from_stage.of_point(point);
            let cell = arrival.locate(place);
            let ahead = arrival.time_between(cell) - band.now + band.head_start;
            if ahead.abs() > reach || !visible.iter().any(|area| area.contains(point)) {
                return None;
            }
            let (mut kindling, heading) =
                (Kindling::of(0.0.into()), self.origin_of(place).heading(&path.area, place));
            if (-DIMNESS_BEHIND * depth..DIMNESS_FALL.1 * depth).contains(&ahead) {
                let fuel = [(0.0, 0.0), (-search, 0.0), (search, 0.0), (0.0, search)]
                    .into_iter()
                    .map(|(right, down)| piece.fuel_at((cell.0 + right, cell.1 + down)))
                    .fold(0.0, at_least)
                    * band.strength;
                let profile = within(FUEL_RISE, ahead) * (1.0 - within(FUEL_FALL, ahead));
                kindling.fuel = (fuel * profile * self.patch_at(place, heading, band)).into();
                kindling.dimness = band.dimness * (1.0 - within(DIMNESS_FALL, ahead)) * fuel;
            }
            // Air that keeps up with the front lets the flames stand on the edge, and not in the hole behind it.
            let heading = to_stage.of_motion(heading);
            kindling.air = (DRAUGHT_SPEED * band.speed * heading.0, 0.0);
            kindling.grip = (DRAUGHT_GRIP * heading.0.abs() * (1.0 - ahead.abs() / reach), 0.0);
            Some(kindling)
        };
        let mut area = to_stage.of_area(piece.area);
        let (width, height) = (area.width(), area.height());
        for _ in 0..ASH_TRIES {
            let point = (area.left + width * feeding.rng.unit(), area.top + height * feeding.rng.unit());
            // Ash comes off all of the edge, and is seen best where there are no flames.
            let chance = kindle(point).map_or(0.0, |kindling| kindling.dimness)
                * lerp(PLAIN_ASH, 1.0, self.paperiness);
            if feeding.rng.unit() < chance * at_most(width * height / FULL_ASH_AREA, 1.0) {
                feeding.throw(ParticleKind::Ash, point, (0.0, -ASH_LIFT * unit));
            }
        }
        area.top -= reach * at_most(height / FULL_DRAUGHT_HEIGHT, 1.0);
        feeding.feed(FeedKind::Front, area, kindle);
    }

    /// How far tongues take the place of the band, from 0 to 1. `speed` is in pixels a step.
    fn tongue_share(&self, speed: f32) -> f32 {
        if self.pieces.len() != 1 {
            0.0
        } else if self.can_rest {
            smoothstep(TONGUE_SPEEDS.0, TONGUE_SPEEDS.1, speed.abs())
        } else if at_most(self.path.area.width(), self.path.area.height()) >= LARGE_SIDE {
            1.0
        } else {
            0.0
        }
    }

    /// `speed` is in pixels a step.
    fn next_vigour(&self, speed: f32, milliseconds: f32) -> f32 {
        if !self.can_rest {
            return 1.0;
        }
        let moving = lerp(CREEPING_VIGOUR, 1.0, smoothstep(0.0, FULL_VIGOUR_SPEED * self.unit, speed.abs()));
        let (wanted, vigour) = (if self.rate == 0.0 { 0.0 } else { moving }, self.flames.vigour);
        clamp(wanted, vigour - milliseconds / DYING_TIME, vigour + milliseconds / CATCHING_TIME)
    }
}

impl Feeder for Front {
    fn feed(&mut self, feeding: &mut Feeding) -> bool {
        if self.times.is_none() {
            return true;
        }
        let stride = self.rate * feeding.step_milliseconds();
        let counted = self.flames.fed_fraction.unwrap_or(if self.rate > 0.0 { 0.0 } else { 1.0 }) + stride;
        let has_drifted = (counted - self.fraction).abs() > MAX_DRIFT * self.rate.abs();
        let fraction = if has_drifted { self.fraction } else { counted };
        let now = self.time_at(fraction);
        let speed = (self.time_at(fraction + stride) - now) * if self.path.is_reversed { -1.0 } else { 1.0 };
        self.flames.vigour = self.next_vigour(speed, feeding.step_milliseconds());
        self.flames.fed_fraction = Some(fraction);
        if self.flames.vigour <= 0.0 {
            return true;
        }
        let drift = PATCH_DRIFT * self.unit * (1.0 - PAPER_CALM * self.paperiness);
        self.flames.patches.drift(0.0, drift, Lap::default());
        let band = self.band(now, speed, feeding);
        for piece in &self.pieces {
            match self.fuse {
                Some(fuse) => fuse.feed(&self.arrival, piece, now, self.flames.vigour, feeding),
                None if band.strength > 0.0 => self.feed_piece(piece, &band, feeding),
                None => {}
            }
        }
        let mut tongues = std::mem::take(&mut self.flames.tongues);
        let size = self.tongue_share(speed) * self.flames.vigour;
        if size > 0.0 && self.fuse.is_none() {
            self.raise_tongues(&mut tongues, speed, size, feeding);
            self.flames.tongues = tongues;
        }
        true
    }

    fn is_resting(&self) -> bool {
        self.can_rest && self.rate == 0.0 && self.flames.vigour <= 0.0
    }

    fn go_out(&mut self) {
        self.flames.vigour = 0.0;
    }
}

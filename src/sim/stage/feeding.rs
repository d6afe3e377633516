//! How a burn or a burst reaches the fire that it shares. Points are in CSS pixels from the canvas's corner.

use crate::effects::{Conditions, Effect, FEED_SPACING, Feed, FeedKind, Kindling, ParticleKind, Tongue};
use crate::layout::Layout;
use crate::math::{Area, Noise, Point, Rng, lerp, smoothstep};
use crate::options::Id;

pub trait Feeder {
    /// Comes before each step. Returns false once the feeder is used up.
    fn feed(&mut self, feeding: &mut Feeding) -> bool;

    /// Whether a step would feed nothing, so that its stage needs none.
    fn is_resting(&self) -> bool {
        false
    }

    /// The stage has been put out, so it keeps no heat for later.
    fn go_out(&mut self) {}
}

pub struct Feeding<'a> {
    pub effect: &'a mut dyn Effect,
    pub layout: &'a Layout,
    pub conditions: Conditions<'a>,
    pub rng: &'a mut Rng,
    /// Fronts that lie close together would make one slab of flame, so on a crowded stage they burn only in these patches.
    pub patches: &'a Noise,
    pub crowding: f32,
}

impl Feeding<'_> {
    /// The real time that a step stands for.
    pub fn step_milliseconds(&self) -> f32 {
        1000.0 / (self.conditions.steps_per_second * self.conditions.options.float(Id::Speed))
    }

    /// At 0 there are no flames, and an element only smoulders.
    pub fn intensity(&self) -> f32 {
        self.conditions.options.float(Id::Intensity)
    }

    /// The `sparks` option.
    pub fn sparkiness(&self) -> f32 {
        self.conditions.options.float(Id::Sparks)
    }

    /// Fuel that is narrower than this may be missed.
    pub fn spacing(&self) -> f32 {
        FEED_SPACING as f32 * self.layout.scale
    }

    /// The speed of the air is in pixels a step.
    pub fn feed(&mut self, kind: FeedKind, area: Area, at: impl Fn(Point) -> Option<Kindling>) {
        let (scale, Area { left, top, right, bottom }) = (self.layout.scale, area);
        let area =
            Area { left: left / scale, top: top / scale, right: right / scale, bottom: bottom / scale };
        let (patches, crowding) = (self.patches, if kind == FeedKind::Front { self.crowding } else { 0.0 });
        let strength = smoothstep(0.0, 0.1, self.intensity());
        let at = |(x, y): Point| {
            let patch = if crowding > 0.0 {
                lerp(1.0, smoothstep(0.35, 0.8, patches.at(x, y)), crowding)
            } else {
                1.0
            };
            let kindling = (patch > 0.0).then(|| at((x * scale, y * scale)))??;
            Some(Kindling {
                fuel: kindling.fuel * (patch * strength),
                dimness: kindling.dimness * (1.0 - crowding),
                air: (kindling.air.0 / scale, kindling.air.1 / scale),
                ..kindling
            })
        };
        self.effect.feed(&Feed { kind, area, at: &at }, self.layout, self.conditions);
    }

    pub fn raise(&mut self, tongue: Tongue) {
        let (scale, Tongue { foot: (x, y), half_width, height, depth, .. }) = (self.layout.scale, tongue);
        let (foot, half_width, height) = ((x / scale, y / scale), half_width / scale, height / scale);
        self.effect
            .raise(Tongue { foot, half_width, height, depth: depth / scale, ..tongue }, self.conditions);
    }

    /// The speed is in pixels a step.
    pub fn throw(&mut self, kind: ParticleKind, (x, y): Point, (across, down): Point) {
        let scale = self.layout.scale;
        self.effect.throw(kind, (x / scale, y / scale), (across / scale, down / scale));
    }
}

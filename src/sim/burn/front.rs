//! The front of one element's burn. The page says how much is gone, and the front gives the outline of the rest,
//! paints the char and feeds the flames. Lengths are in the element's own CSS pixels.

use super::arrival::{Arrival, FrontPath, Node};
use super::char::{DEPTH, SOLID_DEPTH, fill_table};
use super::origin::Origin;
use super::outline;
use super::piece::{Band, Piece, Placement};
use super::spread::paperiness;
use crate::color::palette::Colors;
use crate::effects::{FeedKind, Kindling, ParticleKind};
use crate::math::{Affine, Area, Lap, Noise, Point, Rng, at_least, at_most, clamp, lerp, sine, smoothstep};
use crate::memory::CapacityError;
use crate::picture::Patch;
use crate::stage::{Feeder, Feeding};

/// The unit of the band and of the raggedness is this fraction of the flames' height.
const UNIT_FRACTION: f32 = 1.0 / 75.0;
/// All the fronts that burn at once have about this many nodes, and this many pixels of char.
const MAX_NODES: f32 = 45_000.0;
const MAX_PIXELS: f32 = 500_000.0;
/// The flames keep their own count of how much is gone, so that a seed fixes them whatever the times of the frames.
/// After a stall they are this many milliseconds off, and are put right.
const MAX_DRIFT: f32 = 70.0;
/// How far from the front the air keeps up with it, in units.
const DRAUGHT_REACH: f32 = 40.0;
/// In each step, this many places are tried for a flake of ash.
const ASH_TRIES: usize = 4;

pub struct FrontPlan {
    /// The element's box, the part of it that can be seen, and all that the front must cover.
    pub element: Area,
    pub visible: Area,
    pub bounds: Area,
    pub origin: Origin,
    pub is_reversed: bool,
    pub flame_height: f32,
    /// The area of all that burns at once, in square pixels.
    pub load: f32,
    pub pixel_ratio: f32,
    /// The element's colour, as `0xRRGGBB`.
    pub background: u32,
    pub seed: u32,
}

pub struct Front {
    path: FrontPath,
    arrival: Arrival,
    pieces: Vec<Piece>,
    /// For each node, how far it is inside the element's own `clip-path`, from -0.5 to 0.5. Empty if there is none.
    limit: Vec<f32>,
    zoom: usize,
    unit: f32,
    table: Box<[u32]>,
    /// Where the fuel lies in patches, which drift.
    patches: Noise,
    /// The times at which nothing is gone, and all.
    times: Option<(f32, f32)>,
    /// How much is gone, from 0 to 1, and how much more in a millisecond.
    fraction: f32,
    rate: f32,
    fed_fraction: Option<f32>,
    /// How much it is like a sheet of paper, from 0 to 1. There flames leave more of the glowing edge to be seen.
    paperiness: f32,
    /// What the times were made from, for a second fire.
    bounds: Area,
    seed: u32,
    /// The fires that have been started since, and what their distances count from.
    later_fires: Vec<(Origin, f32)>,
}

impl Front {
    pub fn new(plan: &FrontPlan, colors: &Colors) -> Result<Self, CapacityError> {
        let unit = at_least(plan.flame_height * UNIT_FRACTION, 0.45);
        let roughness = at_least(unit, 0.9);
        let load = at_least(plan.load, plan.bounds.width() * plan.bounds.height());
        let pixel = at_least(1.0 / clamp(plan.pixel_ratio, 1.0, 2.0), (load / MAX_PIXELS).sqrt());
        let cell = at_least(at_least(1.7 * roughness, 2.0), (load / MAX_NODES).sqrt()).round();
        let FrontPlan { origin, element, is_reversed, .. } = *plan;
        let path = FrontPath { origin, area: plan.visible, element, roughness, is_reversed };
        let rng = &mut Rng::new(plan.seed);
        Ok(Self {
            arrival: Arrival::new(plan.bounds, cell, &path, rng)?,
            path,
            pieces: Vec::new(),
            limit: Vec::new(),
            zoom: clamp(cell / pixel + 0.3, 1.0, 16.0) as usize,
            unit,
            table: fill_table(colors, plan.background)?,
            patches: Noise::new(rng, 24.0 * roughness),
            times: None,
            fraction: 0.0,
            rate: 0.0,
            fed_fraction: None,
            paperiness: 0.0,
            bounds: plan.bounds,
            seed: plan.seed,
            later_fires: Vec::new(),
        })
    }

    /// Returns what the piece's picture covers, and its size in pixels.
    pub fn add_piece(&mut self, outline: Area) -> Result<(Area, (usize, usize)), CapacityError> {
        let piece = Piece::new(&self.arrival, outline, self.zoom)?;
        let picture = (piece.area, (piece.picture.width, piece.picture.height));
        self.pieces.push(piece);
        Ok(picture)
    }

    /// Takes the RGBA pixels of a drawing of the element that is as large as the piece's picture.
    /// With `is_limit`, the outline stays within that drawing too.
    pub fn set_silhouette(&mut self, piece: usize, rgba: &[u8], is_limit: bool) {
        let Some(piece) = self.pieces.get_mut(piece) else { return };
        piece.set_silhouette(rgba);
        if is_limit {
            let Arrival { columns, rows, .. } = self.arrival;
            let inside = |index: usize| piece.coverage_around(index % columns, index / columns) - 0.5;
            self.limit = (0..columns * rows).map(inside).collect();
        }
    }

    /// `visible` is the parts of the stage in which the piece can be seen. It feeds no flames elsewhere.
    pub fn place(&mut self, piece: usize, to_stage: Affine, visible: Vec<Area>) {
        if let Some(piece) = self.pieces.get_mut(piece) {
            piece.placement = Placement { to_stage, visible };
        }
    }

    /// The outline runs this far ahead of the front, under the char.
    fn lead(&self) -> f32 {
        0.6 * SOLID_DEPTH * self.unit
    }

    /// The times are found when the front is first shown, and a silhouette that comes later does not move it.
    fn find_times(&mut self) -> (f32, f32) {
        let (mut first, mut last) = (f32::INFINITY, f32::NEG_INFINITY);
        for piece in &self.pieces {
            let times = piece.times_within(&self.arrival, self.path.area);
            (first, last) = (at_most(first, times.0), at_least(last, times.1));
        }
        if first > last {
            for node in &self.arrival.nodes {
                (first, last) = (at_most(first, node.time), at_least(last, node.time));
            }
        }
        (first - self.lead(), last - self.lead())
    }

    fn time_at(&self, fraction: f32) -> f32 {
        self.times.map_or(0.0, |(first, last)| lerp(first, last, fraction))
    }

    /// Moves the front to where this fraction is gone. `rate` is the fraction that goes in a millisecond, which is negative
    /// in a reveal.
    pub fn advance(&mut self, fraction: f32, rate: f32) {
        if self.times.is_none() {
            self.times = Some(self.find_times());
            let solidity = self.pieces.first().map_or(0.0, Piece::solidity);
            self.paperiness = paperiness(&self.path.area) * smoothstep(0.6, 0.8, solidity);
        }
        (self.fraction, self.rate) = (fraction, rate);
    }

    /// Starts another fire at a point, at the moment when `fraction` is gone. Returns the fraction at which the fronts will
    /// have met and left nothing.
    pub fn ignite(&mut self, point: Point, fraction: f32) -> Result<f32, CapacityError> {
        self.advance(self.fraction, self.rate);
        let path = FrontPath { origin: Origin::Point(point), is_reversed: false, ..self.path };
        let second = Arrival::new(self.bounds, self.arrival.cell, &path, &mut Rng::new(self.seed))?;
        // It begins as a scorch, a little before its hole opens.
        let earliest = second.nodes.iter().fold(f32::INFINITY, |earliest, node| at_most(earliest, node.time));
        let delay = self.time_at(fraction) + 0.3 * DEPTH * self.unit - earliest;
        for (node, other) in self.arrival.nodes.iter_mut().zip(&second.nodes) {
            node.time = at_most(node.time, other.time + delay);
        }
        self.later_fires.push((path.origin, delay));
        self.pieces.iter_mut().for_each(|piece| piece.read_times(&self.arrival));
        let (first, last) = (self.time_at(0.0), self.time_at(1.0));
        Ok(at_most((self.find_times().1 - first) / (last - first + 1e-3), 1.0))
    }

    /// The fire that gets to a place first.
    fn origin_of(&self, place: Point) -> Origin {
        let time = |(origin, delay): (Origin, f32)| origin.distance(&self.path.area, place) + delay;
        let earlier = |first, &other| if time(other) < time(first) { other } else { first };
        self.later_fires.iter().fold((self.path.origin, 0.0), earlier).0
    }

    /// Paints the char, and returns the polygon around what remains.
    pub fn show(&mut self) -> Vec<Point> {
        let fraction = self.fraction;
        // The band grows, or the scorch would be there all at once.
        let growth = 0.15 + 0.85 * smoothstep(0.0, 0.15, fraction);
        let band =
            Band { table: &self.table, now: self.time_at(fraction), depth: DEPTH * self.unit * growth };
        self.pieces.iter_mut().for_each(|piece| piece.paint(&self.arrival, &band));
        let cut = if fraction > 0.0 { band.now + self.lead() * growth } else { f32::MIN };
        if self.limit.is_empty() {
            return outline::trace(&self.arrival, cut, at_least(0.5 * self.unit, 0.7));
        }
        let within_limit = |(node, inside): (&Node, &f32)| Node {
            time: at_most(node.time - cut, inside * self.arrival.cell),
            grain: 0.0,
        };
        let nodes = self.arrival.nodes.iter().zip(&self.limit).map(within_limit).collect();
        // No char hides this edge, so it is traced more finely.
        outline::trace(&Arrival { nodes, ..self.arrival }, 0.0, 0.2)
    }

    pub fn take_patch(&mut self, piece: usize) -> Option<Patch<'_>> {
        self.pieces.get_mut(piece)?.take_patch()
    }

    /// Makes the next patches cover their whole canvases.
    pub fn invalidate(&mut self) {
        self.pieces.iter_mut().for_each(Piece::invalidate);
    }

    /// `speed` is the front's, in pixels a step.
    fn feed_piece(&self, piece: &Piece, now: f32, speed: f32, feeding: &mut Feeding) {
        let Placement { to_stage, visible } = &piece.placement;
        let Some(from_stage) = to_stage.inverse() else { return };
        let Self { arrival, path, unit, .. } = self;
        let depth = at_least(clamp(4.0 * speed.abs(), 8.0 * unit, 14.0 * unit), 1.6 * feeding.spacing());
        // A front that has only begun, or has a small part of the element to itself, must not go without flames.
        let closeness_to_end = 1.0 - smoothstep(0.0, 0.12, at_most(self.fraction, 1.0 - self.fraction));
        // A reveal begins with too little of the element to feed a flame, so its fuel begins behind the front.
        let head_start =
            if self.rate < 0.0 && self.fraction > 0.5 { 0.7 * closeness_to_end * depth } else { 0.0 };
        let (across, down) = path.origin.heading(&path.area, path.area.middle());
        let sideways = across.abs() / (across.abs() + down.abs() + 1e-3);
        let breadth = lerp(path.area.width(), path.area.height(), sideways);
        // Flames rise along an upright front and not away from it, so there they are hardly dimmed.
        let dimness = lerp(0.95, 0.5, sideways * sideways) * lerp(0.75, 1.0, smoothstep(0.5, 1.0, *unit));
        let evenness = at_least(closeness_to_end, 1.0 - smoothstep(40.0 * unit, 85.0 * unit, breadth));
        // A high `intensity` asks for a wall of flame.
        let sparseness = self.paperiness
            * (1.0 - smoothstep(0.6, 0.9, feeding.intensity()))
            * (1.0 - closeness_to_end * closeness_to_end);
        let reach = 0.7 * feeding.spacing() / arrival.cell;
        let kindle = |point: Point| {
            let place = from_stage.of_point(point);
            let cell = arrival.locate(place);
            let ahead = arrival.time_between(cell) - now + head_start;
            if ahead.abs() > DRAUGHT_REACH * unit || !visible.iter().any(|area| area.contains(point)) {
                return None;
            }
            let origin = self.origin_of(place);
            let (mut kindling, heading) = (Kindling::of(0.0.into()), origin.heading(&path.area, place));
            if (-0.3 * depth..2.4 * depth).contains(&ahead) {
                // The strokes of a text are thinner than the points of a feed are apart.
                let fuel = [(0.0, 0.0), (-reach, 0.0), (reach, 0.0), (0.0, reach)]
                    .into_iter()
                    .map(|(right, down)| piece.fuel_at((cell.0 + right, cell.1 + down)))
                    .fold(0.0, at_least);
                let band =
                    smoothstep(0.0, 0.4 * depth, ahead) * (1.0 - smoothstep(0.6 * depth, 1.4 * depth, ahead));
                let favour = self.patches.at(place.0, place.1) + 0.6 * evenness + head_start / depth;
                let mut patch = smoothstep(-0.55, 0.25, favour);
                if sparseness > 0.0 {
                    // Gaps that the front only passed through would be filled by its last flames, so these travel with it.
                    // A wave, unlike noise alone, leaves no long stretch without flames.
                    let (x, y) = origin.lane(place, heading, 55.0 * unit);
                    let wave = sine((x + 0.8 * y) / (62.0 * unit) + 0.4 * self.patches.at(x, y));
                    let tongue = smoothstep(0.0, 0.7, wave - 0.25 * heading.1);
                    patch = lerp(patch, tongue, smoothstep(0.0, 0.7, sparseness));
                }
                kindling.fuel = (fuel * band * patch).into();
                kindling.dimness = dimness * (1.0 - smoothstep(0.5 * depth, 2.4 * depth, ahead)) * fuel;
            }
            // Air that keeps up with the front lets the flames stand on the edge, and not in the hole behind it.
            let heading = to_stage.of_motion(heading);
            kindling.air = (1.3 * speed * heading.0, 0.0);
            kindling.grip = (0.3 * heading.0.abs() * (1.0 - ahead.abs() / (DRAUGHT_REACH * unit)), 0.0);
            Some(kindling)
        };
        let mut area = to_stage.of_area(piece.area);
        let (width, height) = (area.width(), area.height());
        for _ in 0..ASH_TRIES {
            let point = (area.left + width * feeding.rng.unit(), area.top + height * feeding.rng.unit());
            // Ash comes off all of the edge, and is seen best where there are no flames.
            let chance =
                kindle(point).map_or(0.0, |kindling| kindling.dimness) * lerp(0.4, 1.0, self.paperiness);
            if feeding.rng.unit() < chance * at_most(width * height / 40_000.0, 1.0) {
                feeding.throw(ParticleKind::Ash, point, (0.0, -0.5 * unit));
            }
        }
        area.top -= DRAUGHT_REACH * unit * at_most(height / 100.0, 1.0);
        feeding.feed(FeedKind::Front, area, kindle);
    }
}

impl Feeder for Front {
    fn feed(&mut self, feeding: &mut Feeding) -> bool {
        let stride = self.rate * feeding.step_milliseconds();
        let counted = self.fed_fraction.unwrap_or(if self.rate > 0.0 { 0.0 } else { 1.0 }) + stride;
        let has_drifted = (counted - self.fraction).abs() > MAX_DRIFT * self.rate.abs();
        let fraction = if has_drifted { self.fraction } else { counted };
        self.fed_fraction = Some(fraction);
        self.patches.drift(0.0, 0.4 * self.unit * (1.0 - 0.7 * self.paperiness), Lap::default());
        let now = self.time_at(fraction);
        let speed = (self.time_at(fraction + stride) - now) * if self.path.is_reversed { -1.0 } else { 1.0 };
        for piece in &self.pieces {
            self.feed_piece(piece, now, speed, feeding);
        }
        true
    }
}

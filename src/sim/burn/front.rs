//! The front of one element's burn. The page says how much is gone, and the front gives the outline of the rest and
//! paints the char. Lengths are in the element's own CSS pixels.

use super::arrival::{Arrival, FrontPath, Node};
use super::char::{DEPTH, SOLID_DEPTH, fill_table};
use super::flame_state::FlameState;
use super::fuse::{self, Fuse};
use super::matte;
use super::origin::Origin;
use super::outline;
use super::piece::{Band, Piece, Placement};
use super::spread::paperiness;
use crate::color::palette::Colors;
use crate::math::{Affine, Area, Point, Rng, at_least, at_most, clamp, lerp, smoothstep};
use crate::memory::CapacityError;
use crate::picture::Patch;

/// The unit of the band and of the raggedness is this fraction of the flames' height.
const UNIT_FRACTION: f32 = 1.0 / 75.0;
/// Below these, the band and the raggedness would be finer than a pixel.
const LEAST_UNIT: f32 = 0.45;
const LEAST_ROUGHNESS: f32 = 0.9;

/// How finely a front is worked out and painted.
struct Detail {
    /// The distance between nodes, in units of roughness, and its least in pixels.
    cell: f32,
    least_cell: f32,
    /// All the fronts that burn at once have about this many nodes, and this many pixels of char.
    most_nodes: f32,
    most_pixels: f32,
}

const MOVING: Detail = Detail { cell: 1.7, least_cell: 2.0, most_nodes: 45_000.0, most_pixels: 500_000.0 };
/// An edge that can rest is looked at for long, and from close by.
const RESTING: Detail = Detail { cell: 1.0, least_cell: 2.0, most_nodes: 90_000.0, most_pixels: 2_000_000.0 };
/// A file has no frame budget, and its char has exactly its pixels.
const IN_FILE: Detail =
    Detail { cell: 0.7, least_cell: 1.0, most_nodes: 300_000.0, most_pixels: f32::INFINITY };
/// The char has at most this many pixels to a CSS pixel, and this many along a cell.
const MAX_PIXEL_RATIO: f32 = 2.0;
const MAX_ZOOM: f32 = 16.0;
/// A cell gets one more pixel once it lacks less than this fraction of it.
const ZOOM_ROUNDING: f32 = 0.3;

/// The outline runs ahead of the front by this fraction of the solid char, which so hides it.
const LEAD: f32 = 0.6;
/// It may stray from the front by this many units, or pixels if that is more.
const OUTLINE_TOLERANCE: f32 = 0.5;
const LEAST_OUTLINE_TOLERANCE: f32 = 0.7;
/// The same in pixels for the element's own `clip-path`, which no char hides.
const BARE_OUTLINE_TOLERANCE: f32 = 0.2;
/// The band grows from this fraction of its depth while this fraction burns, or the scorch would be there all at once.
const FIRST_GROWTH: f32 = 0.15;
const GROWING_FRACTION: f32 = 0.15;
/// A second fire begins as a scorch, with its hole this fraction of the band's depth away.
const SCORCH_FIRST: f32 = 0.3;
/// An element is like paper only if it fills between these fractions of its box, or more.
const PAPER_SOLIDITY: (f32, f32) = (0.6, 0.8);

pub struct FrontPlan {
    /// The element's box, the part of it that the burn crosses, and all that the front must cover. The last may be only a
    /// stretch of a long way.
    pub element: Area,
    pub crossed: Area,
    pub bounds: Area,
    pub origin: Origin,
    pub is_reversed: bool,
    /// Whether the page moves it. Its flames then follow its speed.
    pub can_rest: bool,
    pub is_in_file: bool,
    pub flame_height: f32,
    /// The area of all that burns at once, in square pixels.
    pub load: f32,
    pub pixel_ratio: f32,
    /// The element's colour, as `0xRRGGBB`.
    pub background: u32,
    pub seed: u32,
}

pub struct Front {
    pub(super) path: FrontPath,
    pub(super) arrival: Arrival,
    pub(super) pieces: Vec<Piece>,
    pub(super) unit: f32,
    pub(super) flames: FlameState,
    pub(super) fuse: Option<Fuse>,
    pub(super) can_rest: bool,
    /// How much is gone, from 0 to 1, and how much more in a millisecond.
    pub(super) fraction: f32,
    pub(super) rate: f32,
    /// How much it is like a sheet of paper, from 0 to 1. There flames leave more of the glowing edge to be seen.
    pub(super) paperiness: f32,
    /// For each node, how far it is inside the element's own `clip-path`, from -0.5 to 0.5. Empty if there is none.
    limit: Vec<f32>,
    zoom: usize,
    table: Box<[u32]>,
    /// The times at which nothing is gone, and all.
    pub(super) times: Option<(f32, f32)>,
    /// What the times were made from, for a second fire.
    bounds: Area,
    seed: u32,
    /// The fires that have been started since, and what their distances count from.
    later_fires: Vec<(Origin, f32)>,
}

impl Front {
    pub fn new(plan: &FrontPlan, colors: &Colors) -> Result<Self, CapacityError> {
        let FrontPlan { origin, element, crossed, bounds, is_reversed, can_rest, .. } = *plan;
        let detail = if plan.is_in_file {
            &IN_FILE
        } else if can_rest {
            &RESTING
        } else {
            &MOVING
        };
        let unit = at_least(plan.flame_height * UNIT_FRACTION, LEAST_UNIT);
        let roughness = at_least(unit, LEAST_ROUGHNESS);
        let load = at_least(plan.load, bounds.width() * bounds.height());
        let pixel =
            at_least(1.0 / clamp(plan.pixel_ratio, 1.0, MAX_PIXEL_RATIO), (load / detail.most_pixels).sqrt());
        let finest_cell = at_least(detail.cell * roughness, detail.least_cell);
        let cell = at_least(finest_cell, (load / detail.most_nodes).sqrt()).round();
        let fuse = Fuse::of(element, origin).filter(|_| can_rest);
        let raggedness = if fuse.is_some() { fuse::RAGGEDNESS } else { 1.0 };
        let path = FrontPath { origin, area: crossed, element, roughness, raggedness, is_reversed };
        let rng = &mut Rng::new(plan.seed);
        Ok(Self {
            arrival: Arrival::new(bounds, cell, &path, rng)?,
            path,
            pieces: Vec::new(),
            unit,
            flames: FlameState::new(rng, roughness),
            fuse,
            can_rest,
            fraction: 0.0,
            rate: 0.0,
            paperiness: 0.0,
            limit: Vec::new(),
            zoom: clamp(cell / pixel + ZOOM_ROUNDING, 1.0, MAX_ZOOM) as usize,
            table: fill_table(colors, plan.background)?,
            times: None,
            bounds,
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

    fn lead(&self) -> f32 {
        LEAD * SOLID_DEPTH * self.unit
    }

    /// The times are found when the front is first shown, and a silhouette that comes later does not move it.
    fn find_times(&mut self) -> (f32, f32) {
        let covered = self.bounds.grown(1.0);
        if !self.path.area.corners().into_iter().all(|corner| covered.contains(corner)) {
            return self.path.estimate_times();
        }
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

    pub(super) fn time_at(&self, fraction: f32) -> f32 {
        self.times.map_or(0.0, |(first, last)| lerp(first, last, fraction))
    }

    /// Moves the front to where this fraction is gone. `rate` is the fraction that goes in a millisecond, which is negative
    /// in a reveal.
    pub fn advance(&mut self, fraction: f32, rate: f32) {
        if self.times.is_none() {
            self.times = Some(self.find_times());
            let solidity = self.pieces.first().map_or(0.0, Piece::solidity);
            self.paperiness =
                paperiness(&self.path.area) * smoothstep(PAPER_SOLIDITY.0, PAPER_SOLIDITY.1, solidity);
        }
        (self.fraction, self.rate) = (fraction, rate);
    }

    /// Starts another fire at a point, at the moment when `fraction` is gone. Returns the fraction at which the fronts will
    /// have met and left nothing.
    pub fn ignite(&mut self, point: Point, fraction: f32) -> Result<f32, CapacityError> {
        self.advance(self.fraction, self.rate);
        let path = FrontPath { origin: Origin::Point(point), is_reversed: false, ..self.path };
        let second = Arrival::new(self.bounds, self.arrival.cell, &path, &mut Rng::new(self.seed))?;
        let earliest = second.nodes.iter().fold(f32::INFINITY, |earliest, node| at_most(earliest, node.time));
        let delay = self.time_at(fraction) + SCORCH_FIRST * DEPTH * self.unit - earliest;
        for (node, other) in self.arrival.nodes.iter_mut().zip(&second.nodes) {
            node.time = at_most(node.time, other.time + delay);
        }
        self.later_fires.push((path.origin, delay));
        self.pieces.iter_mut().for_each(|piece| piece.read_times(&self.arrival));
        let (first, last) = (self.time_at(0.0), self.time_at(1.0));
        Ok(at_most((self.find_times().1 - first) / (last - first + 1e-3), 1.0))
    }

    /// The fire that gets to a place first.
    pub(super) fn origin_of(&self, place: Point) -> Origin {
        let time = |(origin, delay): (Origin, f32)| origin.distance(&self.path.area, place) + delay;
        let earlier = |first, &other| if time(other) < time(first) { other } else { first };
        self.later_fires.iter().fold((self.path.origin, 0.0), earlier).0
    }

    /// Paints the char, and returns the time up to which the element is cut away.
    fn paint(&mut self) -> f32 {
        let fraction = self.fraction;
        let growth = lerp(FIRST_GROWTH, 1.0, smoothstep(0.0, GROWING_FRACTION, fraction));
        let band =
            Band { table: &self.table, now: self.time_at(fraction), depth: DEPTH * self.unit * growth };
        self.pieces.iter_mut().for_each(|piece| piece.paint(&self.arrival, &band));
        if fraction > 0.0 { band.now + self.lead() * growth } else { f32::MIN }
    }

    /// Paints the char, and returns how much remains of each pixel of a picture of this size, from 0 to 255.
    pub fn show_matte(&mut self, size: (usize, usize)) -> Result<Box<[u8]>, CapacityError> {
        let cut = self.paint();
        matte::draw(&self.arrival, cut, size)
    }

    /// All of a piece's char, row by row.
    pub fn char_pixels(&self, piece: usize) -> &[u32] {
        self.pieces.get(piece).map_or(&[], |piece| &piece.picture.pixels)
    }

    /// Paints the char, and returns the polygon around what remains.
    pub fn show(&mut self) -> Vec<Point> {
        let cut = self.paint();
        if self.limit.is_empty() {
            return outline::trace(
                &self.arrival,
                cut,
                at_least(OUTLINE_TOLERANCE * self.unit, LEAST_OUTLINE_TOLERANCE),
            );
        }
        let within_limit = |(node, inside): (&Node, &f32)| Node {
            time: at_most(node.time - cut, inside * self.arrival.cell),
            grain: 0.0,
        };
        let nodes = self.arrival.nodes.iter().zip(&self.limit).map(within_limit).collect();
        outline::trace(&Arrival { nodes, ..self.arrival }, 0.0, BARE_OUTLINE_TOLERANCE)
    }

    pub fn take_patch(&mut self, piece: usize) -> Option<Patch<'_>> {
        self.pieces.get_mut(piece)?.take_patch()
    }

    /// Makes the next patches cover their whole canvases.
    pub fn invalidate(&mut self) {
        self.pieces.iter_mut().for_each(Piece::invalidate);
    }
}

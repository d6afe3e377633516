//! When the front reaches each node of a grid: the distance from its start, made ragged by noise. Lengths are in the
//! element's own CSS pixels, and the front moves by one in a unit of time.

use super::origin::Origin;
use crate::math::{Area, Noise, Point, Rng, at_least, at_most, clamp, lerp};
use crate::memory::{CapacityError, zeroed};

/// Wavelength and strength, in units of roughness. The steepest slopes turn back, so holes open ahead of the front.
const OCTAVES: [(f32, f32); 4] = [(57.0, 12.0), (22.0, 9.0), (9.0, 4.0), (3.7, 1.5)];
/// The octaves together seldom come to more than this.
const USUAL_NOISE: f32 = 18.0;
/// The wavelength of the grain, in the same units.
const GRAIN: f32 = 3.2;

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Node {
    pub time: f32,
    /// Fine noise from 0 to 1, which frays the scorch and leaves gaps in the glowing edge.
    pub grain: f32,
}

pub struct Arrival {
    /// Row by row.
    pub nodes: Box<[Node]>,
    pub columns: usize,
    pub rows: usize,
    /// The place of the first node, and the distance between nodes.
    pub corner: Point,
    pub cell: f32,
}

/// What the times are made from.
pub struct FrontPath {
    pub origin: Origin,
    /// The part of the element that the burn crosses.
    pub area: Area,
    /// The element's box. What lies outside, such as its shadow, burns along with the nearest edge.
    pub element: Area,
    pub roughness: f32,
    /// Scales the strength of the noise, and not its wavelengths.
    pub raggedness: f32,
    /// A reveal runs the front backward, so the element comes back first where a burn would start.
    pub is_reversed: bool,
}

impl FrontPath {
    /// About the first and the last time in the area, for a grid that covers only a stretch of it.
    pub fn estimate_times(&self) -> (f32, f32) {
        let Self { origin, area, .. } = self;
        let nearest = if let Origin::Point(point) = origin { area.nearest(*point) } else { area.middle() };
        let sign = if self.is_reversed { -1.0 } else { 1.0 };
        let times =
            area.corners().into_iter().chain([nearest]).map(|point| sign * origin.distance(area, point));
        let (first, last) = times.fold((f32::INFINITY, f32::NEG_INFINITY), |(first, last), time| {
            (at_most(first, time), at_least(last, time))
        });
        let noise = USUAL_NOISE * self.roughness * self.raggedness;
        (first - noise, last + noise)
    }
}

impl Arrival {
    /// The grid covers `bounds`, and has a node at the origin of the coordinates.
    pub fn new(bounds: Area, cell: f32, path: &FrontPath, rng: &mut Rng) -> Result<Self, CapacityError> {
        let corner = ((bounds.left / cell).floor() * cell, (bounds.top / cell).floor() * cell);
        let count = |length: f32| clamp(length / cell, 0.0, 4096.0) as usize + 2;
        let (columns, rows) = (count(bounds.right - corner.0), count(bounds.bottom - corner.1));
        let mut nodes: Box<[Node]> = zeroed(columns * rows)?;
        let octaves = OCTAVES.map(|(wavelength, strength)| {
            (
                Noise::new(rng, at_least(wavelength * path.roughness, 2.0 * cell)),
                strength * path.roughness * path.raggedness,
            )
        });
        let grain = Noise::new(rng, at_least(GRAIN * path.roughness, 1.5 * cell));
        let sign = if path.is_reversed { -1.0 } else { 1.0 };
        for (index, node) in nodes.iter_mut().enumerate() {
            let (x, y) =
                (corner.0 + (index % columns) as f32 * cell, corner.1 + (index / columns) as f32 * cell);
            let mut time = path.origin.distance(&path.area, path.element.nearest((x, y)));
            for (noise, strength) in &octaves {
                time += strength * noise.at(x, y);
            }
            *node = Node { time: sign * time, grain: 0.5 + 0.5 * grain.at(x, y) };
        }
        Ok(Self { nodes, columns, rows, corner, cell })
    }

    #[inline(always)]
    pub fn time(&self, column: usize, row: usize) -> f32 {
        self.nodes[row * self.columns + column].time
    }

    pub fn place(&self, column: usize, row: usize) -> Point {
        (self.corner.0 + column as f32 * self.cell, self.corner.1 + row as f32 * self.cell)
    }

    /// A point in cells from the first node.
    #[inline(always)]
    pub fn locate(&self, (x, y): Point) -> Point {
        ((x - self.corner.0) / self.cell, (y - self.corner.1) / self.cell)
    }

    /// The time between the nodes, or at the nearest edge of the grid. The point is in cells.
    #[inline(always)]
    pub fn time_between(&self, (x, y): Point) -> f32 {
        let (x, y) = (clamp(x, 0.0, self.columns as f32 - 1.001), clamp(y, 0.0, self.rows as f32 - 1.001));
        let (column, row) = (x as usize, y as usize);
        let (across, down) = (x - column as f32, y - row as f32);
        let upper = lerp(self.time(column, row), self.time(column + 1, row), across);
        lerp(upper, lerp(self.time(column, row + 1), self.time(column + 1, row + 1), across), down)
    }
}

//! One box of a burning element, with the picture of its char. Most elements have one. An element that is split over
//! lines or columns may have one for each fragment, if the browser clips each apart.

use super::arrival::{Arrival, Node};
use super::char::{GRAINS, SHADES};
use crate::math::{Affine, Area, Point, Rect, at_least, at_most, clamp, lerp, round};
use crate::memory::{Allocations, CapacityError};
use crate::picture::{Patch, Picture};

#[derive(bytemuck::Zeroable)]
struct Cell {
    /// The times at which the front enters and leaves it.
    first: f32,
    last: f32,
    /// The most of the element that any of its pixels holds, from 0 to 255.
    fuel: u8,
    is_painted: bool,
}

/// Where a piece lies on its stage.
#[derive(Default)]
pub struct Placement {
    pub to_stage: Affine,
    /// The parts of the stage in which it can be seen.
    pub visible: Vec<Area>,
}

/// How the char is coloured at one moment.
pub struct Band<'a> {
    pub table: &'a [u32],
    pub now: f32,
    pub depth: f32,
}

pub struct Piece {
    /// The cells of the grid that it lies on.
    span: Rect,
    cells: Box<[Cell]>,
    /// Pixels along the side of a cell.
    zoom: usize,
    /// How much of each pixel is the element, from 0 to 255.
    coverage: Box<[u8]>,
    pub picture: Picture,
    /// What the picture covers, in the element's coordinates.
    pub area: Area,
    pub placement: Placement,
    /// The pixels that the canvas has not been given yet.
    changed: Rect,
}

impl Piece {
    /// The element fills `outline`, until it is given a silhouette.
    pub fn new(arrival: &Arrival, outline: Area, zoom: usize) -> Result<Self, CapacityError> {
        let (start, end) =
            (arrival.locate((outline.left, outline.top)), arrival.locate((outline.right, outline.bottom)));
        let (left, top) =
            ((start.0 as usize).min(arrival.columns - 2), (start.1 as usize).min(arrival.rows - 2));
        let span = Rect {
            left,
            top,
            right: (end.0.ceil() as usize).max(left + 1),
            bottom: (end.1.ceil() as usize).max(top + 1),
        }
        .within(arrival.columns - 1, arrival.rows - 1);
        let (corner, far_corner) =
            (arrival.place(span.left, span.top), arrival.place(span.right, span.bottom));
        let (width, height, memory) =
            (span.width() * zoom, span.height() * zoom, &mut Allocations::default());
        let mut piece = Self {
            span,
            cells: memory.zeroed(span.width() * span.height()),
            zoom,
            coverage: memory.zeroed(width * height),
            picture: Picture::new(width, height, memory),
            area: Area { left: corner.0, top: corner.1, right: far_corner.0, bottom: far_corner.1 },
            placement: Placement::default(),
            changed: Rect::EMPTY,
        };
        memory.check()?;
        piece.read_times(arrival);
        piece.cover_box(outline);
        Ok(piece)
    }

    pub fn read_times(&mut self, arrival: &Arrival) {
        let span = self.span;
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let [a, b, c, d] =
                corners(arrival, span.left + index % span.width(), span.top + index / span.width());
            cell.first = at_most(at_most(a.time, b.time), at_most(c.time, d.time));
            cell.last = at_least(at_least(a.time, b.time), at_least(c.time, d.time));
        }
    }

    /// How much of its box the element fills, from 0 to 1.
    pub fn solidity(&self) -> f32 {
        self.cells.iter().filter(|cell| cell.fuel > 200).count() as f32 / self.cells.len() as f32
    }

    fn cover_box(&mut self, outline: Area) {
        let (area, width) = (self.area, self.picture.width);
        let pixel = area.width() / width as f32;
        let overlap = |index: usize, corner: f32, start: f32, end: f32| {
            let edge = corner + index as f32 * pixel;
            clamp((at_most(edge + pixel, end) - at_least(edge, start)) / pixel, 0.0, 1.0)
        };
        let full_row: Vec<u8> = (0..width)
            .map(|column| (255.0 * overlap(column, area.left, outline.left, outline.right)) as u8)
            .collect();
        for (row, coverage) in self.coverage.chunks_exact_mut(width).enumerate() {
            coverage.copy_from_slice(&full_row);
            let fraction = overlap(row, area.top, outline.top, outline.bottom);
            if fraction < 0.99 {
                coverage.iter_mut().for_each(|cover| *cover = (f32::from(*cover) * fraction) as u8);
            }
        }
        self.find_fuel();
    }

    /// Takes the RGBA pixels of a drawing of the element that is as large as the picture.
    pub fn set_silhouette(&mut self, rgba: &[u8]) {
        for (cover, pixel) in self.coverage.iter_mut().zip(rgba.as_chunks::<4>().0) {
            *cover = pixel[3];
        }
        self.find_fuel();
    }

    /// How much of the element lies within half a cell of a node of the grid, from 0 to 1.
    pub fn coverage_around(&self, column: usize, row: usize) -> f32 {
        let Self { span, zoom, picture, .. } = self;
        let pixels = |node: usize, first: usize, count: usize| {
            let start = (node * zoom).wrapping_sub(first * zoom + zoom / 2);
            (0..*zoom).map(move |step| start.wrapping_add(step)).filter(move |&pixel| pixel < count)
        };
        let mut total = 0;
        for y in pixels(row, span.top, picture.height) {
            for x in pixels(column, span.left, picture.width) {
                total += u32::from(self.coverage[y * picture.width + x]);
            }
        }
        total as f32 / (255 * zoom * zoom) as f32
    }

    fn find_fuel(&mut self) {
        let (zoom, width) = (self.zoom, self.picture.width);
        for (row, cells) in self.cells.chunks_exact_mut(self.span.width()).enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                cell.fuel = 0;
                let mut pixel = 0;
                while pixel < zoom * zoom && cell.fuel < u8::MAX {
                    cell.fuel = cell.fuel.max(
                        self.coverage[(row * zoom + pixel / zoom) * width + column * zoom + pixel % zoom],
                    );
                    pixel += 1;
                }
            }
        }
    }

    /// When the front enters and leaves the element within an area. The first is the greater if none of it is there.
    pub fn times_within(&self, arrival: &Arrival, area: Area) -> (f32, f32) {
        let (area, mut times) = (area.grown(arrival.cell), (f32::INFINITY, f32::NEG_INFINITY));
        for (index, cell) in self.cells.iter().enumerate().filter(|(_, cell)| cell.fuel > 0) {
            let (column, row) = (index % self.span.width(), index / self.span.width());
            if area.contains(arrival.place(self.span.left + column, self.span.top + row)) {
                times = (at_most(times.0, cell.first), at_least(times.1, cell.last));
            }
        }
        times
    }

    /// How much of the element is at a point, from 0 to 1. The point is in cells of the grid.
    #[inline(always)]
    pub fn fuel_at(&self, (x, y): Point) -> f32 {
        let (column, row) = (round(x - 0.5) as usize, round(y - 0.5) as usize);
        let (column, row) = (column.wrapping_sub(self.span.left), row.wrapping_sub(self.span.top));
        if column >= self.span.width() || row >= self.span.height() {
            return 0.0;
        }
        f32::from(self.cells[row * self.span.width() + column].fuel) / 255.0
    }

    /// Paints the cells that the band lies on or has left.
    pub fn paint(&mut self, arrival: &Arrival, band: &Band) {
        let columns = self.span.width();
        for row in 0..self.span.height() {
            let (mut first, mut end) = (columns, 0);
            for column in 0..columns {
                let cell = &mut self.cells[row * columns + column];
                let shows = cell.last > band.now && cell.first < band.now + band.depth && cell.fuel > 0;
                if std::mem::replace(&mut cell.is_painted, shows) || shows {
                    self.paint_cell(
                        column,
                        row,
                        corners(arrival, self.span.left + column, self.span.top + row),
                        band,
                    );
                    (first, end) = (first.min(column), column + 1);
                }
            }
            if end > 0 {
                let zoom = self.zoom;
                self.changed.include(Rect::new(first * zoom, row * zoom, (end - first) * zoom, zoom));
            }
        }
    }

    #[inline(always)]
    fn paint_cell(&mut self, column: usize, row: usize, [a, b, c, d]: [Node; 4], band: &Band) {
        let (zoom, width) = (self.zoom, self.picture.width);
        let (stride, shades_a_unit) = (1.0 / zoom as f32, SHADES as f32 / band.depth);
        let shade_of = |upper: Node, lower: Node, down: f32| {
            (lerp(upper.time, lower.time, down) - band.now) * shades_a_unit
        };
        let grain_of =
            |upper: Node, lower: Node, down: f32| lerp(upper.grain, lower.grain, down) * (GRAINS - 1) as f32;
        for line in 0..zoom {
            let (down, start) = ((line as f32 + 0.5) * stride, (row * zoom + line) * width + column * zoom);
            let (shade, grain) = (shade_of(a, c, down), grain_of(a, c, down));
            let (shade_step, grain_step) =
                ((shade_of(b, d, down) - shade) * stride, (grain_of(b, d, down) - grain) * stride);
            let (mut shade, mut grain) = (shade + 0.5 * shade_step, grain + 0.5 * grain_step);
            for at in start..start + zoom {
                // The last shade is clear, and stands for all that lie outside the band.
                let index = round(grain) as usize * SHADES + (round(shade) as usize).min(SHADES - 1);
                let color = band.table.get(index).map_or(0, |color| *color);
                let alpha = ((color >> 24) * (u32::from(self.coverage[at]) + 1)) >> 8;
                self.picture.pixels[at] = color & 0xff_ffff | alpha << 24;
                (shade, grain) = (shade + shade_step, grain + grain_step);
            }
        }
    }

    pub fn invalidate(&mut self) {
        self.changed = Rect::new(0, 0, self.picture.width, self.picture.height);
    }

    pub fn take_patch(&mut self) -> Option<Patch<'_>> {
        let area = std::mem::replace(&mut self.changed, Rect::EMPTY);
        (!area.is_empty()).then_some(Patch { picture: &self.picture, area, canvas_row: 0 })
    }
}

/// Top left, top right, bottom left and bottom right.
#[inline(always)]
fn corners(arrival: &Arrival, column: usize, row: usize) -> [Node; 4] {
    let (nodes, at) = (&arrival.nodes, row * arrival.columns + column);
    [nodes[at], nodes[at + 1], nodes[at + arrival.columns], nodes[at + arrival.columns + 1]]
}

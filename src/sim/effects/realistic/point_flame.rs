//! One flame at a point. A torch is left to the air, which it draws in above its foot in puffs. A candle is held
//! in the shape of its [`Tongues`].

use super::lattice::{Lattice, Quantity, TILE};
use super::painter::Painter;
use super::sheets::{EDGE_LEVEL, LEVEL_RANGE, Sheets};
use super::tuning::Tuning;
use crate::color::rgba::Rgba;
use crate::fuel::Wick;
use crate::fuel::tongues::Tongues;
use crate::layout::Layout;
use crate::math::{Point, Rect, at_least, at_most, clamp, lerp, smoothstep};
use crate::options::{Id, Options};

/// The fraction of what was there before that a shaped flame keeps in a step.
const AFTERGLOW: f32 = 0.35;
/// A shaped flame springs back from a push with this stiffness, and loses this fraction of its speed in a step.
const STIFFNESS: f32 = 0.03;
const FRICTION: f32 = 0.13;
/// The foot of a candle, and the fraction of the flame's height that it takes.
const BLUE: u32 = 0x4a6cf0;
const BLUE_FRACTION: f32 = 0.24;

#[derive(Default)]
pub struct PointFlame {
    /// In steps.
    pub time: f32,
    lean: f32,
    lean_speed: f32,
    /// Its shape in this step, and how firmly it is held in that.
    shape: Option<(Tongues, f32)>,
    /// What it covered a step ago, which is cleared if it has moved or shrunk since.
    last_bounds: Option<Rect>,
}

impl PointFlame {
    pub fn starting_at(time: f32) -> Self {
        Self { time, ..Self::default() }
    }

    pub fn is_held(&self) -> bool {
        self.shape.as_ref().is_some_and(|(_, firmness)| *firmness > 0.5)
    }

    /// A draught of this many flame heights a step.
    pub fn push(&mut self, draught: f32) {
        self.lean_speed = clamp(self.lean_speed + 0.65 * draught, -0.12, 0.12);
    }

    pub fn draw_air_in(&self, lattice: &mut Lattice, wick: &Wick, tuning: &Tuning) {
        let (neck, reach) = (wick.y - 0.7 * wick.half_width, 1.5 * wick.half_width);
        let area = Rect::around(wick.x, neck, reach).within(lattice.columns * TILE, lattice.rows * TILE);
        for row in area.top / TILE..area.bottom.div_ceil(TILE) {
            let grip = 0.25 * (1.0 - smoothstep(0.0, reach, ((row * TILE) as f32 - neck).abs()));
            for column in area.left / TILE..area.right.div_ceil(TILE) + 1 {
                let inward = (wick.x - 0.5 - (column * TILE) as f32) / wick.half_width;
                let air = lattice.at(lattice.index(column, row), Quantity::Across);
                *air = lerp(
                    *air,
                    0.45 * tuning.rise * inward * (1.0 + 0.9 * tuning.puff),
                    grip * (1.0 - tuning.shaping),
                );
            }
        }
    }

    pub fn step(&mut self, layout: &Layout, tuning: &Tuning, options: &Options) {
        // It starts again before it would lose its precision, which is after hours.
        self.time = (self.time + 1.0) % 1e6;
        let bent = 0.22 * tuning.breeze.0 / at_least(tuning.speed, 0.01);
        self.lean_speed += STIFFNESS * (bent - self.lean) - FRICTION * self.lean_speed;
        self.lean = clamp(self.lean + self.lean_speed, -0.6, 0.6);

        let (grid, flames) = ((layout.columns, layout.rows), tuning.flames);
        let intensity = at_most(options.float(Id::Intensity) + 0.3 * flames.flare, 1.0);
        let mut tongues = Tongues::candle(grid, intensity, flames.strength);
        // A flame that is bent over is shorter.
        tongues.height *= 1.0 - 0.45 * self.lean.abs();
        tongues.unrest += 9.0 * options.float(Id::Turbulence);
        (tongues.time, tongues.lap, tongues.lean) = (self.time, tuning.lap, self.lean);
        self.shape = (tuning.shaping > 0.0 && flames.strength > 0.0).then_some((tongues, tuning.shaping));
    }

    pub fn hold_shape(&mut self, lattice: &mut Lattice, sheets: &mut Sheets) {
        let Some((tongues, firmness)) = &self.shape else { return };
        // The levels must reach nothing within a cell or two of the edge, or that would not be smooth.
        let slope = at_most(0.7 * LEVEL_RANGE / at_least(tongues.half_width, 1.0), EDGE_LEVEL);
        let mut area = tongues.bounds(4.0);
        if let Some(last) = self.last_bounds.replace(area) {
            area.include(last);
        }
        let area = area.within(lattice.columns * TILE, lattice.rows * TILE);
        let kept = lerp(1.0, AFTERGLOW, firmness * firmness);
        for row in area.top / TILE..area.bottom.div_ceil(TILE) {
            let crossings: [_; TILE] =
                std::array::from_fn(|line| tongues.crossing((row * TILE + line) as f32 + 0.5));
            for column in area.left / TILE..area.right.div_ceil(TILE) {
                sheets.edit_tile(lattice, lattice.index(column, row), &|level, sheet, column, row| {
                    let depth = crossings[row % TILE].depths(column as f32 + 0.5).lanes()[sheet];
                    at_least(level * kept, lerp(level, EDGE_LEVEL + slope * depth, *firmness))
                });
            }
        }
    }

    /// The lattice is too coarse for so thin a rim, so it is drawn over the picture, within `clip`.
    pub fn draw_blue_foot(&self, painter: &mut Painter, zoom: f32, clip: Rect) {
        let Some((tongues, firmness)) = &self.shape else { return };
        let (height, rim) = (BLUE_FRACTION * tongues.height, at_least(0.3 * tongues.half_width, 1.0));
        let pixels = |(x, y): Point| ((x * zoom) as usize, (y * zoom) as usize);
        let (left, top) = pixels((tongues.foot.0 - 1.4 * tongues.half_width, tongues.foot.1 - height));
        let (right, bottom) = pixels((tongues.foot.0 + 1.4 * tongues.half_width, tongues.foot.1));
        let blue = Rgba::new(BLUE, *firmness);
        for row in top.max(clip.top)..bottom.min(clip.bottom) {
            let y = (row as f32 + 0.5) / zoom;
            let (crossing, up) = (tongues.crossing(y), (tongues.foot.1 - y) / height);
            for column in left.max(clip.left)..right.min(clip.right) {
                let depth = crossing.depths((column as f32 + 0.5) / zoom).lanes()[0] / rim;
                if depth > -0.3 {
                    let edge = smoothstep(-0.3, 0.2, depth) * (1.0 - 0.8 * smoothstep(0.2, 1.3 - up, depth));
                    painter.draw_over(
                        column,
                        row,
                        blue.faded(0.6 * edge * (1.0 - smoothstep(0.15, 1.0, up))),
                    );
                }
            }
        }
    }
}

//! What burns: the bottom edge, a wick, or a mask such as text.

use crate::math::{Rect, at_least, at_most, length};
use crate::options::{Id, Options};

/// A cell of a mask burns if its coverage is above this.
pub const MIN_COVERAGE: u8 = 96;

#[derive(Clone, Copy, PartialEq)]
pub enum Fuel<'a> {
    /// Only the pointer and `ignite` make fire.
    Nothing,
    /// The bottom edge.
    Edge,
    /// The bottom edge, with flames that run into both sides.
    Wide,
    /// One flame's [`Wick`], for this `intensity`.
    Point(f32),
    /// How much of each cell is fuel, from 0 to 255, row by row.
    Mask(&'a [u8]),
}

/// Which kind of [`Fuel`] an effect has been given.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Shape {
    #[default]
    Nothing,
    Edge,
    Wide,
    Point,
    Mask,
}

/// The foot of a single flame: a flat oval at the middle of the bottom edge. It shrinks with the flame.
pub struct Wick {
    pub x: f32,
    pub y: f32,
    pub half_width: f32,
    pub half_height: f32,
}

impl Wick {
    /// A CSS pixel of a torch stands for this many metres.
    const METRES_A_PIXEL: f32 = 0.0025;

    pub fn new(columns: usize, rows: usize, intensity: f32) -> Self {
        let (width, height) = (columns as f32, rows as f32);
        let half_width =
            at_least(at_most(height * 0.12 + 2.5, width * 0.27) * (0.55 + 0.45 * intensity), 1.0);
        let half_height = at_least(0.3 * half_width, 1.1);
        Self { x: width / 2.0, y: at_least(height - 1.0 - half_height, 0.5), half_width, half_height }
    }

    /// 1 at the middle, 0 at the rim and less outside.
    pub fn depth(&self, x: f32, y: f32) -> f32 {
        1.0 - length(((x - self.x) / self.half_width, (y - self.y) / self.half_height))
    }

    /// Real fire that is D metres wide puffs about 1.5 / √D times a second. `scale` is the CSS pixels of a cell.
    pub fn puffs_a_second(&self, scale: f32) -> f32 {
        at_most(1.5 / (2.0 * self.half_width * scale * Self::METRES_A_PIXEL).sqrt(), 7.0)
    }
}

impl Fuel<'_> {
    /// What the `source` option asks for.
    pub fn of(options: &Options) -> Self {
        match options.word(Id::Source) {
            "wide" => Self::Wide,
            "point" | "icon" => Self::Point(options.float(Id::Intensity)),
            "none" => Self::Nothing,
            _ => Self::Edge,
        }
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Nothing => Shape::Nothing,
            Self::Edge => Shape::Edge,
            Self::Wide => Shape::Wide,
            Self::Point(_) => Shape::Point,
            Self::Mask(mask) if mask.iter().all(|&coverage| coverage <= MIN_COVERAGE) => Shape::Nothing,
            Self::Mask(_) => Shape::Mask,
        }
    }

    /// The cells that hold all of the fuel. That of the bottom edge lies just under the grid.
    pub fn bounds(self, columns: usize, rows: usize) -> Rect {
        match self {
            Self::Nothing => Rect::EMPTY,
            Self::Edge | Self::Wide => Rect::new(0, rows, columns, 0),
            Self::Point(intensity) => {
                let Wick { x, y, half_width, half_height } = Wick::new(columns, rows, intensity);
                Rect { top: (y - half_height) as usize, ..Rect::around(x, y, half_width) }
                    .within(columns, rows)
            }
            Self::Mask(mask) => {
                let mut bounds = Rect::EMPTY;
                for (cell, _) in mask.iter().enumerate().filter(|(_, coverage)| **coverage > MIN_COVERAGE) {
                    bounds.include(Rect::new(cell % columns, cell / columns, 1, 1));
                }
                bounds.within(columns, rows)
            }
        }
    }

    /// The height available to the flames, in cells. A wick's does not follow its size, or the noise would swim.
    pub fn headroom(self, columns: usize, rows: usize) -> f32 {
        let highest = if let Self::Point(_) = self {
            rows as f32 * 0.95
        } else {
            self.bounds(columns, rows).top.min(rows) as f32
        };
        at_least(highest, 4.0)
    }
}

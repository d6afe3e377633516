//! Where a burn starts, and how far the fire has to go from there.

use crate::math::{Area, Point, at_most, length};

/// From a point, the way up counts for this fraction less, and the way down for this fraction more.
const UPDRAUGHT: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Origin {
    /// A side, by the direction in which the fire leaves it.
    Side(Point),
    Center,
    Edges,
    Point(Point),
}

/// The cost of travel between two points. Upward is cheaper than downward.
pub fn travel_cost(from: Point, to: Point) -> f32 {
    length((to.0 - from.0, to.1 - from.1)) + UPDRAUGHT * (to.1 - from.1)
}

impl Origin {
    /// From a value of the `from` option.
    pub fn named(name: &str) -> Self {
        match name {
            "top" => Self::Side((0.0, 1.0)),
            "left" => Self::Side((1.0, 0.0)),
            "right" => Self::Side((-1.0, 0.0)),
            "center" => Self::Center,
            "edges" => Self::Edges,
            _ => Self::Side((0.0, -1.0)),
        }
    }

    /// How far a point is from the start of a burn of this area, give or take a constant.
    pub fn distance(self, area: &Area, (x, y): Point) -> f32 {
        match self {
            Self::Side((across, down)) => x * across + y * down,
            Self::Center => length((x - area.middle().0, y - area.middle().1)),
            Self::Edges => {
                at_most(at_most(x - area.left, area.right - x), at_most(y - area.top, area.bottom - y))
            }
            Self::Point(start) => travel_cost(start, (x, y)),
        }
    }

    /// A point that is the same all along one path of the fire, and so tells apart the stretches of a front.
    pub fn lane(self, (x, y): Point, (across, down): Point, radius: f32) -> Point {
        match self {
            Self::Center | Self::Point(_) => (across * radius, down * radius),
            Self::Side(_) | Self::Edges => (x * down.abs(), y * across.abs()),
        }
    }

    /// The direction in which the fire moves at a point.
    pub fn heading(self, area: &Area, (x, y): Point) -> Point {
        if let Self::Side(heading) = self {
            return heading;
        }
        let here = self.distance(area, (x, y));
        (self.distance(area, (x + 1.0, y)) - here, self.distance(area, (x, y + 1.0)) - here)
    }
}

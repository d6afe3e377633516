//! Fuel that an effect is given for one step, as by the front of a burn. Points are in cells, and times in steps.

use crate::math::{Area, F32x4, Point};

/// Each kind has flames of its own style.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FeedKind {
    Front,
    Fireball,
    /// The pointer's path.
    Streak,
}

/// What a feed does at one point.
#[derive(Clone, Copy)]
pub struct Kindling {
    /// How much fuel each sheet of flame gets, from 0 to 1.
    pub fuel: F32x4,
    /// How much of the flames' light is held back, from 0 to 1. Real flames are dim where they start.
    pub dimness: f32,
    /// The speed that the air is drawn towards, and the fraction of the way that it goes, across and down.
    pub air: Point,
    pub grip: (f32, f32),
}

impl Kindling {
    pub fn of(fuel: F32x4) -> Self {
        Self { fuel, dimness: 0.0, air: (0.0, 0.0), grip: (0.0, 0.0) }
    }
}

pub struct Feed<'a> {
    pub kind: FeedKind,
    pub area: Area,
    pub at: &'a dyn Fn(Point) -> Option<Kindling>,
}

/// A feed is looked at every this many cells.
pub const FEED_SPACING: usize = 4;

impl Feed<'_> {
    /// Visits the points that are fed, by their columns and rows of [`FEED_SPACING`], up to and including the last.
    pub fn for_each(
        &self,
        (last_column, last_row): (usize, usize),
        visit: &mut dyn FnMut(usize, usize, Kindling),
    ) {
        let index = |cells: f32| (cells / FEED_SPACING as f32) as usize;
        let Area { left, top, right, bottom } = self.area;
        for row in index(top)..index(bottom).min(last_row) + 1 {
            for column in index(left)..index(right).min(last_column) + 1 {
                if let Some(kindling) =
                    (self.at)(((column * FEED_SPACING) as f32, (row * FEED_SPACING) as f32))
                {
                    visit(column, row, kindling);
                }
            }
        }
    }
}

/// A flame that is full-grown at once.
#[derive(Clone, Copy)]
pub struct Tongue {
    pub foot: Point,
    pub half_width: f32,
    pub height: f32,
    /// How far it reaches under its foot.
    pub depth: f32,
    /// How far its tip is to the right, as a fraction of its height.
    pub lean: f32,
    /// Of its swaying, in turns.
    pub phase: f32,
    /// How much of the light is held back at its foot, from 0 to 1.
    pub dimness: f32,
    /// For how long what it leaves may last.
    pub trail_steps: f32,
}

/// Something small that a fire throws into the air.
#[derive(Clone, Copy, PartialEq, Eq, bytemuck::Zeroable)]
#[repr(u8)]
pub enum ParticleKind {
    /// It rises from the flames.
    Spark = 0,
    /// It is flung out, and falls.
    Ember,
    Ash,
}

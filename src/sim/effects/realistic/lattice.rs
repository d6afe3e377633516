//! The coarse grid on which the air moves. Its points lie at the corners of tiles of 4 by 4 cells, and a tile has
//! the index of its top left point. Points are worked on in groups of four, and only near something that burns.

use crate::effects::feed::FEED_SPACING;
use crate::math::{F32x4, window};
use crate::memory::Allocations;

/// The cells along the side of a tile.
pub const TILE: usize = FEED_SPACING;
/// The thin surfaces that make the flame. A point has one lane of a vector for each.
pub const SHEETS: usize = 4;
/// The points of a group, which lie side by side.
pub const GROUP: usize = 4;

/// What is kept for each point.
#[derive(Clone, Copy)]
pub enum Quantity {
    /// The air's speed in cells a step, apart from the wind and the steady rise that all flames have.
    Across,
    Down,
    Smoke,
    Pressure,
    /// The sheets' mean level around the point, as a fraction of their range. It lingers a little.
    Warmth,
    Glow,
    /// How much of the light a feed holds back. It fades within a few steps.
    Dimness,
    /// It falls by 1 for each point away from anything that burns. A group is active while it has any.
    Nearness,
    Scratch,
    /// The sheets' mean level in the tile, now and a step ago. It is 0 only if every level is.
    Mean,
    OldMean,
    /// 1 if the tile has fuel.
    Fuel,
}

pub const QUANTITIES: usize = Quantity::Fuel as usize + 1;

pub type Group = [F32x4; QUANTITIES];

/// A group among its neighbours.
#[derive(Clone, Copy)]
pub struct Around<'a> {
    here: &'a [Group; 3],
    above: &'a Group,
    below: &'a Group,
}

impl Around<'_> {
    #[inline(always)]
    pub fn here(self, quantity: Quantity) -> F32x4 {
        self.here[1][quantity as usize]
    }

    #[inline(always)]
    pub fn left(self, quantity: Quantity) -> F32x4 {
        self.here(quantity).after(self.here[0][quantity as usize])
    }

    #[inline(always)]
    pub fn right(self, quantity: Quantity) -> F32x4 {
        self.here(quantity).before(self.here[2][quantity as usize])
    }

    #[inline(always)]
    pub fn above(self, quantity: Quantity) -> F32x4 {
        self.above[quantity as usize]
    }

    #[inline(always)]
    pub fn below(self, quantity: Quantity) -> F32x4 {
        self.below[quantity as usize]
    }
}

pub struct Lattice {
    /// The size in tiles. There is one more point than that each way.
    pub columns: usize,
    pub rows: usize,
    /// Points from one row to the next. A group of padding, which stays 0, lies between the rows and around them.
    pub stride: usize,
    groups: Box<[Group]>,
    /// The first point of each active group, in rising order. Only `active_count` of them are in use.
    active: Box<[usize]>,
    active_count: usize,
}

impl Lattice {
    pub fn new(columns: usize, rows: usize, memory: &mut Allocations) -> Self {
        let stride = (columns + 1).next_multiple_of(GROUP) + GROUP;
        let count = stride / GROUP * (rows + 5);
        Self {
            columns,
            rows,
            stride,
            groups: memory.zeroed(count),
            active: memory.zeroed(count),
            active_count: 0,
        }
    }

    /// The number of points, padding included.
    pub fn length(&self) -> usize {
        self.stride * (self.rows + 5)
    }

    pub fn index(&self, column: usize, row: usize) -> usize {
        (row + 1) * self.stride + column + GROUP
    }

    /// The cell at a point.
    pub fn cell(&self, index: usize) -> (usize, usize) {
        ((index % self.stride - GROUP) * TILE, (index / self.stride - 1) * TILE)
    }

    /// The point nearest to a place in cells, which may be outside.
    pub fn nearest(&self, x: f32, y: f32) -> usize {
        let point = |cells: f32, last: usize| ((cells / TILE as f32 + 0.5) as usize).min(last);
        self.index(point(x, self.columns), point(y, self.rows))
    }

    pub fn active(&self) -> &[usize] {
        &self.active[..self.active_count]
    }

    /// The group that holds a point.
    pub fn group(&mut self, index: usize) -> &mut Group {
        &mut self.groups[index / GROUP]
    }

    pub fn get(&self, index: usize, quantity: Quantity) -> f32 {
        self.groups[index / GROUP][quantity as usize].lanes()[index % GROUP]
    }

    pub fn at(&mut self, index: usize, quantity: Quantity) -> &mut f32 {
        &mut self.group(index)[quantity as usize].lanes_mut()[index % GROUP]
    }

    #[inline(always)]
    pub fn around(&self, index: usize) -> Option<Around<'_>> {
        let (group, across) = (index / GROUP, self.stride / GROUP);
        Some(Around {
            here: window(&self.groups, group.wrapping_sub(1))?,
            above: self.groups.get(group.wrapping_sub(across))?,
            below: self.groups.get(group + across)?,
        })
    }

    /// Sets a quantity of each active group, from the top down.
    #[inline(always)]
    pub fn update(&mut self, quantity: Quantity, rule: impl Fn(Around) -> F32x4) {
        for turn in 0..self.active_count {
            let index = self.active[turn];
            if let Some(around) = self.around(index) {
                self.groups[index / GROUP][quantity as usize] = rule(around);
            }
        }
    }

    /// Spreads `source` into `quantity`, which goes on from what it was. With a `fraction` of a quarter nothing would be
    /// lost on the way; the less it is, the shorter the reach.
    #[inline(never)]
    pub fn diffuse(&mut self, quantity: Quantity, source: Quantity, fraction: f32, rounds: usize) {
        for _ in 0..rounds {
            self.update(
                quantity,
                #[inline(always)]
                |at| {
                    (at.left(quantity)
                        + at.right(quantity)
                        + at.above(quantity)
                        + at.below(quantity)
                        + at.here(source))
                        * fraction
                },
            );
        }
    }

    /// Lets the active area follow what burns, with this many points of margin. Groups that leave it go back to 0,
    /// and `retire` is called for them.
    #[inline(never)]
    pub fn activate(&mut self, margin: f32, is_fed: bool, retire: &mut dyn FnMut(usize)) {
        use Quantity::{Fuel, Mean, Nearness, Smoke};
        let (zero, fed) = (F32x4::from(0.0), f32::from(u8::from(is_fed)));
        self.active_count = 0;
        for row in 0..self.rows + 1 {
            for column in 0..self.stride / GROUP - 1 {
                let index = self.index(column * GROUP, row);
                let Some(at) = self.around(index) else { continue };
                let own = ((at.here(Mean) + at.here(Fuel) * fed) * 1e9).at_most(margin.into());
                let smoky = (at.here(Smoke) * 1e9).at_most(2.0.into());
                let sideways = at.left(Nearness).at_least(at.right(Nearness));
                let spread = sideways.at_least(at.above(Nearness)).at_least(at.below(Nearness)) - 1.0;
                let (nearness, was_active) =
                    (own.at_least(smoky).at_least(spread), at.here(Nearness).any_bits());
                let group = self.group(index);
                group[Nearness as usize] = nearness;
                if nearness.any_bits() {
                    self.active[self.active_count] = index;
                    self.active_count += 1;
                } else if was_active {
                    group[..Fuel as usize].fill(zero);
                    retire(index);
                }
            }
        }
    }

    /// Sets all but the fuel to 0.
    pub fn clear(&mut self) {
        self.groups.iter_mut().for_each(|group| group[..Quantity::Fuel as usize].fill(0.0.into()));
        self.active_count = 0;
    }

    pub fn has_flames(&self) -> bool {
        self.groups.iter().any(|group| group[Quantity::Mean as usize].any_bits())
    }
}

//! The coarse grid on which the air moves. Its points lie at the corners of tiles of 4 by 4 cells, and a tile has
//! the index of its top left point. Points are worked on in groups of four, and only near something that burns.

use crate::sim::math::{F32x4, window};
use crate::sim::memory::Allocations;

/// The cells along the side of a tile.
pub const TILE: usize = 4;
/// The points of a group, which lie side by side.
pub const GROUP: usize = 4;

/// What is kept for each point.
#[derive(Clone, Copy)]
pub enum Value {
    /// The air's speed in cells a step, apart from the wind and the steady rise that all flames have.
    Across,
    Down,
    Smoke,
    Pressure,
    /// The sheets' mean level round the point, as a share of their range. It lingers a little.
    Warmth,
    Glow,
    /// It falls by 1 for each point away from anything that burns. A group is active while it has any.
    Nearness,
    Scratch,
    /// The sheets' mean level in the tile, now and a step ago. It is 0 only if every level is.
    Mean,
    OldMean,
    /// 1 if the tile has fuel.
    Fuel,
}

pub const VALUES: usize = Value::Fuel as usize + 1;

pub type Group = [F32x4; VALUES];

/// A group among its neighbours.
#[derive(Clone, Copy)]
pub struct Around<'a> {
    here: &'a [Group; 3],
    above: &'a Group,
    below: &'a Group,
}

impl Around<'_> {
    #[inline(always)]
    pub fn here(self, value: Value) -> F32x4 {
        self.here[1][value as usize]
    }

    #[inline(always)]
    pub fn left(self, value: Value) -> F32x4 {
        self.here(value).after(self.here[0][value as usize])
    }

    #[inline(always)]
    pub fn right(self, value: Value) -> F32x4 {
        self.here(value).before(self.here[2][value as usize])
    }

    #[inline(always)]
    pub fn above(self, value: Value) -> F32x4 {
        self.above[value as usize]
    }

    #[inline(always)]
    pub fn below(self, value: Value) -> F32x4 {
        self.below[value as usize]
    }
}

pub struct Lattice {
    /// The size in tiles. There is one more point than that each way.
    pub columns: usize,
    pub rows: usize,
    /// Points from one row to the next. A group of padding, which stays 0, lies between the rows and round them.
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

    pub fn get(&self, index: usize, value: Value) -> f32 {
        self.groups[index / GROUP][value as usize].lanes()[index % GROUP]
    }

    pub fn at(&mut self, index: usize, value: Value) -> &mut f32 {
        &mut self.group(index)[value as usize].lanes_mut()[index % GROUP]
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

    /// Sets a value of each active group, from the top down.
    #[inline(always)]
    pub fn update(&mut self, value: Value, rule: impl Fn(Around) -> F32x4) {
        for turn in 0..self.active_count {
            let index = self.active[turn];
            if let Some(around) = self.around(index) {
                self.groups[index / GROUP][value as usize] = rule(around);
            }
        }
    }

    /// Spreads `source` into `value`, which goes on from what it was. With a `share` of a quarter nothing would be
    /// lost on the way; the less it is, the shorter the reach.
    #[inline(never)]
    pub fn diffuse(&mut self, value: Value, source: Value, share: f32, rounds: usize) {
        for _ in 0..rounds {
            self.update(
                value,
                #[inline(always)]
                |at| {
                    (at.left(value) + at.right(value) + at.above(value) + at.below(value) + at.here(source))
                        * share
                },
            );
        }
    }

    /// Lets the active area follow what burns, with this many points of margin. Groups that leave it go back to 0,
    /// and `retire` is told of them.
    #[inline(never)]
    pub fn activate(&mut self, margin: f32, is_fed: bool, retire: &mut dyn FnMut(usize)) {
        use Value::{Fuel, Mean, Nearness, Smoke};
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
        self.groups.iter_mut().for_each(|group| group[..Value::Fuel as usize].fill(0.0.into()));
        self.active_count = 0;
    }

    pub fn has_flames(&self) -> bool {
        self.groups.iter().any(|group| group[Value::Mean as usize].any_bits())
    }
}

//! The fire model. A list holds the tiles that are burning, smouldering or drying; the rest cost nothing.

use super::land::{Land, Tile};
use super::spread::{NEIGHBOURS, Wind};
use super::state::TileState;
use crate::sim::math::{Rect, Rng};
use crate::sim::memory::{CapacityError, push, zeroed};

const FLARE_TICKS: u8 = 6;
const START_TRIES: usize = 40;

/// Which tiles may look different since they were painted. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Repaint {
    Touched,
    Active,
    Everything,
}

pub struct Wildfire {
    pub land: Land,
    states: Box<[TileState]>,
    /// Every changing tile, once.
    active: Vec<u32>,
    /// Tiles that a call has changed, or that have left `active`, since they were painted.
    touched: Vec<u32>,
    repaint: Repaint,
    wind: Wind,
    rng: Rng,
    may_spread: bool,
    flare_ticks: u8,
}

impl Wildfire {
    pub fn new(land: Land, seed: u32) -> Result<Self, CapacityError> {
        let tiles = land.ground.len();
        Ok(Self {
            land,
            states: zeroed(tiles)?,
            active: Vec::new(),
            touched: Vec::new(),
            repaint: Repaint::Everything,
            wind: Wind::default(),
            rng: Rng::new(seed),
            may_spread: true,
            flare_ticks: 0,
        })
    }

    pub fn set_wind(&mut self, wind: f32, direction: f32) {
        self.wind = Wind::new(wind, direction);
    }

    pub fn state(&self, index: usize) -> TileState {
        self.states[index]
    }

    pub fn tile(&self, index: usize) -> Tile {
        self.states[index].tile(self.land.cover(index))
    }

    fn is_flammable(&self, index: usize) -> bool {
        self.states[index] == TileState::GREEN && self.land.cover(index) != Tile::Water
    }

    fn set(&mut self, index: usize, state: TileState) {
        // With no memory left for the list, the tile stays as it is.
        if self.states[index].is_changing()
            || !state.is_changing()
            || push(&mut self.active, index as u32).is_ok()
        {
            self.states[index] = state;
            // After a step the active tiles are painted anyway, and those that leave the list are noted.
            if self.repaint == Repaint::Touched {
                self.note_touched(index as u32);
            }
        }
    }

    fn note_touched(&mut self, index: u32) {
        let is_worth_listing = self.repaint != Repaint::Everything && self.touched.len() < self.states.len();
        if !is_worth_listing || push(&mut self.touched, index).is_err() {
            self.repaint = Repaint::Everything;
        }
    }

    pub fn regrow(&mut self, seed: u32) {
        self.states.fill(TileState::GREEN);
        self.repaint = Repaint::Everything;
        self.active.clear();
        (self.rng, self.flare_ticks) = (Rng::new(seed), 0);
    }

    /// Lights a seeded spot: the best fuel among a few in the middle of the map, or else any fuel.
    pub fn start(&mut self) {
        let Land { columns, rows, ref ground, .. } = self.land;
        let (mut spot, mut best) =
            (ground.iter().position(|ground| ground.cover() != Tile::Water).unwrap_or(0), Tile::Water);
        for _ in 0..START_TRIES {
            let mut middle = |length: usize| length / 5 + self.rng.below(length - length / 5 * 2);
            let index = middle(rows) * columns + middle(columns);
            if ground[index].cover() > best {
                (spot, best) = (index, ground[index].cover());
            }
        }
        self.ignite(spot % columns, spot / columns);
    }

    /// Takes over the part of another fire that lies on this map.
    pub fn inherit(&mut self, old: &Self) {
        for row in 0..self.land.rows.min(old.land.rows) {
            for column in 0..self.land.columns.min(old.land.columns) {
                let (index, state) =
                    (row * self.land.columns + column, old.states[row * old.land.columns + column]);
                self.set(index, state);
            }
        }
        self.may_spread = old.may_spread;
    }

    pub fn ignite(&mut self, column: usize, row: usize) {
        let index = row * self.land.columns + column;
        if self.is_flammable(index) {
            self.set(index, TileState::LIT);
            self.may_spread = true;
        }
    }

    /// Visits the tile under the point, and those whose centres lie within `radius` tiles of it.
    fn for_tiles_around(&mut self, x: f32, y: f32, radius: f32, visit: &dyn Fn(&mut Self, usize, usize)) {
        let area = Rect::around(x, y, radius).within(self.land.columns, self.land.rows);
        for row in area.top..area.bottom {
            for column in area.left..area.right {
                let (across, down) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                if across * across + down * down <= radius * radius
                    || (column, row) == (x as usize, y as usize)
                {
                    visit(self, column, row);
                }
            }
        }
    }

    pub fn ignite_around(&mut self, x: f32, y: f32, radius: f32) {
        self.for_tiles_around(x, y, radius, &Self::ignite);
    }

    pub fn douse(&mut self, x: f32, y: f32, radius: f32) {
        self.for_tiles_around(x, y, radius, &|fire, column, row| {
            let index = row * fire.land.columns + column;
            match fire.tile(index) {
                Tile::Water => {}
                Tile::Burnt => fire.set(index, TileState::ASH),
                _ if fire.states[index].is_charred() => fire.set(index, TileState::DOUSED),
                _ => fire.set(index, TileState::SOAKED),
            }
        });
        self.retire_settled();
    }

    /// Stops the spread, so that the fire ends as its tiles burn out, or ends it `at_once`.
    pub fn extinguish(&mut self, at_once: bool) {
        self.may_spread = false;
        self.repaint = self.repaint.max(Repaint::Active);
        for &index in &self.active {
            let state = &mut self.states[index as usize];
            if at_once && state.heat() > 0 {
                *state = TileState::ASH;
            }
        }
        self.retire_settled();
    }

    /// A gust: for a moment the fire spreads faster.
    pub fn flare(&mut self) {
        self.flare_ticks = FLARE_TICKS;
    }

    pub fn step(&mut self) {
        self.repaint = self.repaint.max(Repaint::Active);
        self.flare_ticks = self.flare_ticks.saturating_sub(1);
        // Tiles that catch during this tick join the end of the list, and wait for the next.
        let old = self.active.len();
        for position in 0..old {
            let index = self.active[position] as usize;
            if self.may_spread && self.tile(index) == Tile::Burning {
                self.spread_from(index);
            }
        }
        for &index in &self.active[..old] {
            self.states[index as usize] = self.states[index as usize].next();
        }
        self.retire_settled();
    }

    fn spread_from(&mut self, index: usize) {
        let vigour = if self.flare_ticks > 0 { 3.0 } else { 1.0 };
        for (towards, &(right, down)) in NEIGHBOURS.iter().enumerate() {
            let Some(target) = self.land.neighbour(index, right, down).filter(|&at| self.is_flammable(at))
            else {
                continue;
            };
            // Fire does not cut the corner of water or of wet ground.
            let corner = index.wrapping_add_signed(right.into());
            let is_damp = |at: usize| matches!(self.tile(at), Tile::Water | Tile::Wet);
            if is_damp(corner) || is_damp(target + index - corner) {
                continue;
            }
            let Land { ground, degrees_per_height, .. } = &self.land;
            let rise = (ground[target].height() - ground[index].height()) * degrees_per_height;
            if self.rng.unit() < vigour * self.wind.chance(towards, ground[target].cover(), rise) {
                self.set(target, TileState::LIT);
            }
        }
    }

    fn retire_settled(&mut self) {
        let mut active = std::mem::take(&mut self.active);
        active.retain(|&index| {
            let is_changing = self.states[index as usize].is_changing();
            if !is_changing {
                self.note_touched(index);
            }
            is_changing
        });
        self.active = active;
    }

    pub fn repaint_everything(&mut self) {
        self.repaint = Repaint::Everything;
    }

    /// Calls `paint` for each tile that may look different since the last call.
    pub fn paint_changes(&mut self, paint: &mut dyn FnMut(&Self, usize)) {
        let repaint = std::mem::replace(&mut self.repaint, Repaint::Touched);
        if repaint == Repaint::Everything {
            (0..self.states.len()).for_each(|index| paint(self, index));
        } else {
            let active = if repaint == Repaint::Active { &self.active[..] } else { &[] };
            active.iter().chain(&self.touched).for_each(|&index| paint(self, index as usize));
        }
        self.touched.clear();
    }

    pub fn is_burning(&self) -> bool {
        self.active.iter().any(|&index| self.tile(index as usize) == Tile::Burning)
    }

    pub fn is_changing(&self) -> bool {
        !self.active.is_empty()
    }

    /// Smouldering tiles glow in the picture, but count as cold.
    pub fn heat(&self, index: usize) -> u8 {
        if self.tile(index) == Tile::Burning { self.states[index].heat() } else { 0 }
    }
}

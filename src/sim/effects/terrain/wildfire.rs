//! The fire model. A list holds the tiles that are burning, smouldering or drying; the rest cost nothing.

use super::land::{Land, Tile};
use super::spread::{NEIGHBOURS, Wind};
use super::state::TileState;
use crate::math::{Rect, Rng};
use crate::memory::{CapacityError, push, zeroed};

pub const FLARE_TICKS: u8 = 6;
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
    pub(super) states: Box<[TileState]>,
    /// Every changing tile, once. They take their random numbers in this order.
    pub(super) active: Vec<u32>,
    /// Tiles that a call has changed, or that have left `active`, since they were painted.
    touched: Vec<u32>,
    repaint: Repaint,
    pub(super) wind: Wind,
    pub(super) rng: Rng,
    pub(super) may_spread: bool,
    pub(super) flare_ticks: u8,
    /// The steps since the map last grew, which the flames flicker by.
    pub(super) ticks: u32,
    /// Whether any tile's heat may have changed since the picture last asked.
    pub(super) has_new_heat: bool,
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
            ticks: 0,
            has_new_heat: true,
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
            self.has_new_heat |= state.heat() != self.states[index].heat();
            self.states[index] = state;
            // After a step the active tiles are painted anyway, and those that leave the list are noted.
            if self.repaint == Repaint::Touched {
                self.mark_touched(index as u32);
            }
        }
    }

    fn mark_touched(&mut self, index: u32) {
        let is_worth_listing = self.repaint != Repaint::Everything && self.touched.len() < self.states.len();
        if !is_worth_listing || push(&mut self.touched, index).is_err() {
            self.repaint = Repaint::Everything;
        }
    }

    pub fn regrow(&mut self, seed: u32) {
        for state in self.states.iter_mut().filter(|state| **state != TileState::BARE) {
            *state = TileState::GREEN;
        }
        self.repaint_everything();
        self.active.clear();
        (self.rng, self.flare_ticks, self.ticks) = (Rng::new(seed), 0, 0);
    }

    /// Lights a seeded spot of the top left columns and rows: the best fuel among a few in the middle, or else any fuel.
    pub fn start(&mut self, columns: usize, rows: usize) {
        let stride = self.land.columns;
        let mut shown = (0..rows).flat_map(|row| row * stride..row * stride + columns);
        let (mut spot, mut best) = (shown.find(|&index| self.is_flammable(index)).unwrap_or(0), Tile::Water);
        for _ in 0..START_TRIES {
            let mut middle = |length: usize| length / 5 + self.rng.below(length - length / 5 * 2);
            let index = middle(rows) * stride + middle(columns);
            if self.is_flammable(index) && self.land.cover(index) > best {
                (spot, best) = (index, self.land.cover(index));
            }
        }
        self.ignite(spot % stride, spot / stride);
    }

    /// Takes over all of another fire that lies on this map, which must be freshly grown. It then goes on as that would.
    pub fn inherit(&mut self, old: &Self) {
        let (stride, old_stride) = (self.land.columns, old.land.columns);
        let (columns, rows) = (stride.min(old_stride), self.land.rows.min(old.land.rows));
        for &index in &old.active {
            let (column, row) = (index as usize % old_stride, index as usize / old_stride);
            if column < columns && row < rows {
                self.set(row * stride + column, old.states[index as usize]);
            }
        }
        for row in 0..rows {
            let (to, from) = (row * stride, row * old_stride);
            self.land.ground[to..][..columns].copy_from_slice(&old.land.ground[from..][..columns]);
            self.states[to..][..columns].copy_from_slice(&old.states[from..][..columns]);
        }
        (self.rng, self.ticks) = (old.rng.clone(), old.ticks);
        (self.may_spread, self.flare_ticks) = (old.may_spread, old.flare_ticks);
    }

    /// Makes tiles, by their indices, what `tiles()` will report. `bare` is the state for cleared ones.
    pub(super) fn edit(&mut self, tiles: impl Iterator<Item = (usize, Tile)>, bare: TileState) {
        let mut has_settled_any = false;
        for (index, tile) in tiles {
            let ground = self.land.ground[index];
            // Whatever burns, is wet or has been cleared stands on land.
            let land = if ground.cover() == Tile::Water { Tile::Grass } else { ground.cover() };
            let (cover, state) = match tile {
                Tile::Burning => (land, TileState::LIT),
                Tile::Burnt => (land, TileState::ASH),
                Tile::Wet if self.states[index].is_charred() => (land, TileState::DOUSED),
                Tile::Wet => (land, TileState::SOAKED),
                Tile::Cleared if self.states[index] == TileState::BARE => (land, TileState::BARE),
                Tile::Cleared => (land, bare),
                cover => (cover, TileState::GREEN),
            };
            has_settled_any |= self.states[index].is_changing() && !state.is_changing();
            self.may_spread |= tile == Tile::Burning;
            self.land.ground[index] = ground.with_cover(cover);
            self.set(index, state);
            // A lake's shore is drawn on its own tiles, so the neighbours may look different too.
            for (right, down) in [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)] {
                if let Some(near) = self.land.neighbour(index, right, down) {
                    self.mark_touched(near as u32);
                }
            }
        }
        if has_settled_any {
            self.retire_settled();
        }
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
                Tile::Water | Tile::Cleared => {}
                Tile::Burnt => fire.set(index, TileState::ASH),
                _ if fire.states[index].is_charred() => fire.set(index, TileState::DOUSED),
                _ => fire.set(index, TileState::SOAKED),
            }
        });
        self.retire_settled();
    }

    /// Stops the spread, so that the fire ends as its tiles burn out, or ends it `at_once`.
    pub fn extinguish(&mut self, at_once: bool) {
        (self.may_spread, self.has_new_heat) = (false, true);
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
        self.ticks = self.ticks.wrapping_add(1);
        self.has_new_heat |= !self.active.is_empty();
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
            // Fire does not cut the corner of water, of wet ground or of a firebreak.
            let corner = index.wrapping_add_signed(right.into());
            let stops_fire = |at: usize| matches!(self.tile(at), Tile::Water | Tile::Wet | Tile::Cleared);
            if stops_fire(corner) || stops_fire(target + index - corner) {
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
                self.mark_touched(index);
            }
            is_changing
        });
        self.active = active;
    }

    pub fn repaint_everything(&mut self) {
        (self.repaint, self.has_new_heat) = (Repaint::Everything, true);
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

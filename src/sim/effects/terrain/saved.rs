//! A saved game in postcard, which the package compresses and writes as text. This is a stored format: version 1 must
//! stay readable, so a new member needs a new version and a struct of its own.

use super::land::{Land, MapRecipe, Tile};
use super::state::TileState;
use super::wildfire::{FLARE_TICKS, Wildfire};
use crate::layout::Layout;
use crate::math::Rng;
use crate::memory::{CapacityError, reserve, tabulate, zeroed};
use serde::{Deserialize, Serialize};

/// A tile takes a byte for its cover, one for its state and at most four in the list of active ones.
const MAX_BYTES_PER_TILE: usize = 6;
/// More than the header and the lengths of the lists can take.
const MAX_OTHER_BYTES: usize = 256;

/// The part of a saved game whose size does not depend on the map.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Header {
    pub seed: u32,
    pub octaves: u8,
    pub noise_scale: f64,
    pub contrast: f64,
    pub thresholds: [f64; 3],
    pub wind: f64,
    pub wind_direction: f64,
    pub speed: f64,
    /// The columns and the rows that are shown.
    pub map_size: [u16; 2],
    pub is_lit: bool,
    /// How much of the time to the next step has passed.
    pub step_fraction: f64,
    /// At least `map_size`. The rest of the land is out of view.
    pub land_size: [u16; 2],
    pub may_spread: bool,
    pub flare_ticks: u8,
    pub ticks: u32,
    pub rng: u32,
}

/// The lists cover all of the land, row by row.
#[derive(Clone, Default, Serialize)]
pub struct SavedGame {
    pub header: Header,
    /// Each tile's cover, XOR the one that the noise gives it. So a map that nobody has edited is all zeros.
    pub cover_edits: Vec<u8>,
    pub states: Vec<u8>,
    pub active: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum LoadError {
    Damaged,
    Capacity(CapacityError),
}

impl From<CapacityError> for LoadError {
    fn from(error: CapacityError) -> Self {
        Self::Capacity(error)
    }
}

impl LoadError {
    pub fn message(self) -> &'static str {
        match self {
            Self::Damaged => "this saved game is damaged or cut short.",
            Self::Capacity(error) => error.message(),
        }
    }
}

/// Reads one value, and moves `bytes` past it.
fn take<'a, Value: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<Value, LoadError> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|_| LoadError::Damaged)?;
    *bytes = rest;
    Ok(value)
}

impl Header {
    fn tile_count(&self) -> Result<usize, LoadError> {
        let [columns, rows] = self.land_size.map(usize::from);
        Layout::exact(columns, rows).map(|_| columns * rows).map_err(|_| LoadError::Damaged)
    }
}

impl SavedGame {
    pub fn to_bytes(&self) -> Result<Vec<u8>, CapacityError> {
        let mut bytes = Vec::new();
        reserve(&mut bytes, 2 * self.states.len() + 4 * self.active.len() + MAX_OTHER_BYTES)?;
        postcard::to_extend(self, bytes).map_err(|_| CapacityError::OutOfMemory)
    }

    /// The longest that a game which starts with these bytes can be, so that unpacking can stop there. Until the header
    /// is complete, that is the longest that a header can be.
    pub fn most_bytes(mut start: &[u8]) -> usize {
        let tiles = take::<Header>(&mut start).and_then(|header| header.tile_count());
        MAX_BYTES_PER_TILE * tiles.unwrap_or(0) + MAX_OTHER_BYTES
    }

    /// Each list's length is compared with the map's size before there is memory for it.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self, LoadError> {
        let header: Header = take(&mut bytes)?;
        let (cover_edits, states): (&[u8], &[u8]) = (take(&mut bytes)?, take(&mut bytes)?);
        let (tiles, active_count) = (header.tile_count()?, take::<u32>(&mut bytes)? as usize);
        if [cover_edits.len(), states.len()] != [tiles; 2] || active_count > tiles {
            return Err(LoadError::Damaged);
        }
        let mut active = Vec::new();
        reserve(&mut active, active_count)?;
        for _ in 0..active_count {
            active.push(take(&mut bytes)?);
        }
        let copy = |list: &[u8]| tabulate(tiles, &|index| list[index]).map(Vec::from);
        Ok(Self { header, cover_edits: copy(cover_edits)?, states: copy(states)?, active })
    }

    pub(super) fn store_wildfire(
        &mut self,
        wildfire: &Wildfire,
        recipe: &MapRecipe,
    ) -> Result<(), CapacityError> {
        let Wildfire { land, states, active, .. } = wildfire;
        let grown = Land::generate(land.columns, land.rows, recipe)?;
        self.header.land_size = [land.columns as u16, land.rows as u16];
        self.cover_edits =
            tabulate(states.len(), &|index| land.cover(index) as u8 ^ grown.cover(index) as u8)?.into();
        self.states = tabulate(states.len(), &|index| bytemuck::must_cast(states[index]))?.into();
        reserve(&mut self.active, active.len())?;
        self.active.extend(active);
        (self.header.may_spread, self.header.flare_ticks) = (wildfire.may_spread, wildfire.flare_ticks);
        (self.header.ticks, self.header.rng) = (wildfire.ticks, wildfire.rng.0);
        Ok(())
    }

    /// Checks all that the wildfire relies on. The options must have been checked already.
    pub fn into_wildfire(self) -> Result<Wildfire, LoadError> {
        let header = self.header;
        let [columns, rows] = header.land_size.map(usize::from);
        let states: &[TileState] = bytemuck::cast_slice(&self.states);
        let is_sound = [states.len(), self.cover_edits.len()] == [header.tile_count()?; 2]
            && (0..2).all(|side| header.map_size[side] <= header.land_size[side])
            && self.cover_edits.iter().all(|&edit| edit <= Tile::Tree as u8)
            && states.iter().all(|state| state.is_valid())
            && header.flare_ticks <= FLARE_TICKS
            && (-0.001..1.0).contains(&header.step_fraction);
        if !is_sound || !lists_each_changing_tile_once(&self.active, states)? {
            return Err(LoadError::Damaged);
        }
        let Header { seed, octaves, noise_scale, contrast, thresholds, .. } = header;
        let recipe = MapRecipe { seed: seed as u16, octaves, noise_scale, contrast, thresholds };
        let mut wildfire = Wildfire::new(Land::generate(columns, rows, &recipe)?, seed)?;
        for (ground, edit) in wildfire.land.ground.iter_mut().zip(&self.cover_edits) {
            *ground = ground.with_cover(Tile::ALL[usize::from(ground.cover() as u8 ^ edit)]);
        }
        wildfire.states.copy_from_slice(states);
        (wildfire.may_spread, wildfire.flare_ticks) = (header.may_spread, header.flare_ticks);
        (wildfire.ticks, wildfire.rng, wildfire.active) = (header.ticks, Rng(header.rng), self.active);
        Ok(wildfire)
    }
}

fn lists_each_changing_tile_once(active: &[u32], states: &[TileState]) -> Result<bool, CapacityError> {
    let mut is_listed = zeroed::<bool>(states.len())?;
    let is_new_and_changing = |&index: &u32| {
        states.get(index as usize).is_some_and(|state| state.is_changing())
            && !std::mem::replace(&mut is_listed[index as usize], true)
    };
    let changing = states.iter().filter(|state| state.is_changing()).count();
    Ok(active.len() == changing && active.iter().all(is_new_and_changing))
}

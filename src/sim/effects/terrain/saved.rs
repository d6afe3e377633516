//! A saved game: `pf1.`, and then a [`SavedGame`] in postcard, compressed by zlib and in URL-safe base64. This is a
//! stored format. Version 1 must stay readable, so a new member needs a new version and a struct of its own.

use super::land::{Land, MapRecipe, Tile};
use super::state::TileState;
use super::wildfire::{FLARE_TICKS, Wildfire};
use crate::options::MAX_CELLS;
use crate::sim::layout::Layout;
use crate::sim::math::Rng;
use crate::sim::memory::{CapacityError, reserve, tabulate, zeroed};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// A tile takes a byte for its cover, one for its state and at most four in the list of active ones.
const MOST_BYTES: usize = 6 * MAX_CELLS + 256;
const COMPRESSION_LEVEL: u8 = 6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SavedGame {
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
    pub step_share: f64,
    /// At least `map_size`. The lists below cover all of the land, row by row.
    pub land_size: [u16; 2],
    pub may_spread: bool,
    pub flare_ticks: u8,
    pub ticks: u32,
    pub rng: u32,
    /// Each tile's cover, XOR the one that the noise gives it. So a map that nobody has edited is all zeros.
    pub cover_edits: Vec<u8>,
    pub states: Vec<u8>,
    pub active: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum LoadError {
    NoSavedGame,
    Newer(u32),
    Damaged,
    Capacity(CapacityError),
}

impl From<CapacityError> for LoadError {
    fn from(error: CapacityError) -> Self {
        Self::Capacity(error)
    }
}

impl LoadError {
    pub fn message(self) -> String {
        match self {
            Self::NoSavedGame => {
                "this is no saved game. One that save() gives starts with pf and a number.".into()
            }
            Self::Newer(version) => {
                format!(
                    "this saved game is in format {version}, and this release reads only format {VERSION}. Use a newer one."
                )
            }
            Self::Damaged => "this saved game is damaged or cut short.".into(),
            Self::Capacity(error) => error.message().into(),
        }
    }
}

impl SavedGame {
    pub fn to_text(&self) -> Result<String, CapacityError> {
        let mut bytes = Vec::new();
        reserve(&mut bytes, 2 * self.states.len() + 4 * self.active.len() + 256)?;
        let bytes = postcard::to_extend(self, bytes).map_err(|_| CapacityError::OutOfMemory)?;
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, COMPRESSION_LEVEL);
        Ok(format!("pf{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed)))
    }

    /// White space is skipped, since mail programs and editors add it. zlib's checksum finds other damage.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        let text: String = text.split_whitespace().collect();
        let (version, data) =
            text.strip_prefix("pf").and_then(|rest| rest.split_once('.')).ok_or(LoadError::NoSavedGame)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(newer) if newer > VERSION => return Err(LoadError::Newer(newer)),
            _ => return Err(LoadError::NoSavedGame),
        }
        let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| LoadError::Damaged)?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES);
        Self::from_bytes(&bytes.map_err(|_| LoadError::Damaged)?)
    }

    /// Reads the postcard alone.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        postcard::from_bytes(bytes).map_err(|_| LoadError::Damaged)
    }

    pub(super) fn note_wildfire(
        &mut self,
        wildfire: &Wildfire,
        recipe: &MapRecipe,
    ) -> Result<(), CapacityError> {
        let Wildfire { land, states, active, .. } = wildfire;
        let grown = Land::generate(land.columns, land.rows, recipe)?;
        self.land_size = [land.columns as u16, land.rows as u16];
        self.cover_edits =
            tabulate(states.len(), &|index| land.cover(index) as u8 ^ grown.cover(index) as u8)?.into();
        self.states = tabulate(states.len(), &|index| bytemuck::must_cast(states[index]))?.into();
        reserve(&mut self.active, active.len())?;
        self.active.extend(active);
        (self.may_spread, self.flare_ticks) = (wildfire.may_spread, wildfire.flare_ticks);
        (self.ticks, self.rng) = (wildfire.ticks, wildfire.rng.0);
        Ok(())
    }

    /// Checks all that the wildfire relies on. The options must have been checked already.
    pub fn into_wildfire(self) -> Result<Wildfire, LoadError> {
        let [columns, rows] = self.land_size.map(usize::from);
        let states: &[TileState] = bytemuck::cast_slice(&self.states);
        let is_sound = Layout::exact(columns, rows).is_ok()
            && (0..2).all(|side| self.map_size[side] <= self.land_size[side])
            && [states.len(), self.cover_edits.len()] == [columns * rows; 2]
            && self.cover_edits.iter().all(|&edit| edit <= Tile::Tree as u8)
            && states.iter().all(|state| state.is_valid())
            && self.flare_ticks <= FLARE_TICKS
            && (-0.001..1.0).contains(&self.step_share);
        if !is_sound || !lists_each_changing_tile_once(&self.active, states)? {
            return Err(LoadError::Damaged);
        }
        let Self { seed, octaves, noise_scale, contrast, thresholds, .. } = self;
        let recipe = MapRecipe { seed: seed as u16, octaves, noise_scale, contrast, thresholds };
        let mut wildfire = Wildfire::new(Land::generate(columns, rows, &recipe)?, seed)?;
        for (ground, edit) in wildfire.land.ground.iter_mut().zip(&self.cover_edits) {
            *ground = ground.with_cover(Tile::ALL[usize::from(ground.cover() as u8 ^ edit)]);
        }
        wildfire.states.copy_from_slice(states);
        (wildfire.may_spread, wildfire.flare_ticks) = (self.may_spread, self.flare_ticks);
        (wildfire.ticks, wildfire.rng, wildfire.active) = (self.ticks, Rng(self.rng), self.active);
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

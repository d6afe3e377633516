//! The methods that only terrain has.

use super::fire_canvas::FireCanvas;
use super::reader::PlainValue;
use super::writer::{Rejection, Update};
use particlefire_sim::Fire;
use particlefire_sim::effects::terrain::{LoadError, SavedGame, Terrain, Tile, game};
use particlefire_sim::options::argument;
use wasm_bindgen::prelude::*;

fn no_map(method: &str) -> Rejection {
    let message =
        format!("{method} needs a map: the terrain effect, with a mapSize or a box that has a size.");
    Rejection::new("TypeError", &message)
}

fn terrain_of<'a>(fire: &'a mut Fire, method: &str) -> Result<&'a mut Terrain, Rejection> {
    fire.effect_mut().ok_or_else(|| no_map(method))
}

impl From<LoadError> for Rejection {
    fn from(error: LoadError) -> Self {
        Self::new("RangeError", error.message())
    }
}

#[wasm_bindgen]
impl FireCanvas {
    /// Empty for other effects, as `elevation` is.
    pub fn tiles(&self) -> Result<Box<[u8]>, Rejection> {
        Ok(self.fire.borrow().effect().map_or(Ok(Box::default()), Terrain::tiles)?)
    }

    pub fn elevation(&self) -> Result<Box<[f32]>, Rejection> {
        Ok(self.fire.borrow().effect().map_or(Ok(Box::default()), Terrain::elevation)?)
    }

    #[wasm_bindgen(js_name = setTile)]
    pub fn set_tile(&self, column: PlainValue, row: PlainValue, tile: PlainValue) -> Result<(), Rejection> {
        let mut fire = self.fire.borrow_mut();
        let terrain = terrain_of(&mut fire, "setTile")?;
        let (columns, rows) = terrain.size();
        let read = |value: &PlainValue, name, count| {
            value.to_number(&argument::index(name, count)).map(|index| index as usize)
        };
        let (column, row) = (read(&column, "column", columns)?, read(&row, "row", rows)?);
        terrain.set_tile(column, row, Tile::ALL[read(&tile, "tile", Tile::ALL.len())?]);
        Ok(())
    }

    /// Lets a list of the wrong length be refused before it is copied.
    #[wasm_bindgen(js_name = checkTileCount)]
    pub fn check_tile_count(&self, count: f64) -> Result<(), Rejection> {
        let (columns, rows) = terrain_of(&mut self.fire.borrow_mut(), "setTiles")?.size();
        if count == (columns * rows) as f64 {
            return Ok(());
        }
        let message =
            format!("tiles must have {columns} x {rows} = {} items; got {}.", columns * rows, count as u64);
        Err(Rejection::new("RangeError", &message))
    }

    /// An item that is no number arrives as NaN.
    #[wasm_bindgen(js_name = setTiles)]
    pub fn set_tiles(&self, numbers: &[f32]) -> Result<(), Rejection> {
        self.check_tile_count(numbers.len() as f64)?;
        let read = |(index, &number): (usize, &f32)| {
            Tile::ALL.into_iter().find(|&tile| f32::from(tile as u8) == number).ok_or_else(|| {
                let message =
                    format!("tiles[{index}] must be a whole number from 0 to {}.", Tile::ALL.len() - 1);
                Rejection::new(if number.is_nan() { "TypeError" } else { "RangeError" }, &message)
            })
        };
        let tiles = numbers.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
        Ok(game::set_tiles(&mut self.fire.borrow_mut(), &tiles)?)
    }

    pub fn save(&self) -> Result<Vec<u8>, Rejection> {
        Ok(game::save(&mut self.fire.borrow_mut())?.ok_or_else(|| no_map("save"))?.to_bytes()?)
    }

    pub fn load(&self, bytes: &[u8]) -> Result<Update, Rejection> {
        Ok(game::load(&mut self.fire.borrow_mut(), SavedGame::from_bytes(bytes)?)?.into())
    }

    /// The most sprites that a tileset has.
    #[wasm_bindgen(js_name = tileKinds)]
    pub fn tile_kinds(&self) -> usize {
        Tile::ALL.len()
    }

    /// Takes the RGBA pixels of a strip of square sprites that is `size` tall, or nothing for the built-in ones.
    #[wasm_bindgen(js_name = setTileset)]
    pub fn set_tileset(&self, rgba: Option<Box<[u8]>>, size: usize) -> Result<(), Rejection> {
        let mut fire = self.fire.borrow_mut();
        let Some(terrain) = fire.effect_mut::<Terrain>() else { return Ok(()) };
        Ok(terrain.set_tileset(&rgba.unwrap_or_default(), size)?)
    }
}

/// The longest that a saved game which starts with these bytes can be.
#[wasm_bindgen(js_name = mostSavedBytes)]
pub fn most_saved_bytes(start: &[u8]) -> usize {
    SavedGame::most_bytes(start)
}

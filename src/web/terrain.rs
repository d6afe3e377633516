//! The methods that only terrain has.

use super::fire_canvas::FireCanvas;
use crate::sim::effects::terrain::{TILE_KINDS, Terrain};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl FireCanvas {
    /// Empty for other effects.
    pub fn tiles(&self) -> Result<Box<[u8]>, JsValue> {
        Ok(self.fire.borrow().effect().map_or(Ok(Box::default()), Terrain::tiles)?)
    }

    /// How many sprites a tileset has.
    #[wasm_bindgen(js_name = tileKinds)]
    pub fn tile_kinds(&self) -> usize {
        TILE_KINDS
    }

    /// Takes the RGBA pixels of a strip of square sprites, or nothing for the built-in ones.
    #[wasm_bindgen(js_name = setTileset)]
    pub fn set_tileset(&self, rgba: Option<Box<[u8]>>) -> Result<(), JsValue> {
        let mut fire = self.fire.borrow_mut();
        let Some(terrain) = fire.effect_mut::<Terrain>() else { return Ok(()) };
        Ok(terrain.set_tileset(&rgba.unwrap_or_default())?)
    }
}

//! Wildfire on a Perlin map. Only tiles that are changing are stepped or drawn, so the work follows the
//! burning front and not the map's area.

mod blaze;
pub mod game;
mod land;
mod painter;
mod perlin;
mod saved;
mod spread;
mod sprites;
mod state;
mod wildfire;

pub use land::{Ground, Land, MapRecipe, Tile};
pub use saved::{Header, LoadError, SavedGame};
pub use wildfire::Wildfire;

use super::effect::{Conditions, Created, Descriptor, Effect, Touch};
use crate::color::palette::{Colors, PaletteRule};
use crate::fuel::Fuel;
use crate::layout::{Layout, Place};
use crate::math::{at_least, clamp};
use crate::memory::{CapacityError, tabulate};
use crate::options::{Group, Id, Options, Value};
use crate::picture::Patch;
use blaze::FRAMES_PER_STEP;
use painter::MapPainter;
use state::TileState;
use std::any::Any;

const DEFAULT_SCALE: f64 = 8.0;
/// Larger tiles are stretched by CSS.
const MAX_TILE_PIXELS: f32 = 64.0;

pub const DESCRIPTOR: Descriptor = Descriptor {
    name: "terrain",
    steps_per_second: 10.0,
    groups: &[Group::Map],
    defaults: &[(Id::Smooth, Value::Flag(false)), (Id::Scale, Value::Number(DEFAULT_SCALE))],
    suggest_for_layout: |_, _| {},
    palette: PaletteRule::FiveStops,
    uses_up_fuel: true,
    layout,
    create,
};

pub struct Terrain {
    /// The tiles that are shown: the top left ones of the wildfire's land. A box that shrinks leaves the others
    /// burning on off screen, so that no resize loses a tile.
    columns: usize,
    rows: usize,
    recipe: MapRecipe,
    wildfire: Wildfire,
    painter: MapPainter,
    /// Which of the flames' frames between two steps is shown.
    frame_in_step: u32,
}

fn layout(place: &Place, options: &Options) -> Result<Layout, CapacityError> {
    let scale =
        if let Some(&Value::Number(scale)) = options.value(Id::Scale) { scale } else { DEFAULT_SCALE } as f32;
    let tile_pixels = |scale: f32| clamp(scale + 0.5, 1.0, MAX_TILE_PIXELS) as usize;
    let Some(&Value::Pair([columns, rows])) = options.value(Id::MapSize) else {
        return Ok(Layout::scaled(place, scale, tile_pixels(scale)));
    };
    let fitted = at_least(place.width / f32::from(columns), place.height / f32::from(rows));
    Ok(Layout::exact(columns.into(), rows.into())?.zoomed(tile_pixels(if fitted > 0.0 {
        fitted
    } else {
        scale
    })))
}

fn create(layout: &Layout, options: &Options) -> Created {
    // The picture is the likeliest not to fit, so it comes before the slow work.
    let painter = MapPainter::new(layout)?;
    let (&Layout { columns, rows, .. }, recipe) = (layout, MapRecipe::of(options));
    let wildfire = Wildfire::new(Land::generate(columns, rows, &recipe)?, options.number(Id::Seed) as u32)?;
    Ok(Box::new(Terrain { columns, rows, recipe, wildfire, painter, frame_in_step: 0 }))
}

impl Terrain {
    /// The columns and the rows that are shown.
    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    /// From the index of a tile among those that are shown to its index on the land.
    fn on_land(&self) -> impl Fn(usize) -> usize + use<> {
        let (columns, stride) = (self.columns, self.wildfire.land.columns);
        move |index| index / columns * stride + index % columns
    }

    /// Row by row.
    pub fn tiles(&self) -> Result<Box<[u8]>, CapacityError> {
        let on_land = self.on_land();
        tabulate(self.columns * self.rows, &|index| self.wildfire.tile(on_land(index)) as u8)
    }

    pub fn elevation(&self) -> Result<Box<[f32]>, CapacityError> {
        self.recipe.elevation(self.columns, self.rows)
    }

    /// A firebreak that is cut here lasts until the map regrows. The place must be one that is shown.
    pub fn set_tile(&mut self, column: usize, row: usize, tile: Tile) {
        let index = row * self.wildfire.land.columns + column;
        self.wildfire.edit([(index, tile)].into_iter(), TileState::CUT);
    }

    /// Replaces the map and its fire, row by row. Cleared tiles are part of this map, and stay when it regrows.
    fn set_tiles(&mut self, tiles: &[Tile], seed: u32) -> Result<(), CapacityError> {
        self.take_over(Wildfire::new(Land::generate(self.columns, self.rows, &self.recipe)?, seed)?);
        self.frame_in_step = 0;
        self.wildfire.edit(tiles.iter().copied().take(self.columns * self.rows).enumerate(), TileState::BARE);
        Ok(())
    }

    /// Takes the RGBA pixels of a strip of square sprites that is `size` tall, or none for the built-in ones.
    pub fn set_tileset(&mut self, rgba: &[u8], size: usize) -> Result<(), CapacityError> {
        self.wildfire.repaint_everything();
        self.painter.set_tileset(rgba, size)
    }

    /// Notes the map and its fire in a game that holds the rest.
    pub fn save_into(&self, game: &mut SavedGame) -> Result<(), CapacityError> {
        game.store_wildfire(&self.wildfire, &self.recipe)
    }

    /// Goes on with another wildfire, whose land has all the tiles that are shown.
    pub fn take_over(&mut self, wildfire: Wildfire) {
        let wind = self.wildfire.wind;
        self.wildfire = wildfire;
        self.wildfire.wind = wind;
        self.wildfire.repaint_everything();
    }

    /// Makes the land at least this large, if there is space.
    fn extend_land(&mut self, columns: usize, rows: usize) -> Result<(), CapacityError> {
        let Layout { columns, rows, .. } = Layout::exact(columns.max(self.columns), rows.max(self.rows))?;
        if (columns, rows) != self.size() {
            self.take_over(Wildfire::new(Land::generate(columns, rows, &self.recipe)?, 0)?);
        }
        Ok(())
    }
}

impl Effect for Terrain {
    fn configure(&mut self, options: &Options) -> Result<(), CapacityError> {
        let (wind, direction) = (options.float(Id::Wind), options.float(Id::WindDirection));
        self.wildfire.set_wind(wind, direction);
        self.wildfire.has_new_heat |= self.painter.set_wind(wind, direction);
        Ok(())
    }

    /// The map is its own fuel.
    fn set_fuel(&mut self, _: Fuel) -> Result<(), CapacityError> {
        Ok(())
    }

    fn restart(&mut self, conditions: Conditions) {
        self.frame_in_step = 0;
        self.wildfire.regrow(conditions.seed());
        if conditions.is_lit {
            self.wildfire.start(self.columns, self.rows);
        }
    }

    fn inherit(&mut self, old: Box<dyn Any>, conditions: Conditions) {
        let Ok(old) = old.downcast::<Self>() else { return self.restart(conditions) };
        let Land { columns, rows, .. } = old.wildfire.land;
        self.frame_in_step = old.frame_in_step;
        if columns >= self.columns && rows >= self.rows {
            return self.take_over(old.wildfire);
        }
        // Only where both sizes together pass the limits is what lies outside the new one lost.
        let _ = self.extend_land(columns, rows);
        self.wildfire.inherit(&old.wildfire);
    }

    fn step(&mut self, _: Conditions) {
        self.wildfire.step();
    }

    fn show_between_steps(&mut self, fraction: f64) -> bool {
        let frame = ((fraction + 1e-6) * f64::from(FRAMES_PER_STEP)) as u32;
        std::mem::replace(&mut self.frame_in_step, frame) != frame && self.painter.shows_blaze()
    }

    fn ignite(&mut self, (x, y): (f32, f32), touch: Touch, _: Conditions) {
        let radius = if let Touch::Single { radius: Some(radius) } = touch { radius } else { 0.0 };
        self.wildfire.ignite_around(x, y, radius);
    }

    fn dab_spacing(&self) -> Option<f32> {
        Some(0.7)
    }

    /// There is no air to move.
    fn stir(&mut self, _: (f32, f32), _: (f32, f32), _: Conditions) {}

    fn carry(&mut self, _: (f32, f32)) {}

    fn douse(&mut self, (x, y): (f32, f32), radius: f32) {
        self.wildfire.douse(x, y, radius);
    }

    fn extinguish(&mut self, at_once: bool) {
        self.wildfire.extinguish(at_once);
    }

    fn flare(&mut self) {
        self.wildfire.flare();
    }

    fn is_burning(&self, _: Conditions) -> bool {
        self.wildfire.is_burning()
    }

    fn is_changing(&self, _: Conditions) -> bool {
        self.wildfire.is_changing()
    }

    fn heat(&self, column: usize, row: usize) -> u8 {
        self.wildfire.heat(row * self.wildfire.land.columns + column)
    }

    fn invalidate(&mut self, colors: &Colors, options: &Options) {
        self.painter.set_colors(colors, options);
        self.wildfire.repaint_everything();
    }

    fn paint(&mut self) -> Option<Patch<'_>> {
        let frame = self.wildfire.ticks % (1 << 20) * FRAMES_PER_STEP + self.frame_in_step;
        let area = self.painter.paint(&mut self.wildfire, frame);
        (!area.is_empty()).then_some(Patch { picture: &self.painter.picture, area, canvas_row: 0 })
    }
}

//! Wildfire on a Perlin map. Only tiles that are changing are stepped or drawn, so the work follows the
//! burning front and not the map's area.

mod land;
mod painter;
mod perlin;
mod spread;
mod sprites;
mod state;
mod wildfire;

pub use land::{Ground, Land, MapRecipe, Tile};
pub use painter::TILE_KINDS;
pub use wildfire::Wildfire;

use super::effect::{Conditions, Created, Descriptor, Effect, Touch};
use crate::options::{Group, Id, Options, Value};
use crate::sim::heat::fuel::Fuel;
use crate::sim::heat::palette::{Colors, PaletteRule};
use crate::sim::layout::{Layout, Place};
use crate::sim::math::{Rect, clamp};
use crate::sim::memory::{CapacityError, tabulate};
use crate::sim::picture::Patch;
use painter::MapPainter;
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
    wildfire: Wildfire,
    painter: MapPainter,
}

fn layout(place: &Place, options: &Options) -> Result<Layout, CapacityError> {
    let scale =
        if let Some(&Value::Number(scale)) = options.value(Id::Scale) { scale } else { DEFAULT_SCALE };
    Ok(Layout::scaled(place, scale as f32, clamp(scale as f32 + 0.5, 1.0, MAX_TILE_PIXELS) as usize))
}

fn create(layout: &Layout, options: &Options) -> Created {
    // The picture is the likeliest not to fit, so it comes before the slow work.
    let painter = MapPainter::new(layout)?;
    let land = Land::generate(layout.columns, layout.rows, &MapRecipe::of(options))?;
    Ok(Box::new(Terrain { wildfire: Wildfire::new(land, options.number(Id::Seed) as u32)?, painter }))
}

impl Terrain {
    /// Row by row.
    pub fn tiles(&self) -> Result<Box<[u8]>, CapacityError> {
        tabulate(self.wildfire.land.ground.len(), &|index| self.wildfire.tile(index) as u8)
    }

    /// Takes the RGBA pixels of a strip of [`TILE_KINDS`] square sprites, or none for the built-in ones.
    pub fn set_tileset(&mut self, rgba: &[u8]) -> Result<(), CapacityError> {
        self.wildfire.repaint_everything();
        self.painter.set_tileset(rgba)
    }
}

impl Effect for Terrain {
    fn configure(&mut self, options: &Options) -> Result<(), CapacityError> {
        self.wildfire.set_wind(options.float(Id::Wind), options.float(Id::WindDirection));
        Ok(())
    }

    /// The map is its own fuel.
    fn set_fuel(&mut self, _: Fuel) -> Result<(), CapacityError> {
        Ok(())
    }

    fn restart(&mut self, conditions: Conditions) {
        self.wildfire.regrow(conditions.seed());
        if conditions.is_lit {
            self.wildfire.start();
        }
    }

    fn inherit(&mut self, old: &dyn Any, conditions: Conditions) {
        let Some(old) = old.downcast_ref::<Self>() else { return self.restart(conditions) };
        self.wildfire.inherit(&old.wildfire);
    }

    fn step(&mut self, _: Conditions) {
        self.wildfire.step();
    }

    fn ignite(&mut self, (x, y): (f32, f32), touch: Touch, _: Conditions) {
        let radius = if let Touch::Single { radius: Some(radius) } = touch { radius } else { 0.0 };
        self.wildfire.ignite_around(x, y, radius);
    }

    fn dab_spacing(&self) -> f32 {
        0.7
    }

    /// There is no air to move.
    fn stir(&mut self, _: (f32, f32), _: (f32, f32)) {}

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
        let mut area = Rect::EMPTY;
        self.wildfire
            .paint_changes(&mut |wildfire, index| area.include(self.painter.paint_tile(wildfire, index)));
        (!area.is_empty()).then_some(Patch { picture: &self.painter.picture, area, canvas_row: 0 })
    }
}

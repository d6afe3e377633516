//! Wildfire on a Perlin map. Only tiles that are changing are stepped or drawn, so the work follows the
//! burning front and not the map's area.

mod land;
mod painter;
mod perlin;
mod spread;
mod sprites;
mod wildfire;

pub use land::{Ground, Land, Survey, Tile};
pub use painter::Terrain;
pub use wildfire::Wildfire;

//! Wildfire on a Perlin map. Only tiles that are changing are stepped or drawn, so the work follows the
//! burning front and not the map's area.

mod land;
mod painter;
mod perlin;
mod spread;
mod sprites;
mod state;
mod wildfire;

pub use land::{Ground, Land, Survey, Tile};
pub use wildfire::Wildfire;

use super::{Layout, Rect, Refusal, Settings, Show, palette::Palette};
use painter::Painter;

pub struct Terrain {
    pub wildfire: Wildfire,
    pub(super) painter: Painter,
}

impl Terrain {
    pub fn new(layout: &Layout, settings: &Settings) -> Result<Self, Refusal> {
        // The picture is the likeliest to be refused, so it comes before the slow work.
        let painter = Painter::new(layout)?;
        let land = Land::generate(layout.columns, layout.rows, &settings.survey)?;
        Ok(Self { wildfire: Wildfire::new(land, settings.seed)?, painter })
    }

    pub fn tune(&mut self, settings: &Settings) {
        self.wildfire.set_wind(settings.wind, settings.wind_direction);
        self.painter.noise_contrast = settings.shows_noise.then_some(settings.survey.contrast as f32);
    }

    pub fn paint(&mut self, palette: &Palette, everything: bool, show: Show) {
        let Self { wildfire, painter } = self;
        let mut changed = Rect::EMPTY;
        for index in 0..if everything { wildfire.land.ground.len() } else { 0 } {
            changed.include(painter.paint_tile(wildfire, index, palette));
        }
        for &index in wildfire.undrawn().into_iter().flatten() {
            changed.include(painter.paint_tile(wildfire, index as usize, palette));
        }
        wildfire.mark_drawn();
        painter.picture.show(changed, 0, show);
    }
}

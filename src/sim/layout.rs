//! From a box on the page to a grid of cells and a bitmap. Device pixels play no part, so a fire is the
//! same on every screen and zooming cannot start a growth loop.

use super::math::{at_least, clamp, sqrt};
use super::memory::Refusal;
use super::settings::Effect;
use crate::options::AUTO_SCALE;

const MAX_SIDE: usize = 16_384;
const MAX_CELLS: usize = 16_777_216;
/// `auto` keeps a fire under this many cells.
const CHEAP_CELLS: f32 = 250_000.0;
/// Larger tiles are stretched by CSS.
const MAX_TILE_PIXELS: f32 = 64.0;
pub const TILE_SCALE: f32 = 8.0;

/// The way in, which decides a few defaults.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Host {
    #[default]
    Canvas,
    Applet,
    Attached,
}

/// Where a fire stands.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub host: Host,
    /// The content box, in CSS pixels.
    pub width: f32,
    pub height: f32,
    /// The author's `width` and `height` attributes, if there are both.
    pub fixed: Option<(u32, u32)>,
}

#[derive(Clone, Copy, PartialEq, Default)]
#[cfg_attr(not(target_arch = "wasm32"), derive(Debug))]
pub struct Layout {
    pub columns: usize,
    pub rows: usize,
    /// Bitmap pixels along a cell: 1 except on terrain.
    pub cell_pixels: usize,
    /// The bitmap. It crops the last tiles of a terrain.
    pub width: usize,
    pub height: usize,
}

impl Layout {
    /// An empty box gives an empty layout.
    pub fn fit(place: &Place, effect: Effect, scale: Option<f32>) -> Result<Self, Refusal> {
        let (width, height) = (place.width, place.height);
        let scale = match (scale, place.fixed) {
            (None, Some((columns, rows))) => return Self::exact(columns as usize, rows as usize),
            _ if !(width > 0.0 && height > 0.0) => return Ok(Self::default()),
            (Some(scale), _) if scale != AUTO_SCALE as f32 => scale,
            _ if effect == Effect::Terrain => TILE_SCALE,
            _ => at_least(auto_scale(effect, place), sqrt(width * height / CHEAP_CELLS)),
        };
        let mut cell_pixels =
            if effect == Effect::Terrain { clamp(scale + 0.5, 1.0, MAX_TILE_PIXELS) as usize } else { 1 };
        let mut density = cell_pixels as f32 / scale;
        loop {
            let pixels = |length: f32| clamp(length * density + 0.5, 1.0, 1e9) as usize;
            if let Ok(Self { width, height, .. }) = Self::exact(pixels(width), pixels(height)) {
                let (columns, rows) = (width.div_ceil(cell_pixels), height.div_ceil(cell_pixels));
                return Ok(Self { columns, rows, cell_pixels, width, height });
            }
            // Too large: draw tiles with fewer pixels if possible, or else use larger cells.
            if cell_pixels > 1 {
                cell_pixels -= 1;
                density = cell_pixels as f32 / scale;
            } else {
                density *= 0.98;
            }
        }
    }

    fn exact(columns: usize, rows: usize) -> Result<Self, Refusal> {
        if columns.max(rows) > MAX_SIDE || columns * rows > MAX_CELLS {
            return Err(Refusal::TooLarge);
        }
        let exact = Self { columns, rows, cell_pixels: 1, width: columns, height: rows };
        Ok(if exact.is_empty() { Self::default() } else { exact })
    }

    pub fn is_empty(&self) -> bool {
        self.columns == 0 || self.rows == 0
    }
}

/// The cell size at which an effect looks its best in this place.
fn auto_scale(effect: Effect, place: &Place) -> f32 {
    let height = place.height;
    match effect {
        // Most of an attached fire's box lies behind its element, so the box says little about the flames.
        _ if place.host == Host::Attached => 2.0,
        Effect::Particles => at_least(height / 150.0, 1.0),
        // Whole pixels, so that all the crisp cells are alike.
        Effect::Doom => (height / 130.0 + 1.4) as u32 as f32,
        _ => at_least(sqrt(height / 64.0), 1.0),
    }
}

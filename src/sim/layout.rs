//! From a box on the page to a grid of cells and a bitmap. Device pixels play no part, so a fire is the
//! same on every screen and zooming cannot start a growth loop.

use super::effect::Effect;
use super::math::{at_least, clamp, sqrt};
use super::memory::Refusal;
use crate::options::AUTO_SCALE;

const MAX_SIDE: usize = 16_384;
const MAX_CELLS: usize = 16_777_216;
/// `auto` keeps a fire under this many cells.
const CHEAP_CELLS: f32 = 250_000.0;
/// Larger tiles are stretched by CSS.
const MAX_TILE_PIXELS: f32 = 64.0;
pub const TILE_SCALE: f32 = 8.0;
/// Most of an attached fire's box lies behind its element, so the box says little about the flames.
const ATTACHED_SCALE: f32 = 2.0;

/// The way in, which decides a few defaults.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
#[repr(u32)]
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
            _ => {
                let best =
                    if place.host == Host::Attached { ATTACHED_SCALE } else { effect.best_scale(height) };
                at_least(best, sqrt(width * height / CHEAP_CELLS))
            }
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

    /// Cells to a CSS pixel, across and down. A fixed canvas that is not laid out counts as unstretched.
    pub fn density(&self, place: &Place) -> (f32, f32) {
        let cells = |pixels: usize, length: f32| {
            (if length > 0.0 { pixels as f32 / length } else { 1.0 }) / self.cell_pixels as f32
        };
        (cells(self.width, place.width), cells(self.height, place.height))
    }

    /// A point in cells, if it is on the canvas.
    pub fn locate(&self, place: &Place, x: f32, y: f32) -> Option<(f32, f32)> {
        let (across, down) = self.density(place);
        // The nudge keeps a point on a cell's border from rounding into the cell before.
        let (column, row) = (x * across * 1.000_000_2, y * down * 1.000_000_2);
        let is_within =
            |cells: f32, pixels: usize| cells >= 0.0 && cells * (self.cell_pixels as f32) < pixels as f32;
        (is_within(column, self.width) && is_within(row, self.height)).then_some((column, row))
    }
}

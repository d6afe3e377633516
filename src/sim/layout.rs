//! From a box on the page to a grid of cells and a bitmap. Device pixels play no part in the grid, so a fire
//! is the same on every screen and zooming cannot start a growth loop.

use super::math::{clamp, smoothstep};
use super::memory::CapacityError;
use crate::options::{MAX_CELLS, MAX_SIDE};

/// A fire's place in the page.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    /// The content box, in CSS pixels.
    pub width: f32,
    pub height: f32,
    /// The author's `width` and `height` attributes, if there are both.
    pub fixed: Option<(u32, u32)>,
    /// The height of the flames in CSS pixels, where the box says little about it.
    pub flame_height: Option<f32>,
    /// How many cells high those flames need to be. Without this, the effect chooses.
    pub flame_cells: Option<f32>,
    /// About how many square CSS pixels will be alight at once. Only a stage knows that.
    pub alight_area: Option<f32>,
    pub pixel_ratio: f32,
    /// How many times larger `auto` makes the cells, on a device that cannot keep up.
    pub coarseness: f32,
}

impl Default for Place {
    fn default() -> Self {
        Self {
            width: 0.0,
            height: 0.0,
            fixed: None,
            flame_height: None,
            flame_cells: None,
            alight_area: None,
            pixel_ratio: 1.0,
            coarseness: 1.0,
        }
    }
}

impl Place {
    /// Whether this is a stage: a canvas over the page, of which burns and bursts set small parts alight.
    pub fn is_stage(&self) -> bool {
        self.alight_area.is_some()
    }

    /// Whether this lies around an element or under a trail, so that its flames are far smaller than it is.
    pub fn has_small_flames(&self) -> bool {
        self.flame_height.is_some()
    }

    /// From 0, where what burns has space for its flames, to 1, where they would lie several deep.
    pub fn crowding(&self) -> f32 {
        self.alight_area.map_or(0.0, |area| smoothstep(0.75, 1.4, area / (self.width * self.height + 1.0)))
    }
}

#[derive(Clone, Copy, PartialEq, Default, Debug)]
pub struct Layout {
    pub columns: usize,
    pub rows: usize,
    /// Bitmap pixels along the side of a cell.
    pub cell_pixels: usize,
    /// The size of the bitmap, which may crop the last cells.
    pub width: usize,
    pub height: usize,
    /// CSS pixels along the side of a cell, unless CSS stretches a fixed canvas.
    pub scale: f32,
    /// The height in cells of flames that have no fuel to rise from, or 0 if they may fill the grid.
    pub free_height: f32,
    /// Whether the icon takes the place of the effect's own flames.
    pub is_icon: bool,
}

impl Layout {
    /// One pixel to a cell.
    pub fn exact(columns: usize, rows: usize) -> Result<Self, CapacityError> {
        if columns.max(rows) > MAX_SIDE || columns * rows > MAX_CELLS {
            return Err(CapacityError::TooLarge);
        }
        let exact = Self {
            columns,
            rows,
            cell_pixels: 1,
            width: columns,
            height: rows,
            scale: 1.0,
            free_height: 0.0,
            is_icon: false,
        };
        Ok(if exact.is_empty() { Self::default() } else { exact })
    }

    /// Cells of `scale` CSS pixels, or larger ones if the limits demand it. An empty box gives an empty layout.
    pub fn scaled(place: &Place, scale: f32, mut cell_pixels: usize) -> Self {
        if !(place.width > 0.0 && place.height > 0.0) {
            return Self::default();
        }
        let mut density = cell_pixels as f32 / scale;
        loop {
            let pixels = |length: f32| clamp(length * density + 0.5, 1.0, 1e9) as usize;
            if let Ok(Self { width, height, .. }) = Self::exact(pixels(place.width), pixels(place.height)) {
                let (columns, rows) = (width.div_ceil(cell_pixels), height.div_ceil(cell_pixels));
                return Self {
                    columns,
                    rows,
                    cell_pixels,
                    width,
                    height,
                    scale: cell_pixels as f32 / density,
                    free_height: place.flame_height.unwrap_or(0.0) / scale,
                    is_icon: false,
                };
            }
            // The bitmap is too large, so cells get fewer pixels if they can, and otherwise grow.
            if cell_pixels > 1 {
                cell_pixels -= 1;
                density = cell_pixels as f32 / scale;
            } else {
                density *= 0.98;
            }
        }
    }

    /// The same bitmap, in cells of this many pixels.
    pub fn in_cells_of(self, cell_pixels: usize) -> Self {
        let (columns, rows) = (self.width.div_ceil(cell_pixels), self.height.div_ceil(cell_pixels));
        Self { columns, rows, cell_pixels, scale: self.scale * cell_pixels as f32, ..self }
    }

    /// The same grid, with this many pixels to a cell or as many as the limits allow.
    pub fn zoomed(self, most: usize) -> Self {
        let fits = |&zoom: &usize| Self::exact(self.columns * zoom, self.rows * zoom).is_ok();
        let cell_pixels = (1..=most).rfind(fits).unwrap_or(1);
        Self { cell_pixels, width: self.columns * cell_pixels, height: self.rows * cell_pixels, ..self }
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

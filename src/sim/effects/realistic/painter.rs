//! Enlarges the sheets and only then turns them into light, which keeps their edges crisp at any zoom. It works in
//! blocks that are eight pixels wide and one tile tall, and passes over those that stay clear.

use super::colors::{HAZE_LEVELS, LIGHT_LEVELS};
use super::lattice::{Lattice, SHEETS, TILE};
use super::light::{Emission, FULL, Lighting, SHADES, Shade};
use super::sheets::{EDGE_LEVEL, Sheets};
use super::sizing::MAX_ZOOM;
use crate::color::rgba::Rgba;
use crate::layout::Layout;
use crate::math::{I16x8, PixelTable, Rect, at_least, window, window_mut};
use crate::memory::Allocations;
use crate::picture::{Patch, Picture};

const BLOCK_WIDTH: usize = 8;
/// The canvas is given the changes of about this many rows at a time.
const PATCH_HEIGHT: usize = 128;

/// How the pixels across a block are read from a row of samples.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Taps {
    order: I16x8,
    fractions: I16x8,
    first: usize,
}

impl Taps {
    /// Samples lie `spacing` cells apart.
    fn new(block: usize, zoom: usize, spacing: usize) -> Self {
        let place = |pixel: usize| {
            at_least(((block * BLOCK_WIDTH + pixel) as f32 + 0.5) / zoom as f32 - 0.5, 0.0) / spacing as f32
        };
        let (first, mut sources, mut fractions) = (place(0) as usize, [0; BLOCK_WIDTH], [0; BLOCK_WIDTH]);
        for pixel in 0..BLOCK_WIDTH {
            (sources[pixel], fractions[pixel]) =
                ((place(pixel) as usize - first) as u8, (place(pixel).fract() * FULL) as i16);
        }
        Self { order: I16x8::order(sources), fractions: fractions.into(), first }
    }

    /// `row` is the index of the row's first sample.
    #[inline(always)]
    fn read(&self, samples: &[i16], row: usize) -> I16x8 {
        let (left, right) = I16x8::load_pairs(samples, row + self.first);
        left.rearrange(self.order) + (right - left).rearrange(self.order).scale(self.fractions)
    }
}

pub struct Scenery<'a> {
    pub lattice: &'a Lattice,
    pub sheets: &'a Sheets,
    pub lighting: &'a Lighting,
    pub is_on_dark: bool,
}

pub struct Painter {
    /// In whole blocks. The canvas crops what hangs over its edges.
    pub picture: Picture,
    /// See [`super::colors`].
    pub table: Box<[u32]>,
    zoom: usize,
    /// One over the zoom, out of [`FULL`].
    per_pixel: I16x8,
    /// The light of the sheets in each row of the block that is being painted. It is 0 between blocks.
    sums: [I16x8; TILE * MAX_ZOOM],
    /// For each column of blocks, its taps into the sheets and into the lattice.
    taps: Box<[[Taps; 2]]>,
    /// Whether each block is known to hold nothing but the background.
    is_clear: Box<[bool]>,
    /// For each [`PATCH_HEIGHT`] rows, the pixels that the canvas has not been given yet.
    patches: Box<[Rect]>,
}

impl Painter {
    pub fn new(layout: &Layout, memory: &mut Allocations) -> Self {
        let zoom = layout.cell_pixels;
        let (across, down) = (layout.width.div_ceil(BLOCK_WIDTH), layout.rows.div_ceil(TILE));
        let (picture, mut taps) =
            (Picture::new(across * BLOCK_WIDTH, down * TILE * zoom, memory), memory.zeroed(across));
        for (block, taps) in taps.iter_mut().enumerate() {
            *taps = [Taps::new(block, zoom, 1), Taps::new(block, zoom, TILE)];
        }
        let (table, patches) =
            (memory.zeroed(HAZE_LEVELS * LIGHT_LEVELS), memory.zeroed(picture.height / PATCH_HEIGHT + 1));
        Self {
            picture,
            table,
            zoom,
            per_pixel: I16x8::splat((FULL as usize / zoom) as i16),
            sums: bytemuck::Zeroable::zeroed(),
            taps,
            is_clear: memory.zeroed(across * down),
            patches,
        }
    }

    pub fn forget_picture(&mut self) {
        self.is_clear.fill(false);
    }

    /// Draws over a pixel of the picture. It is painted out next time.
    pub fn draw_over(&mut self, x: usize, y: usize, color: Rgba) {
        let pixel = &mut self.picture.pixels[y * self.picture.width + x];
        *pixel = color.over(Rgba::from_pixel(*pixel)).to_pixel();
        self.is_clear[y / (TILE * self.zoom) * self.taps.len() + x / BLOCK_WIDTH] = false;
        self.patches[y / PATCH_HEIGHT].include(Rect::new(x, y, 1, 1));
    }

    pub fn next_patch(&mut self) -> Option<Patch<'_>> {
        let area = std::mem::replace(self.patches.iter_mut().find(|area| !area.is_empty())?, Rect::EMPTY);
        Some(Patch { picture: &self.picture, area, canvas_row: 0 })
    }

    /// Paints the blocks that these cells lie in, and returns their pixels.
    pub fn paint(&mut self, scenery: &Scenery, cells: Rect) -> Rect {
        let (across, height) = (self.taps.len(), TILE * self.zoom);
        let cells = cells.within(self.picture.width, self.picture.height / self.zoom);
        let blocks =
            cells.left * self.zoom / BLOCK_WIDTH..(cells.right * self.zoom).div_ceil(BLOCK_WIDTH).min(across);
        let bands = cells.top / TILE..cells.bottom.div_ceil(TILE);
        let emission = Emission::new(scenery.lighting.sheen, scenery.is_on_dark);
        let is_crisp = emission.is_crisp();
        for band in bands.clone() {
            let mut changed = Rect::EMPTY;
            for block in blocks.clone() {
                let (has_flame, has_haze) = self.look_at(scenery, block, band);
                let was_clear =
                    std::mem::replace(&mut self.is_clear[band * across + block], !has_flame && !has_haze);
                if has_flame || has_haze || !was_clear {
                    if has_flame && is_crisp {
                        self.add_sheets::<true>(scenery.sheets, block, band, &emission);
                    } else if has_flame {
                        self.add_sheets::<false>(scenery.sheets, block, band, &emission);
                    }
                    self.color_block(scenery, block, band, &emission);
                    (changed.left, changed.right) = (changed.left.min(block), block + 1);
                }
            }
            if changed.right > 0 {
                let area = Rect::new(
                    changed.left * BLOCK_WIDTH,
                    band * height,
                    changed.width() * BLOCK_WIDTH,
                    height,
                );
                self.patches[area.top / PATCH_HEIGHT].include(area);
            }
        }
        Rect::new(
            blocks.start * BLOCK_WIDTH,
            bands.start * height,
            blocks.len() * BLOCK_WIDTH,
            bands.len() * height,
        )
    }

    /// Whether a block may show flame, and whether it shows haze.
    #[inline(always)]
    fn look_at(
        &self,
        Scenery { lattice, lighting, .. }: &Scenery,
        block: usize,
        band: usize,
    ) -> (bool, bool) {
        let point = lattice.index(self.taps[block][1].first, band);
        // A block lies between two rows of at most four points.
        macro_rules! bits {
            ($shade:expr, $row:expr) => {
                window(&lighting.shades, lighting.index($shade, $row))
                    .map_or(0, |four: &[i16; 4]| four[0] | four[1] | four[2] | four[3])
            };
        }
        let gain = bits!(Shade::Gain, point) | bits!(Shade::Gain, point + lattice.stride);
        let haze = bits!(Shade::Haze, point) | bits!(Shade::Haze, point + lattice.stride);
        (gain != 0, haze as usize * HAZE_LEVELS > FULL as usize)
    }

    #[inline(never)]
    fn add_sheets<const IS_CRISP: bool>(
        &mut self,
        sheets: &Sheets,
        block: usize,
        band: usize,
        emission: &Emission,
    ) {
        let (taps, emission, edge) = (self.taps[block][0], *emission, I16x8::constant(EDGE_LEVEL as i16));
        let (levels, stride, zoom, per_pixel) = (&*sheets.levels, sheets.stride, self.zoom, self.per_pixel);
        for sheet in 0..SHEETS {
            let (mut row, mut pixel_row) = (sheet * sheets.sheet_length + band * TILE * stride, 0);
            let mut next = taps.read(levels, row) - edge;
            for _ in 0..TILE {
                let (mut level, end) = (next, pixel_row + zoom);
                row += stride;
                next = taps.read(levels, row) - edge;
                if level.max(next).any_positive() {
                    let step = (next - level).scale(per_pixel);
                    while pixel_row < end {
                        let sum = &mut self.sums[pixel_row % (TILE * MAX_ZOOM)];
                        (*sum, level, pixel_row) =
                            (*sum + emission.of_sheet::<IS_CRISP>(level), level + step, pixel_row + 1);
                    }
                }
                pixel_row = end;
            }
        }
    }

    #[inline(never)]
    fn color_block(
        &mut self,
        Scenery { lattice, lighting, .. }: &Scenery,
        block: usize,
        band: usize,
        emission: &Emission,
    ) {
        let (taps, emission, zero) = (&self.taps[block][1], *emission, I16x8::splat(0));
        // Each shade at the top of the block, and its change from one row of pixels to the next.
        let mut shades = [[zero; 2]; SHADES.len()];
        for shade in 0..SHADES.len() {
            let row = lighting.index(SHADES[shade], lattice.index(0, band));
            let top = taps.read(&lighting.shades, row);
            let step = (taps.read(&lighting.shades, row + lattice.stride) - top).scale(self.per_pixel) >> 2;
            shades[shade] = [top, step];
        }
        let [[mut gain, gain_step], [mut haze, haze_step], [mut tint, tint_step]] = shades;
        let Some(table) = window::<_, { HAZE_LEVELS * LIGHT_LEVELS }>(&self.table, 0) else { return };
        let (table, haze_bits) =
            (PixelTable::new(table), I16x8::constant(((HAZE_LEVELS - 1) * LIGHT_LEVELS) as i16));
        let (height, width, pixels) = (TILE * self.zoom, self.picture.width, &mut *self.picture.pixels);
        let mut pixel = band * height * width + block * BLOCK_WIDTH;
        for row in 0..height {
            let (sum, mut light) = (&mut self.sums[row % (TILE * MAX_ZOOM)], tint.max(zero));
            if sum.any_positive() {
                (light, *sum) = (light.saturating_add(emission.compress(*sum, gain.max(zero))), zero);
            }
            if let Some(pixels) = window_mut(pixels, pixel) {
                *pixels = table.look_up(((haze.max(zero) >> 2) & haze_bits) + (light >> 8));
            }
            (gain, haze, tint, pixel) =
                (gain + gain_step, haze.saturating_add(haze_step), tint + tint_step, pixel + width);
        }
    }
}

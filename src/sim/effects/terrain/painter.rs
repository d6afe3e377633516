//! Draws the map as pixel art, from the built-in sprites or the user's strip.

use super::blaze::Blaze;
use super::land::{HEIGHT_UNIT, Land, Tile};
use super::sprites::{COALS, COVER, EARTH, REMAINS, SIZE, Sprite};
use super::wildfire::Wildfire;
use crate::color::palette::{Colors, OPAQUE, Palette, blend, to_pixel};
use crate::layout::Layout;
use crate::math::{Rect, mix};
use crate::memory::{Allocations, CapacityError, zeroed};
use crate::options::{Id, Options};
use crate::picture::Picture;

/// A sprite's ground and its dark, middle and light inks.
type Inks = [u32; 4];

const fn inks(colors: Inks) -> Inks {
    [to_pixel(colors[0]), to_pixel(colors[1]), to_pixel(colors[2]), to_pixel(colors[3])]
}

const COVER_INKS: [Inks; 4] = [
    inks([0x3a7bcf, 0x316dbd, 0x5c9fe3, 0xb5e0f7]),
    inks([0x84bd52, 0x629c3e, 0x9dd167, 0xf7eb9a]),
    inks([0x70ab47, 0x3b7033, 0x539438, 0x96c95a]),
    inks([0x54913f, 0x173d29, 0x256638, 0x45964a]),
];
const ASH_INKS: Inks = inks([0x403a39, 0x1c1818, 0x57504e, 0x78706b]);
const EARTH_INKS: Inks = inks([0xa97c4c, 0x7d5630, 0xc2955f, 0xd9c7a0]);
const SAND: u32 = to_pixel(0xe3d296);
const SHALLOWS: u32 = to_pixel(0x7fbfec);
const DAMP: u32 = to_pixel(0x1d5fb0);
/// A smaller tile is one flat colour.
const MIN_SPRITE_PIXELS: usize = SIZE / 2;

pub struct MapPainter {
    pub picture: Picture,
    layout: Layout,
    palette: Palette,
    /// The user's strip, its height and how many sprites it has.
    tileset: Box<[u32]>,
    tileset_size: usize,
    tileset_sprites: usize,
    /// The gain of the noise view, while that is shown.
    noise_contrast: Option<f32>,
    /// There is none where tiles are flat.
    blaze: Option<Blaze>,
    /// The tiles that the blaze has changed. The list is kept for its memory.
    changed: Vec<u32>,
}

impl MapPainter {
    pub fn new(layout: &Layout) -> Result<Self, CapacityError> {
        let memory = &mut Allocations::default();
        let picture = Picture::new(layout.width, layout.height, memory);
        let blaze = (layout.cell_pixels >= MIN_SPRITE_PIXELS)
            .then(|| Blaze::new(layout.columns, layout.rows, memory));
        memory.check()?;
        Ok(Self {
            picture,
            layout: *layout,
            palette: Palette::default(),
            tileset: Box::default(),
            tileset_size: 0,
            tileset_sprites: 0,
            noise_contrast: None,
            blaze,
            changed: Vec::new(),
        })
    }

    pub fn set_colors(&mut self, colors: &Colors, options: &Options) {
        self.palette.fill(colors);
        self.noise_contrast = (options.word(Id::View) == "noise").then(|| options.float(Id::Contrast));
    }

    /// Returns whether the flames look different for it.
    pub fn set_wind(&mut self, wind: f32, direction: f32) -> bool {
        self.blaze.as_mut().is_some_and(|blaze| blaze.set_wind(wind, direction))
    }

    /// Takes a strip of square sprites that is `size` pixels tall. Tiles that it has no sprite for keep the built-in one.
    pub fn set_tileset(&mut self, rgba: &[u8], size: usize) -> Result<(), CapacityError> {
        self.tileset = zeroed(rgba.len() / 4)?;
        let bytes = bytemuck::cast_slice_mut(&mut self.tileset);
        bytes.copy_from_slice(&rgba[..bytes.len()]);
        (self.tileset_size, self.tileset_sprites) =
            (size, self.tileset.len().checked_div(size * size).unwrap_or(0));
        Ok(())
    }

    /// A user's sprite for a burning tile is left as it is, and so is the noise view.
    pub fn shows_blaze(&self) -> bool {
        self.blaze.is_some()
            && self.noise_contrast.is_none()
            && self.tileset_sprites <= Tile::Burning as usize
    }

    /// Paints all that has changed by this frame of the flames, and returns its pixels.
    pub fn paint(&mut self, wildfire: &mut Wildfire, frame: u32) -> Rect {
        let (mut area, mut changed) = (Rect::EMPTY, std::mem::take(&mut self.changed));
        let (has_new_heat, shows_blaze) = (std::mem::take(&mut wildfire.has_new_heat), self.shows_blaze());
        if let Some(blaze) =
            self.blaze.as_mut().filter(|blaze| shows_blaze && (has_new_heat || blaze.frame() != frame))
        {
            blaze.update(wildfire, frame, &mut changed);
        }
        let (columns, stride) = (self.layout.columns, wildfire.land.columns);
        wildfire.paint_changes(&mut |wildfire, index| {
            let (column, row) = (index % stride, index / stride);
            if column < columns && row < self.layout.rows {
                area.include(self.paint_tile(wildfire, column, row));
            }
        });
        for tile in changed.drain(..) {
            area.include(self.paint_tile(wildfire, tile as usize % columns, tile as usize / columns));
        }
        self.changed = changed;
        area
    }

    /// Returns the pixels that it has painted.
    fn paint_tile(&mut self, wildfire: &Wildfire, column: usize, row: usize) -> Rect {
        let (size, index) = (self.layout.cell_pixels, row * wildfire.land.columns + column);
        let area =
            Rect::new(column * size, row * size, size, size).within(self.picture.width, self.picture.height);
        let tile = wildfire.tile(index);
        if let Some(contrast) = self.noise_contrast {
            let value = contrast * wildfire.land.ground[index].height() / HEIGHT_UNIT;
            let grey = OPAQUE | (u32::from((128.0 + 127.5 * value) as u8) * 0x01_0101);
            stretch(&mut self.picture, area, size, &[grey], 1, 1);
        } else if (tile as usize) < self.tileset_sprites {
            let sprite = &self.tileset[tile as usize * self.tileset_size..];
            stretch(
                &mut self.picture,
                area,
                size,
                sprite,
                self.tileset_size,
                self.tileset_size * self.tileset_sprites,
            );
        } else {
            let (sprite, inks) = look(wildfire, index, (column, row), &self.palette);
            if size < MIN_SPRITE_PIXELS {
                let flat = inks[if matches!(tile, Tile::Shrub | Tile::Tree | Tile::Burning) { 2 } else { 0 }];
                stretch(&mut self.picture, area, size, &[flat], 1, 1);
                return area;
            }
            let mut pixels = sprite.colored(&inks);
            if tile == Tile::Water {
                paint_shore(&wildfire.land, index, &mut pixels);
            }
            if let Some(blaze) = self.blaze.as_ref().filter(|_| self.shows_blaze()) {
                blaze.paint_over(row * self.layout.columns + column, &mut pixels, &self.palette);
            }
            stretch(&mut self.picture, area, size, &pixels, SIZE, SIZE);
        }
        area
    }
}

/// Fills the area of a tile of `size` pixels from a square of `side` pixels, whose rows lie `stride` apart.
fn stretch(picture: &mut Picture, area: Rect, size: usize, source: &[u32], side: usize, stride: usize) {
    for y in 0..area.height() {
        let start = (area.top + y) * picture.width + area.left;
        if y > 0 && y * side / size == (y - 1) * side / size {
            let above = start - picture.width;
            picture.pixels.copy_within(above..above + area.width(), start);
            continue;
        }
        let (from, to) =
            (&source[y * side / size * stride..], &mut picture.pixels[start..start + area.width()]);
        if size == side {
            to.copy_from_slice(&from[..to.len()]);
        } else {
            to.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = from[x * side / size]);
        }
    }
}

fn look(
    wildfire: &Wildfire,
    index: usize,
    (column, row): (usize, usize),
    palette: &Palette,
) -> (Sprite, Inks) {
    let (cover, state, tile) =
        (wildfire.land.cover(index) as usize, wildfire.state(index), wildfire.tile(index));
    // This goes by the place and not the index, so that a resize changes no sprite.
    let (scatter, heat) = (mix((row << 14 | column) as u32), state.heat());
    let variant = (scatter >> 8) as usize % 3;
    let glow = |heat: u8| palette.color(heat) | OPAQUE;
    let (mut sprite, mut inks) = (COVER[cover][variant], COVER_INKS[cover]);
    if tile == Tile::Cleared {
        (sprite, inks) = (EARTH[variant], EARTH_INKS);
    } else if tile == Tile::Burning {
        // Heat falls on every tick, so it also picks the frame.
        let flicker = mix(scatter ^ u32::from(heat));
        let heat = heat - (flicker % 16) as u8;
        sprite = COALS[(flicker >> 8) as usize % 3];
        inks = [
            blend(ASH_INKS[1], glow(36), 0.3),
            blend(ASH_INKS[1], glow(40), 0.7),
            glow(heat / 8 * 5),
            glow(heat / 4 * 3),
        ];
    } else if state.is_charred() {
        (sprite, inks) = (REMAINS[cover.saturating_sub(1)], ASH_INKS);
        if heat > 0 {
            let warmth = f32::from(heat) / 85.0;
            let warmed = |ink: u32, heat: u8, fraction: f32| blend(ink, glow(heat), fraction * warmth);
            inks = [warmed(inks[0], 24, 0.5), inks[1], warmed(inks[2], 56, 1.0), warmed(inks[3], 80, 1.0)];
        }
    }
    if tile == Tile::Wet {
        inks = inks.map(|ink| blend(ink, DAMP, 0.42));
    }
    (sprite, inks)
}

/// Draws sand and shallows along the sides of a tile of water that touch land, with the corners rounded off.
fn paint_shore(land: &Land, index: usize, pixels: &mut [u32; SIZE * SIZE]) {
    let is_land =
        |right, down| land.neighbour(index, right, down).is_some_and(|at| land.cover(at) != Tile::Water);
    let (above, right, below, left) = (is_land(0, -1), is_land(1, 0), is_land(0, 1), is_land(-1, 0));
    let distance = |before: bool, after: bool, at: usize| {
        (if before { at } else { SIZE }).min(if after { SIZE - 1 - at } else { SIZE })
    };
    for (at, pixel) in pixels.iter_mut().enumerate().filter(|_| above || right || below || left) {
        let (across, down) = (distance(left, right, at % SIZE), distance(above, below, at / SIZE));
        match across.min(down).min((across + down).saturating_sub(3)) {
            0 => *pixel = SAND,
            1 => *pixel = SHALLOWS,
            _ => {}
        }
    }
}

//! Draws the map as pixel art, from the built-in sprites or the user's strip.

use super::land::{HEIGHT_UNIT, Land, Tile};
use super::sprites::{COVER, FLAMES, REMAINS, SIZE, Sprite};
use super::wildfire::Wildfire;
use crate::options::{Id, Options};
use crate::sim::heat::palette::{Colors, OPAQUE, Palette, blend, to_pixel};
use crate::sim::layout::Layout;
use crate::sim::math::{Rect, mix};
use crate::sim::memory::{Allocations, CapacityError, zeroed};
use crate::sim::picture::Picture;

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
const SAND: u32 = to_pixel(0xe3d296);
const SHALLOWS: u32 = to_pixel(0x7fbfec);
const DAMP: u32 = to_pixel(0x1d5fb0);

pub const TILE_KINDS: usize = Tile::Wet as usize + 1;

pub struct MapPainter {
    pub picture: Picture,
    palette: Palette,
    tile_pixels: usize,
    /// The user's strip and its height, or nothing.
    tileset: Box<[u32]>,
    tileset_size: usize,
    /// The gain of the noise view, while that is shown.
    noise_contrast: Option<f32>,
}

impl MapPainter {
    pub fn new(layout: &Layout) -> Result<Self, CapacityError> {
        let memory = &mut Allocations::default();
        let picture = Picture::new(layout.width, layout.height, memory);
        memory.check()?;
        Ok(Self {
            picture,
            palette: Palette::default(),
            tile_pixels: layout.cell_pixels,
            tileset: Box::default(),
            tileset_size: 0,
            noise_contrast: None,
        })
    }

    pub fn set_colors(&mut self, colors: &Colors, options: &Options) {
        self.palette.fill(colors);
        self.noise_contrast = (options.word(Id::View) == "noise").then(|| options.float(Id::Contrast));
    }

    /// Takes a strip of [`TILE_KINDS`] square sprites. An empty one brings the built-in sprites back.
    pub fn set_tileset(&mut self, rgba: &[u8]) -> Result<(), CapacityError> {
        self.tileset = zeroed(rgba.len() / 4)?;
        let bytes = bytemuck::cast_slice_mut(&mut self.tileset);
        bytes.copy_from_slice(&rgba[..bytes.len()]);
        self.tileset_size = (self.tileset.len() / TILE_KINDS).isqrt();
        Ok(())
    }

    /// Returns the pixels that it has painted.
    pub fn paint_tile(&mut self, wildfire: &Wildfire, index: usize) -> Rect {
        let (land, size, picture) = (&wildfire.land, self.tile_pixels, &mut self.picture);
        let tile = wildfire.tile(index);
        let area = Rect::new(index % land.columns * size, index / land.columns * size, size, size)
            .within(picture.width, picture.height);
        let (sprite, mut inks) = look(wildfire, index, tile, &self.palette);
        if let Some(contrast) = self.noise_contrast {
            let value = contrast * land.ground[index].height() / HEIGHT_UNIT;
            inks = [OPAQUE | (u32::from((128.0 + 127.5 * value) as u8) * 0x01_0101); 4];
        }
        // A tile too small for its sprite is one colour.
        let is_flat = size < SIZE / 2 || self.noise_contrast.is_some();
        let flat = inks[if matches!(tile, Tile::Shrub | Tile::Tree | Tile::Burning) { 2 } else { 0 }];
        let strip = if self.noise_contrast.is_some() { 0 } else { self.tileset_size };
        let shore = if tile == Tile::Water && !is_flat { shore(land, index) } else { [false; 4] };
        for y in 0..area.height() {
            for x in 0..area.width() {
                picture.pixels[(area.top + y) * picture.width + area.left + x] = if strip > 0 {
                    let at = (y * strip / size * TILE_KINDS + tile as usize) * strip + x * strip / size;
                    self.tileset.get(at).copied().unwrap_or(0)
                } else if is_flat {
                    flat
                } else {
                    let (x, y) = (x * SIZE / size, y * SIZE / size);
                    match shore_distance(shore, x, y) {
                        0 => SAND,
                        1 => SHALLOWS,
                        _ => inks[sprite.shade(x, y)],
                    }
                };
            }
        }
        area
    }
}

fn look(wildfire: &Wildfire, index: usize, tile: Tile, palette: &Palette) -> (Sprite, Inks) {
    let (cover, state) = (wildfire.land.cover(index) as usize % 4, wildfire.state(index));
    let (variant, heat) = ((mix(index as u32) >> 8) as usize, state.heat());
    let glow = |heat: u8| palette.color(heat) | OPAQUE;
    let (mut sprite, mut inks) = (COVER[cover][variant % 3], COVER_INKS[cover]);
    if tile == Tile::Burning {
        // Heat falls on every tick, so it also picks the frame.
        let flicker = mix(index as u32 ^ (u32::from(heat) << 24));
        let heat = heat - (flicker % 16) as u8;
        sprite = FLAMES[(flicker >> 8) as usize % 3];
        inks = [blend(ASH_INKS[0], glow(36), 0.6), glow(heat / 2), glow(heat / 4 * 3), glow(heat)];
    } else if state.is_charred() {
        (sprite, inks) = (REMAINS[cover.saturating_sub(1)], ASH_INKS);
        if heat > 0 {
            let warmth = f32::from(heat) / 85.0;
            let warmed = |ink: u32, heat: u8, share: f32| blend(ink, glow(heat), share * warmth);
            inks = [warmed(inks[0], 32, 0.45), inks[1], warmed(inks[2], 56, 1.0), warmed(inks[3], 80, 1.0)];
        }
    }
    if tile == Tile::Wet {
        inks.iter_mut().for_each(|ink| *ink = blend(*ink, DAMP, 0.42));
    }
    (sprite, inks)
}

/// Whether there is land above, right of, below and left of a tile.
fn shore(land: &Land, index: usize) -> [bool; 4] {
    let is_land =
        |right, down| land.neighbour(index, right, down).is_some_and(|at| land.cover(at) != Tile::Water);
    [is_land(0, -1), is_land(1, 0), is_land(0, 1), is_land(-1, 0)]
}

/// How many sprite pixels lie between a point and the land, with the corners rounded off.
fn shore_distance([above, right, below, left]: [bool; 4], x: usize, y: usize) -> usize {
    let distance = |before: bool, after: bool, at: usize| {
        (if before { at } else { SIZE }).min(if after { SIZE - 1 - at } else { SIZE })
    };
    let (across, down) = (distance(left, right, x), distance(above, below, y));
    across.min(down).min((across + down).saturating_sub(3))
}

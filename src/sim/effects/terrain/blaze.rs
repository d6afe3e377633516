//! Flames and smoke over the map, at the sprites' resolution. Each hot tile spreads a plume over its neighbours, and
//! all plumes are cut by the same rising noise, so a front reads as one fire. Nothing is remembered from frame to
//! frame, so the picture follows from the tiles and the time alone. Only tiles under a plume cost anything.

use super::land::Tile;
use super::sprites::SIZE;
use super::wildfire::Wildfire;
use crate::color::palette::{OPAQUE, Palette, to_pixel};
use crate::math::{at_least, ease, lerp, mix, sine};
use crate::memory::{Allocations, push};

/// The flames move this many times in a step.
pub const FRAMES_PER_STEP: u32 = 4;
/// The height of a flame on trees in still air, in sprite pixels.
const FLAME_HEIGHT: f32 = 25.0;
/// A flame's plume lies within this many tiles beside and above its own.
const REACH: usize = 3;
const PLUME_COLUMNS: usize = 2 * REACH + 1;
/// A plume of smoke is this many puffs in a row.
const PUFFS: usize = 12;
const NOISE_SIDE: usize = 64;
/// From the tips inward: the least strength of each band of a flame, and the heat whose colour it has.
const BANDS: [(u32, u8); 5] = [(38, 36), (54, 54), (78, 72), (112, 94), (160, 118)];
const SMOKE: u32 = to_pixel(0xb9b2ad);

/// Row by row.
type Sprite = [u8; SIZE * SIZE];

/// What lies over one tile.
struct Cover {
    tile: u32,
    flame: Sprite,
    smoke: u16,
}

pub struct Blaze {
    columns: usize,
    rows: usize,
    /// Where the wind blows to, as right and down, of a length up to 1.
    wind: (f32, f32),
    /// The strength of one tile's flames on each tile that they reach, which is this far right and down.
    plume: Vec<(isize, isize, Sprite)>,
    noise: Box<[u8]>,
    frame: u32,
    covers: Vec<Cover>,
    /// For each tile, 1 more than its place in `covers`, or 0.
    cover_numbers: Box<[u32]>,
    /// For each tile, a hash of what lay over it when it was last painted, or 0 for nothing.
    painted: Box<[u32]>,
}

/// Value noise that wraps, with features a few pixels wide and twice as tall.
fn noise_at(x: usize, y: usize) -> f32 {
    let octave = |width: usize, height: usize| {
        let corner = |right: usize, down: usize| {
            let (column, row) =
                ((x / width + right) % (NOISE_SIDE / width), (y / height + down) % (NOISE_SIDE / height));
            f32::from(mix((column + (row + width * 99) * NOISE_SIDE) as u32) as u8)
        };
        let (across, down) =
            (ease((x % width) as f32 / width as f32), ease((y % height) as f32 / height as f32));
        lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across), down)
    };
    0.72 * octave(4, 16) + 0.28 * octave(2, 4)
}

/// The strength of a flame at a point, in sprite pixels from the middle of its tile's lower edge.
fn flame_at(right: f32, up: f32, wind: (f32, f32)) -> f32 {
    let height = FLAME_HEIGHT * (1.0 - 0.2 * wind.0.abs() - 0.2 * wind.1);
    let fraction = at_least(up / height, 0.0);
    let aside = (right - wind.0 * 22.0 * fraction * (0.4 + 0.6 * fraction)) / lerp(8.0, 5.0, fraction);
    // It is dim at its foot, so that the coals show.
    at_least(1.0 - aside * aside, 0.0) * at_least(1.0 - fraction, 0.0) * ease(up / 5.0 + 0.2) * 1.15
}

/// An opaque pixel under this many sixteenths of smoke.
#[inline(always)]
fn with_smoke(pixel: u32, sixteenths: u32) -> u32 {
    let mixed = |channels: u32| {
        (((pixel & channels) * (16 - sixteenths) + (SMOKE & channels) * sixteenths) >> 4) & channels
    };
    OPAQUE | mixed(0xff_00ff) | mixed(0xff00)
}

impl Blaze {
    pub fn new(columns: usize, rows: usize, memory: &mut Allocations) -> Self {
        let noise = (0..NOISE_SIDE * NOISE_SIDE).map(|at| noise_at(at % NOISE_SIDE, at / NOISE_SIDE) as u8);
        Self {
            columns,
            rows,
            wind: (f32::NAN, f32::NAN),
            plume: Vec::new(),
            noise: noise.collect(),
            frame: 0,
            covers: Vec::new(),
            cover_numbers: memory.zeroed(columns * rows),
            painted: memory.zeroed(columns * rows),
        }
    }

    /// `direction` is in degrees clockwise from up. Returns whether the wind is new.
    pub fn set_wind(&mut self, wind: f32, direction: f32) -> bool {
        // A light wind shows more than in proportion.
        let strength = wind.abs().sqrt().copysign(wind);
        let wind = (strength * sine(direction / 360.0), -strength * sine(direction / 360.0 + 0.25));
        if wind == self.wind {
            return false;
        }
        let sprite = |right: isize, down: isize| -> Sprite {
            std::array::from_fn(|pixel| {
                let x = (right * SIZE as isize) as f32 + (pixel % SIZE) as f32 - 3.5;
                let up = (-down * SIZE as isize) as f32 + (SIZE - 1 - pixel / SIZE) as f32;
                (255.0 * flame_at(x, up, wind)) as u8
            })
        };
        let places = (0..PLUME_COLUMNS * (REACH + 1))
            .map(|at| ((at % PLUME_COLUMNS) as isize - REACH as isize, -((at / PLUME_COLUMNS) as isize)));
        self.plume = places.map(|(right, down)| (right, down, sprite(right, down))).collect();
        self.plume.retain(|(_, _, sprite)| sprite.iter().any(|&strength| strength > 16));
        self.wind = wind;
        true
    }

    pub fn frame(&self) -> u32 {
        self.frame
    }

    fn tile_at(&self, column: isize, row: isize) -> Option<usize> {
        let is_on_map = (column as usize) < self.columns && (row as usize) < self.rows;
        is_on_map.then(|| row as usize * self.columns + column as usize)
    }

    fn cover(&self, tile: usize) -> Option<&Cover> {
        self.covers.get((self.cover_numbers[tile] as usize).wrapping_sub(1))
    }

    /// With no memory left, a tile goes without its flames.
    fn cover_mut(&mut self, column: isize, row: isize) -> Option<&mut Cover> {
        let tile = self.tile_at(column, row)?;
        if self.cover_numbers[tile] == 0 {
            push(&mut self.covers, Cover { tile: tile as u32, flame: [0; _], smoke: 0 }).ok()?;
            self.cover_numbers[tile] = self.covers.len() as u32;
        }
        self.covers.get_mut(self.cover_numbers[tile] as usize - 1)
    }

    /// Works out a frame, and lists the tiles that it changes in `changed`, which must be empty.
    pub fn update(&mut self, wildfire: &Wildfire, frame: u32, changed: &mut Vec<u32>) {
        for cover in self.covers.drain(..) {
            self.cover_numbers[cover.tile as usize] = 0;
            let _ = push(changed, cover.tile);
        }
        self.frame = frame;
        for &index in &wildfire.active {
            let (index, stride) = (index as usize, wildfire.land.columns);
            let (column, row, heat) =
                ((index % stride) as isize, (index / stride) as isize, wildfire.state(index).heat());
            if heat > 0 && column < (self.columns + PUFFS) as isize && row < (self.rows + PUFFS) as isize {
                self.add_flames(column, row, heat, wildfire.land.cover(index));
                self.add_smoke(column, row, heat);
            }
        }
        self.add_smoke_rims();
        for cover in &self.covers {
            let _ = push(changed, cover.tile);
        }
        // A tile that is listed twice stays only once, since its hash is up to date the second time.
        changed.retain(|&tile| self.mark_painted(tile as usize));
    }

    /// Returns whether what lies over the tile differs from what was painted.
    fn mark_painted(&mut self, tile: usize) -> bool {
        let hash = self.cover(tile).map_or(0, |cover| {
            let words: [u32; SIZE * SIZE / 4] = bytemuck::must_cast(cover.flame);
            let all = words
                .into_iter()
                .chain(self.smoke_at_corners(tile))
                .chain([self.wind.0.to_bits(), self.wind.1.to_bits()]);
            all.fold(self.frame, |hash, word| (hash ^ word).wrapping_mul(0x9e37_79b1).rotate_left(15)) | 1
        });
        std::mem::replace(&mut self.painted[tile], hash) != hash
    }

    fn add_flames(&mut self, column: isize, row: isize, heat: u8, cover: Tile) {
        let fuel = match cover {
            Tile::Tree => 1.0,
            Tile::Shrub => 0.9,
            _ => 0.8,
        };
        // The flames sink as a tile burns down, and a little outlives it.
        let vigour = (256.0 * fuel * ease((f32::from(heat) - 50.0) / 60.0)) as u16;
        for part in 0..if vigour > 40 { self.plume.len() } else { 0 } {
            let (right, down, sprite) = self.plume[part];
            let Some(Cover { flame, .. }) = self.cover_mut(column + right, row + down) else { continue };
            for (flame, &strength) in flame.iter_mut().zip(&sprite) {
                let strength = ((u16::from(strength) * vigour) >> 8) as u8;
                *flame = if strength > *flame { strength } else { *flame };
            }
        }
    }

    fn add_smoke(&mut self, column: isize, row: isize, heat: u8) {
        let scatter = mix((column + (row << 14)) as u32);
        for puff in 0..PUFFS {
            let along = (puff + 1) as f32 / PUFFS as f32;
            let stray = |shift: usize| (((scatter >> (puff + shift)) & 7) as f32 - 3.5) * 0.3 * along;
            let right = along * 12.0 * self.wind.0 + stray(0);
            let down = along * (12.0 * self.wind.1 - 3.5 + 2.0 * self.wind.0.abs()) - 1.0 + stray(15);
            if let Some(cover) = self.cover_mut(column + right.round() as isize, row + down.round() as isize)
            {
                cover.smoke = cover.smoke.saturating_add((f32::from(heat) * (1.25 - along) * 0.45) as u16);
            }
        }
    }

    /// Smoke is blended between the corners of tiles, so it also shows on the neighbours of those that hold it.
    fn add_smoke_rims(&mut self) {
        for position in 0..self.covers.len() {
            let Cover { tile, smoke, .. } = self.covers[position];
            let (column, row) =
                (tile as isize % self.columns as isize, tile as isize / self.columns as isize);
            for near in 0..if smoke > 0 { 9 } else { 0 } {
                self.cover_mut(column + near % 3 - 1, row + near / 3 - 1);
            }
        }
    }

    /// Top left, top right, bottom left and bottom right, up to 255.
    fn smoke_at_corners(&self, tile: usize) -> [u32; 4] {
        let (column, row) = ((tile % self.columns) as isize, (tile / self.columns) as isize);
        let mut near = [0; 9];
        for (at, smoke) in (0..).zip(&mut near) {
            let cover = self.tile_at(column + at % 3 - 1, row + at / 3 - 1).and_then(|tile| self.cover(tile));
            *smoke = cover.map_or(0, |cover| u32::from(cover.smoke.min(255)));
        }
        [0, 1, 3, 4].map(|first| (near[first] + near[first + 1] + near[first + 3] + near[first + 4]) / 4)
    }

    #[inline(always)]
    fn noise(&self, x: usize, y: usize) -> u32 {
        self.noise[y % NOISE_SIDE * NOISE_SIDE + x % NOISE_SIDE].into()
    }

    /// Paints what lies over a tile on its pixels.
    pub fn paint_over(&self, tile: usize, pixels: &mut [u32; SIZE * SIZE], palette: &Palette) {
        let Some(Cover { flame, .. }) = self.cover(tile) else { return };
        let (left, top) = (tile % self.columns * SIZE, tile / self.columns * SIZE);
        let corners = self.smoke_at_corners(tile);
        if corners != [0; 4] {
            self.paint_smoke((left, top), corners, pixels);
        }
        let frame = self.frame as usize;
        for y in 0..SIZE {
            // The tongues lean with the wind, and two layers that climb at different speeds keep changing their shape.
            let x = left.wrapping_add_signed(((top + y) as f32 * self.wind.0 * 0.8) as isize);
            for pixel in y * SIZE..(y + 1) * SIZE {
                if flame[pixel] < 20 {
                    continue;
                }
                let x = x.wrapping_add(pixel % SIZE);
                let noise =
                    self.noise(x, top + y + frame) + self.noise(x.wrapping_add(29), top + y + 2 * frame + 23);
                // The noise tears the tips apart, but never the heart of a flame, which joins the tiles.
                let cover = u32::from(flame[pixel]);
                let strength = (cover * noise.saturating_sub(120).max(cover / 2)) >> 8;
                if strength >= BANDS[0].0 {
                    let band = BANDS.iter().rposition(|&(least, _)| strength >= least).unwrap_or(0);
                    pixels[pixel] = palette.color(BANDS[band].1) | OPAQUE;
                }
            }
        }
    }

    fn paint_smoke(&self, (left, top): (usize, usize), corners: [u32; 4], pixels: &mut [u32; SIZE * SIZE]) {
        let drifted = |speed: f32| (f64::from(self.frame) * f64::from(speed)) as i64 as usize;
        let (left, top) =
            (left.wrapping_sub(drifted(self.wind.0)), top.wrapping_sub(drifted(self.wind.1 - 0.3)));
        for y in 0..SIZE {
            let side = |above: u32, below: u32| above * (SIZE - y) as u32 + below * y as u32;
            let (start, end) = (side(corners[0], corners[2]), side(corners[1], corners[3]));
            for x in 0..SIZE {
                let density = (start * (SIZE - x) as u32 + end * x as u32) / (SIZE * SIZE) as u32;
                // Read like this, the tall noise has round features.
                let billow = self.noise(left.wrapping_add(x) / 3, top.wrapping_add(y));
                let thickness = ((density * (billow + 20)) >> 12).min(4);
                if thickness > 0 {
                    pixels[y * SIZE + x] = with_smoke(pixels[y * SIZE + x], 1 + 2 * thickness);
                }
            }
        }
    }
}

//! Draws whole tongues into the sheets, for a feed that moves too fast for flames to grow from it. From the next step
//! on they ride the air like any other flame.

use super::lattice::Quantity::{Dimness, Mean};
use super::lattice::{Lattice, SHEETS, TILE};
use super::sheets::{EDGE_LEVEL, LEVEL_RANGE, MEAN_PER_LEVEL, Sheets};
use crate::effects::feed::Tongue;
use crate::math::{F32x4, at_least, at_most, lerp, sine, smoothstep};

/// The level in the middle of a tongue, as a fraction of the range.
const CORE_LEVEL: f32 = 0.46;
const PEAK: f32 = CORE_LEVEL * LEVEL_RANGE;
/// How far the level falls from there in a straight line, and not in an arch.
const STRAIGHTNESS: f32 = 0.6;
/// Each sheet has a tongue of its own: its fraction of the height and of the width, its place in half widths from the
/// middle, and its lead and its pace in the swaying.
const SHEET_HEIGHTS: [f32; SHEETS] = [1.0, 0.72, 0.6, 0.42];
const SHEET_WIDTHS: [f32; SHEETS] = [0.9, 0.8, 0.85, 1.25];
const SHEET_PLACES: [f32; SHEETS] = [0.0, -0.5, 0.55, 0.0];
const SHEET_PHASES: [f32; SHEETS] = [0.0, 0.23, 0.61, 0.82];
const SHEET_PACES: [f32; SHEETS] = [1.0, 1.13, 0.87, 1.31];
/// The fraction by which each flickers in height.
const FLICKER: f32 = 0.25;
/// Waves run up a tongue. Each has a length in half widths, and moves the tip or narrows it by this many.
const SWAY: (f32, f32) = (7.0, 0.7);
const RIPPLE: (f32, f32) = (2.9, 0.22);
const NECKING: (f32, f32) = (4.3, 0.2);
/// No sheet reaches further from the middle than this many half widths.
const REACH: f32 = 1.8;
/// The foot is dimmest from this many half widths under the tongue's place, and is dim up to this many above it.
const DIM_DEPTH: f32 = 0.4;
const DIM_HEIGHT: f32 = 1.3;

/// Those of one step.
#[derive(Default)]
pub struct Tongues(Vec<Tongue>);

impl Tongue {
    /// The columns and the rows that it may touch, each up to but not including the second.
    fn span(&self, lattice: &Lattice) -> [(usize, usize); 2] {
        let (Tongue { foot: (x, y), half_width, height, .. }, shift) = (*self, self.lean * self.height);
        let (reach, cells) =
            (REACH * half_width + 1.0, |place: f32, tiles: usize| (place as usize).min(tiles * TILE));
        [
            (
                cells(x + shift.min(0.0) - reach, lattice.columns),
                cells(x + shift.max(0.0) + reach + 1.0, lattice.columns),
            ),
            (
                cells(y - (1.0 + FLICKER) * height, lattice.rows),
                cells(y + 1.1 * self.depth + 1.0, lattice.rows),
            ),
        ]
    }

    /// Calls `visit` with each point of the lattice around it.
    fn for_each_point(&self, lattice: &mut Lattice, visit: impl Fn(&mut Lattice, usize)) {
        let [(left, right), (top, bottom)] = self.span(lattice);
        for row in top / TILE..bottom.div_ceil(TILE) {
            for column in left / TILE..right.div_ceil(TILE) {
                visit(lattice, lattice.index(column, row));
            }
        }
    }

    /// Real flames are dim where they start, which also leaves the glowing edge to be seen.
    fn dim_foot(&self, lattice: &mut Lattice) {
        let Tongue { foot: (x, y), half_width, dimness, .. } = *self;
        let tiles = |from: f32, to: f32, last: usize| {
            (from / TILE as f32 + 0.5) as usize..((to / TILE as f32 + 1.5) as usize).min(last + 1)
        };
        for row in tiles(y - DIM_HEIGHT * half_width, y + 2.0 * half_width, lattice.rows) {
            let here =
                dimness * (1.0 - smoothstep(-DIM_DEPTH, DIM_HEIGHT, (y - (row * TILE) as f32) / half_width));
            for column in tiles(x - half_width, x + half_width, lattice.columns) {
                let held_back = lattice.at(lattice.index(column, row), Dimness);
                *held_back = at_least(*held_back, here);
            }
        }
    }

    fn draw(&self, lattice: &mut Lattice, sheets: &mut Sheets) {
        let (Tongue { foot, half_width, height, lean, phase, .. }, [(left, right), (top, bottom)]) =
            (*self, self.span(lattice));
        let (zero, one) = (F32x4::from(0.0), F32x4::from(1.0));
        let phases = F32x4::from(SHEET_PACES) * phase + F32x4::from(SHEET_PHASES);
        let heights = F32x4::from(SHEET_HEIGHTS) * (sine(phases) * FLICKER + 1.0) * height;
        let sharpness = one / (F32x4::from(SHEET_WIDTHS) * half_width);
        for row in top..bottom {
            let rise = foot.1 - row as f32;
            let wave = |(length, strength): (f32, f32)| {
                sine((phases * SWAY.0 - rise / half_width) / length) * strength
            };
            let fraction = (F32x4::from(rise) / heights).at_least(zero);
            let freedom = fraction.at_most(one);
            let shift =
                F32x4::from(SHEET_PLACES) * (one - freedom * 0.5) + (wave(SWAY) + wave(RIPPLE)) * freedom;
            let middle = shift * half_width + freedom * (lean * rise) + foot.0;
            // The depth of the middle, from 1 at the widest. It falls below 0 past the tip and under the foot.
            let below = at_most(rise / self.depth, 0.0);
            let depth = one - fraction + wave(NECKING) * freedom - below * below;
            for sheet in 0..SHEETS {
                let (middle, depth, sharpness) =
                    (middle.lanes()[sheet], depth.lanes()[sheet], sharpness.lanes()[sheet]);
                let reach = (depth + EDGE_LEVEL / PEAK) / (STRAIGHTNESS * sharpness);
                for column in
                    left.max((middle - reach + 1.0) as usize)..right.min((middle + reach + 1.0) as usize)
                {
                    let offset = (middle - column as f32).abs() * sharpness;
                    let level = (depth - offset * lerp(offset, 1.0, STRAIGHTNESS)) * PEAK + EDGE_LEVEL;
                    let cell = &mut sheets.levels[sheets.index(sheet, column, row)];
                    let lack = level - f32::from(*cell);
                    if lack >= 1.0 {
                        *cell = level as i16;
                        *lattice.at(lattice.index(column / TILE, row / TILE), Mean) += lack * MEAN_PER_LEVEL;
                    }
                }
            }
        }
    }
}

impl Tongues {
    /// Comes before the lattice is activated.
    pub fn add(&mut self, tongue: Tongue, lattice: &mut Lattice) {
        // Finer ones would be single cells, and no number that is not finite gets past this.
        let Tongue { foot: (x, y), half_width, height, lean, phase, .. } = tongue;
        if !(half_width > 0.5 && height > 1.0 && (x + y + half_width + height + lean + phase).is_finite()) {
            return;
        }
        tongue.for_each_point(lattice, |lattice, point| {
            // This wakes the tile, and clears what the feet of earlier tongues have left.
            *lattice.at(point, Mean) += f32::EPSILON;
            *lattice.at(point, Dimness) = 0.0;
        });
        self.0.push(tongue);
    }

    /// The level that the sheets must lose in a step, or earlier tongues would trail behind these.
    pub fn least_cooling(&self) -> f32 {
        self.0.iter().map(|tongue| CORE_LEVEL / tongue.trail_steps).fold(0.0, f32::max)
    }

    /// Comes after the sheets have moved.
    pub fn draw(&mut self, lattice: &mut Lattice, sheets: &mut Sheets) {
        for tongue in self.0.drain(..) {
            tongue.draw(lattice, sheets);
            tongue.dim_foot(lattice);
        }
    }
}

//! From the sheets to light. A sheet is brightest just inside its edge; their light adds up, is stronger where the
//! air is warm, and is compressed. Glow and smoke are a haze under it, which lives on the lattice.

use super::lattice::Quantity::{Dimness, Glow, Mean, Smoke, Warmth};
use super::lattice::{Lattice, SHEETS};
use super::sheets::{EDGE_LEVEL, LEVEL_RANGE, Sheets};
use super::tuning::{Sheen, Tuning};
use crate::math::{F32x4, I16x8, I32x4, at_most};
use crate::memory::Allocations;

/// The fixed-point number that stands for 1.
pub const FULL: f32 = 32_767.0;
/// The level above a sheet's edge at which its rim has faded into its body.
const RIM_WIDTH: f32 = 0.42 * LEVEL_RANGE;
const RIM_BRIGHTNESS: f32 = 7000.0;
/// The fraction of the colour table's columns that run through the tints of the haze, from smoke to glow.
pub const TINT_FRACTION: f32 = 3.0 / 16.0;
/// What the dimness loses in a step.
const DIMNESS_FADE: f32 = 0.06;
const GLOW_ROUNDS: usize = 3;

#[derive(Clone, Copy)]
pub struct Emission {
    crispness: I16x8,
    rim_width: I16x8,
    body: I16x8,
    /// The fourth root of `brightest`.
    range: I16x8,
    brightest: I16x8,
}

impl Emission {
    pub fn new(Sheen { body, rim, crispness, crispness_on_light }: Sheen, is_on_dark: bool) -> Self {
        let crispness = if is_on_dark { crispness } else { crispness_on_light };
        Self {
            crispness: I16x8::splat((crispness * FULL) as i16),
            rim_width: I16x8::splat((rim * RIM_WIDTH) as i16),
            body: I16x8::splat((body * RIM_BRIGHTNESS) as i16),
            range: I16x8::splat((FULL * (1.0 - TINT_FRACTION).sqrt().sqrt()) as i16),
            brightest: I16x8::splat((FULL * (1.0 - TINT_FRACTION)) as i16 - 4),
        }
    }

    pub fn is_crisp(&self) -> bool {
        self.crispness.lanes()[0] == FULL as i16
    }

    /// The level counts from the sheet's edge. This is the hottest loop, so a crisp sheet is spared a multiplication.
    #[inline(always)]
    pub fn of_sheet<const IS_CRISP: bool>(&self, level: I16x8) -> I16x8 {
        let rim = self.rim_width.unsigned_sub(level) >> 7;
        let edge = level.saturating_add(level);
        (rim * rim + self.body)
            .min(if IS_CRISP { edge } else { edge.scale(self.crispness) })
            .max(I16x8::splat(0))
    }

    /// From the sum of the sheets. The result leaves space for a tint to be added.
    #[inline(always)]
    pub fn compress(&self, sum: I16x8, gain: I16x8) -> I16x8 {
        let exposed = sum.scale(gain);
        let darkness = self.range.unsigned_sub(exposed + exposed);
        let darkness = darkness.scale(darkness);
        self.brightest.unsigned_sub(darkness.scale(darkness))
    }
}

/// What the painter needs of each lattice point, out of [`FULL`].
#[derive(Clone, Copy)]
pub enum Shade {
    /// What the sheets' light is multiplied by. It is 0 where there is no flame.
    Gain,
    /// The square root of how thick the haze is.
    Haze,
    Tint,
}

pub const SHADES: [Shade; 3] = [Shade::Gain, Shade::Haze, Shade::Tint];

pub struct Lighting {
    /// Shade after shade.
    pub shades: Box<[i16]>,
    length: usize,
    pub sheen: Sheen,
}

/// Takes in the mean levels of the tiles, spreads the glow, and lets dying flames smoke.
#[inline(never)]
pub fn sense(lattice: &mut Lattice, tuning: &Tuning) {
    let (zero, one) = (F32x4::from(0.0), F32x4::from(1.0));
    lattice.update(
        Warmth,
        #[inline(always)]
        |at| {
            let mean = (at.here(Mean) + at.left(Mean) + at.above(Mean)) * (1.0 / 3.0);
            // The levels outside the sheets' edges count for less.
            (mean - mean.at_most(0.2.into()) * 0.25).at_least(at.here(Warmth) * 0.7 - 0.002)
        },
    );
    lattice.update(
        Smoke,
        #[inline(always)]
        |at| {
            let dying = (at.here(Warmth) * (F32x4::from(0.14) - at.here(Warmth))).at_least(zero);
            (at.here(Smoke) + (dying * (8.0 * at_most(tuning.smoke * 99.0, 1.0)) - 0.003) * tuning.pace)
                .at_least(zero)
                .at_most(one)
        },
    );
    lattice.update(
        Dimness,
        #[inline(always)]
        |at| (at.here(Dimness) - DIMNESS_FADE).at_least(zero),
    );
    if tuning.glow > 0.0 || tuning.smoke > 0.0 {
        lattice.diffuse(Glow, Warmth, 1.0 / (4.0 + 1.0 / tuning.glow_reach().powi(2)), GLOW_ROUNDS);
    }
}

impl Lighting {
    pub fn new(lattice: &Lattice, memory: &mut Allocations) -> Self {
        // The painter reads whole vectors.
        let length = lattice.length() + 16;
        Self { shades: memory.zeroed(SHADES.len() * length), length, sheen: Sheen::default() }
    }

    pub fn index(&self, shade: Shade, point: usize) -> usize {
        shade as usize * self.length + point
    }

    /// Sets the gain, the haze and the tint of a group of points.
    #[inline(always)]
    pub fn set(&mut self, first: usize, shades: [F32x4; 3]) {
        for (shade, fractions) in shades.into_iter().enumerate() {
            I32x4::from((fractions.at_most(1.0.into()) * FULL).round())
                .store_narrow(&mut self.shades, shade * self.length + first);
        }
    }

    /// The light of a cell, from 0 to 127. `point` is the nearest on the lattice.
    pub fn heat(&self, sheets: &Sheets, column: usize, row: usize, point: usize) -> u8 {
        let (emission, mut sum) = (Emission::new(self.sheen, true), I16x8::splat(0));
        for sheet in 0..SHEETS {
            sum = sum
                + emission.of_sheet::<false>(I16x8::splat(
                    sheets.levels[sheets.index(sheet, column, row)] - EDGE_LEVEL as i16,
                ));
        }
        let light = emission.compress(sum, I16x8::splat(self.shades[self.index(Shade::Gain, point)]));
        (f32::from(light.lanes()[0]) * 127.5 / (FULL * (1.0 - TINT_FRACTION))) as u8
    }

    #[inline(never)]
    pub fn shade(&mut self, lattice: &Lattice, tuning: &Tuning) {
        self.sheen = tuning.sheen;
        let (one, margin) = (F32x4::from(1.0), tuning.flames.size * 0.34);
        let half_lit = 0.12 * tuning.glow_reach().powi(2);
        for &first in lattice.active() {
            let (Some(at), (left, top)) = (lattice.around(first), lattice.cell(first)) else { continue };
            let across = F32x4::from([0.0, 4.0, 8.0, 12.0]) + left as f32;
            let (inside, warmth) = (tuning.inside(across, top as f32, margin), at.here(Warmth));
            let gain = (warmth * (warmth * 1.6 + 1.15) + (warmth * 300.0).at_most(tuning.least_gain.into()))
                * (tuning.brightness * (1.0 - tuning.foot.dimness_at(top as f32)))
                * (one - at.here(Dimness))
                * (inside * 30.0).at_most(one);
            let lit = at.here(Glow) / (at.here(Glow) + half_lit);
            let mut smoke = at.here(Smoke) * (one - lit) * (0.7 * tuning.smoke);
            // Smoke fills whatever space it has, so it must fade long before the edges, or it would show the canvas.
            if smoke.any_bits() {
                smoke = smoke * tuning.inside(across, top as f32, 2.0 * margin);
            }
            let haze = (lit * tuning.glow + smoke) * inside * tuning.clear_of_floor(top as f32);
            let tint = (lit + 0.002) / (lit + smoke * 2.0 + 0.002);
            self.set(first, [gain, haze.sqrt(), tint * TINT_FRACTION]);
        }
    }
}

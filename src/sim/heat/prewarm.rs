//! A fire's first frame is already burning. A large grid can afford only a few steps, so they start from a
//! rough sketch of the flames.

use super::scene::Scene;
use crate::fuel::flames::Flames;
use crate::math::{Noise, at_least};

/// How many steps to take, if each costs as much as this many cells of the flame effect.
pub fn steps(cost: usize) -> usize {
    let affordable = |budget: usize, most: usize| (budget / (cost + 1)).min(most);
    // The first budget alone would leave a large grid a mere sketch.
    affordable(3_000_000, 60).max(affordable(32_000_000, 18))
}

/// For a loop: enough steps for the first heat to have left a grid of this height, if they take under about a second.
pub fn steps_to_repeat(cost: usize, rows: usize, lap: usize) -> usize {
    (4 * rows + lap.max(120)).min(500_000_000 / (cost + 1))
}

/// Heat that falls off with height, unevenly from column to column. It is `fraction` of the whole flames.
pub fn sketch(scene: &mut Scene, fraction: f32) {
    let (Flames { size, reach, strength, .. }, depth) = (scene.flames, scene.field.depth());
    let mut outline = Noise::default();
    outline.seed(scene.rng);
    outline.set_wavelengths(size * 0.12, 1.0);
    let (reach, hottest) = (reach * fraction, 120.0 * fraction * strength);
    for column in 0..scene.field.columns() {
        let height = reach * (0.7 + 0.25 * outline.at(column as f32, 0.0));
        let from = depth.saturating_sub(height as usize);
        fill_ramp(scene.field.span(column, from, depth), (hottest * 65536.0 / at_least(height, 1.0)) as u32);
    }
}

/// `slope` is the heat gained a cell, in 16.16 fixed point.
#[inline(never)]
fn fill_ramp(cells: &mut [u8], slope: u32) {
    let mut heat = 0;
    for cell in cells {
        *cell = (heat >> 16) as u8;
        heat += slope;
    }
}

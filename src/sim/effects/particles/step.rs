//! How the particles move and light the field during one step. A batch of them moves before any lights its
//! cell, so that their sums overlap and nothing waits for one.

use crate::color::palette::HOTTEST;
use crate::fuel::Shape;
use crate::fuel::flames::Flames;
use crate::heat::field::Field;
use crate::heat::scene::Scene;
use crate::heat::spark::{Air, Spark};
use crate::math::{F32x4, at_least, at_most, clamp, nearest};
use crate::options::Id;

/// How many groups of four sparks move together.
const BATCH: usize = 32;

/// The cell that each spark of a batch is in, the heat it adds and the most it heats a cell to.
#[derive(Default)]
struct Glows {
    columns: [[i32; 4]; BATCH],
    rows: [[i32; 4]; BATCH],
    heats: [[i32; 4]; BATCH],
    ceilings: [[i32; 4]; BATCH],
}

pub struct ParticleStep {
    pub air: Air,
    /// From 0 with no particles to 1 with the default number or more.
    pub fullness: f32,
    /// What the wind or the sway takes out on one side comes in this far away, or the upwind side would be bare.
    wrap: f32,
    width: f32,
    light: f32,
    highest_row: f32,
    least_ceiling: f32,
    /// How many times faster a low fire must cool with height, so that its base can be as hot as a tall one's.
    steepness: f32,
    /// What every cell loses in a step. Under the filter alone, a low fire's smoke would reach the top.
    chill: u8,
    /// How many cells of its column a spark lights. On a tall grid one would be lost in the dark.
    streak: usize,
}

impl ParticleStep {
    pub fn new(scene: &Scene, count: usize) -> Self {
        let Flames { headroom, size, reach, strength, wind, .. } = scene.flames;
        let is_single = scene.fuel.shape() == Shape::Point;
        let width = scene.field.columns() as f32;
        // A low fire has no space for the whole swing, and would be a smear. Nor has a single flame.
        let sway =
            scene.options.float(Id::Sinus) * at_most(size / 190.0, 1.0) * if is_single { 0.3 } else { 1.0 };
        let air = Air { sway, winding: 0.7 / size, lean: wind * 1.3 };
        // Fuel that covers few columns gets all the particles, so each must give less.
        let fraction = at_most(scene.fuel.runs().len() as f32 / width, 1.0).sqrt();
        let steepness = clamp(70.0 / reach, 1.0, if is_single { 1.6 } else { 4.0 });
        let fullness = at_most(count as f32 / width / 5.0, 1.0);
        Self {
            air,
            wrap: if scene.fuel.shape() == Shape::Wide || (scene.fuel.is_edge() && air.lean != 0.0) {
                width
            } else {
                0.0
            },
            width,
            light: strength * fraction * (1.6 * steepness - 0.6) * clamp(reach * 0.35 + 11.0, 6.0, 200.0),
            highest_row: at_least(headroom - reach * 1.45, 0.0),
            least_ceiling: at_most(reach * 0.4 + 10.0, 34.0),
            steepness,
            fullness,
            chill: ((2.0 * steepness - 1.4) * fullness) as u8,
            streak: 1 + at_most(size / 600.0, 5.0) as usize,
        }
    }

    /// Moves the sparks on, and adds the light of the first `count`.
    pub fn apply(&self, sparks: &mut [Spark<F32x4>], count: usize, field: &mut Field) {
        let mut glows = Glows::default();
        if self.chill > 0 {
            field.cool(self.chill);
        }
        for (batch, groups) in sparks.chunks_mut(BATCH).enumerate() {
            self.advance(groups, &mut glows);
            for below in 0..self.streak {
                glows.shine(count - 4 * BATCH * batch, below, field);
            }
        }
    }

    #[inline(never)]
    fn advance(&self, groups: &mut [Spark<F32x4>], glows: &mut Glows) {
        for (index, sparks) in groups.iter_mut().take(BATCH).enumerate() {
            let x = sparks.advance(self.air, 1.0);
            let x = x - nearest(x / self.width - 0.5) * self.wrap;
            // Heat that outlived its particle would blur the tongues into smoke, and reach the top of a banner.
            let rows_left = sparks.life * sparks.speed / sparks.fade;
            let ceiling = (rows_left * (2.8 * self.steepness) + self.least_ceiling)
                .at_most((sparks.y - self.highest_row) * (1.6 * self.steepness) + 10.0);
            glows.columns[index] = (x - 0.5).round();
            glows.rows[index] = (sparks.y - 0.5).round();
            glows.heats[index] = ((sparks.life * 0.7 + 0.3) * self.light).round();
            glows.ceilings[index] = ceiling.at_most(f32::from(HOTTEST).into()).round();
        }
    }
}

impl Glows {
    #[inline(never)]
    fn shine(&self, count: usize, below: usize, field: &mut Field) {
        let (columns, rows) = (self.columns.as_flattened(), self.rows.as_flattened());
        let (heats, ceilings) = (self.heats.as_flattened(), self.ceilings.as_flattened());
        for index in 0..count.min(4 * BATCH) {
            field.add(
                columns[index] as usize,
                (rows[index] as usize).wrapping_add(below),
                heats[index],
                ceilings[index],
            );
        }
    }
}

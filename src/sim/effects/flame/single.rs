//! One flame at a point: an icon, which is drawn whole, or a torch, whose foot puffs.

use crate::fuel::Wick;
use crate::fuel::tongues::Tongues;
use crate::heat::scene::Scene;
use crate::math::{F32x4, at_least, at_most, ease, lerp};
use crate::options::Id;

/// The heat of an icon's edge, which is the coolest that shows as a solid colour.
const EDGE_HEAT: f32 = 48.0;

fn raise(scene: &mut Scene, column: usize, row: usize, heat: f32) {
    for cell in scene.field.span(column, row, row + 1) {
        *cell = (*cell).max(at_most(heat, 127.0) as u8);
    }
}

pub fn draw_icon(scene: &mut Scene, time: f32) {
    let (grid, intensity) = ((scene.field.columns(), scene.field.rows()), scene.options.float(Id::Intensity));
    let mut tongues = Tongues::icon(grid, intensity, scene.flames.strength);
    (tongues.time, tongues.lean) = (time, 0.3 * scene.flames.wind);
    tongues.unrest += scene.flames.flare;
    let (bounds, half_width) =
        (tongues.bounds(1.0).within(grid.0, grid.1), at_least(tongues.half_width, 1.0));
    for row in bounds.top..bounds.bottom {
        let crossing = tongues.crossing(row as f32 + 0.5);
        let lowness = 1.0 - (tongues.foot.1 - row as f32) / (tongues.height + 1.0);
        for column in bounds.left..bounds.right {
            let depths = crossing.depths(column as f32 + 0.5);
            let [main, left, right, core] =
                (depths / F32x4::from([0.5, 0.3, 0.3, 0.16])).ease(half_width).lanes();
            let deepest = depths.lanes().into_iter().fold(f32::MIN, at_least);
            let glow =
                14.0 * main + 6.0 * (left + right) + lerp(26.0, 34.0, intensity) * core + 24.0 * lowness;
            raise(scene, column, row, (EDGE_HEAT + glow) * ease(deepest / 1.4 + 0.4));
        }
    }
}

/// `puff` swings from -1 to 1. The foot is cooler than what lies just above it, or it would look like a bulb.
pub fn feed_torch(scene: &mut Scene, puff: f32) {
    let (columns, rows) = (scene.field.columns(), scene.field.rows());
    let wick = Wick::new(columns, rows, scene.options.float(Id::Intensity));
    let height = wick.half_width * (1.9 + 0.5 * puff);
    let top = (wick.y - height) as usize;
    for row in top..rows - 1 {
        let up = at_least((rows as f32 - 1.5 - row as f32) / (rows as f32 - top as f32), 0.0);
        let half_width =
            wick.half_width * (1.1 + 0.12 * puff) * (4.0 * up.sqrt() * (1.0 - up.sqrt())).sqrt() + 0.5;
        for column in (wick.x - half_width) as usize..columns.min((wick.x + half_width) as usize + 1) {
            let depth = 1.0 - (column as f32 + 0.5 - wick.x).abs() / half_width;
            let heat =
                lerp(70.0, 122.0, ease(up * 2.2)) * at_least(depth, 0.0).sqrt().sqrt() * ease(depth * 4.0);
            raise(scene, column, row, heat * scene.flames.strength);
        }
    }
}

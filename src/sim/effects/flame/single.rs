//! One flame at a point: a torch, whose foot puffs.

use crate::fuel::Wick;
use crate::heat::scene::Scene;
use crate::math::{at_least, at_most, ease, lerp};
use crate::options::Id;

fn raise(scene: &mut Scene, column: usize, row: usize, heat: f32) {
    for cell in scene.field.span(column, row, row + 1) {
        *cell = (*cell).max(at_most(heat, 127.0) as u8);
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

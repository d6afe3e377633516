//! What the pointer, `ignite` and `douse` do to the flames and the air.

use super::air::TOP_SPEED;
use super::lattice::{Lattice, Quantity, TILE};
use super::light::{FULL, Lighting, Shade, TINT_FRACTION};
use super::sheets::{EDGE_LEVEL, LEVEL_RANGE, Sheets};
use super::source::Source;
use crate::math::{Rect, at_least, at_most, clamp, ease, lerp};

/// Water's effect fades out over this many cells.
const DAMP_RIM: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: (f32, f32),
    pub radius: f32,
}

impl Disc {
    /// 1 at the centre, falling to 0 at the rim and beyond.
    fn depth(self, column: usize, row: usize) -> f32 {
        let (across, down) = (column as f32 + 0.5 - self.centre.0, row as f32 + 0.5 - self.centre.1);
        at_least(1.0 - (across * across + down * down).sqrt() / self.radius, 0.0)
    }
}

pub struct Target<'a> {
    pub lattice: &'a mut Lattice,
    pub sheets: &'a mut Sheets,
    pub source: &'a mut Source,
    pub lighting: &'a mut Lighting,
    /// The cells that may look different since they were painted.
    pub stale: &'a mut Rect,
}

impl Target<'_> {
    fn for_each_tile(&mut self, Disc { centre: (x, y), radius }: Disc, visit: &dyn Fn(&mut Self, usize)) {
        let cells = Rect::around(x, y, radius).within(self.lattice.columns * TILE, self.lattice.rows * TILE);
        for row in cells.top / TILE..cells.bottom.div_ceil(TILE) {
            for column in cells.left / TILE..cells.right.div_ceil(TILE) {
                visit(self, self.lattice.index(column, row));
            }
        }
        // A tile's corners light its neighbours too.
        self.stale.include(Rect::around(x, y, radius + 3.0 * TILE as f32));
    }

    /// Replaces the paint on each cell of a tile by what `change` makes of it, given its column and row.
    fn edit_paint(&mut self, tile: usize, change: &dyn Fn(f32, usize, usize) -> f32) {
        let (left, top) = self.lattice.cell(tile);
        for (cell, paint) in self.source.paint(tile).iter_mut().enumerate() {
            *paint = change((*paint).into(), left + cell % TILE, top + cell / TILE) as u8;
        }
    }

    /// Paints fire that burns for a moment, and lights its flames at once. `thickness` is the paint's, up to 1.
    pub fn ignite(&mut self, disc: Disc, thickness: f32) {
        self.for_each_tile(disc, &|target, tile| {
            target.edit_paint(tile, &|paint, column, row| {
                at_least(paint, 255.0 * thickness * ease(disc.depth(column, row) * 1.2))
            });
            target.sheets.edit_tile(target.lattice, tile, &|level, sheet, column, row| {
                at_least(
                    level,
                    disc.depth(column, row).sqrt() * (EDGE_LEVEL + LEVEL_RANGE * (0.1 + 0.04 * sheet as f32)),
                )
            });
            for corner in [0, 1, target.lattice.stride, target.lattice.stride + 1] {
                for (shade, least) in [(Shade::Gain, 0.5), (Shade::Tint, TINT_FRACTION)] {
                    let value = &mut target.lighting.shades[target.lighting.index(shade, tile + corner)];
                    *value = (*value).max((least * FULL) as i16);
                }
            }
        });
    }

    pub fn quench(&mut self, Disc { centre, radius }: Disc) {
        let disc = Disc { centre, radius: radius + DAMP_RIM };
        let kept =
            |column: usize, row: usize| 1.0 - at_most(disc.depth(column, row) * disc.radius / DAMP_RIM, 1.0);
        self.for_each_tile(disc, &|target, tile| {
            target.edit_paint(tile, &|paint, column, row| paint * kept(column, row));
            target.sheets.edit_tile(target.lattice, tile, &|level, _, column, row| level * kept(column, row));
        });
    }

    /// Drags the air along, where there is any fire to show it.
    pub fn stir(&mut self, disc: Disc, (across, down): (f32, f32)) {
        self.for_each_tile(disc, &|Target { lattice, .. }, tile| {
            let (column, row) = lattice.cell(tile);
            let grip = disc.depth(column, row) * at_most(lattice.get(tile, Quantity::Nearness), 0.4);
            for (axis, motion) in [(Quantity::Across, across), (Quantity::Down, down)] {
                let speed = lattice.at(tile, axis);
                *speed = lerp(*speed, clamp(motion, -TOP_SPEED, TOP_SPEED), grip);
            }
        });
    }
}

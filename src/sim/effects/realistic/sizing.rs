//! The grid follows the size of the flames, and the bitmap has several pixels to a cell. Both are bounded, so that
//! `auto` is affordable in any box. Only the bitmap depends on the screen.

use crate::layout::{Layout, Place};
use crate::math::{at_least, at_most, clamp};
use crate::memory::CapacityError;
use crate::options::{Id, Options, Value};

/// `auto` keeps a fire under this many cells, where all of its box may burn.
const CHEAP_CELLS: f32 = 90_000.0;
/// The same where the flames are much smaller than the box.
const SPARSE_CELLS: f32 = 300_000.0;
/// The same for the part of a stage that is alight.
const ALIGHT_CELLS: f32 = 55_000.0;
/// On a crowded stage flames grow with the cells, since lower ones than this would be blobs.
const LOWEST_FLAME_CELLS: f32 = 14.0;
const CROWDED_GROWTH: f32 = 1.3;
/// The sizes in CSS pixels at which a cell is one pixel, for a bed of fire and for a shape. Cells grow with the root of it.
const BED_SIZE: f32 = 48.0;
const SHAPE_SIZE: f32 = 75.0;
/// Only phones have denser screens than this.
const PHONE_PIXEL_RATIO: f32 = 2.4;
/// Coarsening stops at this many cells.
const FEWEST_CELLS: f32 = 8000.0;
/// The most pixels of a bitmap on a screen of ratio 1. A denser screen gets more, but not in proportion.
const CHEAP_PIXELS: f32 = 1_000_000.0;
/// The flames of a burn in a file have this many times the cells along a side.
const FILE_FINENESS: f32 = 2.0;
pub const MAX_ZOOM: usize = 16;

fn auto_scale(width: f32, height: f32, place: &Place, options: &Options) -> f32 {
    let size = place.flame_height.unwrap_or(at_most(height, width * 1.5));
    // The outline of a shape asks for finer cells than a bed of fire does.
    let has_shape = place.has_small_flames() || options.value(Id::Text).or(options.value(Id::Fuel)).is_some();
    // This gives about 50 cells to the height of an icon, and 200 to that of a window.
    let best = place
        .flame_cells
        .map_or((size / if has_shape { SHAPE_SIZE } else { BED_SIZE }).sqrt(), |cells| size / cells);
    let most_cells = if place.has_small_flames() { SPARSE_CELLS } else { CHEAP_CELLS };
    let alight = at_most(place.alight_area.unwrap_or(0.0), width * height);
    let least = at_least(width * height / most_cells, alight / ALIGHT_CELLS).sqrt();
    // Whole pixels let the bitmap match the screen's own.
    let scale = if best < 0.8 && least < 0.5 && !has_shape {
        0.5
    } else if best < 0.75 && least < 0.5 && place.has_small_flames() && !place.is_stage() {
        // Low flames around an element need finer cells than whole pixels.
        0.5
    } else if best < 0.5 && least < 0.8 && place.is_stage() {
        // The flames of a list row would have no tongues at one pixel to a cell.
        at_least(least, 0.5)
    } else {
        at_least((best + 0.5).floor(), least.floor() + 1.0)
    };
    // A small fire costs little, and has no cells to spare.
    clamp((width * height / FEWEST_CELLS).sqrt(), scale, scale * place.coarseness)
}

/// Bitmap pixels to a CSS pixel. A device that cannot keep up gives up sharpness along with cells.
fn pixel_density(place: &Place, coarseness: f32) -> f32 {
    // Phones have the least time for an action's large canvas.
    let is_phone_stage = place.is_stage() && place.pixel_ratio > PHONE_PIXEL_RATIO;
    let density = place.pixel_ratio / if is_phone_stage { 2.0 } else { 1.0 };
    at_least(density / coarseness, at_most(density, 1.0))
}

pub fn layout(place: &Place, options: &Options) -> Result<Layout, CapacityError> {
    let (scale, coarseness) = match (options.value(Id::Scale), place.fixed) {
        (None, Some((width, height))) => {
            let bitmap = Layout::exact(width as usize, height as usize)?;
            // Only a file has an action on a fixed canvas.
            let action = place.flame_height.zip(place.flame_cells);
            let scale = match action {
                Some((flame_height, cells)) => flame_height / (FILE_FINENESS * cells) + 0.5,
                None => auto_scale(width as f32, height as f32, place, options),
            };
            let grid = bitmap.in_cells_of((scale as usize).clamp(1, MAX_ZOOM));
            return Ok(Layout { free_height: action.map_or(0.0, |(height, _)| height / grid.scale), ..grid });
        }
        (Some(&Value::Number(scale)), _) => (scale as f32, 1.0),
        _ => (auto_scale(place.width, place.height, place, options), place.coarseness),
    };
    let mut grid = Layout::scaled(place, scale, 1);
    if place.is_stage() {
        grid.free_height =
            at_least(grid.free_height, LOWEST_FLAME_CELLS * (1.0 + CROWDED_GROWTH * place.crowding()));
    }
    let most_pixels = CHEAP_PIXELS * clamp(place.pixel_ratio, 1.0, 2.0) / (coarseness * coarseness);
    let affordable = (most_pixels / (grid.columns * grid.rows) as f32).sqrt();
    let sharp = scale * pixel_density(place, coarseness) + 0.7;
    Ok(grid.zoomed(clamp(at_most(sharp, affordable), 1.0, MAX_ZOOM as f32) as usize))
}

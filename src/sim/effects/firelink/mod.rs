//! FireLink: random cells of the source turn hot and others cold, and every cell becomes the mean of its
//! neighbours below, less the cooling. The means blur a tall fire, so a larger box gets larger cells.

use super::effect::Descriptor;
use super::field_effect::{self, FieldEffect, Rule};
use crate::color::palette::HOTTEST;
use crate::color::palette::PaletteRule;
use crate::fuel::Shape;
use crate::fuel::flames::Flames;
use crate::heat::field::{Field, LANES};
use crate::heat::scene::Scene;
use crate::layout::Layout;
use crate::math::{I16x8, at_least, window, window_mut};
use crate::options::{Group, Id, MAX_SIDE, Options};
use bytemuck::must_cast;

pub const DESCRIPTOR: Descriptor = Descriptor {
    name: "firelink",
    steps_per_second: 45.0,
    groups: &[Group::Flames, Group::Spots],
    defaults: &[],
    suggest_for_layout,
    palette: PaletteRule::ThreeStops,
    uses_up_fuel: false,
    layout: |place, options| field_effect::layout(place, options, at_least(place.height / 120.0, 1.0)),
    create: |layout, options| FieldEffect::create(layout, options, Box::new(FireLink { source: [0; _] })),
};

/// The heat that a cell loses on its way up to the flames' reach, for each unit of `cool` and for one more.
const EDGE_BUDGET: f32 = 42.0;
/// Deeper fuel feeds a cell many times over, so its flames start hotter.
const SHAPE_BUDGET: f32 = 64.0;
/// About what a cell loses in a step when the means round down, which sharpens the tongues. An even area loses
/// nothing by it, so a fire with little other cooling would leave a flat haze: there one of the means rounds up.
const EROSION: f32 = 0.25;

struct FireLink {
    /// The heat of the fuel in each column.
    source: [u8; MAX_SIDE],
}

fn suggest_for_layout(options: &mut Options, layout: &Layout) {
    options.suggest_count(Id::Spots, layout.columns as f64 / 16.0);
    options.suggest_count(Id::Clears, layout.columns as f64 / 8.0);
}

/// Each lane holds two cells. Heat leaves a byte's top bit spare, so their sums do not run into each other.
#[inline(always)]
fn mean(left: I16x8, right: I16x8) -> I16x8 {
    ((left + right) >> 1) & I16x8::splat(0x7f7f)
}

/// `middle` is the column that counts twice, where 0 is the left neighbour and 2 the right one.
/// The sides cool a fire, unless it is wide: then an outer column stands in for its missing neighbour.
fn rise(field: &mut Field, column: usize, middle: usize, is_wide: bool, erodes: bool) {
    let (stride, mut row) = (field.stride(), field.top());
    while row < field.depth() {
        let below = |neighbour: usize| {
            let beside = column + neighbour;
            let beside = if is_wide { beside.max(1).min(field.columns()) } else { beside };
            let cells = window::<_, LANES>(field.cells(), beside * stride + row + 1);
            I16x8::from(cells.map_or([0; 8], |cells| must_cast(*cells)))
        };
        let risen =
            mean(mean(below(0) + I16x8::splat(if erodes { 0 } else { 0x0101 }), below(2)), below(middle));
        if let Some(cells) = window_mut::<_, LANES>(field.with_neighbours(column), stride + row) {
            *cells = must_cast(risen.lanes());
        }
        row += LANES;
    }
    // The padding has seen the tops of other columns.
    field.span(column, field.depth(), stride).fill(0);
}

impl Rule for FireLink {
    fn fit(&mut self, _: f32, _: &Field) {}

    fn seed(&mut self, _: &mut Scene) {
        self.source.fill(0);
    }

    fn step(&mut self, scene: &mut Scene) {
        let (columns, Flames { wind, reach, .. }) = (scene.field.columns(), scene.flames);
        for (count, heat) in [(Id::Clears, 0), (Id::Spots, HOTTEST)] {
            for _ in 0..scene.options.number(count) as usize {
                self.source[scene.rng.below(columns)] = heat;
            }
        }
        scene.feed(1, &|column, _| self.source[column as usize].into());
        scene.field.make_headroom(1);
        let budget = if scene.fuel.is_edge() { EDGE_BUDGET } else { SHAPE_BUDGET };
        let loss = (scene.options.float(Id::Cool) + 1.0) * budget / reach;
        let erodes = loss > 3.0 * EROSION;
        let upwind = if wind > 0.0 { 0 } else { 2 };
        for turn in 0..columns {
            let middle = if scene.rng.unit() < wind.abs() { upwind } else { 1 };
            rise(
                scene.field,
                scene.sweep.column(turn, columns),
                middle,
                scene.fuel.shape() == Shape::Wide,
                erodes,
            );
        }
        // The loss is rounded at random, which keeps its fraction.
        let loss = if erodes { loss - EROSION } else { loss };
        scene.field.cool(((loss + scene.rng.unit()) as u8).min(HOTTEST));
    }

    fn can_feed(&self, options: &Options) -> bool {
        options.number(Id::Spots) > 0.0
    }

    fn cost(&self, cells: usize, _: &Options) -> usize {
        cells / 8
    }

    fn sketched_fraction(&self) -> f32 {
        0.85
    }

    fn brush(&self, _: f32) -> f32 {
        2.5
    }
}

//! The defaults that the table cannot hold, because they depend on the host, the effect or the box. The first
//! suggestion for an option wins, so the host comes before the effect, and the effect before the rest.

use super::effects::{self, Descriptor};
use super::heat::palette;
use super::layout::{Layout, Place};
use crate::options::{AUTO, Changes, Id, Options, Value};

const COUNTS_PER_COLUMN: &[(Id, f64)] =
    &[(Id::Particles, 5.12), (Id::Spots, 1.0 / 16.0), (Id::Clears, 1.0 / 8.0)];
const FIXED_SCROLL_STEP: f64 = 16.0;

/// Suggests all that is needed to work out a layout, and returns the effect.
pub fn before_layout(options: &mut Options, host_defaults: &Changes, place: &Place) -> &'static Descriptor {
    for (id, value) in host_defaults.iter() {
        if let Some(value) = value {
            options.suggest(id, value.clone());
        }
    }
    let effect = effects::named(options.word(Id::Effect));
    for (id, value) in effect.defaults {
        options.suggest(*id, value.clone());
    }
    if place.fixed.is_none() {
        options.suggest(Id::Scale, Value::Word(AUTO));
    }
    let has_fixed_grid = options.value(Id::Scale).is_none();
    options.suggest(Id::ScrollStep, Value::Number(if has_fixed_grid { FIXED_SCROLL_STEP } else { 0.0 }));
    palette::suggest_stops(options);
    effect
}

pub fn after_layout(options: &mut Options, layout: &Layout) {
    for &(id, share) in COUNTS_PER_COLUMN {
        options.suggest(id, Value::Number((layout.columns as f64 * share + 0.5).floor()));
    }
}

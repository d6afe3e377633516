//! The defaults that the table cannot hold, because they depend on the call, the effect or the box. The first
//! suggestion for an option wins, so the host comes first, then the call, the effect and the rest.

use super::calls::Call;
use super::color::palette;
use super::effects::{self, Descriptor};
use super::layout::{Layout, Place};
use crate::options::{AUTO, Changes, Id, Options, Value};

/// Suggests all that is needed to work out a layout, and returns the effect.
pub fn before_layout(
    options: &mut Options,
    host_defaults: &Changes,
    call: &Call,
    place: &Place,
) -> &'static Descriptor {
    for (id, value) in host_defaults.iter() {
        if let Some(value) = value {
            options.suggest(id, value.clone());
        }
    }
    options.suggest_all(call.defaults);
    let effect = effects::named(options.word(Id::Effect));
    options.suggest_all(effect.defaults);
    if place.fixed.is_none() {
        options.suggest(Id::Scale, Value::Word(AUTO));
    }
    palette::suggest_stops(options, effect.palette);
    effect
}

/// Every effect has its say, so that `resolved` has a value for each option whichever effect burns.
pub fn after_layout(options: &mut Options, layout: &Layout) {
    for effect in effects::ALL {
        (effect.suggest_for_layout)(options, layout);
    }
}

//! The calls by which a page makes a fire, one row each. The option table says which options are for which call.

use super::fuel::flames::BRUSH_FRACTION;
use crate::options::{Id, Options, Value};

pub struct Call {
    /// The name of the static method, or `canvas` for the constructor, the element and applets.
    pub name: &'static str,
    /// They come before the effect's defaults and the table's.
    pub defaults: &'static [(Id, Value)],
    /// The height of its flames in CSS pixels, if that follows from the options.
    pub flame_height: fn(&Options) -> Option<f32>,
    /// How many cells high its flames need to be. Without this, the effect chooses.
    pub flame_cells: Option<f32>,
    /// Whether its flames lie over the whole page, where they must not stay frozen when the fire is stopped.
    pub is_fleeting: bool,
}

/// The defaults of an action: its own, and those that all actions share.
macro_rules! action_defaults {
    ($($id:ident: $number:literal),*) => {
        &[
            $((Id::$id, Value::Number($number)),)*
            (Id::Effect, Value::Word("realistic")),
            (Id::Transparent, Value::Flag(true)),
            (Id::Source, Value::Word("none")),
            (Id::Smoke, Value::Number(0.0)),
            (Id::Sparks, Value::Number(1.0)),
            (Id::Turbulence, Value::Number(0.9)),
        ]
    };
}

pub const CANVAS: Call =
    Call { name: "canvas", defaults: &[], flame_height: |_| None, flame_cells: None, is_fleeting: false };
pub const BURN: Call = Call {
    name: "burn",
    defaults: action_defaults!(Intensity: 0.9),
    flame_cells: Some(70.0),
    is_fleeting: true,
    ..CANVAS
};

pub const ALL: &[Call] = &[
    CANVAS,
    Call {
        name: "attach",
        defaults: &[(Id::Effect, Value::Word("flame")), (Id::Transparent, Value::Flag(true))],
        ..CANVAS
    },
    BURN,
    Call { name: "reveal", ..BURN },
    Call {
        name: "burst",
        defaults: action_defaults!(Size: 160.0, Intensity: 1.0),
        flame_height: |options| Some(0.75 * options.float(Id::Size)),
        flame_cells: Some(60.0),
        ..BURN
    },
    Call {
        name: "trail",
        defaults: action_defaults!(Size: 32.0, Intensity: 0.3),
        flame_height: |options| Some(options.float(Id::Size) / 2.0 / BRUSH_FRACTION),
        flame_cells: None,
        ..BURN
    },
];

pub fn named(name: &str) -> Option<&'static Call> {
    ALL.iter().find(|call| call.name == name)
}

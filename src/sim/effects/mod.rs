//! The effects. Each has a folder that holds all that is particular to it, and an entry in the list below.

mod effect;
mod feed;
mod field_effect;
mod icon;

pub mod doom;
pub mod firelink;
pub mod flame;
pub mod particles;
#[cfg(feature = "realistic")]
pub mod realistic;
pub mod terrain;

pub use effect::{Conditions, Descriptor, Effect, Touch};
pub use feed::{FEED_SPACING, Feed, FeedKind, Kindling, ParticleKind, Tongue};

/// In the order of the manual.
pub const ALL: &[&Descriptor] = &[
    &particles::DESCRIPTOR,
    &doom::DESCRIPTOR,
    #[cfg(feature = "flame")]
    &flame::DESCRIPTOR,
    #[cfg(feature = "realistic")]
    &realistic::DESCRIPTOR,
    #[cfg(feature = "terrain")]
    &terrain::DESCRIPTOR,
    &firelink::DESCRIPTOR,
];

/// What the `effect` option takes.
pub const NAMES: &[&str] = &{
    let (mut names, mut index) = ([""; ALL.len()], 0);
    while index < ALL.len() {
        names[index] = ALL[index].name;
        index += 1;
    }
    names
};

/// For tests and generators. The wasm asks JavaScript for numbers.
#[cfg(not(target_arch = "wasm32"))]
pub const PARSER: &crate::options::Parser = &crate::options::Parser {
    effects: NAMES,
    decimals: crate::options::Decimals {
        from_text: |text| text.parse().ok(),
        to_text: |number| number.to_string(),
    },
};

/// The parser lets only [`NAMES`] through.
pub fn named(name: &str) -> &'static Descriptor {
    ALL.iter().find(|effect| effect.name == name).unwrap_or(&ALL[0])
}

//! The effects. Each has a folder that holds all that is particular to it, and an entry in the list below.

mod effect;
mod field_effect;

pub mod doom;
pub mod firelink;
pub mod flame;
pub mod particles;
pub mod realistic;
pub mod terrain;

pub use effect::{Conditions, Descriptor, Effect, Touch};

use crate::options::Id;

/// In the order of the manual.
pub const ALL: &[&Descriptor] = &[
    &particles::DESCRIPTOR,
    &doom::DESCRIPTOR,
    &flame::DESCRIPTOR,
    &realistic::DESCRIPTOR,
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

/// The parser lets only [`NAMES`] through.
pub fn named(name: &str) -> &'static Descriptor {
    ALL.iter().find(|effect| effect.name == name).unwrap_or(&ALL[0])
}

/// An option applies to the effects that list it, or to all if none does.
pub fn applies(id: Id, effect: &Descriptor) -> bool {
    let lists_it = |effect: &Descriptor| effect.options.iter().any(|group| group.contains(&id));
    lists_it(effect) || !ALL.iter().any(|other| lists_it(other))
}

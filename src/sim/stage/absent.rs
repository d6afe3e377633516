//! Takes the stage's place in a build that has no burns or bursts.

use super::effects::{Conditions, Effect};
use super::layout::{Layout, Place};

#[derive(Default)]
pub struct Stage {}

impl Stage {
    pub fn has_brief_feeders(&self) -> bool {
        false
    }

    pub fn has_feeders(&self) -> bool {
        false
    }

    pub fn put_out(&mut self) {}

    pub fn feed(&mut self, _: &mut dyn Effect, _: &Layout, _: &Place, _: Conditions) {}
}

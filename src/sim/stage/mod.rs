//! A stage is one fire with no source of its own, which many burns and bursts feed. So a page pays for the area that
//! is alight, and not for the number of calls.

mod feeding;
mod fireball;
mod leap;

pub use feeding::{Feeder, Feeding};
pub use fireball::Fireball;
pub use leap::Leap;

use super::effects::{Conditions, Effect};
use super::layout::{Layout, Place};
use super::math::{Noise, Rng};
use std::cell::RefCell;
use std::rc::Weak;

/// The wavelength of the patches that a crowded stage burns in.
const PATCH_CELLS: f32 = 17.0;

#[derive(Default)]
pub struct Stage {
    /// These end by themselves.
    brief: Vec<Box<dyn Feeder>>,
    /// These feed for as long as their owners keep them.
    lasting: Vec<Weak<RefCell<dyn Feeder>>>,
    random: Option<(Rng, Noise)>,
}

impl Stage {
    pub fn add_brief(&mut self, feeder: impl Feeder + 'static) {
        self.brief.push(Box::new(feeder));
    }

    pub fn add_lasting(&mut self, feeder: Weak<RefCell<dyn Feeder>>) {
        // A stage that takes no steps would otherwise keep the place of every front that it has had.
        self.lasting.retain(|feeder| feeder.strong_count() > 0);
        self.lasting.push(feeder);
    }

    pub fn has_brief_feeders(&self) -> bool {
        !self.brief.is_empty()
    }

    pub fn has_feeders(&self) -> bool {
        let is_awake = |feeder: &Weak<RefCell<dyn Feeder>>| {
            feeder
                .upgrade()
                .is_some_and(|feeder| feeder.try_borrow().is_ok_and(|feeder| !feeder.is_resting()))
        };
        self.has_brief_feeders() || self.lasting.iter().any(is_awake)
    }

    pub fn put_out(&mut self) {
        self.brief.clear();
        for feeder in self.lasting.iter().filter_map(Weak::upgrade) {
            if let Ok(mut feeder) = feeder.try_borrow_mut() {
                feeder.go_out();
            }
        }
    }

    pub fn feed(&mut self, effect: &mut dyn Effect, layout: &Layout, place: &Place, conditions: Conditions) {
        let (rng, patches) = self.random.get_or_insert_with(|| {
            (Rng::new(!conditions.seed()), Noise::new(&mut Rng::new(conditions.seed()), PATCH_CELLS))
        });
        let feeding = &mut Feeding { effect, layout, conditions, rng, patches, crowding: place.crowding() };
        self.brief.retain_mut(|feeder| feeder.feed(feeding));
        // A feeder that is still borrowed was cut short by a trap.
        self.lasting.retain(|feeder| {
            feeder
                .upgrade()
                .is_some_and(|feeder| feeder.try_borrow_mut().is_ok_and(|mut feeder| feeder.feed(feeding)))
        });
    }
}

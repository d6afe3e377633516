//! Finds the option that a name stands for.

use super::message::unknown_name;
use super::names::{Match, find};
use super::table::COUNT;
use alloc::string::String;

/// Reads the names of one object or tag, in which a canonical name beats its alias in either order.
pub struct Reader {
    named_canonically: [bool; COUNT],
}

impl Default for Reader {
    fn default() -> Self {
        Self { named_canonically: [false; COUNT] }
    }
}

impl Reader {
    /// The option's position in the table, `None` if the name is to be passed over, or a warning.
    pub fn identify(&mut self, name: &str) -> Result<Option<usize>, String> {
        match find(name) {
            Match::Canonical(index) => {
                self.named_canonically[index] = true;
                Ok(Some(index))
            }
            Match::Alias(index) => Ok((!self.named_canonically[index]).then_some(index)),
            Match::PassedOver => Ok(None),
            Match::Unknown => Err(unknown_name(name)),
        }
    }
}

//! Reads the names and values of one object or tag.

use super::error::ValueError;
use super::names::{Match, classify};
use super::parse::Input;
use super::store::Changes;
use super::table::Id;

pub struct Reader {
    effects: &'static [&'static str],
    /// A canonical name beats its alias, whichever comes first.
    named_canonically: [bool; Id::ALL.len()],
    pub changes: Changes,
    /// Set by a name that is no option.
    pub warning: Option<String>,
}

impl Reader {
    /// `effects` are the names that the `effect` option takes.
    pub fn new(effects: &'static [&'static str]) -> Self {
        Self { effects, named_canonically: [false; _], changes: Changes::default(), warning: None }
    }

    /// Adds one option to the changes, and returns which. A bad value is an error, and asks for the default.
    /// `description` is the value as a message should show it.
    pub fn read(&mut self, name: &str, input: Input, description: &str) -> Result<Option<Id>, ValueError> {
        let Some(id) = self.identify(name) else { return Ok(None) };
        match id.row().parse(input, self.effects) {
            Ok(value) => {
                self.changes.insert(id, value);
                Ok(Some(id))
            }
            Err(kind) => {
                self.changes.insert(id, None);
                Err(ValueError::new(kind, id.row(), description, self.effects))
            }
        }
    }

    fn identify(&mut self, name: &str) -> Option<Id> {
        match classify(name) {
            Match::Canonical(id) => {
                self.named_canonically[id as usize] = true;
                Some(id)
            }
            Match::Alias(id) => (!self.named_canonically[id as usize]).then_some(id),
            Match::Ignored => None,
            Match::Unknown { near } => {
                let hint = near.map_or(String::new(), |id| format!(" Did you mean \"{}\"?", id.row().name));
                self.warning = Some(format!("unknown option \"{name}\".{hint}"));
                None
            }
        }
    }
}

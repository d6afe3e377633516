//! Reads the names and values of one object or tag.

use super::error::ValueError;
use super::names::{IGNORED, Match, classify};
use super::parse::Input;
use super::parser::Parser;
use super::row::Value;
use super::store::Changes;
use super::table::Id;

pub struct Reader {
    parser: &'static Parser,
    call: &'static str,
    /// A canonical name beats its alias, whichever comes first.
    named_canonically: [bool; Id::ALL.len()],
    pub changes: Changes,
    /// One for each name that is no option, or is an option of another call.
    pub warnings: Vec<String>,
}

/// A call as a page writes it.
fn spelling(call: &str) -> String {
    if call == "canvas" { "new FireCanvas".into() } else { format!("FireCanvas.{call}") }
}

impl Reader {
    /// `call` is the name of the one that made the fire.
    pub fn new(parser: &'static Parser, call: &'static str) -> Self {
        Self {
            parser,
            call,
            named_canonically: [false; _],
            changes: Changes::default(),
            warnings: Vec::new(),
        }
    }

    /// Adds one option to the changes, and returns which. A bad value is an error, and asks for the default.
    /// `description` is the value as a message should show it.
    pub fn read(&mut self, name: &str, input: Input, description: &str) -> Result<Option<Id>, ValueError> {
        let Some(id) = self.identify(name) else { return Ok(None) };
        match id.row().parse(input, self.parser) {
            Ok(value) => {
                self.check_call(id, value.as_ref());
                self.changes.insert(id, value);
                Ok(Some(id))
            }
            Err(kind) => {
                self.changes.insert(id, None);
                Err(ValueError::new(kind, id.row(), description, self.parser))
            }
        }
    }

    /// A default is no mistake: a page may pass one fire's `resolved` to another.
    fn check_call(&mut self, id: Id, value: Option<&Value>) {
        let row = id.row();
        if !row.is_for_call(self.call) && value.is_some() && value != row.default.as_ref() {
            let calls: Vec<_> = row.calls.unwrap_or_default().iter().map(|call| spelling(call)).collect();
            self.warnings.push(format!(
                "{} is for {}, not for {}.",
                row.name,
                calls.join(" and "),
                spelling(self.call)
            ));
        }
    }

    fn identify(&mut self, name: &str) -> Option<Id> {
        match classify(name) {
            // `inert` is also an attribute of any HTML element.
            Match::Canonical(id) if IGNORED.contains(&id.row().name) && !id.row().is_for_call(self.call) => {
                None
            }
            Match::Canonical(id) => {
                self.named_canonically[id as usize] = true;
                Some(id)
            }
            Match::Alias(id) => (!self.named_canonically[id as usize]).then_some(id),
            Match::Ignored => None,
            Match::Unknown { near } => {
                let hint = near.map_or(String::new(), |id| format!(" Did you mean \"{}\"?", id.row().name));
                self.warnings.push(format!("unknown option \"{name}\".{hint}"));
                None
            }
        }
    }
}

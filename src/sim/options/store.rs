//! The one place that holds a fire's options.

use super::row::Value;
use super::table::Id;

/// What one call asks for, in order. `None` restores a default.
#[derive(Clone, Default)]
pub struct Changes(Vec<(Id, Option<Value>)>);

impl Changes {
    pub fn insert(&mut self, id: Id, value: Option<Value>) {
        self.0.push((id, value));
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, Option<&Value>)> {
        self.0.iter().map(|(id, value)| (*id, value.as_ref()))
    }
}

#[derive(Clone)]
struct Slot {
    given: Option<Value>,
    /// A default that depends on the host, the effect or the box, or an override of what was given.
    derived: Option<Value>,
}

impl Slot {
    /// What was given, unless the page must resolve it first.
    fn usable(&self) -> Option<&Value> {
        self.given.as_ref().filter(|value| !matches!(value, Value::CssVariable(_)))
    }
}

/// What the page's styles say, for the options that follow them.
#[derive(Clone, Default)]
pub struct Theme {
    /// Whether the fire lies over something dark, and whether that may have light parts too.
    pub is_dark: bool,
    pub is_mixed: bool,
    /// The colours that the options with `var()` have now.
    pub colors: Changes,
}

#[derive(Clone)]
pub struct Options {
    slots: [Slot; Id::ALL.len()],
    pub theme: Theme,
}

impl Default for Options {
    fn default() -> Self {
        Self { slots: [const { Slot { given: None, derived: None } }; _], theme: Theme::default() }
    }
}

impl Options {
    /// What is given after the changes. Only the colours of the theme are derived yet.
    pub fn with(&self, changes: &Changes) -> Self {
        let mut options = Self { theme: self.theme.clone(), ..Self::default() };
        for (slot, old) in options.slots.iter_mut().zip(&self.slots) {
            slot.given = old.given.clone();
        }
        for (id, value) in changes.iter() {
            options.slots[id as usize].given = value.cloned();
        }
        for (id, color) in self.theme.colors.iter() {
            let slot = &mut options.slots[id as usize];
            if let Some(Value::CssVariable(_)) = slot.given {
                slot.derived = color.cloned();
            }
        }
        options
    }

    /// Gives the option a default, unless it was given a value or has been given a default already.
    pub fn suggest(&mut self, id: Id, value: Value) {
        let slot = &mut self.slots[id as usize];
        if slot.usable().is_none() {
            slot.derived.get_or_insert(value);
        }
    }

    pub fn suggest_all(&mut self, defaults: &[(Id, Value)]) {
        for (id, value) in defaults {
            self.suggest(*id, value.clone());
        }
    }

    /// Suggests a number, rounded to a whole one.
    pub fn suggest_count(&mut self, id: Id, count: f64) {
        self.suggest(id, Value::Number(count.round()));
    }

    /// Puts a value in force, whatever was given.
    pub fn overrule(&mut self, id: Id, value: Value) {
        self.slots[id as usize].derived = Some(value);
    }

    /// What the page has set.
    pub fn given(&self, id: Id) -> Option<&Value> {
        self.slots[id as usize].given.as_ref()
    }

    /// The value in force.
    pub fn value(&self, id: Id) -> Option<&Value> {
        let slot = &self.slots[id as usize];
        slot.derived.as_ref().or(slot.usable()).or(id.row().default.as_ref())
    }

    /// The value in force if it is a number, and otherwise 0. The readers below are alike.
    pub fn number(&self, id: Id) -> f64 {
        if let Some(&Value::Number(number)) = self.value(id) { number } else { 0.0 }
    }

    /// As [`Self::number`], at the precision that the simulations use.
    pub fn float(&self, id: Id) -> f32 {
        self.number(id) as f32
    }

    pub fn flag(&self, id: Id) -> bool {
        matches!(self.value(id), Some(Value::Flag(true)))
    }

    pub fn color(&self, id: Id) -> u32 {
        if let Some(&Value::Color(color)) = self.value(id) { color } else { 0 }
    }

    pub fn word(&self, id: Id) -> &'static str {
        if let Some(&Value::Word(word)) = self.value(id) { word } else { "" }
    }

    pub fn triple(&self, id: Id) -> [f64; 3] {
        if let Some(&Value::Triple(numbers)) = self.value(id) { numbers } else { [0.0; 3] }
    }
}

//! Checked numbers by option. Text and elements stay with the page, so that wasm memory never keeps
//! a removed canvas alive.

use super::table::{COUNT, Id, TABLE};
use super::value::Value;

#[derive(Clone)]
pub struct Options([Value<'static>; COUNT]);

impl Default for Options {
    fn default() -> Self {
        Self([Value::Default; COUNT])
    }
}

impl Options {
    pub fn store(&mut self, index: usize, value: Value) {
        self.0[index] = match value {
            Value::Number(number) => Value::Number(number),
            Value::Triple(numbers) => Value::Triple(numbers),
            _ => Value::Default,
        };
    }

    pub fn set(&mut self, id: Id, number: f64) {
        self.store(id as usize, Value::Number(number));
    }

    /// Gives the option a value unless it has one.
    pub fn suggest(&mut self, id: Id, number: f64) {
        if !self.has(id) {
            self.set(id, number);
        }
    }

    pub fn has(&self, id: Id) -> bool {
        !matches!(self.0[id as usize], Value::Default)
    }

    /// The stored value, or else the table's default.
    pub fn value(&self, index: usize) -> Value<'static> {
        match self.0[index] {
            Value::Default => TABLE[index].default_value(),
            value => value,
        }
    }

    pub fn number(&self, id: Id) -> f64 {
        if let Value::Number(number) = self.value(id as usize) { number } else { 0.0 }
    }

    pub fn flag(&self, id: Id) -> bool {
        self.number(id) != 0.0
    }

    pub fn triple(&self, id: Id) -> [f64; 3] {
        if let Value::Triple(numbers) = self.value(id as usize) { numbers } else { [0.0; 3] }
    }
}

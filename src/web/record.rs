//! Plain JavaScript objects, by which values cross the boundary under their names.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Record;

    #[wasm_bindgen(js_namespace = Object)]
    fn create(prototype: JsValue) -> Record;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn get(this: &Record, name: &str) -> JsValue;

    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Record, name: &str, value: &JsValue);

    /// An item of an array.
    #[wasm_bindgen(method, indexing_getter)]
    fn item(this: &Record, index: usize) -> Record;
}

impl Record {
    /// It has no prototype, so a page's setters on `Object.prototype` do not run.
    pub fn of(members: &[(&str, JsValue)]) -> Self {
        let record = create(JsValue::NULL);
        for (name, value) in members {
            record.set(name, value);
        }
        record
    }

    /// NaN if the member is `undefined`.
    pub fn number(&self, name: &str) -> f64 {
        self.get(name).unchecked_into_f64()
    }

    /// Empty if the member is no string.
    pub fn text(&self, name: &str) -> String {
        self.get(name).as_string().unwrap_or_default()
    }

    /// The items of an array of records.
    pub fn items(&self) -> impl Iterator<Item = Self> {
        (0..self.number("length") as usize).map(|index| self.item(index))
    }
}

//! Plain JavaScript objects, by which values cross the boundary under their names.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Record;

    #[wasm_bindgen(js_namespace = Object)]
    fn create(prototype: JsValue) -> Record;

    #[wasm_bindgen(method, indexing_getter)]
    fn get_by_key(this: &Record, key: JsValue) -> JsValue;

    /// For a name that is a JavaScript string already.
    #[wasm_bindgen(method, indexing_setter)]
    pub fn set_by_key(this: &Record, key: &JsValue, value: &JsValue);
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

    pub fn get(&self, name: &str) -> JsValue {
        self.get_by_key(name.into())
    }

    pub fn set(&self, name: &str, value: &JsValue) {
        self.set_by_key(&name.into(), value);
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
        (0..self.number("length") as usize).map(|index| self.get_by_key(index.into()).unchecked_into())
    }
}

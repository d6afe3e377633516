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
    pub fn set_by_key(this: &Record, key: &JsValue, value: JsValue);
}

impl Record {
    /// It has no prototype, so a page's setters on `Object.prototype` do not run.
    pub fn new() -> Self {
        create(JsValue::NULL)
    }

    pub fn with(self, name: &str, value: JsValue) -> Self {
        self.set(name, value);
        self
    }

    pub fn get(&self, name: &str) -> JsValue {
        self.get_by_key(name.into())
    }

    pub fn set(&self, name: &str, value: JsValue) {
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

    /// An item of an array of records.
    pub fn item(&self, index: usize) -> Self {
        self.get_by_key(index.into()).unchecked_into()
    }
}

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
}

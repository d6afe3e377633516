//! Turns options, layouts and errors into plain JavaScript values.

use super::plain_object::{bare_object, plain_object};
use js_sys::Array;
use particlefire_sim::options::{ErrorKind, Id, Invalidates, Value, ValueError};
use particlefire_sim::{CapacityError, Layout};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An object whose keys are the names of options.
    #[wasm_bindgen(typescript_type = "object")]
    pub type ByOptionName;
    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &ByOptionName, name: &str) -> JsValue;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &ByOptionName, name: &str, value: JsValue);
}

plain_object! {
    /// What a method throws for bad input. It is thrown after the wasm has returned, and the fire is unharmed.
    to_js Rejection as "Rejection" {
        kind: &str => rejection: "'TypeError' | 'RangeError'",
        message: &str => message: "string",
    }
}

plain_object! {
    /// What a method throws when a call to the browser has failed. The fire is unharmed.
    to_js BrowserError as "BrowserError" {
        cause: JsValue => browserError: "unknown",
    }
}

plain_object! {
    to_js Grid as "Grid" {
        columns: usize => columns: "number",
        rows: usize => rows: "number",
        bitmap_width: usize => bitmapWidth: "number",
        bitmap_height: usize => bitmapHeight: "number",
    }
}

plain_object! {
    to_js Cell as "Cell" {
        column: usize => column: "number",
        row: usize => row: "number",
    }
}

plain_object! {
    /// What a change asks of the page.
    to_js Update as "Update" {
        /// False if the change is to the simulation alone.
        touches_page: bool => touchesPage: "boolean",
        /// Whether the effect is a new one, which must be given its fuel again.
        is_rebuilt: bool => isRebuilt: "boolean",
    }
}

plain_object! {
    to_js Outcome as "Outcome" {
        update: Update => update: "Update",
        /// The image elements among the values, by the names of their options.
        elements: ByOptionName => elements: "object",
        warnings: Vec<String> => warnings: "string[]",
    }
}

impl From<Invalidates> for Update {
    fn from(invalidated: Invalidates) -> Self {
        Self::new(invalidated >= Invalidates::Page, invalidated == Invalidates::Simulation)
    }
}

impl From<Layout> for Grid {
    fn from(layout: Layout) -> Self {
        Self::new(layout.columns, layout.rows, layout.width, layout.height)
    }
}

impl From<ValueError> for Rejection {
    fn from(error: ValueError) -> Self {
        let kind = match error.kind {
            ErrorKind::Type => "TypeError",
            ErrorKind::Range => "RangeError",
        };
        Self::new(kind, &error.message)
    }
}

impl From<CapacityError> for Rejection {
    fn from(error: CapacityError) -> Self {
        Self::new("RangeError", error.message())
    }
}

/// An object with a member for each of these options.
pub fn by_option_name(members: impl IntoIterator<Item = (Id, JsValue)>) -> ByOptionName {
    let object: ByOptionName = bare_object();
    for (id, value) in members {
        object.set(id.row().name, value);
    }
    object
}

/// An option's value as a page reads it. `elements` holds the image elements by the names of their options.
pub fn write_value(id: Id, value: &Value, elements: &ByOptionName) -> JsValue {
    match value {
        Value::Flag(is_on) => (*is_on).into(),
        Value::Number(number) => (*number).into(),
        Value::Color(color) => format!("#{color:06x}").into(),
        Value::Word(word) => (*word).into(),
        &Value::Pair([columns, rows]) => Array::of2(&columns.into(), &rows.into()).into(),
        &Value::Triple([low, middle, high]) => Array::of3(&low.into(), &middle.into(), &high.into()).into(),
        Value::Text(text) | Value::CssVariable(text) => (**text).into(),
        Value::ImageElement => elements.get(id.row().name),
    }
}

//! Reads options and arguments. TypeScript has copied them into plain data beforehand.

use crate::options::{ErrorKind, Id, Input, Reader, Row, Value, ValueError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface PlainValue {
  /** The value if it is a primitive or an image element, or the items of a list joined by spaces. */
  data: unknown;
  shape: 'primitive' | 'list' | 'image' | 'other';
  /** The value as a message should show it. */
  description: string;
}

export interface NamedValue extends PlainValue {
  name: string;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PlainValue")]
    pub type PlainValue;
    #[wasm_bindgen(method, getter)]
    pub fn data(this: &PlainValue) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn shape(this: &PlainValue) -> String;
    #[wasm_bindgen(method, getter)]
    fn description(this: &PlainValue) -> String;

    #[wasm_bindgen(typescript_type = "NamedValue", extends = PlainValue)]
    pub type NamedValue;
    #[wasm_bindgen(method, getter)]
    fn name(this: &NamedValue) -> String;
}

impl PlainValue {
    /// `text` is where a string is kept.
    fn to_input<'a>(&self, text: &'a mut String) -> Input<'a> {
        let data = self.data();
        if let Some(number) = data.as_f64() {
            return Input::Number(number);
        } else if let Some(is_on) = data.as_bool() {
            return Input::Flag(is_on);
        }
        *text = data.as_string().unwrap_or_default();
        match self.shape().as_str() {
            "primitive" if data.is_null() => Input::Null,
            "primitive" if data.is_string() => Input::Text(text),
            "list" => Input::List(text),
            "image" => Input::ImageElement,
            _ => Input::Other,
        }
    }

    pub fn is_missing(&self) -> bool {
        self.data().is_undefined() && self.shape() == "primitive"
    }

    /// Checks a method's argument. `undefined` takes the row's default.
    pub fn to_number(&self, row: &Row) -> Result<f64, ValueError> {
        let value = if self.is_missing() {
            Ok(row.default.clone())
        } else {
            row.parse(self.to_input(&mut String::new()), &[])
        };
        match value {
            Ok(Some(Value::Number(number))) => Ok(number),
            other => {
                Err(ValueError::new(other.err().unwrap_or(ErrorKind::Type), row, &self.description(), &[]))
            }
        }
    }
}

/// Returns which option each value has set, if any. A bad value is an error, unless it comes from markup: then it
/// is a warning, and asks for the default.
pub fn read_options(
    reader: &mut Reader,
    values: &[NamedValue],
    is_markup: bool,
) -> Result<Vec<Option<Id>>, ValueError> {
    let mut ids = Vec::new();
    for value in values {
        ids.push(
            match reader.read(&value.name(), value.to_input(&mut String::new()), &value.description()) {
                Err(error) if is_markup => {
                    reader.warnings.push(error.message + " Using the default.");
                    None
                }
                result => result?,
            },
        );
    }
    Ok(ids)
}

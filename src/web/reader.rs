//! Reads options, arguments and places. TypeScript has copied them into plain data beforehand.

use super::record::Record;
use crate::options::{Changes, ErrorKind, Input, Reader, Row, Value, ValueError};
use crate::sim::{Place, effects};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface PlainValue {
  /** What `typeof` gives for a primitive, or else `null`, `list`, `image` or `object`. */
  type: string;
  /** The value, or the items of a list joined by spaces. Only a number, a boolean or a string is read. */
  data: unknown;
  /** The value as a message should show it. */
  description: string;
}

export interface NamedValue extends PlainValue {
  name: string;
  /** Reading the value fills these in: the option that it has set, and what its author should be told. */
  option: string | undefined;
  badName: string | undefined;
  badValue: string | undefined;
}

/** Where a fire stands. Lengths are in CSS pixels. */
export interface Place {
  width: number;
  height: number;
  /** The author's `width` and `height` attributes, if there are both. */
  fixedWidth: number | undefined;
  fixedHeight: number | undefined;
  /** The height of the flames, where the box says little about it. */
  flameHeight: number | undefined;
  pixelRatio: number;
  /** How many times larger `auto` makes the cells, on a device that cannot keep up. */
  coarseness: number;
}
"#;

/// `None` for `undefined`. `text` is where a string is kept.
fn read_input<'a>(value: &Record, text: &'a mut String) -> Option<Input<'a>> {
    let type_name = value.text("type");
    if matches!(type_name.as_str(), "string" | "list") {
        *text = value.text("data");
    }
    Some(match type_name.as_str() {
        "undefined" => return None,
        "null" => Input::Null,
        "boolean" => Input::Flag(value.number("data") != 0.0),
        "number" => Input::Number(value.number("data")),
        "string" => Input::Text(text),
        "list" => Input::List(text),
        "image" => Input::ImageElement,
        _ => Input::Other,
    })
}

/// Whether an argument was left out.
pub fn is_missing(value: &Record) -> bool {
    value.text("type") == "undefined"
}

/// Checks a method's argument. `undefined` takes the row's default.
pub fn read_argument(value: &Record, row: &Row) -> Result<f32, JsValue> {
    match read_input(value, &mut String::new()).map_or(Ok(row.default.clone()), |input| row.parse(input, &[]))
    {
        Ok(Some(Value::Number(number))) => Ok(number as f32),
        other => {
            Err(ValueError::new(other.err().unwrap_or(ErrorKind::Type), row, &value.text("description"), &[])
                .into())
        }
    }
}

/// A bad value is an error, unless it comes from markup: then it is a warning, and asks for the default.
pub fn read_options(values: &Record, is_markup: bool) -> Result<Changes, JsValue> {
    let (mut reader, mut text) = (Reader::new(effects::NAMES), String::new());
    for index in 0..values.number("length") as usize {
        let value = values.item(index);
        let input = read_input(&value, &mut text).unwrap_or(Input::Null);
        match reader.read(&value.text("name"), input, &value.text("description")) {
            Ok(Some(id)) => value.set("option", id.row().name.into()),
            Ok(None) => {}
            Err(error) if is_markup => value.set("badValue", error.message.into()),
            Err(error) => return Err(error.into()),
        }
        if let Some(warning) = reader.warning.take() {
            value.set("badName", warning.into());
        }
    }
    Ok(reader.changes)
}

pub fn read_place(place: &Record) -> Place {
    let length = |name| place.number(name) as f32;
    let optional = |name| Some(length(name)).filter(|length| !length.is_nan());
    Place {
        width: length("width"),
        height: length("height"),
        fixed: optional("fixedWidth").map(|width| (width as u32, length("fixedHeight") as u32)),
        flame_height: optional("flameHeight"),
        pixel_ratio: length("pixelRatio"),
        coarseness: length("coarseness"),
    }
}

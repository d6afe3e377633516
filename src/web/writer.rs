//! Turns options, layouts and errors into plain JavaScript values.

use super::record::Record;
use crate::options::{ErrorKind, Id, Value, ValueError};
use crate::sim::{CapacityError, Layout, Patch};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What a method throws for bad input. It is thrown after the wasm has returned, and the fire is unharmed. */
export interface Rejection {
  rejection: 'TypeError' | 'RangeError';
  message: string;
}

export interface Grid {
  columns: number;
  rows: number;
  bitmapWidth: number;
  bitmapHeight: number;
}

/** An area of a picture in wasm memory, and the row of the canvas at which the picture's top lies. */
export interface Patch {
  address: number;
  pictureWidth: number;
  pictureHeight: number;
  left: number;
  top: number;
  width: number;
  height: number;
  canvasRow: number;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Array)]
    fn array_of(first: f64, second: f64, third: f64) -> JsValue;
}

impl From<ValueError> for JsValue {
    fn from(error: ValueError) -> Self {
        let name = match error.kind {
            ErrorKind::Type => "TypeError",
            ErrorKind::Range => "RangeError",
        };
        Record::new().with("rejection", name.into()).with("message", error.message.into()).into()
    }
}

impl From<CapacityError> for JsValue {
    fn from(error: CapacityError) -> Self {
        ValueError { kind: ErrorKind::Range, message: error.message().into() }.into()
    }
}

/// The options for which `value_of` has something, by name. `elements` holds the image elements.
pub fn write_options<'a>(value_of: &dyn Fn(Id) -> Option<Option<&'a Value>>, elements: &Record) -> Record {
    let record = Record::new();
    for &id in Id::ALL {
        let Some(value) = value_of(id) else { continue };
        let name = id.row().name;
        record.set(name, value.map_or(JsValue::NULL, |value| write_value(value, &|| elements.get(name))));
    }
    record
}

fn write_value(value: &Value, element: &dyn Fn() -> JsValue) -> JsValue {
    match value {
        Value::Flag(is_on) => (*is_on).into(),
        Value::Number(number) => (*number).into(),
        Value::Color(color) => format!("#{color:06x}").into(),
        Value::Word(word) => (*word).into(),
        &Value::Triple([low, middle, high]) => array_of(low, middle, high),
        Value::Text(text) | Value::CssVariable(text) => (**text).into(),
        Value::ImageElement => element(),
    }
}

pub fn write_grid(layout: &Layout) -> Record {
    Record::new()
        .with("columns", layout.columns.into())
        .with("rows", layout.rows.into())
        .with("bitmapWidth", layout.width.into())
        .with("bitmapHeight", layout.height.into())
}

pub fn write_patch(&Patch { picture, area, canvas_row }: &Patch, record: &Record) {
    thread_local! {
        /// The names become JavaScript strings only once, so that a frame makes no objects.
        static KEYS: [OnceCell<JsValue>; 8] = const { [const { OnceCell::new() }; 8] };
    }
    KEYS.with(|keys| {
        let mut keys = keys.iter();
        let mut set = |name: &str, value: usize| {
            let Some(key) = keys.next() else { return };
            record.set_by_key(key.get_or_init(|| name.into()), value.into());
        };
        set("address", picture.pixels.as_ptr().addr());
        set("pictureWidth", picture.width);
        set("pictureHeight", picture.height);
        set("left", area.left);
        set("top", area.top);
        set("width", area.width());
        set("height", area.height());
        set("canvasRow", canvas_row);
    });
}

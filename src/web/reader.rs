//! Reads options, arguments and places. TypeScript has copied them into plain data beforehand.

use super::plain_object::plain_object;
use particlefire_sim::calls::Call;
use particlefire_sim::options::{
    Changes, Decimals, ErrorKind, Id, Input, Parser, Reader, Row, Value, ValueError,
};
use particlefire_sim::{Place, effects};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    fn js_number(text: &str) -> f64;
    #[wasm_bindgen(js_name = String)]
    fn js_string(number: f64) -> String;
}

const PARSER: &Parser = &Parser {
    effects: effects::NAMES,
    decimals: Decimals {
        from_text: |text| Some(js_number(text)).filter(|number| !number.is_nan()),
        to_text: js_string,
    },
};

plain_object! {
    /// A copy of a value that a page has passed.
    from_js PlainValue as "PlainValue" {
        shape: String => shape: "'primitive' | 'list' | 'image' | 'other'",
        /// The value if it is a primitive or an image element, or the items of a list joined by spaces.
        data: JsValue => data: "unknown",
        /// The value as a message should show it.
        description: String => description: "string",
    }
}

plain_object! {
    from_js NamedValue as "NamedValue" {
        name: String => name: "string",
        value: PlainValue => value: "PlainValue",
    }
}

plain_object! {
    /// A fire's place in the page. Lengths are in CSS pixels.
    from_js PlainPlace as "Place" {
        width: f32 => width: "number",
        height: f32 => height: "number",
        /// The author's `width` and `height` attributes, if there are both.
        fixed_width: Option<u32> => fixedWidth: "number | undefined",
        fixed_height: Option<u32> => fixedHeight: "number | undefined",
        /// The height of the flames, where the box says little about it.
        flame_height: Option<f32> => flameHeight: "number | undefined",
        alight_area: Option<f32> => alightArea: "number | undefined",
        pixel_ratio: f32 => pixelRatio: "number",
        /// How many times larger `auto` makes the cells, on a device that cannot keep up.
        coarseness: f32 => coarseness: "number",
    }
}

impl PlainValue {
    /// Hands the value to `read` in the form that the option parser takes. `undefined` counts as `null`.
    fn with_input<Result>(&self, read: impl FnOnce(Input) -> Result) -> Result {
        let data = self.data();
        if let Some(number) = data.as_f64() {
            return read(Input::Number(number));
        } else if let Some(is_on) = data.as_bool() {
            return read(Input::Flag(is_on));
        }
        read(match (self.shape().as_str(), &data.as_string()) {
            ("primitive", Some(text)) => Input::Text(text),
            ("primitive", None) if data.is_null_or_undefined() => Input::Null,
            ("list", Some(text)) => Input::List(text),
            ("image", _) => Input::ImageElement,
            _ => Input::Other,
        })
    }

    /// Whether an argument was left out.
    pub fn is_missing(&self) -> bool {
        self.data().is_undefined() && self.shape() == "primitive"
    }

    /// Checks a method's argument. One that was left out takes the row's default.
    pub fn to_number(&self, row: &Row) -> Result<f64, ValueError> {
        let value = if self.is_missing() {
            Ok(row.default.clone())
        } else {
            self.with_input(|input| row.parse(input, PARSER))
        };
        match value {
            Ok(Some(Value::Number(number))) => Ok(number),
            other => {
                Err(ValueError::new(other.err().unwrap_or(ErrorKind::Type), row, &self.description(), PARSER))
            }
        }
    }
}

impl From<PlainPlace> for Place {
    fn from(place: PlainPlace) -> Self {
        Self {
            width: place.width(),
            height: place.height(),
            fixed: place.fixed_width().zip(place.fixed_height()),
            flame_height: place.flame_height(),
            alight_area: place.alight_area(),
            flame_cells: None,
            pixel_ratio: place.pixel_ratio(),
            coarseness: place.coarseness(),
        }
    }
}

pub struct ReadOptions {
    pub changes: Changes,
    /// The options that were given an image element, with that element.
    pub elements: Vec<(Id, JsValue)>,
    pub warnings: Vec<String>,
}

/// A bad value is an error, unless it comes from markup: then it is a warning, and asks for the default.
pub fn read_options(values: &[NamedValue], call: &Call, is_markup: bool) -> Result<ReadOptions, ValueError> {
    let mut reader = Reader::new(PARSER, call.name);
    let (mut elements, mut warnings) = (Vec::new(), Vec::new());
    for (name, value) in values.iter().map(|named| (named.name(), named.value())) {
        match value.with_input(|input| reader.read(&name, input, &value.description())) {
            Ok(Some(id)) if value.shape() == "image" => elements.push((id, value.data())),
            Ok(_) => {}
            Err(error) if is_markup => warnings.push(error.message + " Using the default."),
            Err(error) => return Err(error),
        }
    }
    // An old applet may have a dozen unknown names, so those share one warning.
    if !reader.warnings.is_empty() {
        warnings.push(reader.warnings.join("\n"));
    }
    Ok(ReadOptions { changes: reader.changes, elements, warnings })
}

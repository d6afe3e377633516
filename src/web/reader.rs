//! JavaScript values to options and back.

use crate::options::{
    ARGUMENTS, AUTO_SCALE, Input, Kind, Options, Problem, Reader, Row, TABLE, Value, join, words,
};
use alloc::string::String;
use js_sys::{Array, Object, RangeError, Reflect, TypeError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../pkg-template/core/values.ts")]
extern "C" {
    #[wasm_bindgen(js_name = cssColor)]
    fn css_color(text: &str) -> Option<u32>;
    #[wasm_bindgen(js_name = describeValue)]
    fn describe(value: &JsValue) -> String;
    #[wasm_bindgen(js_name = textOf)]
    fn text_of(value: &JsValue) -> Option<String>;
}

/// Checks a plain object of options and returns them with canonical names and values; `null` asks for the
/// default. A bad value throws, unless it comes `from_markup`: then it warns and asks for the default.
#[wasm_bindgen(js_name = readOptions)]
pub fn read_options(input: &Object, from_markup: bool) -> Result<Object, JsValue> {
    let changes = Object::new();
    for_each_option(input, &mut |index, value| {
        let row = &TABLE[index];
        match value {
            Ok((value, given)) => put(&changes, row, value, given),
            Err(refusal) if from_markup => {
                warn(&join(&[&refusal.message, " Using the default."]));
                put(&changes, row, Value::Default, &JsValue::NULL);
            }
            Err(refusal) => return Err(refusal.into()),
        }
        Ok(())
    })?;
    Ok(changes)
}

/// Checks the method argument at this position in `ARGUMENTS`.
#[wasm_bindgen(js_name = readArgument)]
pub fn read_argument(index: usize, given: &JsValue) -> Result<f64, JsValue> {
    let row = &ARGUMENTS[index];
    let mut text = String::new();
    let value = if given.is_undefined() { row.default_value() } else { parse(row, given, &mut text)? };
    if let Value::Number(number) = value {
        Ok(number)
    } else {
        Err(Refused::new(row, Problem::Type, given).into())
    }
}

/// Unpacks what [`read_options`] has returned.
pub fn to_options(given: &Object) -> Result<Options, JsValue> {
    let mut options = Options::default();
    for_each_option(given, &mut |index, value| {
        options.store(index, value?.0);
        Ok(())
    })?;
    Ok(options)
}

/// Every option by name. Those that only the page keeps have their defaults.
pub fn to_object(options: &Options) -> Object {
    let object = Object::new();
    for (index, row) in TABLE.iter().enumerate() {
        put(&object, row, options.value(index), &JsValue::NULL);
    }
    object
}

struct Refused {
    problem: Problem,
    message: String,
}

impl Refused {
    fn new(row: &Row, problem: Problem, given: &JsValue) -> Self {
        Self { problem, message: row.refusal(&describe(given)) }
    }
}

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> Self {
        match refused.problem {
            Problem::Type => TypeError::new(&refused.message).into(),
            Problem::Range => RangeError::new(&refused.message).into(),
        }
    }
}

type Visitor<'a> = &'a mut dyn FnMut(usize, Result<(Value, &JsValue), Refused>) -> Result<(), JsValue>;

fn for_each_option(input: &Object, visit: Visitor) -> Result<(), JsValue> {
    let mut reader = Reader::default();
    // Old libraries replace `Object.keys` with a version that lists inherited keys too.
    let keys = Reflect::own_keys(input)?;
    for position in 0..keys.length() {
        let key = keys.get(position);
        let given = Reflect::get(input, &key)?;
        let Some(name) = text_of(&key).filter(|_| !given.is_undefined()) else { continue };
        match reader.identify(&name) {
            Ok(Some(index)) => {
                visit(index, parse(&TABLE[index], &given, &mut String::new()).map(|value| (value, &given)))?
            }
            Ok(None) => {}
            Err(warning) => warn(&warning),
        }
    }
    Ok(())
}

/// `text` is where a string value is kept.
fn parse<'a>(row: &Row, given: &JsValue, text: &'a mut String) -> Result<Value<'a>, Refused> {
    let input = if let Some(number) = given.as_f64() {
        Input::Number(number)
    } else if let Some(flag) = given.as_bool() {
        Input::Flag(flag)
    } else if let Some(string) = text_of(given) {
        *text = string;
        if given.is_string() { Input::Text(text) } else { Input::List(text) }
    } else if given.is_null() {
        Input::Null
    } else if describe(given) == "HTMLImageElement" {
        Input::ImageElement
    } else {
        Input::Other
    };
    row.parse(input, &css_color).map_err(|problem| Refused::new(row, problem, given))
}

/// `element` is what an image element stands for.
fn put(object: &Object, row: &Row, value: Value, element: &JsValue) {
    let value = match (value, row.kind) {
        (Value::Default, _) => JsValue::NULL,
        (Value::ImageElement, _) => element.clone(),
        (Value::Text(text), _) => text.into(),
        (Value::Triple([low, middle, high]), _) => {
            Array::of3(&low.into(), &middle.into(), &high.into()).into()
        }
        (Value::Number(on), Kind::Flag) => (on != 0.0).into(),
        (Value::Number(index), Kind::Choice(list)) => {
            words(list).nth(index as usize).unwrap_or_default().into()
        }
        (Value::Number(color), Kind::Color) => hex(color as u32).as_str().into(),
        (Value::Number(AUTO_SCALE), Kind::Scale(..)) => "auto".into(),
        (Value::Number(number), _) => number.into(),
    };
    // Setting a key on our own plain object cannot fail.
    let _ = Reflect::set(object, &row.name().into(), &value);
}

fn hex(color: u32) -> String {
    let mut text = String::from("#");
    for digit in (0..6).rev() {
        text.push(char::from(b"0123456789abcdef"[(color >> (digit * 4)) as usize & 15] & 0x7f));
    }
    text
}

fn warn(message: &str) {
    web_sys::console::warn_1(&message.into());
}

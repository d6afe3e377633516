//! The exported class. The package's public `FireCanvas` ties one of these to the page.

use super::reader::{is_missing, read_argument, read_options, read_place};
use super::record::Record;
use super::writer::{write_grid, write_options, write_patch};
use crate::options::{self, Invalidates, Kind, Theme, argument};
use crate::sim::{Fire, Resolved, effects};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Update {
  /** False if the change is to the simulation alone. */
  touchesPage: boolean;
  /** Whether the effect is a new one, which must be given its fuel again. */
  isRebuilt: boolean;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PlainValue", extends = Record)]
    pub type PlainValue;
    #[wasm_bindgen(typescript_type = "NamedValue[]", extends = Record)]
    pub type NamedValues;
}

#[wasm_bindgen]
pub struct FireCanvas {
    pub(super) fire: Fire,
}

fn read_point(x: &PlainValue, y: &PlainValue) -> Result<(f32, f32), JsValue> {
    Ok((read_argument(x, argument::X)?, read_argument(y, argument::Y)?))
}

fn write_update(invalidated: Invalidates) -> Record {
    Record::new()
        .with("touchesPage", (invalidated >= Invalidates::Page).into())
        .with("isRebuilt", (invalidated == Invalidates::Simulation).into())
}

#[wasm_bindgen]
impl FireCanvas {
    /// The host's defaults come before the effect's and the table's. The fire has no size until it is placed.
    #[wasm_bindgen(constructor)]
    pub fn new(host_defaults: NamedValues) -> Result<Self, JsValue> {
        Ok(Self { fire: Fire::new(read_options(&host_defaults, false)?) })
    }

    /// Applies all of the changes, or throws and applies none.
    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn set(&mut self, values: NamedValues, is_markup: bool) -> Result<Record, JsValue> {
        Ok(write_update(self.fire.set(&read_options(&values, is_markup)?)?))
    }

    #[wasm_bindgen(js_name = setPlace, unchecked_return_type = "Update")]
    pub fn set_place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Place")] place: Record,
    ) -> Result<Record, JsValue> {
        Ok(write_update(self.fire.set_place(read_place(&place))?))
    }

    /// Takes whether the page is dark, and the colours of the options that have `var()` in them.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, is_dark: bool, colors: NamedValues) -> Result<(), JsValue> {
        Ok(self.fire.set_theme(Theme { is_dark, colors: read_options(&colors, false)? })?)
    }

    /// What the page has set. `elements` holds the image elements by the names of their options.
    #[wasm_bindgen(unchecked_return_type = "object")]
    pub fn given(&self, #[wasm_bindgen(unchecked_param_type = "object")] elements: Record) -> Record {
        write_options(&|id| self.fire.resolved().options.given(id).map(Some), &elements)
    }

    /// Every value in force, or every value that would be in force in another place.
    #[wasm_bindgen(unchecked_return_type = "object")]
    pub fn resolved(
        &self,
        #[wasm_bindgen(unchecked_param_type = "object")] elements: Record,
        #[wasm_bindgen(unchecked_param_type = "Place | undefined")] place: Record,
    ) -> Record {
        self.describe(place, &|resolved| write_options(&|id| Some(resolved.options.value(id)), &elements))
    }

    /// The grid, or what it would be in another place.
    #[wasm_bindgen(unchecked_return_type = "Grid")]
    pub fn grid(&self, #[wasm_bindgen(unchecked_param_type = "Place | undefined")] place: Record) -> Record {
        self.describe(place, &|resolved| write_grid(&resolved.layout))
    }

    fn describe(&self, place: Record, write: &dyn Fn(&Resolved) -> Record) -> Record {
        let elsewhere =
            if place.is_undefined() { None } else { self.fire.resolved_at(read_place(&place)).ok() };
        write(elsewhere.as_deref().unwrap_or(self.fire.resolved()))
    }

    /// Whether the effect makes use of this option.
    pub fn uses(&self, name: &str) -> bool {
        options::find(name).is_some_and(|id| effects::applies(id, self.fire.resolved().descriptor))
    }

    /// Takes how much of each cell is fuel, from 0 to 255, or nothing for the `source` option.
    #[wasm_bindgen(js_name = setMask)]
    pub fn set_mask(&mut self, mask: Option<Box<[u8]>>) -> Result<(), JsValue> {
        Ok(self.fire.set_mask(mask.as_deref())?)
    }

    pub fn restart(&mut self) {
        self.fire.restart();
    }

    pub fn step(&mut self, steps: PlainValue) -> Result<(), JsValue> {
        self.fire.step(read_argument(&steps, argument::STEPS)? as u32);
        Ok(())
    }

    /// Lets time pass, and returns whether a draw is due.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.fire.advance(seconds)
    }

    /// Makes the next patches cover the whole canvas.
    pub fn invalidate(&mut self) {
        self.fire.invalidate();
    }

    /// Paints the next of the areas that have changed, and describes it in `patch`. False if there is none.
    pub fn paint(&mut self, #[wasm_bindgen(unchecked_param_type = "Patch")] patch: Record) -> bool {
        self.fire.paint().map(|painted| write_patch(&painted, &patch)).is_some()
    }

    pub fn ignite(&mut self, x: PlainValue, y: PlainValue, radius: PlainValue) -> Result<(), JsValue> {
        let (x, y) = read_point(&x, &y)?;
        let radius =
            if is_missing(&radius) { None } else { Some(read_argument(&radius, argument::IGNITE_RADIUS)?) };
        self.fire.ignite(x, y, radius);
        Ok(())
    }

    pub fn stroke(&mut self, from_x: f32, from_y: f32, x: f32, y: f32) {
        self.fire.stroke((from_x, from_y), (x, y));
    }

    /// Tells the fire that its canvas has moved by this many CSS pixels.
    pub fn carry(&mut self, right: f32, down: f32) {
        self.fire.carry(right, down);
    }

    pub fn douse(&mut self, x: PlainValue, y: PlainValue, radius: PlainValue) -> Result<(), JsValue> {
        let (x, y) = read_point(&x, &y)?;
        self.fire.douse(x, y, read_argument(&radius, argument::DOUSE_RADIUS)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = cellAt, unchecked_return_type = "{ column: number, row: number } | undefined")]
    pub fn cell_at(&self, x: PlainValue, y: PlainValue) -> Result<Option<Record>, JsValue> {
        let (x, y) = read_point(&x, &y)?;
        let write =
            |(x, y): (f32, f32)| Record::new().with("column", x.floor().into()).with("row", y.floor().into());
        Ok(self.fire.locate(x, y).map(write))
    }

    pub fn extinguish(&mut self, at_once: bool) {
        self.fire.extinguish(at_once);
    }

    pub fn relight(&mut self, at_once: bool) {
        self.fire.relight(at_once);
    }

    pub fn flare(&mut self) {
        self.fire.flare();
    }

    /// Turns the wheel up by this many lines. False if the count cannot change that way.
    #[wasm_bindgen(js_name = turnWheel)]
    pub fn turn_wheel(&mut self, lines: f64) -> bool {
        self.fire.turn_wheel(lines)
    }

    #[wasm_bindgen(js_name = isBurning)]
    pub fn is_burning(&self) -> bool {
        self.fire.is_burning()
    }

    #[wasm_bindgen(js_name = isChanging)]
    pub fn is_changing(&self) -> bool {
        self.fire.is_changing()
    }

    pub fn heat(&self) -> Result<Box<[u8]>, JsValue> {
        Ok(self.fire.heat()?)
    }
}

/// Whether the browser should be asked to read this option's value as a CSS colour.
#[wasm_bindgen(js_name = takesColor)]
pub fn takes_color(name: &str) -> bool {
    options::find(name).is_some_and(|id| matches!(id.row().kind, Kind::Color))
}

//! The exported class. The package's public `FireCanvas` ties one of these to the page.

use super::presenter::Presenter;
use super::reader::{NamedValue, PlainPlace, PlainValue, ReadOptions, read_options};
use super::writer::{
    BrowserError, ByOptionName, Cell, Grid, Outcome, Rejection, Update, by_option_name, write_value,
};
use particlefire_sim::options::{self, Group, Id, Theme, Value, ValueError, argument};
use particlefire_sim::{Fire, Resolved, Strokes, calls};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// No method takes `&mut self`, because a page may call back while the browser is being called.
#[wasm_bindgen]
pub struct FireCanvas {
    pub(super) fire: RefCell<Fire>,
    pub(super) strokes: RefCell<Strokes>,
    presenter: Presenter,
}

fn read_point(x: &PlainValue, y: &PlainValue) -> Result<(f32, f32), ValueError> {
    Ok((x.to_number(argument::X)? as f32, y.to_number(argument::Y)? as f32))
}

#[wasm_bindgen]
impl FireCanvas {
    /// `call` names the public call that makes the fire. The fire has no size until it is placed.
    #[wasm_bindgen(constructor)]
    pub fn new(call: &str, host_defaults: Vec<NamedValue>) -> Result<Self, JsValue> {
        let call =
            calls::named(call).ok_or_else(|| Rejection::new("TypeError", &format!("{call} is no call.")))?;
        let seed =
            getrandom::u32().map_err(|error| BrowserError::new(JsError::new(&error.to_string()).into()))?;
        let mut defaults = read_options(&host_defaults, call, false).map_err(Rejection::from)?.changes;
        defaults.insert(Id::Seed, Some(Value::Number(seed.into())));
        Ok(Self {
            fire: Fire::new(call, defaults).into(),
            strokes: RefCell::default(),
            presenter: Presenter::default(),
        })
    }

    /// Applies all of the changes, or throws and applies none.
    pub fn set(&self, values: Vec<NamedValue>, is_markup: bool) -> Result<Outcome, Rejection> {
        let mut fire = self.fire.borrow_mut();
        let ReadOptions { changes, elements, warnings } = read_options(&values, fire.call(), is_markup)?;
        Ok(Outcome::new(fire.set(&changes)?.into(), by_option_name(elements), warnings))
    }

    #[wasm_bindgen(js_name = setPlace)]
    pub fn set_place(&self, place: PlainPlace) -> Result<Update, Rejection> {
        Ok(self.fire.borrow_mut().set_place(place.into())?.into())
    }

    /// Takes what `backdrop: auto` stands for, and the colours of the options that have `var()` in them.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&self, backdrop: &str, colors: Vec<NamedValue>) -> Result<(), Rejection> {
        let mut fire = self.fire.borrow_mut();
        let colors = read_options(&colors, fire.call(), false)?.changes;
        Ok(fire.set_theme(Theme { is_dark: backdrop != "light", is_mixed: backdrop == "mixed", colors })?)
    }

    /// What the page has set. `elements` holds the image elements by the names of their options.
    pub fn given(&self, elements: ByOptionName) -> ByOptionName {
        let fire = self.fire.borrow();
        let given = Id::ALL.iter().filter_map(|&id| Some((id, fire.resolved().options.given(id)?)));
        by_option_name(given.map(|(id, value)| (id, write_value(id, value, &elements))))
    }

    /// The options that the page has set to a colour with `var()` in it.
    #[wasm_bindgen(js_name = variableColors)]
    pub fn variable_colors(&self) -> ByOptionName {
        let fire = self.fire.borrow();
        by_option_name(Id::ALL.iter().filter_map(|&id| match fire.resolved().options.given(id)? {
            Value::CssVariable(text) => Some((id, JsValue::from_str(text))),
            _ => None,
        }))
    }

    /// Every value in force, or every value that would be in force in another place.
    pub fn resolved(&self, elements: ByOptionName, place: Option<PlainPlace>) -> ByOptionName {
        self.describe(place, |Resolved { options, .. }| {
            let write =
                |id| options.value(id).map_or(JsValue::NULL, |value| write_value(id, value, &elements));
            let of_fire = Id::ALL.iter().filter(|id| id.row().group != Group::Element);
            by_option_name(of_fire.map(|&id| (id, write(id))))
        })
    }

    /// The grid, or what it would be in another place.
    pub fn grid(&self, place: Option<PlainPlace>) -> Grid {
        self.describe(place, |resolved| resolved.layout.into())
    }

    fn describe<Result>(&self, place: Option<PlainPlace>, write: impl FnOnce(&Resolved) -> Result) -> Result {
        let fire = self.fire.borrow();
        let elsewhere = place.and_then(|place| fire.resolved_at(place.into()).ok());
        write(elsewhere.as_ref().unwrap_or(fire.resolved()))
    }

    /// Whether the effect reads this option.
    pub fn reads(&self, name: &str) -> bool {
        options::find(name).is_some_and(|id| self.fire.borrow().resolved().descriptor.reads(id))
    }

    /// Whether what the effect burns stays burnt, so that a restart would lose a state that the page depends on.
    #[wasm_bindgen(js_name = usesUpFuel)]
    pub fn uses_up_fuel(&self) -> bool {
        self.fire.borrow().resolved().descriptor.uses_up_fuel
    }

    /// Takes how much of each cell is fuel, from 0 to 255, or nothing for the `source` option.
    #[wasm_bindgen(js_name = setMask)]
    pub fn set_mask(&self, mask: Option<Box<[u8]>>) -> Result<(), Rejection> {
        Ok(self.fire.borrow_mut().set_mask(mask.as_deref())?)
    }

    pub fn restart(&self) {
        self.fire.borrow_mut().restart();
    }

    /// Does a small part of the work before a new fire's first frame, and returns whether there may be more.
    #[wasm_bindgen(js_name = warmUpALittle)]
    pub fn warm_up_a_little(&self) -> bool {
        self.fire.borrow_mut().warm_up_a_little()
    }

    pub fn step(&self, steps: PlainValue) -> Result<(), Rejection> {
        let steps = steps.to_number(argument::STEPS)?;
        self.fire.borrow_mut().step(steps as u32);
        Ok(())
    }

    /// Lets the time of a frame pass, and returns whether a draw is due.
    pub fn tick(&self, seconds: f64) -> bool {
        self.fire.borrow_mut().tick(seconds)
    }

    pub fn advance(&self, milliseconds: PlainValue) -> Result<(), Rejection> {
        let milliseconds = milliseconds.to_number(argument::MILLISECONDS)?;
        self.fire.borrow_mut().advance(milliseconds / 1000.0);
        Ok(())
    }

    /// Makes the next draw cover the whole canvas.
    pub fn invalidate(&self) {
        self.fire.borrow_mut().invalidate();
    }

    /// Puts whatever has changed on the canvas, and returns whether there was anything.
    pub fn draw(&self, context: CanvasRenderingContext2d) -> Result<bool, BrowserError> {
        self.presenter.draw(&self.fire, Fire::paint, Fire::invalidate, &context).map_err(BrowserError::new)
    }

    /// The whole bitmap, for a file.
    #[cfg(feature = "files")]
    pub fn pixels(&self) -> Result<Box<[u32]>, Rejection> {
        Ok(self.fire.borrow_mut().pixels()?)
    }

    pub fn ignite(&self, x: PlainValue, y: PlainValue, radius: PlainValue) -> Result<(), Rejection> {
        let (x, y) = read_point(&x, &y)?;
        let radius =
            if radius.is_missing() { None } else { Some(radius.to_number(argument::IGNITE_RADIUS)? as f32) };
        self.fire.borrow_mut().ignite(x, y, radius);
        Ok(())
    }

    /// Tells the fire that its canvas has moved by this many CSS pixels.
    pub fn carry(&self, right: f32, down: f32) {
        self.fire.borrow_mut().carry(right, down);
    }

    pub fn douse(&self, x: PlainValue, y: PlainValue, radius: PlainValue) -> Result<(), Rejection> {
        let (x, y) = read_point(&x, &y)?;
        let radius = radius.to_number(argument::DOUSE_RADIUS)?;
        self.fire.borrow_mut().douse(x, y, radius as f32);
        Ok(())
    }

    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: PlainValue, y: PlainValue) -> Result<Option<Cell>, Rejection> {
        let (x, y) = read_point(&x, &y)?;
        Ok(self.fire.borrow().locate(x, y).map(|(column, row)| Cell::new(column as usize, row as usize)))
    }

    pub fn extinguish(&self, at_once: bool) {
        self.fire.borrow_mut().extinguish(at_once);
    }

    pub fn relight(&self, at_once: bool) {
        self.fire.borrow_mut().relight(at_once);
    }

    /// The page has stopped the fire.
    #[wasm_bindgen(js_name = onStopped)]
    pub fn on_stopped(&self) {
        self.fire.borrow_mut().on_stopped();
    }

    pub fn flare(&self) {
        self.fire.borrow_mut().flare();
    }

    #[wasm_bindgen(js_name = isBurning)]
    pub fn is_burning(&self) -> bool {
        self.fire.borrow().is_burning()
    }

    #[wasm_bindgen(js_name = isChanging)]
    pub fn is_changing(&self) -> bool {
        self.fire.borrow().is_changing()
    }

    pub fn heat(&self) -> Result<Box<[u8]>, Rejection> {
        Ok(self.fire.borrow().heat()?)
    }
}

/// Whether the browser should be asked to read this option's value as a CSS colour.
#[wasm_bindgen(js_name = takesColor)]
pub fn takes_color(name: &str, text: &str) -> bool {
    options::find(name).is_some_and(|id| id.row().kind.takes_color(text))
}

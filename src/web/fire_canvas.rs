//! The exported class. The package's public `FireCanvas` ties one of these to the page.

use super::reader::{to_object, to_options};
use super::surface::Surface;
use crate::options::{Id, join};
use crate::sim::{Clock, Fire, Host, Place, Refusal};
use alloc::boxed::Box;
use js_sys::{Object, RangeError};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// How many lines one unit of each `WheelEvent.deltaMode` is: pixels, lines and pages.
const LINES_PER_DELTA: [f64; 3] = [1.0 / 40.0, 1.0, 20.0];

#[wasm_bindgen]
pub struct FireCanvas {
    fire: Fire,
    host: Host,
    random_seed: u32,
    clock: Clock,
    surface: Surface,
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        RangeError::new(&join(&["particlefire: ", refusal.message()])).into()
    }
}

#[wasm_bindgen]
impl FireCanvas {
    /// `host` is 0 for a canvas, 1 for an applet and 2 for an attached element. The fire waits for `configure`.
    #[wasm_bindgen(constructor)]
    pub fn new(host: usize) -> Self {
        Self {
            fire: Fire::default(),
            host: [Host::Canvas, Host::Applet, Host::Attached][host],
            random_seed: getrandom::u32().unwrap_or(0),
            clock: Clock::default(),
            surface: Surface::default(),
        }
    }

    /// Takes all the options that the page has set, the content box, and the author's size, which is
    /// negative if there is none. Returns whether the bitmap, fuel and tileset must be made anew.
    pub fn configure(
        &mut self,
        given: &Object,
        resets_wheel: bool,
        width: f32,
        height: f32,
        fixed_width: f64,
        fixed_height: f64,
    ) -> Result<bool, JsValue> {
        let mut options = to_options(given)?;
        options.suggest(Id::Seed, self.random_seed.into());
        let fixed =
            (fixed_width >= 0.0 && fixed_height >= 0.0).then_some((fixed_width as u32, fixed_height as u32));
        let is_new =
            self.fire.configure(options, Place { host: self.host, width, height, fixed }, resets_wheel)?;
        if is_new {
            self.surface = Surface::default();
        }
        Ok(is_new)
    }

    pub fn resolved(&self) -> Object {
        to_object(&self.fire.resolved())
    }

    pub fn columns(&self) -> usize {
        self.fire.layout().columns
    }

    pub fn rows(&self) -> usize {
        self.fire.layout().rows
    }

    /// The bitmap's.
    pub fn width(&self) -> usize {
        self.fire.layout().width
    }

    pub fn height(&self) -> usize {
        self.fire.layout().height
    }

    /// Takes the fuel, or for terrain the tileset, which is `height` pixels tall. No pixels means none.
    #[wasm_bindgen(js_name = setPixels)]
    pub fn set_pixels(&mut self, rgba: &[u8], height: usize, rekindles: bool) -> Result<(), JsValue> {
        Ok(self.fire.set_pixels(rgba, height, rekindles)?)
    }

    pub fn step(&mut self, steps: u32) {
        self.fire.step(steps);
    }

    /// Lets time pass, and returns whether a draw is due.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let (steps, draws) = self.clock.advance(seconds, self.fire.settings());
        self.fire.step(steps);
        draws || !self.fire.is_changing()
    }

    pub fn draw(&mut self, context: &CanvasRenderingContext2d, everything: bool) -> Result<(), JsValue> {
        if everything {
            self.fire.invalidate();
        }
        let mut result = Ok(());
        self.fire.paint(&mut |picture, part, row| {
            if result.is_ok() {
                result = self.surface.show(picture, part, row, context);
            }
        });
        result
    }

    pub fn ignite(&mut self, x: f32, y: f32) {
        self.fire.ignite(x, y);
    }

    pub fn stroke(&mut self, from_x: f32, from_y: f32, x: f32, y: f32) {
        self.fire.stroke((from_x, from_y), (x, y));
    }

    pub fn douse(&mut self, x: f32, y: f32, radius: f32) {
        self.fire.douse(x, y, radius);
    }

    /// The row-major index of the cell under a point, or -1.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f32, y: f32) -> i32 {
        self.fire.locate(x, y).map_or(-1, |(column, row)| row as i32 * self.columns() as i32 + column as i32)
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

    /// Takes a `WheelEvent`'s `deltaY` and `deltaMode`. False if the count cannot change that way.
    #[wasm_bindgen(js_name = turnWheel)]
    pub fn turn_wheel(&mut self, delta: f64, mode: usize) -> bool {
        self.fire.turn_wheel(-delta * LINES_PER_DELTA[mode.min(2)])
    }

    pub fn particles(&self) -> usize {
        self.fire.settings().particles
    }

    #[wasm_bindgen(js_name = isBurning)]
    pub fn is_burning(&mut self) -> bool {
        self.fire.is_burning()
    }

    #[wasm_bindgen(js_name = isChanging)]
    pub fn is_changing(&mut self) -> bool {
        self.fire.is_changing()
    }

    pub fn heat(&mut self) -> Result<Box<[u8]>, JsValue> {
        Ok(self.fire.heat()?)
    }

    pub fn tiles(&mut self) -> Result<Box<[u8]>, JsValue> {
        Ok(self.fire.tiles()?)
    }
}

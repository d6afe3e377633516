//! What burns and bursts need besides a fire: their schedules, their fronts, and ways to feed a stage.

use super::fire_canvas::FireCanvas;
use super::geometry::{NewPoint, PlainBox, PlainMatrix, PlainPoint};
use super::plain_object::plain_object;
use super::presenter::Presenter;
use super::writer::{BrowserError, Rejection};
use particlefire_sim::burn::{self, FrontPlan, Origin, Turn};
use particlefire_sim::math::Area;
use particlefire_sim::stage::{Fireball, Leap};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

plain_object! {
    /// One element's part in a burn. Times are fractions of the whole, and points are in the viewport.
    to_js PlainTurn as "Turn" {
        start: f32 => start: "number",
        length: f32 => length: "number",
        /// Where it catches fire, unless that is as the `from` option says.
        point: Option<NewPoint> => point: "Point | undefined",
        /// Where the flame that lights it sets out, and when.
        leap_from: Option<NewPoint> => leapFrom: "Point | undefined",
        leap_start: f32 => leapStart: "number",
    }
}

plain_object! {
    to_js PlainSchedule as "Schedule" {
        turns: Vec<PlainTurn> => turns: "Turn[]",
        flame_height: f32 => flameHeight: "number",
        /// For a burn that is given none.
        intensity: f32 => intensity: "number",
        /// In milliseconds, unless the page has asked for another.
        duration: f32 => duration: "number",
    }
}

plain_object! {
    /// Boxes and points are in the element's own coordinates.
    from_js PlainFrontPlan as "FrontPlan" {
        element: PlainBox => element: "Box",
        /// The part of the element that the burn crosses.
        crossed: PlainBox => crossed: "Box",
        /// All that the front must cover.
        bounds: PlainBox => bounds: "Box",
        /// The `from` option, and the point that takes its place.
        side: String => from: "string",
        point: Option<PlainPoint> => point: "Point | undefined",
        is_reversed: bool => isReversed: "boolean",
        /// Whether the page moves it.
        can_rest: bool => canRest: "boolean",
        is_in_file: bool => isInFile: "boolean",
        flame_height: f32 => flameHeight: "number",
        /// The area of all that burns at once, in square pixels.
        load: f32 => load: "number",
        pixel_ratio: f32 => pixelRatio: "number",
        /// The element's colour, as 0xRRGGBB.
        background: u32 => background: "number",
        seed: u32 => seed: "number",
    }
}

plain_object! {
    /// The picture of a piece's char: what it covers in the element's own coordinates, and its size in pixels.
    to_js CharPicture as "CharPicture" {
        left: f32 => left: "number",
        top: f32 => top: "number",
        width: f32 => width: "number",
        height: f32 => height: "number",
        columns: usize => columns: "number",
        rows: usize => rows: "number",
    }
}

fn read_origin(from: &str, point: Option<PlainPoint>) -> Origin {
    point.map_or(Origin::named(from), |point| Origin::Point(point.into()))
}

impl From<Turn> for PlainTurn {
    fn from(Turn { start, length, origin, leap }: Turn) -> Self {
        let point = if let Origin::Point(point) = origin { Some(point.into()) } else { None };
        Self::new(
            start,
            length,
            point,
            leap.map(|(from, _)| from.into()),
            leap.map_or(start, |(_, start)| start),
        )
    }
}

/// `areas` are the parts of the elements that can be seen, in the viewport.
#[wasm_bindgen(js_name = scheduleBurn)]
pub fn schedule_burn(
    areas: Vec<PlainBox>,
    from: &str,
    point: Option<PlainPoint>,
    seed: u32,
    can_rest: bool,
) -> PlainSchedule {
    let areas: Vec<Area> = areas.into_iter().map(Area::from).collect();
    let burn::Schedule { turns, flame_height, intensity, duration } =
        burn::schedule(&areas, read_origin(from, point), seed, can_rest);
    PlainSchedule::new(turns.into_iter().map(PlainTurn::from).collect(), flame_height, intensity, duration)
}

/// The front of one element's burn. It feeds the fire that made it, until it is freed.
#[wasm_bindgen]
pub struct Front {
    front: Rc<RefCell<burn::Front>>,
    presenter: Presenter,
}

#[wasm_bindgen]
impl Front {
    /// The element fills the box, until the piece is given a silhouette.
    #[wasm_bindgen(js_name = addPiece)]
    pub fn add_piece(&self, outline: PlainBox) -> Result<CharPicture, Rejection> {
        let (area, (columns, rows)) = self.front.borrow_mut().add_piece(outline.into())?;
        Ok(CharPicture::new(area.left, area.top, area.width(), area.height(), columns, rows))
    }

    /// Takes the RGBA pixels of a drawing of the element that is as large as the piece's picture.
    #[wasm_bindgen(js_name = setSilhouette)]
    pub fn set_silhouette(&self, piece: usize, rgba: &[u8], is_limit: bool) {
        self.front.borrow_mut().set_silhouette(piece, rgba, is_limit);
    }

    /// `visible` is the parts of the stage in which the piece can be seen.
    pub fn place(&self, piece: usize, to_stage: PlainMatrix, visible: Vec<PlainBox>) {
        let (to_stage, visible) = (to_stage.into(), visible.into_iter().map(Area::from).collect());
        self.front.borrow_mut().place(piece, to_stage, visible);
    }

    /// Moves the front to where this fraction is gone. `rate` is the fraction that goes in a millisecond.
    pub fn advance(&self, fraction: f32, rate: f32) {
        self.front.borrow_mut().advance(fraction, rate);
    }

    /// Starts another fire, as of when `fraction` is gone. Returns the fraction at which nothing will be left.
    pub fn ignite(&self, point: PlainPoint, fraction: f32) -> Result<f32, Rejection> {
        Ok(self.front.borrow_mut().ignite(point.into(), fraction)?)
    }

    /// Paints the char, and returns the x and y of each corner of the polygon around what remains.
    pub fn show(&self) -> Vec<f32> {
        self.front.borrow_mut().show().into_iter().flat_map(<[f32; 2]>::from).collect()
    }

    /// Paints the char, and returns how much remains of each pixel of a file's frame, from 0 to 255.
    #[wasm_bindgen(js_name = showMatte)]
    pub fn show_matte(&self, width: usize, height: usize) -> Result<Box<[u8]>, Rejection> {
        Ok(self.front.borrow_mut().show_matte((width, height))?)
    }

    #[wasm_bindgen(js_name = charPixels)]
    pub fn char_pixels(&self, piece: usize) -> Box<[u32]> {
        self.front.borrow().char_pixels(piece).into()
    }

    /// Puts whatever has changed in a piece's char on its canvas.
    pub fn draw(&self, piece: usize, context: CanvasRenderingContext2d) -> Result<bool, BrowserError> {
        self.presenter
            .draw(&self.front, |front| front.take_patch(piece), burn::Front::invalidate, &context)
            .map_err(BrowserError::new)
    }
}

/// Points are in CSS pixels from the canvas's corner.
#[wasm_bindgen]
impl FireCanvas {
    #[wasm_bindgen(js_name = addFront)]
    pub fn add_front(&self, plan: PlainFrontPlan) -> Result<Front, Rejection> {
        let plan = FrontPlan {
            element: plan.element().into(),
            crossed: plan.crossed().into(),
            bounds: plan.bounds().into(),
            origin: read_origin(&plan.side(), plan.point()),
            is_reversed: plan.is_reversed(),
            can_rest: plan.can_rest(),
            is_in_file: plan.is_in_file(),
            flame_height: plan.flame_height(),
            load: plan.load(),
            pixel_ratio: plan.pixel_ratio(),
            background: plan.background(),
            seed: plan.seed(),
        };
        let mut fire = self.fire.borrow_mut();
        let colors = fire.resolved().descriptor.colors(&fire.resolved().options);
        let front = Rc::new(RefCell::new(burn::Front::new(&plan, &colors)?));
        fire.stage.add_lasting(Rc::downgrade(&front) as _);
        Ok(Front { front, presenter: Presenter::default() })
    }

    #[wasm_bindgen(js_name = addFireball)]
    pub fn add_fireball(&self, middle: PlainPoint, size: f32) {
        self.fire.borrow_mut().stage.add_brief(Fireball::new(middle.into(), size));
    }

    #[wasm_bindgen(js_name = addLeap)]
    pub fn add_leap(&self, from: PlainPoint, to: PlainPoint, milliseconds: f32) {
        self.fire.borrow_mut().stage.add_brief(Leap::new(from.into(), to.into(), milliseconds));
    }
}

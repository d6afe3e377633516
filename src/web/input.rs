//! What pointer, touch and wheel events mean to a fire. TypeScript only subscribes to them. An event's own
//! coordinates are whole numbers in the viewport, so each comes with its point in the canvas's content box.

use super::fire_canvas::FireCanvas;
use particlefire_sim::Pointer;
use particlefire_sim::options::Id;
use wasm_bindgen::prelude::*;
use web_sys::{PointerEvent, Touch, WheelEvent};

const PIXELS_PER_LINE: f64 = 40.0;
const LINES_PER_PAGE: f64 = 20.0;

/// How many lines the wheel has turned up, unless the event is a zoom, goes sideways or is no longer ours to take.
fn lines_up(event: &WheelEvent) -> Option<f64> {
    // Firefox reports lines only if it is asked for the mode before the deltas.
    let lines_per_unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL => 1.0 / PIXELS_PER_LINE,
        WheelEvent::DOM_DELTA_LINE => 1.0,
        _ => LINES_PER_PAGE,
    };
    let (right, down) = (event.delta_x(), event.delta_y());
    let is_free = event.cancelable() && !event.default_prevented();
    (is_free && !event.ctrl_key() && right.abs() <= down.abs()).then_some(-down * lines_per_unit)
}

#[wasm_bindgen]
impl FireCanvas {
    /// Follows the mouse or a pen. It adds fire only if `paints`.
    #[wasm_bindgen(js_name = onPointer)]
    pub fn on_pointer(&self, event: PointerEvent, x: f32, y: f32, paints: bool) {
        if event.type_() == "pointerleave" {
            self.end_strokes();
        // Pointer events stop when a touch turns into a scroll, so fingers are followed by their touch events.
        } else if event.pointer_type() != "touch" {
            self.follow(Pointer::Cursor, (x, y), paints);
        }
    }

    #[wasm_bindgen(js_name = onTouch)]
    pub fn on_touch(&self, touch: Touch, x: f32, y: f32, paints: bool) {
        self.follow(Pointer::Finger(touch.identifier()), (x, y), paints);
    }

    /// The next point of any pointer starts a new path.
    #[wasm_bindgen(js_name = endStrokes)]
    pub fn end_strokes(&self) {
        self.strokes.borrow_mut().end_all();
    }

    /// The next point of the mouse or the pen starts a new path.
    #[wasm_bindgen(js_name = endCursorStroke)]
    pub fn end_cursor_stroke(&self) {
        self.strokes.borrow_mut().end(Pointer::Cursor);
    }

    /// Takes the event from the page if it can turn the particle count. Returns the count if that has changed.
    #[wasm_bindgen(js_name = onWheel)]
    pub fn on_wheel(&self, event: WheelEvent) -> Option<f64> {
        let count = || self.fire.borrow().resolved().options.number(Id::Particles);
        let (lines, before) = (lines_up(&event)?, count());
        if !self.fire.borrow_mut().turn_wheel(lines) {
            return None;
        }
        event.prevent_default();
        Some(count()).filter(|&after| after != before)
    }

    fn follow(&self, pointer: Pointer, point: (f32, f32), paints: bool) {
        let from = self.strokes.borrow_mut().extend(pointer, point);
        if paints {
            self.fire.borrow_mut().stroke(from, point);
        }
    }
}

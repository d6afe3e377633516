//! Points, boxes and transforms of the page.

use super::plain_object::plain_object;
use particlefire_sim::math::{Affine, Area, Point};
use wasm_bindgen::prelude::*;

plain_object! {
    from_js PlainPoint as "Point" {
        x: f32 => x: "number",
        y: f32 => y: "number",
    }
}

plain_object! {
    to_js NewPoint as "NewPoint" {
        x: f32 => x: "number",
        y: f32 => y: "number",
    }
}

plain_object! {
    from_js PlainBox as "Box" {
        left: f32 => left: "number",
        top: f32 => top: "number",
        width: f32 => width: "number",
        height: f32 => height: "number",
    }
}

plain_object! {
    from_js PlainMatrix as "Matrix" {
        a: f32 => a: "number",
        b: f32 => b: "number",
        c: f32 => c: "number",
        d: f32 => d: "number",
        e: f32 => e: "number",
        f: f32 => f: "number",
    }
}

impl From<PlainPoint> for Point {
    fn from(point: PlainPoint) -> Self {
        (point.x(), point.y())
    }
}

impl From<Point> for NewPoint {
    fn from((x, y): Point) -> Self {
        Self::new(x, y)
    }
}

impl From<PlainBox> for Area {
    fn from(area: PlainBox) -> Self {
        Self::new(area.left(), area.top(), area.width(), area.height())
    }
}

impl From<PlainMatrix> for Affine {
    fn from(matrix: PlainMatrix) -> Self {
        Self([matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.e(), matrix.f()])
    }
}

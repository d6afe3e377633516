//! The numbers that methods take, checked and reported as options are.

use super::row::{Group, Invalidates, Kind, Row, Value};

/// An argument that is one of `count` whole numbers from 0 on.
pub const fn index(name: &'static str, count: usize) -> Row {
    row(name, Kind::Whole(0, count as u32 - 1), None)
}

const fn row(name: &'static str, kind: Kind, default: Option<Value>) -> Row {
    Row {
        name,
        aliases: &[],
        kind,
        default,
        invalidates: Invalidates::Nothing,
        group: Group::Common,
        calls: None,
    }
}

pub const STEPS: &Row = &row("n", Kind::Whole(0, 100_000), Some(Value::Number(1.0)));
pub const MILLISECONDS: &Row = &row("milliseconds", Kind::Number(0.0, 1e14), None);
pub const X: &Row = &row("x", Kind::Finite, None);
pub const Y: &Row = &row("y", Kind::Finite, None);
pub const DOUSE_RADIUS: &Row = &row("radius", Kind::Number(0.0, 1e6), Some(Value::Number(24.0)));
pub const IGNITE_RADIUS: &Row = &row("radius", Kind::Number(0.0, 1e6), None);

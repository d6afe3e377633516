//! The numbers that methods take, checked and reported as options are.

use super::row::{Group, Invalidates, Kind, Row, Value};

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

pub const STEPS: &Row = &row("n", Kind::Whole(100_000), Some(Value::Number(1.0)));
pub const X: &Row = &row("x", Kind::Finite, None);
pub const Y: &Row = &row("y", Kind::Finite, None);
pub const DOUSE_RADIUS: &Row = &row("radius", Kind::Number(0.0, 1e6), Some(Value::Number(24.0)));
pub const IGNITE_RADIUS: &Row = &row("radius", Kind::Number(0.0, 1e6), None);

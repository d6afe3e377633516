//! Prints the option table and the effects' rates as JSON, for `scripts/generate.js`.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use particlefire::options::{Kind, MANUAL, TABLE, Value, words};
    use particlefire::sim::Effect;
    use serde_json::json;

    let rows: Vec<_> = TABLE
        .iter()
        .zip(&MANUAL)
        .map(|(row, manual)| {
            let (kind, choices) = match row.kind {
                Kind::Whole(_) => ("whole", None),
                Kind::Number(..) | Kind::Fraction(..) | Kind::Finite => ("number", None),
                Kind::Scale(..) => ("scale", None),
                Kind::Flag => ("flag", None),
                Kind::Choice(list) => ("choice", Some(words(list).collect::<Vec<_>>())),
                Kind::Color => ("color", None),
                Kind::Thresholds => ("thresholds", None),
                Kind::Text => ("text", None),
                Kind::Link => ("link", None),
                Kind::Image => ("image", None),
            };
            json!({
                "name": row.name(),
                "aliases": words(row.names).skip(1).collect::<Vec<_>>(),
                "kind": kind,
                "choices": choices,
                "range": row.kind.range().filter(|_| !matches!(row.kind, Kind::Flag | Kind::Color)),
                "accepts": row.kind.accepts(),
                "default": (row.default_value() != Value::Default).then_some(row.default),
                "effects": words(manual.effects).collect::<Vec<_>>(),
                "description": manual.description.trim(),
            })
        })
        .collect();
    println!("{}", json!({ "table": rows, "stepsPerSecond": Effect::ALL.map(Effect::steps_per_second) }));
}

#[cfg(target_arch = "wasm32")]
fn main() {}

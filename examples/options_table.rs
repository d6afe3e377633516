//! Prints the option table and the effects' rates as JSON, for `scripts/generate.js`.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use particlefire::options::{Id, Kind, Value};
    use particlefire::sim::effects;
    use serde_json::{Map, json};

    /// As a page would write it.
    fn show(value: &Value) -> String {
        match value {
            Value::Flag(is_on) => if *is_on { "on" } else { "off" }.into(),
            Value::Number(number) => number.to_string(),
            Value::Color(color) => format!("#{color:06x}"),
            Value::Word(word) => word.to_string(),
            Value::Triple(numbers) => numbers.map(|number| number.to_string()).join(" "),
            Value::Text(text) | Value::CssVariable(text) => text.to_string(),
            Value::ImageElement => unreachable!("an element cannot be a default"),
        }
    }

    let describe = |&id: &Id| {
        let row = id.row();
        let (kind, choices) = match row.kind {
            Kind::Whole(_) => ("whole", None),
            Kind::Number(..) | Kind::Fraction(..) | Kind::Finite => ("number", None),
            Kind::Scale(..) => ("scale", None),
            Kind::Flag => ("flag", None),
            Kind::Choice(words) => ("choice", Some(words)),
            Kind::Effect => ("choice", Some(effects::NAMES)),
            Kind::Color => ("color", None),
            Kind::Thresholds => ("thresholds", None),
            Kind::Text => ("text", None),
            Kind::Link => ("link", None),
            Kind::Image => ("image", None),
        };
        let users = effects::ALL.iter().filter(|effect| effects::applies(id, effect));
        json!({
            "name": row.name,
            "aliases": row.aliases,
            "kind": kind,
            "choices": choices,
            "range": row.kind.range().filter(|_| !matches!(row.kind, Kind::Flag | Kind::Color)),
            "accepts": row.kind.accepts(effects::NAMES),
            "default": row.default.as_ref().map(show),
            "effects": users.map(|effect| effect.name).collect::<Vec<_>>(),
            "description": id.description(),
        })
    };
    let table: Vec<_> = Id::ALL.iter().map(describe).collect();
    let rates: Map<_, _> =
        effects::ALL.iter().map(|effect| (effect.name.into(), effect.steps_per_second.into())).collect();
    println!("{}", json!({ "table": table, "stepsPerSecond": rates }));
}

#[cfg(target_arch = "wasm32")]
fn main() {}

//! Prints the option table, the effects and the calls as JSON, for `generate.js`.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use particlefire_sim::options::file_table::{FILE_ROWS, FileKind, FileRow};
    use particlefire_sim::options::{
        Changes, Group, IGNORED, IGNORED_PREFIXES, Id, Kind, OFF_WORDS, ON_WORDS, Value,
    };
    use particlefire_sim::{Fire, Place, calls, effects};
    use serde_json::{Map, json};

    /// As a page would write it.
    fn show(value: &Value) -> String {
        match value {
            Value::Flag(is_on) => if *is_on { "on" } else { "off" }.into(),
            Value::Number(number) => number.to_string(),
            Value::Color(color) => format!("#{color:06x}"),
            Value::Word(word) => word.to_string(),
            Value::Pair([columns, rows]) => format!("{columns}x{rows}"),
            Value::Triple(numbers) => numbers.map(|number| number.to_string()).join(" "),
            Value::Text(text) | Value::CssVariable(text) => text.to_string(),
            Value::ImageElement => unreachable!("an element cannot be a default"),
        }
    }

    fn heat_of(effect: &'static str, source: &'static str) -> Box<[u8]> {
        let mut defaults = Changes::default();
        for (id, value) in [
            (Id::Effect, Value::Word(effect)),
            (Id::Source, Value::Word(source)),
            (Id::Seed, Value::Number(1.0)),
        ] {
            defaults.insert(id, Some(value));
        }
        let mut fire = Fire::new(&calls::CANVAS, defaults);
        fire.set_place(Place { width: 120.0, height: 60.0, ..Place::default() }).expect("the box is small");
        fire.step(30);
        fire.heat().expect("the box is small")
    }

    let [narrow, wide] = [100.0, 1000.0].map(|width| {
        let place = Place { width, height: 100.0, ..Place::default() };
        Fire::new(&calls::CANVAS, Changes::default()).resolved_at(place).expect("the box is small").options
    });
    let describe = |&id: &Id| {
        let row = id.row();
        let (kind, choices) = match row.kind {
            Kind::Whole(..) => ("whole", None),
            Kind::Number(..) | Kind::Fraction(..) | Kind::Finite => ("number", None),
            Kind::Scale(..) => ("scale", None),
            Kind::Flag => ("flag", None),
            Kind::Choice(words) => ("choice", Some(words)),
            Kind::Effect => ("choice", Some(effects::NAMES)),
            Kind::Color => ("color", None),
            Kind::Palette(words) => ("palette", Some(words)),
            Kind::Thresholds => ("thresholds", None),
            Kind::GridSize => ("size", None),
            Kind::Text => ("text", None),
            Kind::Link => ("link", None),
            Kind::Image => ("image", None),
        };
        let users = effects::ALL.iter().filter(|effect| effect.reads(id));
        json!({
            "name": row.name,
            "aliases": row.aliases,
            "kind": kind,
            "choices": choices,
            "range": row.kind.range().filter(|_| !matches!(row.kind, Kind::Flag | Kind::Color | Kind::Palette(_))),
            "accepts": row.kind.accepts(effects::PARSER),
            "default": row.default.as_ref().map(show),
            "effects": users.map(|effect| effect.name).collect::<Vec<_>>(),
            "calls": calls::ALL.iter().map(|call| call.name).filter(|call| row.is_for_call(call)).collect::<Vec<_>>(),
            "defaultFollowsWidth": narrow.value(id) != wide.value(id),
            "description": id.description(),
        })
    };
    let (of_element, of_fire): (Vec<Id>, Vec<Id>) =
        Id::ALL.iter().partition(|id| id.row().group == Group::Element);
    let describe_effect = |effect: &&effects::Descriptor| {
        let stops: Vec<_> = effect.palette.deciding_stops().iter().map(|id| id.row().name).collect();
        let facts = json!({
            "usesUpFuel": effect.uses_up_fuel,
            "decidingStops": stops,
            "edgeIsWide": heat_of(effect.name, "edge") == heat_of(effect.name, "wide"),
        });
        (effect.name.to_owned(), facts)
    };
    let describe_call = |call: &calls::Call| {
        let defaults = call.defaults.iter().map(|(id, value)| (id.row().name.to_owned(), show(value).into()));
        (call.name.to_owned(), defaults.collect::<Map<_, _>>().into())
    };
    let describe_file_row = |FileRow { name, kind, default, description }: &FileRow| {
        let (kind, choices, range) = match *kind {
            FileKind::Whole(least, most) => ("whole", None, Some([least, most])),
            FileKind::Number(least, most) => ("number", None, Some([least, most])),
            FileKind::Choice(words) => ("choice", Some(words), None),
            FileKind::Flag => ("flag", None, None),
            FileKind::Color => ("color", None, None),
            FileKind::Size => ("bytes", None, None),
            FileKind::Picture => ("picture", None, None),
            FileKind::Font => ("font", None, None),
            FileKind::Origin => ("origin", None, None),
        };
        json!({
            "name": name,
            "kind": kind,
            "choices": choices,
            "range": range,
            "default": default,
            "description": description.trim(),
        })
    };
    let description = json!({
        "fileTable": FILE_ROWS.iter().map(describe_file_row).collect::<Vec<_>>(),
        "table": of_fire.iter().map(describe).collect::<Vec<_>>(),
        "burnFlags": of_element.iter().map(describe).collect::<Vec<_>>(),
        "onWords": ON_WORDS,
        "offWords": OFF_WORDS,
        "effects": effects::ALL.iter().map(describe_effect).collect::<Map<_, _>>(),
        "callDefaults": calls::ALL.iter().map(describe_call).collect::<Map<_, _>>(),
        "ignored": IGNORED,
        "ignoredPrefixes": IGNORED_PREFIXES,
    });
    println!("{description}");
}

#[cfg(target_arch = "wasm32")]
fn main() {}

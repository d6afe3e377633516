use crate::support::seeded;
use particlefire_sim::color::palette::NAMED;
use particlefire_sim::options::{ErrorKind, Group, Id, Input, Kind, Reader, Row, Value, find};
use particlefire_sim::{calls, effects};
use proptest::prelude::*;

fn row(name: &str) -> &'static Row {
    find(name).unwrap().row()
}

fn read(name: &str, text: &str) -> Result<Value, ErrorKind> {
    row(name).parse(Input::Text(text), effects::PARSER).map(Option::unwrap)
}

/// The warning that a name gives, and the option that it sets.
fn identify(name: &str) -> (Option<String>, Option<Id>) {
    let mut reader = Reader::new(effects::PARSER, "canvas");
    let id = reader.read(name, Input::Null, "null").unwrap();
    (reader.warnings.pop(), id)
}

#[test]
fn the_table_is_sound() {
    for &id in Id::ALL {
        for name in id.row().aliases.iter().chain([&id.row().name]) {
            assert_eq!(find(name), Some(id));
        }
        assert!(id.row().calls.unwrap_or_default().iter().all(|name| calls::named(name).is_some()), "{id:?}");
        let is_read = effects::ALL.iter().any(|effect| effect.reads(id));
        assert_eq!(is_read, id.row().group != Group::Element, "{id:?}");
    }
    let Kind::Palette(palettes) = Id::Palette.row().kind else { panic!() };
    assert_eq!(palettes, NAMED.iter().map(|(name, _)| *name).collect::<Vec<_>>());
}

#[test]
fn every_default_is_a_value_that_its_option_takes() {
    let of_table = Id::ALL.iter().filter_map(|&id| Some((id, id.row().default.clone()?)));
    let of_effects = effects::ALL.iter().flat_map(|effect| effect.defaults.to_vec());
    let of_calls = calls::ALL.iter().flat_map(|call| call.defaults.to_vec());
    for (id, default) in of_table.chain(of_effects).chain(of_calls) {
        let input = match default {
            Value::Flag(is_on) => Input::Flag(is_on),
            Value::Number(number) => Input::Number(number),
            Value::Word(word) if id.row().kind != Kind::Text => Input::Text(word),
            _ => continue,
        };
        assert_eq!(id.row().parse(input, effects::PARSER), Ok(Some(default)), "{id:?}");
    }
}

#[test]
fn names_match_as_people_type_them() {
    for name in ["BACKCOLOR", "back-color", "Back_Colour", "bgColor", "background-colour", " back color "] {
        assert_eq!(row(name).name, "backColor");
    }
}

#[test]
fn a_canonical_name_beats_its_alias() {
    let mut reader = Reader::new(effects::PARSER, "canvas");
    let ids = ["href", "link", "url"].map(|name| reader.read(name, Input::Text(name), name).unwrap());
    assert_eq!(ids, [Some(Id::Link), Some(Id::Link), None]);
}

#[test]
fn plumbing_is_silent_and_slips_get_a_suggestion() {
    for name in [
        "inert",
        "archive",
        "CABBASE",
        "java_code",
        "type",
        "id",
        "data-x",
        "aria-label",
        "onclick",
        "cache_option",
    ] {
        assert_eq!(identify(name), (None, None), "{name}");
    }
    for (slip, name) in [("partciles", "particles"), ("autoplai", "autoplay"), ("bgcolr", "backColor")] {
        let warning = identify(slip).0.unwrap();
        assert!(warning.contains(&format!("\"{slip}\". Did you mean \"{name}\"?")), "{warning}");
    }
    for name in ["credits", "author", "regcode", "x"] {
        assert_eq!(identify(name).0, Some(format!("unknown option \"{name}\".")));
    }
}

#[test]
fn an_option_of_another_call_gets_a_warning_unless_it_has_its_default() {
    let warnings = |call, name, text| {
        let mut reader = Reader::new(effects::PARSER, call);
        reader.read(name, Input::Text(text), text).unwrap();
        reader.warnings
    };
    assert_eq!(
        warnings("canvas", "duration", "5"),
        ["duration is for FireCanvas.burn and FireCanvas.reveal, not for new FireCanvas."]
    );
    assert_eq!(warnings("attach", "text", "Hi"), ["text is for new FireCanvas, not for FireCanvas.attach."]);
    assert_eq!(
        warnings("burst", "collapse", ""),
        ["collapse is for FireCanvas.burn and FireCanvas.reveal, not for FireCanvas.burst."]
    );
    assert!(warnings("burn", "duration", "5").is_empty() && warnings("canvas", "from", "bottom").is_empty());
}

#[test]
fn values_read_in_every_notation() {
    let cases: [(&str, &[&str], Value); 7] = [
        ("intensity", &["0.5", " .5 ", "0,5", "50%", "50 %", "+5e-1"], Value::Number(0.5)),
        ("particles", &["512", "512.0", "0512"], Value::Number(512.0)),
        ("transparent", &["", "TRUE", "yes", "On", "1", "transparent"], Value::Flag(true)),
        ("mouse", &["false", "NO", "off", "0"], Value::Flag(false)),
        (
            "midColor",
            &["#FF8800", "#f80", "FF8800", "0xFF8800", "255,136,0", "255, 136, 0"],
            Value::Color(0xff8800),
        ),
        ("lowColor", &["800000"], Value::Color(0x800000)),
        ("effect", &["DOOM"], Value::Word("doom")),
    ];
    for (name, spellings, expected) in cases {
        for text in spellings {
            assert_eq!(read(name, text), Ok(expected.clone()), "{name}={text}");
        }
    }
    for text in ["-0.5 0 0.5", "-0.5,0,0.5", "-0,5 0 0,5", "-.5; 0; .5", "-.5\u{a0}0\u{a0}.5"] {
        assert_eq!(read("thresholds", text), Ok(Value::Triple([-0.5, 0.0, 0.5])), "{text}");
    }
}

#[test]
fn bad_values_are_refused_and_never_guessed_at() {
    let cases: [(&str, &[&str], ErrorKind); 7] = [
        (
            "particles",
            &["", "lots", "5 12", "50%", "1,000", "1.000", "1e", "--1", "NaN", "0x10", "inf", "."],
            ErrorKind::Type,
        ),
        ("particles", &["-1", "1000001", "1.5", "1e999"], ErrorKind::Range),
        ("midColor", &["", "#GG0000", "#ff880080", "256,0,0", "1,2", "255"], ErrorKind::Type),
        ("mouse", &["maybe", "2"], ErrorKind::Type),
        ("effect", &["smoke"], ErrorKind::Range),
        ("thresholds", &["0 0 1", "1 0 -1", "0 1 1e999"], ErrorKind::Range),
        ("scale", &["0", "0.24", "257"], ErrorKind::Range),
    ];
    for (name, spellings, problem) in cases {
        for text in spellings {
            assert_eq!(read(name, text), Err(problem), "{name}={text}");
        }
    }
    assert!(read("text", &"🔥".repeat(1000)).is_ok());
    assert_eq!(read("text", &"a".repeat(1001)), Err(ErrorKind::Range));
}

#[test]
fn a_message_names_the_option_the_value_and_what_is_accepted() {
    let message = |name, text| {
        Reader::new(effects::PARSER, "canvas").read(name, Input::Text(text), text).unwrap_err().message
    };
    assert_eq!(message("scale", "0"), "scale must be auto or a number from 0.25 to 256; got 0.");
    assert!(message("seed", "-1").contains("from 0 to 4294967295"));
    assert!(message("effect", "smoke").contains("one of particles, doom, flame"));
}

#[test]
fn only_safe_links_pass() {
    for url in
        ["a.html", "/a:b", "?a:b", "#a:b", "//host/", "HTTPS://host", "mailto:a@b", "tel:1", "file:///a"]
    {
        assert_eq!(read("link", url), Ok(Value::Text(url.into())));
    }
    for url in ["data:text/html,x", "vbscript:x", "blob:http://a/b", "view-source:a", "c:\\a"] {
        assert_eq!(read("link", url), Err(ErrorKind::Type), "{url}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_spelling_of_a_script_url_passes(
        url in "[\\x00-\\x20]{0,3}[jJ][\t\n\r]?[aA]va[\t\n\r]{0,2}[sS]crip[tT][\t\n]?:.{0,9}"
    ) {
        prop_assert_eq!(read("link", &url), Err(ErrorKind::Type));
    }

    #[test]
    fn a_decimal_comma_reads_as_a_point(number in -1.0..1.0f64) {
        prop_assert_eq!(read("wind", &number.to_string().replace('.', ",")), Ok(Value::Number(number)));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[-+#0-9a-fxe.,%; ]{0,12}|.{0,40}") {
        crate::calls::read_everywhere(&text);
    }
}

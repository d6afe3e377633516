use crate::support::seeded;
use particlefire::options::{Id, Input, Kind, Problem, Reader, Row, TABLE, Value, words};
use particlefire::sim::palette::{DOOM_INDEX, NAMED};
use proptest::prelude::*;

fn row(name: &str) -> &'static Row {
    &TABLE[Reader::default().identify(name).unwrap().unwrap()]
}

fn read<'a>(name: &str, text: &'a str) -> Result<Value<'a>, Problem> {
    row(name).parse(Input::Text(text), &|color| (color == "orange").then_some(0xffa500))
}

#[test]
fn the_table_is_sound() {
    for (index, row) in TABLE.iter().enumerate() {
        assert_eq!(row.default.is_empty(), row.default_value() == Value::Default, "{}", row.name());
        for name in words(row.names) {
            assert_eq!(Reader::default().identify(name), Ok(Some(index)));
        }
    }
    let Kind::Choice(palettes) = TABLE[Id::Palette as usize].kind else { panic!() };
    assert_eq!((words(palettes).count(), words(palettes).nth(DOOM_INDEX)), (NAMED.len(), Some("doom")));
}

#[test]
fn names_match_as_people_type_them() {
    for name in ["BACKCOLOR", "back-color", "Back_Colour", "bgColor", "background-colour", " back color "] {
        assert_eq!(row(name).name(), "backColor");
    }
}

#[test]
fn a_canonical_name_beats_its_alias() {
    let mut reader = Reader::default();
    assert!(reader.identify("href").unwrap().is_some() && reader.identify("link").unwrap().is_some());
    assert_eq!(reader.identify("url"), Ok(None));
}

#[test]
fn plumbing_is_silent_and_slips_get_a_suggestion() {
    for name in
        ["archive", "CABBASE", "java_code", "type", "id", "data-x", "aria-label", "onclick", "cache_option"]
    {
        assert_eq!(Reader::default().identify(name), Ok(None), "{name}");
    }
    for (slip, name) in [("partciles", "particles"), ("autoplai", "autoplay"), ("bgcolr", "backColor")] {
        let warning = Reader::default().identify(slip).unwrap_err();
        assert!(warning.contains(&format!("\"{slip}\". Did you mean \"{name}\"?")), "{warning}");
    }
}

#[test]
fn values_read_in_every_notation() {
    let cases: [(&str, &[&str], f64); 8] = [
        ("intensity", &["0.5", " .5 ", "0,5", "50%", "50 %", "+5e-1"], 0.5),
        ("particles", &["512", "512.0", "0512"], 512.0),
        ("transparent", &["", "TRUE", "yes", "On", "1", "transparent"], 1.0),
        ("mouse", &["false", "NO", "off", "0"], 0.0),
        ("midColor", &["#FF8800", "#f80", "FF8800", "0xFF8800", "255,136,0", "255, 136, 0"], 0xff8800.into()),
        ("lowColor", &["800000"], 0x800000.into()),
        ("upColor", &["orange"], 0xffa500.into()),
        ("effect", &["DOOM"], 1.0),
    ];
    for (name, spellings, expected) in cases {
        for text in spellings {
            assert_eq!(read(name, text), Ok(Value::Number(expected)), "{name}={text}");
        }
    }
    for text in ["-0.5 0 0.5", "-0.5,0,0.5", "-0,5 0 0,5", "-.5; 0; .5"] {
        assert_eq!(read("thresholds", text), Ok(Value::Triple([-0.5, 0.0, 0.5])), "{text}");
    }
}

#[test]
fn bad_values_are_refused_and_never_guessed_at() {
    let cases: [(&str, &[&str], Problem); 7] = [
        ("particles", &["", "lots", "5 12", "50%", "1,000", "1.000", "1e", "--1", "NaN"], Problem::Type),
        ("particles", &["-1", "1000001", "1.5", "1e999"], Problem::Range),
        ("midColor", &["", "#GG0000", "#ff880080", "256,0,0", "1,2", "255"], Problem::Type),
        ("mouse", &["maybe", "2"], Problem::Type),
        ("effect", &["smoke"], Problem::Range),
        ("thresholds", &["0 0 1", "1 0 -1", "0 1 1e999"], Problem::Range),
        ("scale", &["0", "0.24", "257"], Problem::Range),
    ];
    for (name, spellings, problem) in cases {
        for text in spellings {
            assert_eq!(read(name, text), Err(problem), "{name}={text}");
        }
    }
    assert!(read("text", &"🔥".repeat(1000)).is_ok());
    assert_eq!(read("text", &"a".repeat(1001)), Err(Problem::Range));
}

#[test]
fn a_message_names_the_option_the_value_and_what_is_accepted() {
    assert_eq!(
        row("scale").refusal("0"),
        "particlefire: scale must be auto or a number from 0.25 to 256; got 0."
    );
    assert!(row("seed").refusal("-1").contains("from 0 to 4294967295"));
}

#[test]
fn only_safe_links_pass() {
    for url in
        ["a.html", "/a:b", "?a:b", "#a:b", "//host/", "HTTPS://host", "mailto:a@b", "tel:1", "file:///a"]
    {
        assert_eq!(read("link", url), Ok(Value::Text(url)));
    }
    for url in ["data:text/html,x", "vbscript:x", "blob:http://a/b", "view-source:a", "c:\\a"] {
        assert_eq!(read("link", url), Err(Problem::Type), "{url}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_spelling_of_a_script_url_passes(
        url in "[\\x00-\\x20]{0,3}[jJ][\t\n\r]?[aA]va[\t\n\r]{0,2}[sS]crip[tT][\t\n]?:.{0,9}"
    ) {
        prop_assert_eq!(read("link", &url), Err(Problem::Type));
    }

    #[test]
    fn decimals_read_as_the_standard_library_reads_them(text in "-?0\\.[0-9]{1,15}") {
        prop_assert_eq!(read("wind", &text), Ok(Value::Number(text.parse::<f64>().unwrap() + 0.0)));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[-+#0-9a-fxe.,%; ]{0,12}|.{0,40}") {
        crate::calls::read_everywhere(&text);
    }
}

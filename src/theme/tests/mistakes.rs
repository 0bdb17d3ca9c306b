//! Ordinary mistakes in themes, and their error messages.

use proptest::prelude::*;

use super::*;
use crate::theme::format;

#[test]
fn a_mistake_in_the_text_has_a_line_a_column_and_what_was_expected() {
    let cases = [
        ("tabel: Colour(\"fff\")", "2:3: there is no field `tabel`; did you mean `table`?"),
        ("colors: ()", "2:3: there is no field `colors`; did you mean `colours`?"),
        (
            "table: Felt(center: \"fff\")",
            "2:15: there is no field `center`; did you mean `centre`?",
        ),
        ("back: (pth: \"a\")", "2:10: there is no field `pth`; did you mean `path`?"),
        ("shadow: (zzz: 1)", "2:12: there is no field `zzz`; expected one of colour, blur, drop"),
        ("table: felt()", "2:10: there is no choice `felt`; did you mean `Felt`?"),
        ("table: Felt(edge: \"fff\")", "expected the field `centre`"),
        ("table: \"fff\"", "2:10: expected a field, or a choice such as Composed"),
        ("colours: (bar: \"green\")", "2:19: expected a colour such as \"#23794f\""),
        ("colours: (bar: #fff)", "2:18: expected text in double quotes"),
        ("card: (height: 9)", "2:18: expected a number from 1 to 2.5, but found 9"),
        ("card: (height: NaN)", "2:18: expected a number from 1 to 2.5, but found NaN"),
        ("motion: (flip: 0)", "2:18: expected a number from 0.01 to 1, but found 0"),
        ("motion: (easing: Steps(0))", "expected a number from 2 to 60, but found 0"),
        ("card: (crisp: yes)", "2:17: expected true or false"),
        ("title: \"a\" font: \"b\"", "2:14: expected `,` or `)`"),
        ("title: \"a\", title: \"b\"", "2:15: expected `title` only once"),
        ("title: \"a", "expected a closing double quote"),
        (
            "sparkle: 1, version: 3",
            "2:24: expected version 1 or 2; version 3 needs a newer freecell",
        ),
        ("faces: Files(path: \"a\", suits: [\"c\"])", "expected 4 names, but found 1"),
        ("faces: Files(path: \"{rank}.png\")", "2:22: expected both {rank} and {suit}"),
        ("faces: Grid(path: \"a\", order: [Clubs])", "expected each of the four suits once"),
        ("back: (path: \"a\", cell: (column: 2, row: 1, columns: 1, rows: 1))", "a cell within"),
        (
            "extend: \"clasic\"",
            "2:11: there is no theme called \"clasic\"; did you mean \"classic\"?",
        ),
        ("back: \"gone.png\"", "2:9: the file \"gone.png\" is missing"),
    ];
    let home = Home::new();
    let wrong: Vec<_> = cases
        .into_iter()
        .filter_map(|(line, message)| {
            home.add("theme.ron", format!("\u{feff}(\r\n  {line}\r\n)"));
            let error = home.library().load(&ThemeChoice::of("mine")).unwrap_err().to_string();
            (!error.contains("theme.ron:") || !error.contains(message)).then_some((message, error))
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_file_without_its_brackets_is_told_so() {
    for text in ["", "title: \"a\""] {
        Home::with(text).assert_refused("expected `(`, then fields, then `)`");
    }
    Home::with("(title: \"a\",").assert_refused("expected `)` before the end of the file");
}

#[test]
fn a_missing_card_is_named() {
    let home = Home::with(r#"(faces: Files(path: "{rank}-{suit}.png"))"#);
    for card in Card::all().filter(|&other| other != card(12, Suit::Hearts)) {
        home.add(&format!("{}.png", usual_id(card)), png(RED));
    }
    home.assert_refused(
        "1:21: the queen of hearts is missing: there is no file \"queen-hearts.png\"",
    );

    let sheet = svg(&sheet_elements(usual_id)).replace("7-clubs", "seven");
    home.add("theme.ron", r#"(faces: Sheet(path: "deck.svg"))"#).add("deck.svg", sheet);
    home.assert_refused("deck.svg: the 7 of clubs is missing: no element with the id \"7-clubs\"");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_in_the_wrong_case_is_suggested() {
    let home = Home::with(r#"(back: "back.png")"#);
    home.add("Back.PNG", png(RED)).assert_refused("is missing; did you mean \"Back.PNG\"?");
}

#[test]
fn a_cycle_of_extend_is_spelt_out() {
    let home = Home::with(r#"(extend: "mine")"#);
    home.assert_refused("1:10: themes extend each other in a cycle: mine -> mine");
    home.add("theme.ron", r#"(extend: "other")"#);
    home.write("themes/other/theme.ron", r#"(extend: "mine")"#);
    home.assert_refused(
        "other/theme.ron:1:10: themes extend each other in a cycle: mine -> other -> mine",
    );
}

#[test]
fn a_damaged_picture_is_named() {
    let home = Home::with(r#"(back: "art")"#);
    let (png, packed) = (png(RED), gzip(plain_svg(RED).as_bytes()));
    let damaged = [b"", &b"hello"[..], b"<html/>", &png[..50], &packed[..40], &BLUE_JPEG[..180]];
    for bytes in damaged {
        home.add("art", bytes).assert_refused("mine/art:");
    }
    home.add("art", svg("\n<g>\n</a>")).assert_refused("mine/art:3:1: expected an SVG");
}

#[test]
fn a_sound_that_would_not_play_is_refused() {
    let home = Home::with(r#"(sounds: (win: "a.wav"))"#);
    let mut without_rate = wav(10);
    without_rate[24..32].fill(0);
    for bytes in [&b"OggS"[..], &wav(0), &wav(100)[..100], &without_rate] {
        home.add("a.wav", bytes).assert_refused("a.wav: expected an uncompressed WAV sound");
    }
    home.add("a.wav", wav(25_000)).assert_refused("3 seconds for a sound");
}

#[test]
fn a_font_that_would_not_draw_is_refused() {
    let (home, font) = (Home::with(r#"(font: "a.ttf")"#), damascene_fonts_inter::INTER_VARIABLE);
    for bytes in [&b"wOF2"[..], &font[..font.len() / 20]] {
        home.add("a.ttf", bytes).assert_refused("a.ttf: expected a TrueType or OpenType font");
    }
    assert!(home.add("a.ttf", font).load("mine").font().is_some_and(|loaded| *loaded == *font));
}

#[test]
fn a_broken_theme_is_listed_and_spoils_no_other() {
    let home = Home::with("(((");
    home.write("themes/classic/theme.ron", "(((");
    assert!(home.library().list().iter().any(|theme| theme.title == "mine"));
    assert_eq!(home.load("classic").title(), "Classic");
}

#[test]
fn a_theme_cannot_send_codes_to_the_terminal() {
    let home = Home::with(r#"(title: "a\u{1b}[2J\nb", credits: "\u{1b}c")"#);
    assert_eq!(home.load("mine").credits().lines().next(), Some("a [2J b:  c"));
    home.add("theme.ron", "(back: \"\u{1b}c\")").assert_refused("the file \" c\" is missing");
}

proptest! {
    #[test]
    fn any_edit_of_a_theme_reads_or_has_a_place(at in 0..2000_usize, cut in 0..9_usize, typed in r##"[(")\\/*r#:,“é\n1-]{0,4}"##) {
        let mut text = include_bytes!("../../../assets/themes/classic/theme.ron").to_vec();
        text.splice(at..at + cut, typed.bytes());
        if let Err(error) = format::read(&format::normalise(&text), Path::new("t")) {
            prop_assert!(error.to_string().split(':').nth(2).unwrap().parse::<u32>().is_ok());
        }
    }
}

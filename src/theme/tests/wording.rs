//! Files that a library refuses must get an error message in the game's own words.

use super::*;
use crate::theme::FileKind;

#[track_caller]
fn assert_ends(error: impl ToString, ending: &str) {
    let error = error.to_string().replace('\\', "/");
    assert!(error.ends_with(ending), "{error}\ndoes not end in\n{ending}");
}

/// Loads a theme whose one field names a file called `file`.
#[track_caller]
fn assert_explained(field: &str, bytes: impl AsRef<[u8]>, ending: &str) {
    let home = Home::with(format!("({field})"));
    let error = home.add("file", bytes).library().load(&ThemeChoice::of("mine")).unwrap_err();
    assert_ends(error, ending);
}

#[test]
fn a_zip_that_cannot_be_unpacked_says_why_on_the_desktop_and_in_a_browser() {
    let whole = zip(&[("theme.ron", br#"(title: "A theme with a title")"#)]);
    let directory = whole.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    let changed = |at: usize, byte: u8| {
        let mut zip = whole.clone();
        zip[directory + at] = byte;
        zip
    };
    let (flags, method, checksum) = (8, 10, 16);
    let cases = [
        (Vec::new(), "the file is empty"),
        (b"Dear all".to_vec(), "it is another kind of file"),
        (whole[..whole.len() / 2].to_vec(), "it is cut short or damaged"),
        (changed(flags, 1), "\"theme.ron\" in it needs a password"),
        (
            changed(method, 12),
            "\"theme.ron\" in it is packed in an unusual way; unpack the zip and zip it again",
        ),
        (changed(checksum, !whole[directory + checksum]), "\"theme.ron\" in it is damaged"),
    ];
    let home = Home::new();
    for (zip, cause) in cases {
        let ending = format!("a.zip: expected a zip: {cause}");
        assert_ends(home.library().install(&home.write("a.zip", &zip), None).unwrap_err(), &ending);
        assert_ends(Library::built_in().add_zip("a.zip", zip.into()).unwrap_err(), &ending);
    }
}

#[test]
fn a_picture_that_cannot_be_read_says_why() {
    let cases = [
        (String::new(), "file: the file is empty"),
        ("Dear all".to_owned(), "picture: it is another kind of file"),
        ("<html/>".to_owned(), "file: expected an SVG: its outermost element is not <svg>"),
        ("<!-- -->".to_owned(), "file: expected an SVG: it has no <svg> element"),
        ("<svg><g>".to_owned(), "file:1:9: expected an SVG: it is cut short"),
        ("<svg><g></a>".to_owned(), "1:9: expected an SVG: </a> comes before <g> is closed"),
        (
            "<svg x='1' x='2'/>".to_owned(),
            "1:12: expected an SVG: the attribute \"x\" is given twice",
        ),
        ("<svg x=1/>".to_owned(), "a tag, a quote or a space is missing or out of place here"),
        ("<svg width='0' height='0'/>".to_owned(), "its width, height or viewBox gives it no size"),
        (svg("<use xlink:href='#a'/>"), "\"xlink:\" is used without an xmlns:xlink attribute"),
        (svg("&nbsp;"), "&nbsp; is not defined"),
        (svg("this & that"), "an & has to be written as &amp;"),
    ];
    for (text, ending) in cases {
        assert_explained(r#"back: "file""#, text, ending);
    }
    let packed = gzip(plain_svg(RED).as_bytes());
    let ending = "file: expected a compressed SVG: it is cut short or damaged";
    assert_explained(r#"back: "file""#, &packed[..40], ending);
}

#[test]
fn a_sound_or_a_font_that_cannot_be_read_says_why() {
    let (sound, font) = (r#"sounds: (win: "file")"#, r#"font: "file""#);
    let mut compressed = wav(10);
    compressed[20] = 2;
    assert_explained(sound, "OggS", "WAV sound: it is another kind of file");
    assert_explained(sound, compressed, "WAV sound: it is compressed");
    assert_explained(sound, &wav(10)[..20], "WAV sound: it is cut short or damaged");
    assert_explained(font, "wOF2", "font: it is a web font, which has to be converted first");
    assert_explained(font, "Dear all", "font: it is another kind of file, or is damaged");
}

#[test]
fn a_value_of_the_wrong_kind_is_explained_without_the_parsers_terms() {
    let cases = [
        ("back: 5", r#"expected a path such as "back.svg", or (path: "deck.svg", id: "back")"#),
        ("colours: (bar: \"green\")", "expected a colour such as \"#23794f\""),
        ("version: 99999999999", "expected a small whole number that is not negative"),
        ("version: -1", "expected a small whole number that is not negative"),
        ("version: 1u8", "this is not a value that the field can have"),
        ("faces: Grid(path: \"a\", order: Clubs)", "expected a list in `[` and `]`"),
        (r#"title: "a\q""#, "expected // for a backslash"),
        ("/* a", "expected `*/` at the end of the comment"),
    ];
    for (field, ending) in cases {
        assert_explained(field, "", ending);
    }
}

#[test]
fn a_fault_of_the_disk_is_explained_without_the_systems_codes() {
    let home = Home::new();
    home.write("themes", "a file in the place of the folder");
    let error = home.library().create("plum").unwrap_err();
    assert_ends(error, "themes: another file or folder has that name");
}

#[test]
fn a_themes_files_are_told_from_others() {
    let (zipped, profile) = (zip(&[]), b"(version: 1, content: ())");
    let cases: [(&str, &[u8], FileKind); 8] = [
        ("download", &zipped, FileKind::Zip),
        ("plum/theme.ron", b"(((", FileKind::Unzipped),
        ("Paris.SVGZ", b"", FileKind::Unzipped),
        ("theme (1).ron", b"(version: 1, title: \"Plum\")", FileKind::MisnamedTheme),
        ("plum.zip", b"", FileKind::FalseZip),
        ("my-theme.ron", profile, FileKind::Other),
        ("letter.txt", b"Dear all", FileKind::Other),
        ("nothing", b"", FileKind::Other),
    ];
    for (name, bytes, kind) in cases {
        assert_eq!(FileKind::of(Path::new(name), bytes), kind, "{name}");
    }
}

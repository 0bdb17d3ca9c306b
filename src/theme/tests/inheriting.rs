//! Extending and mixing themes, and the forms in which a file may be saved.

use super::*;
use crate::theme::{Easing, SoundKind, Trail, format::Count};

const USUAL: ColourSettings = ColourSettings { high_contrast: false, four_colours: false };

#[test]
fn an_empty_theme_is_the_classic_one_under_another_name() {
    let (theme, classic) = (Home::with("()").load("mine"), Theme::classic());
    assert_eq!(theme.title(), "mine");
    assert_eq!(theme.palette(USUAL), classic.palette(USUAL));
    assert_eq!((theme.motion(), theme.cascade()), (classic.motion(), classic.cascade()));
    assert_eq!((theme.card_height(), theme.corner()), (1.4, 0.062));
    assert_eq!((theme.font(), theme.sound(SoundKind::Win)), (None, None));
}

#[test]
fn each_field_comes_from_the_nearest_theme_that_has_it() {
    let home = Home::with(
        r#"(extend: "base", credits: "Me", colours: (inks: (hearts: "00f")), motion: (flip: 1))"#,
    );
    home.write(
        "themes/base/theme.ron",
        r#"(credits: "You", back: "b.png", colours: (inks: (hearts: "fff", clubs: "f00")),
            motion: (easing: Steps(4)), cascade: (trail: Off), sounds: (win: "w.wav"))"#,
    );
    home.write("themes/base/b.png", png(RED));
    home.write("themes/base/w.wav", wav(10));
    // A path belongs to the theme that states it.
    let theme = home.add("b.png", png(BLUE)).load("mine");
    assert_eq!(middle(&home.painter().back(CARD)), RED);
    let spades = Theme::classic().ink(Suit::Spades, USUAL);
    let inks = [Suit::Hearts, Suit::Clubs, Suit::Spades].map(|suit| theme.ink(suit, USUAL));
    assert_eq!(inks, [BLUE, RED, spades]);
    let motion = theme.motion();
    assert_eq!((motion.flip, motion.easing, motion.shake), (1.0, Easing::Steps(Count(4)), 0.32));
    assert_eq!(theme.cascade().trail, Trail::Off);
    assert_eq!(theme.sound(SoundKind::Win).as_deref(), Some(&*wav(10)));
    assert!(theme.credits().starts_with("mine: Me\nbase: You\nClassic: "));
}

#[test]
fn the_deck_the_back_and_the_table_can_each_come_from_another_theme() {
    let home = Home::with(
        r#"(back: "b.png", table: Colour("f00"), card: (height: 1.2), colours: (paper: "f00", bar: "f00"))"#,
    );
    home.add("b.png", png(RED));
    let mine = || Some("mine".to_owned());
    let reds = |choice| {
        let painter = Painter::new(home.library().load(&choice).unwrap(), USUAL);
        let (palette, back, table) = (painter.palette(), painter.back(CARD), painter.table(CARD));
        assert_eq!(palette.paper == RED, painter.theme().card_height() == 1.2);
        [palette.paper, middle(&back), middle(&table), palette.bar].map(|colour| colour == RED)
    };
    assert_eq!(
        reds(ThemeChoice { deck: mine(), ..ThemeChoice::default() }),
        [true, false, false, false]
    );
    assert_eq!(
        reds(ThemeChoice { back: mine(), ..ThemeChoice::default() }),
        [false, true, false, false]
    );
    assert_eq!(
        reds(ThemeChoice { table: mine(), ..ThemeChoice::default() }),
        [false, false, true, false]
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "// It's \"mine\"\n(\n  title: \"Café \\\"A\\\"\",\n  back: \"art/new/tile.png\",\n  \
                table: Colour(\"#ff0000\"),\n)\n// The end";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let forms: [Vec<u8>; _] = [
        text.into(),
        marked.clone().into(),
        text.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        text.replace("art/new/", r"art\new\").into(),
        text.replace("art/new/", r".\\art\\new\\").into(),
        text.replace("\"art/new/tile.png\"", r#"r"art\new\tile.png""#).into(),
        text.replace("#ff0000", "FF0000").into(),
        text.replace("#ff0000", "#f00").into(),
        text.replace("#ff0000", "ff0000ff").into(),
        text.replace("\"#ff0000\"", "“#ff0000”").into(),
        text.replace("  ", "\u{a0}\t").into(),
        text.replace("\n(", "\nTheme(").into(),
    ];
    let home = Home::new();
    home.add("art/new/tile.png", png(BLUE));
    for form in forms {
        let painter = home.add("theme.ron", &form).painter();
        let seen =
            (painter.theme().title(), middle(&painter.back(CARD)), painter.palette().felt_edge);
        assert_eq!(seen, ("Café \"A\"", BLUE, RED), "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn a_theme_is_found_by_its_folder_or_its_file() {
    let home = Home::new();
    let file = home.write("elsewhere/Sea Green/theme.ron", "()");
    for path in [&*file, file.parent().unwrap()] {
        assert_eq!(home.load(path.to_str().unwrap()).title(), "sea-green");
    }
}

#[test]
fn inherited_inks_for_four_colours_show_on_dark_paper() {
    let theme = Home::with(r#"(colours: (paper: "111", four_inks: (hearts: "300")))"#).load("mine");
    let colour_settings = ColourSettings { four_colours: true, ..USUAL };
    let paper = theme.palette(colour_settings).paper;
    assert!(theme.ink(Suit::Spades, colour_settings).contrast(paper) >= 4.5);
    assert!(theme.ink(Suit::Clubs, colour_settings).contrast(paper) >= 4.5);
    assert_eq!(theme.ink(Suit::Hearts, colour_settings), Rgba([0x33, 0, 0, 255]));
    assert_eq!(theme.palette(ColourSettings { high_contrast: true, ..USUAL }).paper, Rgba::WHITE);
}

#[test]
fn every_easing_goes_from_the_start_to_the_end() {
    use Easing::{Linear, Overshoot, Smooth, Snappy, Steps};
    for easing in [Smooth, Snappy, Linear, Overshoot, Steps(Count(3))] {
        for was_moving in [false, true] {
            assert_eq!([0.0, 1.0].map(|time| easing.done(time, was_moving)), [0.0, 1.0]);
        }
        assert_eq!(easing.done(0.7, false) > 1.0, easing == Overshoot);
    }
}

#[test]
fn what_is_inherited_gives_way_to_what_is_stated() {
    let flights = |field: &str| {
        let motion = Home::with(format!("(motion: ({field}))")).load("mine").motion();
        (motion.shortest_flight, motion.longest_flight)
    };
    assert_eq!(flights("longest_flight: 0.05"), (0.05, 0.05));
    assert_eq!(flights("shortest_flight: 0.5"), (0.5, 0.5));
    let theme = Home::with("(colours: (paper: \"#1c2030\"))").load("mine");
    let paper = theme.palette(ColourSettings::default()).paper;
    assert!(
        Suit::ALL
            .iter()
            .all(|&suit| theme.ink(suit, ColourSettings::default()).contrast(paper) >= 3.0)
    );
}

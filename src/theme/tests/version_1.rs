//! Themes as players have them. The samples must always load, and look as they do now.

use super::*;
use crate::theme::{
    Cascade, Easing, Motion, Shadow, SoundKind, Trail, folder::Folder, format::Count,
};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/themes/version-1");

/// A sample's text, in a folder with every picture and sound that any sample names.
fn sample(name: &str) -> Theme {
    let read = |file: &str| fs::read(Path::new(SAMPLES).join(file)).unwrap();
    let home = Home::with(read(&format!("{name}.ron")));
    let mut grid = canvas::blank(UVec2::new(130, 75));
    for card in Card::all() {
        let column = (f32::from(card.rank().number()) + 11.0) % 13.0;
        let corner = glam::Vec2::new(10.0 * column, 15.0 * (3 - card.suit() as u8) as f32);
        let cell = canvas::Rect::from_corners(corner, corner + glam::Vec2::new(10.0, 15.0));
        cell.fill(&mut grid, &canvas::solid(colour_of(card)));
        home.add(&format!("cards/{card}.png"), png(colour_of(card)));
    }
    home.add("deck.svg", svg(&sheet_elements(usual_id)))
        .add("deck.png", grid.encode_png().unwrap())
        .add("effects.svg", read("effects.svg"))
        .add("ink.svg", svg("<rect width='50' height='70' fill='currentcolor'/>"))
        .add("blue.gif", BLUE_GIF)
        .add("blue.jpg", BLUE_JPEG)
        .add("tap.wav", wav(100))
        .add("font.ttf", damascene_fonts_inter::INTER_VARIABLE);
    home.load("mine")
}

fn painter(name: &str) -> Painter {
    Painter::new(sample(name), ColourSettings::default())
}

#[test]
fn every_field_keeps_its_meaning() {
    let theme = sample("every-field");
    assert_eq!(
        (theme.title(), theme.card_height(), theme.corner(), theme.index_size()),
        ("Every field", 1.5, 0.1, 1.2)
    );
    assert!(
        theme.credits().starts_with("Every field: CC0")
            && theme.is_pixel_art()
            && theme.font().is_some()
    );
    assert!(SoundKind::ALL.iter().all(|&kind| theme.sound(kind).is_some()));
    assert_eq!(theme.shadow(), Shadow { colour: Rgba([0, 0, 0, 0x80]), blur: 0.02, drop: 0.03 });
    let motion = Motion {
        easing: Easing::Steps(Count(6)),
        shortest_flight: 0.1,
        longest_flight: 0.2,
        settle: 0.3,
        flip: 0.4,
        shake: 0.5,
        gather: 0.6,
        stagger: 0.01,
        between_dealt_cards: 0.02,
        between_home_moves: 0.03,
    };
    let cascade = Cascade {
        trail: Trail::Solid,
        trail_life: 2.0,
        trail_spacing: 0.3,
        between_throws: 0.4,
        gravity: 5.0,
        bounce: 0.6,
    };
    assert_eq!((theme.motion(), theme.cascade()), (motion, cascade));

    let (usual, grey) =
        (theme.palette(ColourSettings::default()), |level| Rgba([level, level, level, 255]));
    let colours = [
        usual.paper,
        usual.card_edge,
        usual.marker,
        usual.marker_well,
        usual.held,
        usual.destination,
        usual.needed,
        usual.bar,
        usual.panel,
        usual.control,
        usual.control_hover,
        usual.line,
        usual.text,
        usual.quiet_text,
        usual.accent,
        usual.on_accent,
    ];
    assert_eq!(colours, std::array::from_fn(|place| grey(255 - 17 * place as u8)));
    assert_eq!((usual.warning, usual.felt_centre, usual.felt_edge), (RED, RED, BLUE));
    let strong = theme.palette(ColourSettings { high_contrast: true, four_colours: false });
    assert_eq!((strong.accent, strong.felt_centre), (BLUE, Rgba::BLACK));
    let four = ColourSettings { high_contrast: false, four_colours: true };
    assert_eq!(Suit::ALL.map(|suit| theme.ink(suit, four)), [0x55, 0x66, 0x77, 0x88].map(grey));

    let painter = Painter::new(theme, ColourSettings::default());
    let pips = Suit::ALL.map(|suit| middle(&painter.face(card(2, suit), CARD, None)));
    assert_eq!(pips, [0x11, 0x22, 0x33, 0x44].map(grey));
    let back = painter.back(CARD);
    assert_eq!([12, 37].map(|x| pixel(&back, x, 35)), [BLUE, RED]);
}

#[test]
fn every_kind_of_deck_keeps_its_cards() {
    for name in ["files", "sheet", "grid"] {
        assert_right_faces(sample(name));
    }
    for name in ["files", "sheet"] {
        assert_eq!(middle(&painter(name).back(CARD)), BLUE, "{name}");
    }
    assert_eq!(middle(&painter("grid").back(CARD)), colour_of(card(3, Suit::Spades)));
}

#[test]
fn a_file_with_no_version_is_version_1() {
    let theme = sample("unversioned");
    assert_eq!(
        (theme.palette(ColourSettings::default()).felt_edge, theme.motion().easing),
        (BLUE, Easing::Linear)
    );
}

/// A new built-in theme would hide a player's theme of the same name, so it needs a name that a
/// player's theme cannot have.
#[test]
fn the_names_that_themes_extend_stay_and_no_more_are_taken() {
    let mut names: Vec<&str> = Folder::built_in_names().filter(|it| !it.contains('/')).collect();
    names.sort();
    assert_eq!(names, ["classic", "large-print", "midnight", "pixel"]);
}

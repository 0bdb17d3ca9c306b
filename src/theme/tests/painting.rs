//! What the painter makes of each kind of art.

use std::collections::HashSet;

use super::*;
use crate::{rules::PileId, theme::canvas::Rect};

fn colours(picture: &Pixmap) -> HashSet<Rgba> {
    let points = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    points.map(|(x, y)| pixel(picture, x, y)).collect()
}

#[test]
fn every_classic_face_is_different_and_in_its_own_ink() {
    let painter = Painter::new(
        Theme::classic(),
        ColourSettings { four_colours: true, ..ColourSettings::default() },
    );
    let faces = Card::all().map(|card| {
        let face = painter.face(card, CARD, None);
        assert!(colours(&face).contains(&painter.ink(card.suit())), "{card}");
        assert_eq!(pixel(&face, 0, 0).alpha().round(), 0.0);
        face.take()
    });
    assert_eq!(faces.collect::<HashSet<_>>().len(), 52);
}

#[test]
fn faces_come_from_a_file_each_in_any_format() {
    let home = Home::with(r#"(faces: Files(path: "{suit}/{rank}"))"#);
    for card in Card::all() {
        let (colour, path) =
            (colour_of(card), format!("{}/{}", card.suit().name(), card.rank().name()));
        home.add(
            &path,
            if card.rank() < Rank::KING { png(colour) } else { plain_svg(colour).into() },
        );
    }
    assert_eq!(home.load("mine").card_height(), 1.5);
    assert_right_faces(home.load("mine"));
    home.add("theme.ron", r#"(back: "b.jpg")"#).add("b.jpg", BLUE_JPEG);
    assert!(matches!(middle(&home.painter().back(CARD)), Rgba([..5, ..5, 250..=255, 255])));
}

#[test]
fn faces_come_from_a_grid_in_any_order() {
    let home = Home::new();
    let (mut bitmap, mut drawing) = (canvas::blank(UVec2::new(130, 70)), String::new());
    for card in Card::all() {
        let x = f32::from((card.rank().number() + 11) % 13) * 10.0;
        let (y, colour) = (f32::from(3 - card.suit() as u8) * 14.0, colour_of(card));
        canvas::fill(
            &mut bitmap,
            &canvas::rounded(Rect::new(x, y, x + 10.0, y + 14.0), 0.0),
            colour,
        );
        drawing += &format!("<rect x='{x}' y='{y}' width='10' height='14' fill='{colour}'/>");
    }
    let grid = "rows: 5, ace_last: true, order: [Spades, Hearts, Diamonds, Clubs]";
    home.add("theme.ron", format!(r#"(faces: Grid(path: "grid", {grid}))"#));
    assert_right_faces(home.add("grid", bitmap.encode_png().unwrap()).load("mine"));
    assert_right_faces(home.add("grid", svg(&drawing).replace("0 0 50", "0 0 130")).load("mine"));
    home.add("grid", png(RED)).assert_refused("the picture is too small");
}

#[test]
fn a_card_on_a_sheet_loses_its_shadow_and_what_is_clipped_or_invisible() {
    let extras = "<rect x='-1' y='1' width='21' height='30.5' opacity='0.3'/>\
                  <rect x='-99' width='9' height='9' fill='none'/>\
                  <rect width='99' height='99' clip-path='url(#c)'/><rect width='20'";
    let cards = sheet_elements(usual_id).replace("<rect width='20'", extras);
    let home = Home::with(r#"(faces: Sheet(path: "deck.svg"))"#);
    home.add(
        "deck.svg",
        svg(&format!("<clipPath id='c'><rect width='9' height='9'/></clipPath>{cards}")),
    );
    assert_right_faces(home.load("mine"));
}

#[test]
fn the_overlay_is_asked_for_by_the_player_the_theme_or_a_colour_setting() {
    let home = Home::with(r#"(faces: Sheet(path: "deck.svg"))"#);
    home.add("deck.svg", svg(&sheet_elements(usual_id)));
    let card = card(7, Suit::Diamonds);
    let has_strip = |index_overlay, colour_settings| {
        let theme =
            home.library().load(&ThemeChoice { index_overlay, ..ThemeChoice::of("mine") }).unwrap();
        let painter = Painter::new(theme, colour_settings);
        let face = painter.face(card, CARD, Some(12.0));
        assert_eq!(pixel(&face, 45, 17), colour_of(card));
        pixel(&face, 45, 8) == painter.palette().paper
            && colours(&face).contains(&painter.ink(card.suit()))
    };
    let usual = ColourSettings::default();
    assert!(!has_strip(false, usual));
    assert!(has_strip(true, usual));
    assert!(has_strip(false, ColourSettings { high_contrast: true, ..usual }));
    assert!(has_strip(false, ColourSettings { four_colours: true, ..usual }));
    home.add("theme.ron", r#"(faces: Sheet(path: "deck.svg"), card: (index_overlay: true))"#);
    assert!(has_strip(false, usual));
}

#[test]
fn crisp_pixels_stay_square() {
    let mut checks = canvas::blank(UVec2::splat(2));
    canvas::shade(&mut checks, |point| if point.x == point.y { RED.0 } else { BLUE.0 });
    let count = |crisp| {
        let home =
            Home::with(format!(r#"(table: Picture(path: "t.png"), card: (crisp: {crisp}))"#));
        colours(&home.add("t.png", checks.encode_png().unwrap()).painter().table(UVec2::splat(40)))
            .len()
    };
    assert_eq!(count(true), 2);
    assert!(count(false) > 10);
}

#[test]
fn a_bitmap_suit_is_a_stencil_and_a_marker_can_be_replaced() {
    let home = Home::with(r#"(parts: (suit: "s.png"), markers: (cell: "s.png"))"#);
    let painter = home.add("s.png", png(RED)).painter();
    assert_eq!(middle(&painter.suit(Suit::Clubs, BLUE, CARD)), BLUE);
    assert_eq!(middle(&painter.marker(PileId::Cell(0), CARD)), RED);
    assert_ne!(middle(&painter.marker(PileId::Column(0), CARD)), RED);
}

#[test]
fn every_kind_of_table_is_opaque_and_has_its_colours() {
    let home = Home::new();
    home.add("t.png", png(RED)).add("t.svg", plain_svg(RED));
    let tables = [
        (r#"Colour("ff000080")"#, false),
        (r#"Gradient(top: "f00", bottom: "00f")"#, true),
        (r#"Glow(centre: "f00", edge: "00f")"#, true),
        (r#"Felt(centre: "f00", edge: "00f")"#, true),
        (r#"Picture(path: "t.png")"#, false),
        (r#"Picture(path: "t.png", tile: true)"#, false),
        (r#"Picture(path: "t.svg", tile: true)"#, false),
    ];
    for (table, ends_blue) in tables {
        let painter = home.add("theme.ron", format!("(table: {table})")).painter();
        let picture = painter.table(UVec2::new(120, 90));
        let is_blue = |Rgba([red, _, blue, _])| blue > red;
        assert!(colours(&picture).iter().all(|colour| colour.alpha() == 1.0), "{table}");
        assert_eq!(painter.palette().felt_centre, RED, "{table}");
        assert_eq!(
            [(60, 30), (119, 89)].map(|(x, y)| is_blue(pixel(&picture, x, y))),
            [false, ends_blue]
        );
    }
}

#[test]
fn a_picture_has_the_size_that_was_asked_for_however_odd() {
    let home =
        Home::with(r#"(faces: Sheet(path: "d.svg"), back: "b.png", card: (index_overlay: true))"#);
    home.add("d.svg", svg(&sheet_elements(usual_id))).add("b.png", png(RED));
    for painter in [home.painter(), Painter::new(Theme::classic(), ColourSettings::default())] {
        for size in [(0, 0), (1, 1), (3, 90), (90, 2)].map(UVec2::from) {
            let mut pictures = vec![
                painter.back(size),
                painter.table(size),
                painter.sample(crate::theme::ThemePart::All, size),
            ];
            pictures.extend(
                [PileId::Stock, PileId::KingFoundation(Suit::Clubs)]
                    .map(|pile| painter.marker(pile, size)),
            );
            for rank_height in [None, Some(0.0), Some(500.0)] {
                pictures.extend(
                    [1, 9, 13].map(|rank| painter.face(card(rank, Suit::Clubs), size, rank_height)),
                );
            }
            for picture in pictures {
                assert_eq!(UVec2::new(picture.width(), picture.height()), size.max(UVec2::ONE));
            }
        }
    }
}

#[test]
fn a_loaded_theme_needs_no_files_and_can_be_shared() {
    let home = Home::with(r#"(parts: (suit: "s.svg"))"#);
    home.add(
        "s.svg",
        svg("<g fill='currentColor'><image href='p.png' width='50' height='70'/></g>"),
    );
    let painter = home.add("p.png", png(BLUE)).painter();
    drop(home);
    let paint = || middle(&painter.suit(Suit::Clubs, RED, CARD));
    assert_eq!(std::thread::scope(|scope| scope.spawn(paint).join().unwrap()), BLUE);
}

#[test]
fn a_batch_comes_back_whole_and_in_order() {
    let cards: Vec<_> = Card::all().collect();
    assert_eq!(crate::theme::in_parallel(&cards, |&card| card), cards);
}

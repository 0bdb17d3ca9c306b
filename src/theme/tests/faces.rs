//! How easily the faces of the cards can be read.

use glam::{Mat3, Vec2, Vec3};

use super::*;
use crate::theme::{
    folder::Folder,
    paint::{RANK_HEIGHT, RANK_MARGIN, WASTE_FAN},
};

const LARGE: UVec2 = UVec2::new(200, 280);

fn classic() -> Painter {
    Painter::new(Theme::classic(), ColourSettings::default())
}

/// The pixels that have the ink of the card's suit.
fn inked(painter: &Painter, card: Card, face: &Pixmap) -> Vec<UVec2> {
    let points = (0..face.height()).flat_map(|y| (0..face.width()).map(move |x| UVec2::new(x, y)));
    points.filter(|at| pixel(face, at.x, at.y) == painter.ink(card.suit())).collect()
}

#[test]
fn a_number_card_has_two_indices_and_equal_margins_around_its_pips() {
    let (painter, rank) = (classic(), (LARGE.x as f32 * RANK_HEIGHT).round());
    let strip = (LARGE.x as f32 * RANK_MARGIN + rank) as u32 + 2;
    for card in (2..=10).map(|number| card(number, Suit::Diamonds)) {
        let ink = inked(&painter, card, &painter.face(card, LARGE, Some(rank)));
        let mut bottom = ink.iter().filter(|at| at.y >= LARGE.y - strip).peekable();
        assert!(bottom.peek().is_some() && bottom.all(|at| at.x > LARGE.x / 2), "{card}");
        let pips = ink.iter().map(|at| at.y).filter(|y| (strip..LARGE.y - strip).contains(y));
        let (above, below) = (pips.clone().min().unwrap(), LARGE.y - 1 - pips.max().unwrap());
        assert!(above.abs_diff(below) <= 2 && above > strip + 4, "{card}: {above} and {below}");
    }
}

#[test]
fn a_fanned_face_has_all_its_ink_in_the_part_that_shows() {
    for name in ["classic", "large-print", "midnight", "pixel"] {
        let theme = Library::built_in().load(&ThemeChoice::of(name)).unwrap();
        let (painter, ten) =
            (Painter::new(theme, ColourSettings::default()), card(10, Suit::Hearts));
        let ink = inked(&painter, ten, &painter.fanned_face(ten, LARGE, 70.0));
        assert!(ink.iter().all(|at| (at.x as f32) < LARGE.x as f32 * WASTE_FAN), "{name}");
        assert!(ink.iter().any(|at| at.y < 70) && ink.iter().any(|at| at.y > 100), "{name}");
    }
}

#[test]
fn the_reach_of_a_decks_suits_is_measured_from_its_pictures() {
    let reach_with_suits_at = |corner: Vec2| {
        let home = Home::with(r#"(faces: Files(path: "{rank}-{suit}"))"#);
        for card in Card::all() {
            let width = if card.suit() == Suit::Hearts { 6 } else { 2 };
            let shapes = format!(
                "<rect width='50' height='70' fill='white'/><rect x='2' y='2' width='6' height='8'/>\
                 <rect x='{}' y='{}' width='{width}' height='6' fill='red'/>",
                corner.x, corner.y
            );
            home.add(&usual_id(card), svg(&shapes));
        }
        let theme = home.load("mine");
        let four_colours = ColourSettings { four_colours: true, high_contrast: false };
        assert_eq!(theme.own_index(four_colours), None, "the game draws the index");
        theme.own_index(ColourSettings::default()).unwrap().suit_reach
    };
    for corner in [Vec2::new(2.0, 14.0), Vec2::new(40.0, 2.0), Vec2::new(22.0, 32.0)] {
        let reach = reach_with_suits_at(corner);
        assert!(reach.abs_diff_eq((corner + 6.0) / 50.0, 0.07), "{corner}: {reach}");
    }
    assert_eq!(Theme::classic().own_index(ColourSettings::default()), None);
}

#[test]
fn the_pixel_deck_has_a_blank_row_below_its_index_on_every_card() {
    let theme = Library::built_in().load(&ThemeChoice::of("pixel")).unwrap();
    let row = theme.own_index(ColourSettings::default()).unwrap().blank_row.unwrap();
    let painter = Painter::new(theme, ColourSettings::default());
    for card in Card::all() {
        let (face, y) = (painter.face(card, LARGE, None), (row * LARGE.x as f32) as u32);
        assert!((10..190).all(|x| pixel(&face, x, y) == Rgba::WHITE), "{card}");
    }
}

#[test]
fn an_overlaid_face_and_a_kings_column_differ_from_the_plain_ones() {
    let home = Home::with(r#"(faces: Sheet(path: "deck.svg"))"#);
    let painter = home.add("deck.svg", svg(&sheet_elements(usual_id))).painter();
    let seven = card(7, Suit::Diamonds);
    let face = painter.overlaid_face(seven, CARD, 12.0);
    assert_eq!([8, 35].map(|y| pixel(&face, 45, y)), [painter.palette().paper, colour_of(seven)]);
    let [king, queen] = [13, 12].map(|it| painter.column_marker(Rank::new(it).unwrap(), CARD));
    assert!(king != queen && king != painter.marker(crate::rules::PileId::Column(0), CARD));
}

/// Normal vision, protanopia, deuteranopia and tritanopia, as matrices for linear RGB. They are
/// from Machado, Oliveira and Fernandes (2009), row by row.
const VISIONS: [[f32; 9]; 4] = [
    [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0],
    [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.0520],
    [0.3673, 0.8606, -0.2280, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
    [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
];

/// A colour as someone with this vision sees it, in the Oklab colour space.
fn seen(colour: Rgba, vision: [f32; 9]) -> Vec3 {
    const CONES: [f32; 9] =
        [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.6300];
    const OKLAB: [f32; 9] =
        [0.2105, 0.7936, -0.0041, 1.9780, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];
    let matrix = |rows: [f32; 9]| Mat3::from_cols_array(&rows).transpose();
    let simulated = (matrix(vision) * Vec3::from(colour.linear())).clamp(Vec3::ZERO, Vec3::ONE);
    matrix(OKLAB) * (matrix(CONES) * simulated).map(f32::cbrt)
}

#[test]
fn the_four_colours_stay_apart_with_every_kind_of_colour_blindness() {
    for name in Folder::built_in_names() {
        let theme = Library::built_in().load(&ThemeChoice::of(name)).unwrap();
        for (high_contrast, vision) in VISIONS.into_iter().flat_map(|it| [(false, it), (true, it)])
        {
            let colours = ColourSettings { high_contrast, four_colours: true };
            let inks = Suit::ALL.map(|suit| seen(theme.ink(suit, colours), vision));
            for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let distance = inks[one].distance(inks[other]);
                assert!(distance >= 0.14, "{name}: suits {one} and {other} are {distance} apart");
            }
        }
    }
}

//! Local letters, which change a card's letters and nothing else.

use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::{Home, card, pixel};
use crate::{
    rules::{Card, PileId, Suit},
    theme::{
        ColourSettings, Painter, Rgba, Theme, ThemeChoice,
        canvas::{Rect, blank, whole},
        loaded::Letters,
    },
};

const FRENCH: Letters = ['A', 'V', 'D', 'R'];
const RUSSIAN: Letters = ['Т', 'В', 'Д', 'К'];
/// Between them, these have every letter that the decks add, and change all four ranks.
const ALL_LETTERS: [Letters; 3] =
    [['T', 'W', 'Д', 'R'], ['E', 'B', 'D', 'H'], ['S', 'V', 'F', 'C']];
const LETTERED_RANKS: [u8; 4] = [1, 11, 12, 13];
const PIXEL_CARD: UVec2 = UVec2::new(51, 71);

fn painter(theme: &Theme, letters: Option<Letters>) -> Painter {
    Painter::new(theme.clone().with_letters(letters), ColourSettings::default())
}

/// The box around the pixels in which two pictures differ.
fn changes(one: &Pixmap, other: &Pixmap) -> Option<Rect> {
    let places = (0..one.height()).flat_map(|y| (0..one.width()).map(move |x| UVec2::new(x, y)));
    let changed = places.filter(|at| one.pixel(at.x, at.y) != other.pixel(at.x, at.y));
    changed.map(|at| Rect::from_corners(at.as_vec2(), at.as_vec2() + 1.0)).reduce(Rect::union)
}

/// Which pixels of a box have this colour.
fn shape(picture: &Pixmap, corner: UVec2, size: UVec2, ink: Rgba) -> Vec<bool> {
    let places = (0..size.y).flat_map(|y| (0..size.x).map(move |x| corner + UVec2::new(x, y)));
    places.map(|at| pixel(picture, at.x, at.y) == ink).collect()
}

/// The shape of one of the Pixel deck's letters, in a box of 8 by 7 pixels.
fn pixel_letter(theme: &Theme, letter: char, indent: u32) -> Vec<bool> {
    let (art, size) = (&theme.0.deck.letters[&letter], UVec2::new(8, 7));
    let mut canvas = blank(size);
    let corner = Vec2::X * indent as f32;
    let at = Rect::from_corners(corner, corner + art.size(Rgba::BLACK));
    art.draw(&mut canvas, at, Rgba::BLACK, false);
    shape(&canvas, UVec2::ZERO, size, Rgba::BLACK)
}

#[test]
fn a_card_whose_letter_stays_does_not_change() {
    for name in ["classic", "midnight", "large-print", "pixel"] {
        let theme = Home::new().load(name);
        for (letters, same) in [(FRENCH, 1), (RUSSIAN, 13)] {
            let local = theme.clone().with_letters(Some(letters));
            for colours in [false, true]
                .map(|is_on| ColourSettings { high_contrast: is_on, four_colours: is_on })
            {
                assert_eq!(local.own_index(colours), theme.own_index(colours), "{name}");
                let painters = [&theme, &local].map(|it| Painter::new(it.clone(), colours));
                for card in (2..=10).chain([same]).map(|rank| card(rank, Suit::Hearts)) {
                    let [usual, local] =
                        painters.each_ref().map(|it| it.face(card, PIXEL_CARD, None));
                    assert_eq!(changes(&usual, &local), None, "{card} in {name}");
                }
            }
        }
    }
}

#[test]
fn a_pixel_card_changes_only_its_letter() {
    let home = Home::with("(extend: \"pixel\", colours: (inks: (hearts: \"#00f\")))");
    let built_in = home.load("pixel");
    let corner = UVec2::new(3, 2);
    for (theme, letters) in
        [home.load("mine"), built_in.clone(), built_in.clone()].iter().zip(ALL_LETTERS)
    {
        for (rank, letter) in LETTERED_RANKS.into_iter().zip(letters) {
            for card in Suit::ALL.map(|suit| card(rank, suit)) {
                let [usual, local] =
                    [None, Some(letters)].map(|it| painter(theme, it).face(card, PIXEL_CARD, None));
                let changed = changes(&usual, &local).unwrap();
                assert_eq!(changed.within(Rect::new(3.0, 2.0, 11.0, 9.0)), Some(changed), "{card}");
                let ink = built_in.ink(card.suit(), ColourSettings::default());
                let shown = shape(&local, corner, UVec2::new(8, 7), ink);
                assert_eq!(shown, pixel_letter(theme, letter, 0), "{letter} on {card}");
            }
        }
    }
}

#[test]
fn a_pixel_foundation_changes_only_its_letter_with_any_deck() {
    let home = Home::new();
    let choice = ThemeChoice { deck: Some("classic".to_owned()), ..ThemeChoice::of("pixel") };
    let (pixel_theme, mixed) = (home.load("pixel"), home.library().load(&choice).unwrap());
    for suit in Suit::ALL {
        for (pile, letters, letter, indent) in [
            (PileId::Foundation(suit), RUSSIAN, 'T', 1),
            (PileId::KingFoundation(suit), FRENCH, 'R', 0),
        ] {
            let [usual, local] =
                [None, Some(letters)].map(|it| painter(&mixed, it).marker(pile, PIXEL_CARD));
            let changed = changes(&usual, &local).unwrap();
            assert_eq!(changed.within(Rect::new(4.0, 4.0, 12.0, 11.0)), Some(changed), "{pile:?}");
            let ink = mixed.palette(ColourSettings::default()).marker;
            let shown = shape(&local, UVec2::splat(4), UVec2::new(8, 7), ink);
            assert_eq!(shown, pixel_letter(&pixel_theme, letter, indent), "{pile:?}");
        }
    }
}

#[test]
fn the_big_letter_of_a_large_print_card_follows_its_index() {
    const SIZE: UVec2 = UVec2::new(125, 175);
    let theme = Home::new().load("large-print");
    let below_index = |letters, card: Card| {
        let mut face = painter(&theme, letters).face(card, SIZE, None);
        face.data_mut()[..(SIZE.x * 60 * 4) as usize].fill(0);
        face
    };
    for (place, rank) in LETTERED_RANKS.into_iter().enumerate() {
        let room = match rank {
            1 => Rect::new(10.0, 67.0, 72.0, 154.0),
            _ => Rect::new(10.0, 110.0, 66.0, 164.0),
        };
        for card in Suit::ALL.map(|suit| card(rank, suit)) {
            let usual = below_index(None, card);
            for letters in ALL_LETTERS {
                let local = below_index(Some(letters), card);
                let changed = changes(&usual, &local).expect("the letter changes");
                assert_eq!(changed.within(room), Some(changed), "{letters:?} on {card}");

                // A letter covers as much of its own box on the card as in its picture. So it is
                // the right one, and nothing is left of the old one.
                let art = &theme.0.deck.letters[&letters[place]];
                let alone = art.picture(SIZE, Rgba::BLACK);
                let expected = coverage(&alone, whole(&alone), |colour| colour.alpha() > 0.5);
                let is_letter = |colour: Rgba| (colour.0[1] > 127) == (rank != 1);
                let left_of_suit = match rank {
                    1 => Rect { max: Vec2::new(70.0, room.max.y), ..room },
                    11 => Rect { max: Vec2::new(60.0, room.max.y), ..room },
                    _ => room,
                };
                let shown = coverage(&local, left_of_suit, is_letter);
                let furthest = shown.iter().zip(expected).map(|(a, b)| (a - b).abs());
                let furthest = furthest.fold(0.0, f32::max);
                assert!(furthest < 0.12, "{letters:?} on {card} is off by {furthest}");
            }
        }
    }
}

/// Cuts the box around a shape into 3 by 3 cells, and gives the share of each that the shape covers.
fn coverage(picture: &Pixmap, within: Rect, is_shape: impl Fn(Rgba) -> bool) -> [f32; 9] {
    let (min, max) = (within.min.as_uvec2(), within.max.as_uvec2());
    let places = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| UVec2::new(x, y)));
    let points: Vec<Vec2> =
        places.filter(|at| is_shape(pixel(picture, at.x, at.y))).map(|at| at.as_vec2()).collect();
    let around = points.iter().map(|&at| Rect::from_corners(at, at + 1.0)).reduce(Rect::union);
    let around = around.expect("there is a shape");
    let mut cells = [0.0; 9];
    for point in points {
        let cell = ((point + 0.5 - around.min) / around.size() * 3.0).as_uvec2();
        cells[(cell.y * 3 + cell.x) as usize] += 9.0 / around.size().element_product();
    }
    cells
}

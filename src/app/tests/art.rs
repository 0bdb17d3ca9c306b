use bevy::prelude::*;

use super::{card, classic, table::Table};
use crate::{
    app::{
        base::{art::active_theme::ActiveTheme, layout::Layout},
        table::cards::Card,
    },
    rules,
    rules::Suit,
};

pub fn face(table: &mut Table, card: rules::Card) -> Image {
    let world = table.app.world_mut();
    let mut cards = world.query::<(&Card, &Sprite)>();
    let (_, sprite) = cards.iter(world).find(|it| it.0.0 == card).unwrap();
    world.resource::<Assets<Image>>().get(&sprite.image).unwrap().clone()
}

/// How many rows of the index have ink in them.
fn inked_rows(image: &Image, layout: &Layout) -> usize {
    let is_inked = |x, y| image.get_color_at(x, y).unwrap().luminance() < 0.4;
    let across = (layout.card.x * 0.06) as u32..(layout.card.x * 0.18) as u32;
    (2..layout.rank_height as u32 + 5).filter(|&y| across.clone().any(|x| is_inked(x, y))).count()
}

#[test]
fn the_faces_all_differ_and_are_drawn_at_the_size_that_they_are_shown() {
    let mut table = Table::new(classic(1));
    for (width, height, density, least_rank) in
        [(1280.0, 800.0, 1.0, 16), (640.0, 480.0, 1.0, 9), (700.0, 500.0, 2.0, 18)]
    {
        table.resize(width, height, density);
        table.settle();
        let layout = table.front::<Layout>().clone();
        let faces: Vec<Image> = rules::Card::all().map(|card| face(&mut table, card)).collect();
        for (index, face) in faces.iter().enumerate() {
            assert_eq!(face.size(), layout.card.as_uvec2());
            assert!(inked_rows(face, &layout) >= least_rank, "card {index} at {width}");
            assert!(faces[..index].iter().all(|other| other.data != face.data));
        }
    }
}

#[test]
fn four_colours_keep_two_warm_and_two_dark_and_redraw_the_cards() {
    let mut table = Table::new(classic(1));
    for high_contrast in [false, true] {
        let before = face(&mut table, card("5D"));
        table.configure(|settings| {
            (settings.four_colours, settings.high_contrast) = (true, high_contrast)
        });
        table.settle();
        assert_ne!(face(&mut table, card("5D")).data, before.data);
        let theme = table.get::<ActiveTheme>();
        let [clubs, diamonds, hearts, spades] =
            Suit::ALL.map(|suit| Srgba::from_u8_array(theme.ink(suit, theme.colours).0));
        assert!(clubs != spades && diamonds != hearts);
        assert!([diamonds, hearts].iter().all(|ink| ink.red > 0.7 && ink.blue < 0.2));
        assert!([clubs, spades].iter().all(|ink| ink.luminance() < 0.07));
    }
}

//! Every face-up card shows its rank and its suit, with every theme and for either hand.

use bevy::prelude::*;

use super::{
    card, classic, deal, draw_three, fanned_waste,
    layout::{WINDOWS, layout},
    table::Table,
};
use crate::{
    app::{
        base::{
            art::{cache::PictureCache, picture::Picture},
            layout::{Layout, Style},
        },
        table::{
            cards::{Card, Marker},
            readable_face::readable_face,
            sprites::CleanStrip,
        },
    },
    rules::{GameId, PileId, Rank, tests::games::recorded_win},
};

const DESKTOP: (f32, f32, f32) = (1280.0, 800.0, 1.0);

impl Table {
    fn image_of(&mut self, picture: Picture) -> Handle<Image> {
        self.app.world_mut().resource_mut::<PictureCache>().image(picture, Vec2::ONE)
    }

    fn shows(&mut self, name: &str, picture: fn(crate::rules::Card) -> Picture) -> bool {
        let image = self.image_of(picture(card(name)));
        let world = self.app.world_mut();
        let mut cards = world.query::<(&Card, &Sprite)>();
        cards.iter(world).any(|(shown, sprite)| shown.0 == card(name) && sprite.image == image)
    }

    /// The rows of the table that a card's clean strip covers.
    fn clean_strip(&mut self, card: crate::rules::Card) -> Option<(f32, f32)> {
        let (centre, world) = (self.seen_at(card).y, self.app.world_mut());
        let mut strips = world
            .query_filtered::<(&ChildOf, &Sprite, &Transform, &Visibility), With<CleanStrip>>();
        let (_, sprite, transform, visibility) =
            strips.iter(world).find(|it| world.get(it.0.parent()) == Some(&Card(card)))?;
        let (middle, half) = (centre - transform.translation.y, sprite.custom_size?.y / 2.0);
        (visibility != Visibility::Hidden).then_some((middle - half, middle + half))
    }
}

#[test]
fn a_buried_card_is_blank_from_its_index_to_the_next_card() {
    let mut table = Table::new(classic(1));
    for (width, height) in [(1280.0, 800.0), (640.0, 1400.0), (390.0, 844.0)] {
        table.resize(width, height, 1.0);
        table.settle();
        let (board, layout) = (table.board(), table.front::<Layout>().clone());
        let (top, buried) = board.pile(PileId::Column(0)).split_last().unwrap();
        for (index, &card) in buried.iter().enumerate() {
            let [own, next] =
                [0, 1].map(|it| layout.card_rect(&board, PileId::Column(0), index + it));
            let (from, to) = table.clean_strip(card).unwrap();
            assert!(from == own.min.y + layout.blank_row() && to > next.min.y, "{card}");
        }
        assert_eq!(table.clean_strip(*top), None);
    }
}

#[test]
fn the_buried_cards_of_the_waste_have_their_suits_under_their_ranks_on_a_phone() {
    let mut table = Table::new(fanned_waste());
    let mut roomy = table.front::<Layout>().clone();
    roomy.rank_height = roomy.card.x * crate::theme::RANK_HEIGHT;
    let next = Some(Vec2::X * roomy.card.x / 2.0);
    assert_eq!(
        readable_face((card("9C"), PileId::Waste), next, &table.board(), &roomy, None),
        None
    );
    for left_handed in [false, true] {
        table.configure(|settings| settings.left_handed = left_handed);
        table.resize(390.0, 844.0, 1.0);
        table.settle();
        assert!(table.shows("4D", Picture::FannedFace) && table.shows("9C", Picture::FannedFace));
        assert!(table.shows("5H", Picture::Face));
        assert!(["4D", "9C", "5H"].map(|name| table.seen_at(card(name)).x).is_sorted());
    }
    table.write("w1");
    table.settle();
    assert!(table.shows("9C", Picture::Face));
}

#[test]
fn columns_spread_to_show_a_decks_suits_and_get_the_overlay_only_if_they_cannot() {
    let (board, column) = (classic(1).board(), PileId::Column(0));
    for (depth, needs_overlay) in [(0.4, false), (0.75, true)] {
        let layout = layout(&board, DESKTOP, Style { suit_depth: Some(depth), ..default() });
        let next = layout.card_rect(&board, column, 1).min - layout.slot(column).min;
        assert!(next.y >= 0.4 * layout.card.x);
        let face = |next| {
            readable_face((card("JD"), column), next, &board, &layout, Some(Vec2::splat(depth)))
        };
        assert_eq!(face(Some(next)), needs_overlay.then_some(Picture::OverlaidFace(card("JD"))));
        assert_eq!(face(None), None);
    }
}

#[test]
fn a_large_index_never_makes_the_cards_or_their_ranks_smaller() {
    let large = Style { index_size: 1.6, ..default() };
    for game in GameId::built_in() {
        for board in recorded_win(game.into()).boards().step_by(25) {
            for window in WINDOWS {
                let [usual, large] = [default(), large].map(|style| layout(board, window, style));
                assert!(large.card.x >= usual.card.x, "{} at {window:?}", board.rules());
                assert!(large.rank_height >= usual.rank_height, "{}", board.rules());
            }
        }
    }
    let [usual, large] = [default(), large].map(|it| layout(&classic(1).board(), DESKTOP, it));
    assert!(large.rank_height > 1.5 * usual.rank_height);
}

#[test]
fn the_left_handed_layout_is_a_mirror_image_in_every_game() {
    for game in GameId::built_in() {
        let board = deal(game, 1).board();
        for (window, is_portrait) in [(DESKTOP, false), ((390.0, 844.0, 1.0), true)] {
            let [right, left] = [false, true].map(|left_handed| {
                layout(&board, window, Style { left_handed, is_portrait, ..default() })
            });
            for pile in board.rules().piles() {
                let (usual, mirrored) = (right.slot(pile), left.slot(pile));
                assert_eq!(mirrored.min, Vec2::new(window.0 - usual.max.x, usual.min.y), "{pile}");
            }
        }
    }
}

#[test]
fn an_empty_column_shows_a_king_only_if_it_takes_nothing_else() {
    for (start, shows_king) in [(deal(draw_three(), 1), true), (classic(1), false)] {
        let mut table = Table::new(start);
        let king = table.image_of(Picture::ColumnMarker(Rank::KING));
        let world = table.app.world_mut();
        for (marker, sprite) in world.query::<(&Marker, &Sprite)>().iter(world) {
            assert_eq!(sprite.image == king, shows_king && marker.0.is_column(), "{}", marker.0);
        }
    }
}

#[test]
fn the_labels_in_the_corner_cover_no_card_of_any_deal() {
    let style = Style { footer: 38.0, ..default() };
    for game in GameId::built_in() {
        let board = deal(game, 1).board();
        let layout = layout(&board, DESKTOP, style);
        let labels = Rect::new(DESKTOP.0 - 360.0, DESKTOP.1 - style.footer, DESKTOP.0, DESKTOP.1);
        let right = layout.beside_columns().map_or(labels, |it| labels.translate(Vec2::NEG_X * it));
        for pile in board.rules().piles() {
            assert!(
                layout.pile_rect(&board, pile).intersect(right).is_empty(),
                "{}",
                board.rules()
            );
        }
    }
}

#[test]
fn klondike_fills_a_phone_on_its_side() {
    let board = deal(draw_three(), 3).board();
    for left_handed in [false, true] {
        let layout = layout(&board, (844.0, 390.0, 1.0), Style { left_handed, ..default() });
        assert!(layout.card.x >= 64.0 && layout.beside_columns().is_some(), "{layout:?}");
        super::layout::assert_fits(&board, &layout);
    }
}

use std::collections::HashSet;

use bevy::prelude::*;

use super::{classic, deal, every_rule_set};
use crate::{
    app::base::{
        capabilities::Platform,
        direction::Direction,
        layout::{Layout, Style},
        viewport::Viewport,
    },
    rules::{Board, Card, PileId, Rules, Setup},
    theme::RANK_MARGIN,
};

pub const WINDOWS: [(f32, f32, f32); 9] = [
    (640.0, 480.0, 1.0),
    (800.0, 600.0, 1.25),
    (1280.0, 800.0, 1.0),
    (1366.0, 700.0, 1.0),
    (1280.0, 800.0, 2.0),
    (1920.0, 1080.0, 1.0),
    (3840.0, 2160.0, 1.0),
    (640.0, 1400.0, 1.0),
    (3440.0, 480.0, 1.0),
];

/// The usual one, and the extremes that a theme may ask for.
pub const STYLES: [Style; 3] = [
    Style {
        left_handed: false,
        card_height: 1.4,
        index_size: 1.0,
        suit_depth: None,
        footer: 0.0,
        is_portrait: false,
    },
    Style {
        left_handed: true,
        card_height: 2.5,
        index_size: 1.6,
        suit_depth: None,
        footer: 0.0,
        is_portrait: false,
    },
    Style {
        left_handed: true,
        card_height: 1.0,
        index_size: 0.7,
        suit_depth: Some(1.0),
        footer: 38.0,
        is_portrait: false,
    },
];

/// The layout of a table that has the whole of this viewport.
pub fn layout_in(board: &Board, viewport: &Viewport, style: Style) -> Layout {
    Layout::within(board, viewport.table(Vec2::ZERO), viewport.readable_rank_in(Vec2::ONE), style)
}

pub fn layout(board: &Board, (width, height, density): (f32, f32, f32), style: Style) -> Layout {
    layout_in(
        board,
        &Viewport::new(Vec2::new(width, height) * density, density, 100, &default()),
        style,
    )
}

/// The tallest dealt column with twelve more cards on it, as a run from the king down would be.
fn longest_column(rules: Rules) -> Board {
    let dealt = deal(rules, 1).board();
    let columns = rules.piles().filter(|pile| pile.is_column());
    let tallest = columns.max_by_key(|&pile| dealt.pile(pile).len()).unwrap();
    let can_be_spared = |&card: &Card| match dealt.find(card).0 {
        pile if rules.draw() > 0 => pile == PileId::Stock,
        pile => pile != tallest && !pile.is_home(),
    };
    let added: Vec<Card> = Card::all().filter(can_be_spared).take(12).collect();
    let mut setup = Setup::new(rules);
    for pile in rules.piles() {
        for &card in dealt.pile(pile).iter().filter(|card| !added.contains(card)) {
            if dealt.is_face_up(card) {
                setup.place(pile, card)
            } else {
                setup.place_face_down(pile, card)
            }
        }
    }
    added.iter().for_each(|&card| setup.place(tallest, card));
    setup.into_board().unwrap()
}

pub fn assert_fits(board: &Board, layout: &Layout) {
    let piles: Vec<PileId> = board.rules().piles().collect();
    for (place, &pile) in piles.iter().enumerate() {
        let rect = layout.pile_rect(board, pile);
        assert_eq!(layout.table.union(rect), layout.table, "{pile} leaves {layout:?}");
        assert_eq!(rect.min, rect.min.round());
        for &other in &piles[..place] {
            // A place may cover one in an earlier row, as long as that card's rank shows.
            let shown = rect.min.y - layout.slot(other).min.y;
            if matches!((pile, other), (PileId::Place(_), PileId::Place(_)))
                && shown > (layout.card.x * RANK_MARGIN).round() + layout.rank_height
            {
                continue;
            }
            assert!(
                rect.intersect(layout.pile_rect(board, other)).is_empty(),
                "{pile} covers {other}"
            );
        }
        let cards = board.pile(pile);
        for index in
            (1..cards.len()).filter(|&index| pile.is_column() && board.is_face_up(cards[index - 1]))
        {
            let shown = layout.card_rect(board, pile, index).min.y
                - layout.card_rect(board, pile, index - 1).min.y;
            assert!(
                shown > (layout.card.x * RANK_MARGIN).round() + layout.rank_height,
                "{pile} in {layout:?}"
            );
        }
    }
}

#[test]
fn every_game_fits_every_window_with_its_longest_column_readable() {
    for rules in every_rule_set() {
        for board in [deal(rules, 1).board(), longest_column(rules)] {
            for window in WINDOWS {
                STYLES
                    .into_iter()
                    .for_each(|style| assert_fits(&board, &layout(&board, window, style)));
            }
            assert!(layout(&board, (640.0, 480.0, 1.0), default()).rank_height >= 9.0, "{rules}");
            assert!(layout(&board, (1280.0, 800.0, 1.0), default()).rank_height >= 16.0, "{rules}");
        }
    }
}

#[test]
fn every_game_fits_a_phone_either_way_up_clear_of_its_notch() {
    let insets = BorderRect { min_inset: Vec2::new(0.0, 47.0), max_inset: Vec2::new(0.0, 34.0) };
    let sideways = BorderRect { min_inset: Vec2::new(47.0, 0.0), max_inset: Vec2::new(47.0, 21.0) };
    for (size, insets) in [
        (Vec2::new(390.0, 844.0), insets),
        (Vec2::new(320.0, 568.0), BorderRect::ZERO),
        (Vec2::new(820.0, 1180.0), BorderRect::ZERO),
        (Vec2::new(844.0, 390.0), sideways),
    ] {
        let phone = Platform { is_touch: true, insets, ..default() };
        let viewport = Viewport::new(size * 3.0, 3.0, 100, &phone);
        let safe = Rect::from_corners(insets.min_inset * 3.0, (size - insets.max_inset) * 3.0);
        assert_eq!((safe.union(viewport.table(Vec2::ZERO)), viewport.unit), (safe, 3.0));
        for rules in every_rule_set() {
            for board in [deal(rules, 1).board(), longest_column(rules)] {
                for style in STYLES.map(|it| Style { is_portrait: viewport.is_portrait, ..it }) {
                    assert_fits(&board, &layout_in(&board, &viewport, style));
                }
            }
            let style = Style { is_portrait: viewport.is_portrait, ..default() };
            let rank = layout_in(&deal(rules, 1).board(), &viewport, style).rank_height / 3.0;
            assert!(rank >= if size.x == 390.0 { 12.0 } else { 9.0 }, "{rules} at {size}: {rank}");
        }
    }
}

#[test]
fn freecell_cards_are_at_least_110_pixels_wide_at_1280_by_800() {
    let longest = longest_column(Rules::default());
    assert!(longest.rules().piles().any(|pile| longest.pile(pile).len() == 19));
    for board in [classic(1).board(), longest] {
        assert!(layout(&board, (1280.0, 800.0, 1.0), default()).card.x >= 110.0);
    }
}

#[test]
fn a_whole_deck_in_one_column_stays_in_a_small_window() {
    let mut setup = Setup::new(Rules::default());
    Card::all().for_each(|card| setup.place(PileId::Column(0), card));
    let board = setup.into_board().unwrap();
    assert_fits(&board, &layout(&board, (640.0, 480.0, 1.0), default()));
}

#[test]
fn the_arrow_keys_reach_every_pile() {
    for rules in every_rule_set() {
        let board = deal(rules, 1).board();
        let layout = layout(&board, (1280.0, 800.0, 1.0), default());
        let mut reached = HashSet::new();
        let mut waiting = vec![PileId::Column(0)];
        while let Some(pile) = waiting.pop() {
            if reached.insert(pile) {
                waiting.extend(Direction::ALL.map(|way| layout.neighbour(&board, pile, way)));
            }
        }
        assert_eq!(reached, rules.piles().collect(), "{rules}");
    }
}

//! Every game fits every window.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::{
    app::{
        base::{capabilities::Platform, direction::Direction, layout::Style, viewport::Viewport},
        tests::layout::{STYLES, WINDOWS, assert_fits, layout, layout_in},
    },
    rules::{
        Board, GameId, PileId,
        tests::games::{board, recorded_win, rules_of},
    },
};

/// The deal and the position with the longest column, from a win of each game.
fn boards() -> Vec<Board> {
    let longest = |board: &&Board| {
        board
            .rules()
            .piles()
            .filter(|pile| pile.is_column())
            .map(|pile| board.pile(pile).len())
            .max()
    };
    let wins = GameId::built_in().into_iter().map(|game| recorded_win(game.into()));
    wins.flat_map(|win| [win.record().start.board(), *win.boards().max_by_key(longest).unwrap()])
        .collect()
}

fn spider_with_thirty_cards_in_a_column() -> Board {
    let column = format!("<2S> <3S> <4S> <5S> <6S>{}", " KS QS JS TS 9S".repeat(5));
    board(
        rules_of("spider"),
        &format!("Stock: * | : {column}{}", " | : AS | : 7S | : 8S".repeat(3)),
    )
}

fn phone(size: Vec2) -> Viewport {
    Viewport::new(size * 3.0, 3.0, 100, &Platform { is_touch: true, ..default() })
}

#[test]
fn every_game_fits_every_window_and_a_phone_either_way_up() {
    for board in boards().into_iter().chain([spider_with_thirty_cards_in_a_column()]) {
        for window in WINDOWS {
            STYLES
                .into_iter()
                .for_each(|style| assert_fits(&board, &layout(&board, window, style)));
        }
        for viewport in
            [Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0), Vec2::new(320.0, 568.0)].map(phone)
        {
            let style = Style { is_portrait: viewport.is_portrait, ..default() };
            assert_fits(&board, &layout_in(&board, &viewport, style));
        }
    }
}

#[test]
fn every_rank_is_large_enough_to_read() {
    let upright = phone(Vec2::new(390.0, 844.0));
    for board in boards().into_iter().chain([spider_with_thirty_cards_in_a_column()]) {
        let heights = [
            layout(&board, (640.0, 480.0, 1.0), default()).rank_height,
            layout(&board, (1280.0, 800.0, 1.0), default()).rank_height,
            layout_in(&board, &upright, Style { is_portrait: true, ..default() }).rank_height / 3.0,
        ];
        assert!(
            heights[0] >= 9.0 && heights[1] >= 16.0 && heights[2] >= 11.0,
            "{}: {heights:?}",
            board.rules()
        );
    }
}

#[test]
fn the_arrow_keys_reach_every_free_pile() {
    for board in boards() {
        let layout = layout(&board, (1280.0, 800.0, 1.0), default());
        let (mut reached, mut waiting) =
            (HashSet::new(), vec![layout.cursor_near(&board, PileId::Column(0))]);
        while let Some(pile) = waiting.pop() {
            if reached.insert(pile) {
                waiting.extend(Direction::ALL.map(|way| layout.neighbour(&board, pile, way)));
            }
        }
        let is_free =
            |&pile: &PileId| !matches!(pile, PileId::Place(_)) || board.run_length(pile) > 0;
        assert_eq!(reached, board.rules().piles().filter(is_free).collect(), "{}", board.rules());
    }
}

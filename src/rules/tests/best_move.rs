use proptest::prelude::*;

use super::walk::{opening, picks, walk};
use crate::{
    rules::{
        Board, Move,
        PileId::{self, Cell, Column, Foundation, KingFoundation, Stock, Waste},
        Rules, Suit, Variant,
    },
    support::{deal, freecell, position},
};

/// Where the best move from the first column goes.
fn best(rules: impl Into<Rules>, text: &str) -> PileId {
    position(rules, text).best_move(Column(0), None).unwrap().to
}

fn refusal(board: &Board, from: PileId, count: Option<usize>) -> String {
    board.best_move(from, count).unwrap_err().to_string()
}

#[test]
fn a_needed_card_prefers_a_column_to_home() {
    let hearts = Foundation(Suit::Hearts);
    let rules = Rules::default();
    assert_eq!(best(rules, "Foundations: H-4 / : 5H / : 6S / : *"), Column(1));
    assert_eq!(best(rules, "Foundations: H-4 / : 5H / : *"), hearts);
    assert_eq!(best(rules, "Foundations: H-4 C-4 S-4 / : 5H / : 6S / : *"), hearts);
}

#[test]
fn a_card_that_an_exposed_card_needs_goes_home_only_as_a_last_resort() {
    let hearts = Foundation(Suit::Hearts);
    let rules = Rules::default();
    for four in [": 4S", ": 4S 3D", "Freecells: - 4S"] {
        assert_eq!(best(rules, &format!("Foundations: H-4 / : 9D 5H / {four} / : *")), Cell(0));
    }
    assert_eq!(best(freecell(0, 4), "Foundations: H-4 / : 9D 5H / : 4S / : *"), Column(3));
    assert_eq!(best(freecell(0, 4), "Foundations: H-4 / : 9D 5H / : 4S / : 9H / : *"), hearts);
    // The 4 does not need the 5 if it is buried, lies on the other red 5, or can go home.
    assert_eq!(best(rules, "Foundations: H-4 / : 9D 5H / : 4S 9H / : *"), hearts);
    assert_eq!(best(rules, "Foundations: H-4 / : 9D 5H / : 5D 4S / : *"), hearts);
    assert_eq!(best(rules, "Foundations: H-4 S-3 / : 9D 5H / : 4S / : *"), hearts);
}

#[test]
fn a_lone_card_prefers_a_cell_and_a_king_or_a_run_a_column() {
    assert_eq!(best(freecell(1, 4), ": 2C 9H / : *"), Cell(0));
    assert_eq!(best(freecell(0, 4), ": 2C 9H / : *"), Column(2));
    assert_eq!(best(freecell(1, 4), ": 2C KH / : *"), Column(2));
    assert_eq!(best(freecell(1, 4), ": 2C 9H 8S / : *"), Column(2));
}

#[test]
fn the_run_that_fits_moves_unless_a_count_is_given() {
    let board = position(Rules::default(), ": 9H 8S 7D / : TC / : *");
    assert_eq!(board.best_move(Column(0), None), Ok(Move::new(Column(0), Column(1), 3)));
    assert_eq!(board.best_move(Column(0), Some(1)), Ok(Move::single(Column(0), Cell(0))));
}

#[test]
fn a_move_that_changes_nothing_is_not_best() {
    let whole_column = position(freecell(0, 4), ": 9H / : *");
    assert_eq!(refusal(&whole_column, Column(0), None), "The 9 of hearts has nowhere to go");
    let in_a_cell = position(freecell(2, 4), "Freecells: 9H / : 2C / : 2D / : 2H / : *");
    assert_eq!(refusal(&in_a_cell, Cell(0), None), "The 9 of hearts has nowhere to go");
}

#[test]
fn a_run_with_a_place_but_no_room_says_so() {
    let board = position(freecell(0, 4), ": 9H 8S / : TC / : 2D / : *");
    let reason = "That run has 2 cards and there is room to move 1";
    assert_eq!(refusal(&board, Column(0), Some(2)), reason);
}

#[test]
fn the_stock_draws_and_a_bisley_king_starts_its_foundation() {
    assert_eq!(deal(Variant::Klondike, 1).best_move(Stock, None), Ok(Move::single(Stock, Waste)));
    assert_eq!(best(Variant::Bisley, ": KH / : *"), KingFoundation(Suit::Hearts));
}

#[test]
fn full_cells_take_no_more() {
    let board = position(freecell(1, 4), "Freecells: 9D / : *");
    let refusal = board.move_to_cell(PileId::Column(0)).unwrap_err();
    assert_eq!(refusal.to_string(), "There is no empty free cell");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: prop::test_runner::RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_best_move_is_legal(opening in opening(), picks in picks(20)) {
        for (_, board) in opening.starts().map(|start| walk(start, &picks)) {
            for from in board.rules().piles() {
                let counts = [None, Some(0), Some(1), Some(2), Some(60)];
                for best in counts.into_iter().flat_map(|count| board.best_move(from, count)) {
                    prop_assert_eq!(board.check(best), Ok(()));
                }
            }
        }
    }
}

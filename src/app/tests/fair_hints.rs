//! Hints in games with hidden cards.

use super::{deal, table::Table};
use crate::{
    app::features::coach::reply::{Basis, Reply},
    coach::Winnability,
    rules::{Board, Card, Start, Variant, tests::games::rules_of},
};

fn first_hint(board: Board) -> Reply {
    let mut table = Table::new(Start::Board(board));
    table.ask_for_hint();
    table.reply().unwrap().clone()
}

#[test]
fn the_hint_is_the_same_when_the_unseen_cards_are_shuffled() {
    let board = deal(Variant::Klondike, 7).board();
    let all = board.rules().piles().flat_map(|pile| board.pile(pile)).copied();
    let mut hidden: Vec<Card> = all.filter(|&card| !board.is_face_up(card)).collect();
    hidden.reverse();
    let hint = first_hint(board);
    assert!(matches!(hint, Reply::Hint { basis: Basis::Fair, .. }));
    assert_eq!(hint, first_hint(board.with_replaced(board.face_down(), &hidden)));
}

#[test]
fn a_hint_is_fair_until_the_player_lets_it_see_and_whatever_peeks_says_so() {
    let mut table = Table::new(deal(Variant::Klondike, 3));
    table.await_standing(Winnability::Winnable);
    assert!(table.says("Winnable (the coach peeked)"));
    table.ask_for_hint();
    table.frames(1);
    assert!(table.says("A guess, from the cards that you have seen") && table.play().is_assisted());
    assert!(!table.says("sees the hidden cards") && !table.says("Show me"));
    ["Menu", "Coach", "Hints see the hidden cards", "Close", "Back"]
        .into_iter()
        .for_each(|name| table.press(name));
    table.ask_for_hint();
    table.frames(1);
    assert!(table.says("The coach sees the hidden cards") && table.says("Show me"));
}

#[test]
fn a_fair_hint_does_not_tell_that_the_hidden_cards_make_the_deal_hopeless() {
    let mut table = Table::new(deal(rules_of("russian"), 1));
    table.await_standing(Winnability::Hopeless);
    assert!(table.says("This deal cannot be won (the coach peeked)"));
    table.ask_for_hint();
    table.frames(1);
    assert!(matches!(table.reply(), Some(Reply::Hint { basis: Basis::Fair, .. })));
    assert!(!table.says("cannot be won"));
}

#[test]
fn following_fair_hints_ends_with_a_win_or_with_no_move_left() {
    for name in ["golf", "aces-up", "russian"] {
        let mut table = Table::new(deal(rules_of(name), 2));
        table
            .configure(|settings| (settings.reduced_motion, settings.coach.status) = (true, false));
        while !table.board().is_won() && table.screen().is_none() {
            table.ask_for_hint();
            if !matches!(table.reply(), Some(Reply::Hint { .. })) {
                break;
            }
            table.write("h");
            assert!(table.steps() < 120, "{name} goes in circles");
        }
        assert!(table.steps() > 2, "{name}");
    }
}

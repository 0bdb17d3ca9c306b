//! Reviews of games with hidden cards.

use bevy::input::keyboard::Key;

use crate::{
    app::{features::review::reviewer::Reviewer, tests::table::Table},
    rules::{
        Start,
        tests::games::{board, rules_of},
    },
};

/// Plays one move in a position of Golf, and opens the game's review at that move.
fn reviewed(position: &str, played: &str) -> Table {
    let mut table = Table::new(Start::Board(board(rules_of("golf"), position)));
    table.write(played);
    table.keys(&[Key::F3]);
    table.write("1\ns");
    table.keys(&[Key::F4]);
    ["History", "Review"].into_iter().for_each(|name| table.press(name));
    table.think_until(|table| !table.front::<Reviewer>().review.remarks.is_empty());
    table.frames(1);
    table
}

#[test]
fn a_move_that_the_cards_in_sight_warned_against_is_a_mistake() {
    let text = "Foundations: * 6S | Stock: KS 8S | : 3C 4C 5C | : 7C | : | : | : | : | :";
    let mut table = reviewed(text, "2h");
    assert!(table.says("lost the game. Better: the 5 of clubs"));
}

#[test]
fn a_move_that_only_the_order_of_the_stock_made_wrong_is_bad_luck() {
    // After the 7, the 4 must come before the 2. After the 5, the 8 must come before the queen.
    let text = "Foundations: * 6S | Stock: QS 8S 4S 2S | : AC 5C | : KC 7C | : | : | : | : | :";
    let mut table = reviewed(text, "2h");
    assert!(table.says("That was bad luck.") && table.arrow().is_none());
}

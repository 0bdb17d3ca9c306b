use std::collections::HashSet;

use bevy::prelude::{GamepadButton::*, *};

use super::{route, with_pad};
use crate::{
    app::{
        base::layout::Layout,
        table::highlight::Highlights,
        tests::{
            card, deal, draw_three, every_rule_set, midgame,
            winning::{solution, wins},
        },
    },
    rules::{
        PileId::{Cell, Column, Foundation, Waste},
        Suit, Variant,
    },
};

#[test]
fn every_game_is_won_by_pad() {
    for (name, start) in wins() {
        let (presses, moves) = route::win(start, &solution(name), 0);
        assert!(presses >= moves && moves > 10, "{name}");
    }
}

#[test]
fn every_pile_of_every_game_is_reached() {
    for rules in every_rule_set() {
        let (mut table, pad) = with_pad(deal(rules, 1));
        // The smallest game has no move from the start, and says so.
        table.push(pad, &[East]);
        let mut reached = HashSet::new();
        for _row in 0..4 {
            for _ in 0..14 {
                table.push(pad, &[DPadRight]);
                reached.insert(table.cursor());
            }
            table.push(pad, &[DPadDown]);
        }
        assert_eq!(reached, rules.piles().collect(), "{rules}");
    }
}

#[test]
fn picked_up_cards_hover_at_the_best_pile_and_visit_only_legal_ones() {
    let (mut table, pad) = with_pad(midgame());
    table.push(pad, &[South]);
    table.settle();
    assert_eq!((table.cursor(), table.held().len(), table.steps()), (Column(1), 4, 0));
    let over = table.seen_at(card("9H")).truncate();
    assert!(table.front::<Layout>().zone(&table.board(), Column(1)).contains(over));

    let mut visited = Vec::new();
    for _ in 0..4 {
        table.push(pad, &[DPadRight]);
        visited.push((table.cursor(), table.held().len()));
    }
    assert_eq!(visited, [(Column(7), 3), (Cell(2), 1), (Cell(3), 1), (Column(1), 4)]);
    table.push(pad, &[East]);
    table.settle();
    assert_eq!((table.cursor(), table.screen()), (Column(0), None));
    table.assert_matches_rules();
    table.push(pad, &[East, South, South]);
    assert_eq!((table.pile_of("9H"), table.cursor()), (Column(1), Column(1)));
}

#[test]
fn west_and_north_leave_the_cursor_in_place_and_the_shoulders_undo_and_redo() {
    let (mut table, pad) = with_pad(midgame());
    table.push(pad, &[DPadRight, DPadRight, West, North]);
    assert_eq!(
        (table.pile_of("5H"), table.pile_of("6S"), table.cursor()),
        (Column(0), Cell(2), Column(2))
    );
    table.push(pad, &[LeftTrigger, LeftTrigger, RightTrigger, Select]);
    assert_eq!(table.steps(), 1);
    table.think_until(|table| table.says("Play it"));
    table.push(pad, &[RightThumb]);
    assert_eq!(table.pile_of("5H"), Foundation(Suit::Hearts));

    let (mut table, pad) = with_pad(deal(draw_three(), 1));
    table.push(pad, &[North]);
    assert_eq!((table.board().pile(Waste).len(), table.cursor()), (3, Column(0)));
}

#[test]
fn the_trigger_chooses_a_shorter_run_before_or_after_the_pick_up() {
    let (mut table, pad) = with_pad(midgame());
    table.push_with_trigger(pad, &[DPadUp]);
    table.push(pad, &[South, South]);
    assert_eq!(table.board().pile(Column(7)), [card("7D"), card("6C")]);

    let (mut table, pad) = with_pad(midgame());
    table.push(pad, &[South]);
    table.push_with_trigger(pad, &[DPadDown]);
    assert_eq!((table.cursor(), table.held().len()), (Column(7), 3));
}

#[test]
fn the_trigger_shows_a_buried_card_but_never_a_hidden_one() {
    let (mut table, pad) = with_pad(midgame());
    table.push_with_trigger(pad, &[DPadUp; 9]);
    assert_eq!(table.front::<Highlights>().peeked, Some(card("3C")));
    table.frames(1);
    assert_eq!(table.front::<Highlights>().peeked, None);

    let (mut table, pad) = with_pad(deal(Variant::Klondike, 1));
    table.push(pad, &[DPadLeft]);
    table.push_with_trigger(pad, &[DPadUp; 3]);
    assert_eq!(table.front::<Highlights>().peeked, table.board().top(Column(6)));
}

#[test]
fn the_pad_shares_its_cursor_with_the_arrow_keys() {
    let (mut table, pad) = with_pad(midgame());
    table.push(pad, &[DPadRight]);
    table.keys(&[bevy::input::keyboard::Key::ArrowRight]);
    table.push(pad, &[DPadRight]);
    assert_eq!(table.cursor(), Column(3));
}

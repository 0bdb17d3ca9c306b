//! Several players at one table.

use bevy::{input::keyboard::Key, prelude::*};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::with_pad;
use crate::{
    app::{
        table::{hand::hands::Hands, highlight::Highlights},
        tests::{card, classic, midgame, table::Table, winning::solution},
    },
    notation::{Dialect, Solution},
    rules::{Game, PileId, Start},
};
use GamepadButton::{
    DPadLeft, DPadRight, DPadUp, East, LeftTrigger, North, RightTrigger, South, West,
};

fn together(start: Start) -> (Table, [Entity; 2]) {
    let (mut table, first) = with_pad(start);
    let second = table.plug_in("DualSense", 0x054c);
    table.keys(&[Key::Escape]);
    table.press("Play together");
    table.keys(&[Key::Escape]);
    (table, [first, second])
}

impl Table {
    fn steer(&mut self, pad: Entity, pile: PileId) {
        self.push(pad, &[DPadRight]);
        for _ in 0..20 {
            let hand = self.front::<Hands>().of(pad);
            let is_in_row = hand.held.is_some() || hand.cursor.is_column() == pile.is_column();
            if hand.cursor == pile {
                return;
            }
            self.push(pad, &[if is_in_row { DPadRight } else { DPadUp }]);
        }
        panic!("the cursor never reached {pile}");
    }

    fn all_held(&self) -> Vec<String> {
        self.front::<Highlights>()
            .grips
            .iter()
            .flat_map(|grip| &grip.cards)
            .map(ToString::to_string)
            .collect()
    }
}

#[test]
fn two_pads_win_a_game_by_turns_each_with_its_own_cursor() {
    let (mut table, pads) = together(classic(26));
    for (word, turn) in solution("freecell-26").split_whitespace().zip([0, 1].into_iter().cycle()) {
        let board = table.board();
        let next =
            Solution::read(word, board.rules()).unwrap().replay(&board, Dialect::Standard).moves[0];
        let resting = table.front::<Hands>().of(pads[1 - turn]).cursor;
        table.steer(pads[turn], next.from);
        if next.to.is_cell() {
            table.push(pads[turn], &[North]);
        } else {
            table.push(pads[turn], &[South]);
            table.steer(pads[turn], next.to);
            table.push(pads[turn], &[South]);
        }
        assert_eq!(table.front::<Hands>().of(pads[1 - turn]).cursor, resting);
    }
    assert_eq!(table.title(), "FreeCell #26 - won");
}

#[test]
fn a_held_card_is_its_holders_until_an_undo_changes_its_pile() {
    let (mut table, [first, second]) = together(classic(1));
    table.write("2a");
    table.steer(first, PileId::Column(0));
    table.push(first, &[South]);
    table.steer(second, PileId::Column(0));
    for button in [South, West, North] {
        table.push(second, &[button]);
        assert_eq!(table.refusal().as_deref(), Some("Another player is holding those cards"));
    }
    table.start_drag(table.on_card("9C"), table.on_pile(PileId::Cell(3)));
    assert_eq!((table.all_held(), table.steps()), (vec!["9C".to_owned(), "6S".to_owned()], 1));
    table.push(second, &[LeftTrigger]);
    assert_eq!((table.all_held(), table.steps()), (vec!["6S".to_owned()], 0));
    table.let_go();
    table.push(first, &[South]);
    assert!(table.board().find(card("6S")).0.is_cell() && table.steps() == 1);
    table.unplug(first);
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn no_scramble_of_two_pads_and_a_mouse_breaks_the_game() {
    let ((mut table, pads), mut random) = (together(midgame()), StdRng::seed_from_u64(4));
    let buttons = [
        South,
        South,
        South,
        East,
        West,
        North,
        DPadLeft,
        DPadRight,
        DPadUp,
        LeftTrigger,
        LeftTrigger,
        RightTrigger,
    ];
    for _ in 0..500 {
        let piles: Vec<PileId> = table.board().rules().piles().collect();
        let [from, to] = [(); 2].map(|()| table.on_pile(*piles.choose(&mut random).unwrap()));
        match random.random_range(0..8) {
            0 => table.start_drag(from, to),
            1 => table.let_go(),
            _ => table
                .push(*pads.choose(&mut random).unwrap(), &[*buttons.choose(&mut random).unwrap()]),
        }
        let mut held: Vec<PileId> =
            table.front::<Hands>().iter().filter_map(|hand| Some(hand.held?.pile)).collect();
        held.sort();
        assert!(held.is_sorted_by(|one, next| one < next), "two hands hold one pile");
    }
    table.focus(false);
    table.settle();
    table.assert_matches_rules();
    assert_eq!(Game::replay(table.play().game().record()).unwrap().board(), &table.board());
}

#[test]
fn unplugging_a_pad_leaves_the_other_players_their_colours() {
    let (mut table, [first, second]) = together(classic(1));
    // A hand's place among the hands is the number of its colour.
    let colour = |table: &Table, pad| {
        let hands = table.front::<Hands>();
        hands.iter().position(|hand| std::ptr::eq(hand, hands.of(pad))).unwrap()
    };
    table.push(first, &[DPadRight]);
    table.push(second, &[DPadRight]);
    table.unplug(first);
    assert_eq!(colour(&table, second), 2);
    let third = table.plug_in("Pro Controller", 0x057e);
    table.push(third, &[DPadRight]);
    assert_eq!([second, third].map(|pad| colour(&table, pad)), [2, 1]);
}

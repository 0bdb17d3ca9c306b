//! The generator, the validator and supermoves.

use std::collections::HashSet;

use freecell::rules::{Board, Move, PileId, Rules, Suit, Variant};
use proptest::prelude::*;

use super::{
    config,
    walk::{opening, picks, walk},
};
use crate::support::{freecell, position, sized};

/// Every move that could be asked for, with impossible counts and piles that the game lacks.
fn conceivable_moves(board: &Board) -> Vec<Move> {
    let lacking = [PileId::Column(13), PileId::Waste, PileId::KingFoundation(Suit::Clubs)];
    let piles: HashSet<PileId> = board.rules().piles().chain(lacking).collect();
    let pairs = piles.iter().flat_map(|&from| piles.iter().map(move |&to| (from, to)));
    let counts = |from| (0..=board.pile(from).len() + 1).chain([usize::MAX]);
    pairs.flat_map(|(from, to)| counts(from).map(move |count| Move::new(from, to, count))).collect()
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn generator_and_validator_agree(opening in opening(), picks in picks(30)) {
        for (_, board) in opening.starts().map(|start| walk(start, &picks)) {
            let generated = board.legal_moves();
            let mut allowed = conceivable_moves(&board);
            allowed.retain(|&wanted| board.check(wanted).is_ok());
            prop_assert_eq!(generated.len(), allowed.len(), "{:?}", board);
            prop_assert!(allowed.iter().all(|legal| generated.contains(legal)), "{:?}", board);
        }
    }

    #[test]
    fn a_supermove_is_its_single_moves(opening in opening(), picks in picks(10)) {
        let mut runs = 0;
        for (_, board) in opening.starts().map(|start| walk(start, &picks)) {
            let as_unit = board.rules().variant() == Variant::Klondike;
            for run in board.legal_moves().into_iter().filter(|run| run.count > 1 && !as_unit) {
                assert_expands(&board, run);
                runs += 1;
            }
        }
        prop_assert!(runs > 0);
    }
}

fn assert_expands(board: &Board, run: Move) {
    let (mut at_once, mut by_card) = (*board, *board);
    at_once.play(run).unwrap();
    for single in board.expand(run).unwrap() {
        assert_eq!(single.count, 1);
        assert_eq!(by_card.play(single), Ok(()), "{run:?} on {board:?}");
        let is_spare = |pile: PileId| board.pile(pile).is_empty() && !pile.is_home();
        assert!([run.from, run.to].contains(&single.to) || is_spare(single.to));
    }
    for pile in board.rules().piles() {
        assert_eq!(by_card.pile(pile), at_once.pile(pile), "{run:?} on {board:?}");
    }
}

const SOURCE: PileId = PileId::Column(0);
const TARGET: PileId = PileId::Column(1);

/// A run from a queen on column 1, its king or nothing on column 2, and `spare` empty columns.
/// Where only kings fill columns, an empty column 2 gets a run from the king instead.
fn run_board(rules: Rules, length: usize, onto_card: bool, spare: usize, cells: usize) -> Board {
    let ladder = match rules.variant() {
        Variant::FreeCell => "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS",
        Variant::BakersGame | Variant::Seahaven => "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS",
        other => panic!("this test has no run for {other}"),
    };
    let run: Vec<&str> = ladder.split(' ').skip(onto_card.into()).take(length).collect();
    // No card of the run builds on these, and they are never moved.
    let mut idle = "AC AD AH 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D".split(' ');
    let mut lines = vec![
        format!(": * {} {}", idle.next().unwrap(), run.join(" ")),
        format!(": {}", if onto_card { "KS" } else { "" }),
    ];
    let filled = usize::from(rules.columns()) - 2 - spare;
    lines.extend(idle.by_ref().take(filled).map(|card| format!(": {card}")));
    let held: Vec<&str> = idle.take(usize::from(rules.cells()) - cells).collect();
    lines.push(format!("Freecells: {}", held.join(" ")));
    position(rules, &lines.join("/"))
}

/// Whether single moves of the run's own cards can take it to the target.
fn search_moves_run(start: &Board, length: usize) -> bool {
    let source = start.pile(SOURCE);
    let run = &source[source.len() - length..];
    let goal = [start.pile(TARGET), run].concat();
    let piles: Vec<PileId> = (start.rules().piles())
        .filter(|&pile| [SOURCE, TARGET].contains(&pile) || start.pile(pile).is_empty())
        .filter(|pile| !pile.is_home())
        .collect();
    let mut seen = HashSet::from([*start]);
    let mut waiting = vec![*start];
    while let Some(board) = waiting.pop() {
        if board.pile(TARGET) == goal {
            return true;
        }
        for &from in
            piles.iter().filter(|&&from| board.top(from).is_some_and(|top| run.contains(&top)))
        {
            for &to in &piles {
                let mut next = board;
                if next.play(Move::single(from, to)).is_ok() && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
    }
    false
}

#[test]
fn the_limit_is_what_a_search_can_do() {
    let sizes = [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1), (0, 2)];
    for rules in [freecell(3, 4), sized(Variant::BakersGame, 3, 4), Variant::Seahaven.into()] {
        for ((cells, spare), onto_card) in
            sizes.iter().flat_map(|&size| [(size, true), (size, false)])
        {
            let case = format!("{rules}, {cells} cells, {spare} spare columns, {onto_card}");
            let limit = run_board(rules, 1, onto_card, spare, cells).room(TARGET);
            for (length, is_possible) in [(limit, true), (limit + 1, false)] {
                let board = run_board(rules, length, onto_card, spare, cells);
                let is_allowed = board.check(Move::new(SOURCE, TARGET, length)).is_ok();
                assert_eq!(is_allowed, is_possible, "{case}");
                assert_eq!(search_moves_run(&board, length), is_possible, "{case}");
            }
        }
    }
}

#[test]
fn runs_of_every_length_expand_with_any_room() {
    for (cells, spare) in (0..=4).flat_map(|cells| (0..=4).map(move |spare| (cells, spare))) {
        for onto_card in [true, false] {
            for length in 2..=((cells + 1) << spare).min(12) {
                let board = run_board(freecell(4, 6), length, onto_card, spare, cells);
                assert_expands(&board, Move::new(SOURCE, TARGET, length));
            }
        }
    }
}

//! Every shortcut of every search, against a search that has none.

use std::collections::{BTreeMap, HashSet};

use super::small_positions::{small_games, small_position};
use crate::{
    notation::write_board,
    rules::{Board, tests::games::random::Dice},
    solver::{
        Goal, Solver, Verdict,
        choice::{SearchChoice, SearchKind, choose},
        general::Pass,
    },
};

const MOST_NODES: u64 = 300_000;

/// Tries every legal move of every position. It returns `None` if there are too many positions.
fn can_be_won(start: Board, most: usize) -> Option<bool> {
    let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
    while let Some(board) = waiting.pop() {
        if board.is_won() {
            return Some(true);
        }
        let mut moves = board.legal_moves();
        moves.sort_by_key(|next| (!next.from.is_home(), next.to.is_home()));
        waiting
            .extend(moves.into_iter().map(|next| board.after(next)).filter(|&it| seen.insert(it)));
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}

fn check_random_games(games: usize, most_positions: usize) {
    let (mut dice, mut counts, mut undecided) = (Dice(17), BTreeMap::new(), 0);
    for _ in 0..games {
        let rules = small_games(&mut dice);
        for board in (0..4).filter_map(|_| small_position(rules, &mut dice)) {
            let Some(is_winnable) = can_be_won(board, most_positions) else { continue };
            let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
            solver.start(&board, Goal::Any);
            solver.run(MOST_NODES);
            let mut complete =
                SearchKind::General(Pass::Complete).start(&board, Goal::Any, usize::MAX);
            complete.run_to(MOST_NODES);
            for verdict in [solver.verdict(), complete.verdict()] {
                let is_right = match &verdict {
                    Verdict::Winnable(moves) => {
                        let mut end = board;
                        moves.iter().all(|&next| end.play(next).is_ok())
                            && end.is_won()
                            && is_winnable
                    }
                    Verdict::Unwinnable => !is_winnable,
                    // The plain search may come upon a win among far more positions than it counts.
                    Verdict::Unknown => {
                        undecided += 1;
                        is_winnable
                    }
                };
                assert!(is_right, "{verdict:?}\n{}\n{}", rules.game().text(), write_board(&board));
            }
            let search = match choose(rules) {
                SearchChoice::Other(kind) => format!("{kind:?}"),
                SearchChoice::Cells { .. } => "Cells".to_owned(),
            };
            *counts.entry((search, is_winnable)).or_insert(0) += 1;
        }
    }
    println!("{counts:?}, and {undecided} searches were undecided");
    assert!(undecided * 100 < counts.values().sum::<usize>());
    for search in ["General(Quick)", "Golf", "Pyramid"] {
        for is_winnable in [false, true] {
            assert!(counts.contains_key(&(search.to_owned(), is_winnable)), "{counts:?}");
        }
    }
}

#[test]
fn every_shortcut_agrees_with_a_plain_search_on_small_random_games() {
    check_random_games(400, 400);
}

#[test]
#[ignore = "slow; run it with scripts/check-solver"]
fn every_shortcut_agrees_with_a_plain_search_on_many_random_games() {
    check_random_games(20_000, 5000);
}

//! Checks that no winnable position is called unwinnable. Wins are checked by playing them.

use freecell::{
    rules::{Board, Rules, Variant},
    solver::{Goal, Verdict},
};

use super::{plain, positions::Positions, solve};
use crate::support::{draw_three, freecell, sized, strict_king_albert, with_take_back};

/// How hard to look, in each game.
#[derive(Clone, Copy)]
struct Depth {
    /// The least number of wins to play, and of losses for the plain search to confirm.
    each: usize,
    plain_positions: usize,
    nodes: u64,
}

const QUICK: Depth = Depth { each: 12, plain_positions: 300, nodes: 3000 };
const THOROUGH: Depth = Depth { each: 500, plain_positions: 3000, nodes: 30_000 };

/// Every game, with and without take-back where there is the choice.
fn games() -> impl Iterator<Item = Rules> {
    let adjustable = [
        Rules::default(),
        freecell(0, 6),
        freecell(2, 4),
        Variant::BakersGame.into(),
        sized(Variant::BakersGame, 1, 5),
    ];
    let fixed = [
        Variant::EightOff,
        Variant::Seahaven,
        Variant::Klondike,
        Variant::KingAlbert,
        Variant::Bisley,
    ];
    let both = adjustable.into_iter().flat_map(|rules| [rules, with_take_back(rules)]);
    both.chain(fixed.map(Rules::from)).chain([draw_three(), strict_king_albert()])
}

fn compare_with_plain_search(rules: Rules, depth: Depth) {
    let mut positions = Positions::new(rules);
    let (mut wins, mut losses) = (0, 0);
    for _ in 0..1000 * depth.each {
        let board = positions.draw();
        let verdict = solve(&board, Goal::Any, depth.nodes);
        if matches!(verdict, Verdict::Winnable(_)) {
            wins += 1;
        } else if losses < depth.each {
            let plain = plain::is_winnable(&board, depth.plain_positions);
            let truth = plain.filter(|&is_winnable| !is_winnable || verdict != Verdict::Unknown);
            if let Some(is_winnable) = truth {
                assert_eq!((is_winnable, verdict), (false, Verdict::Unwinnable), "{board:?}");
                losses += 1;
            }
        }
        if wins.min(losses) >= depth.each {
            return;
        }
    }
    panic!("{rules}: only {wins} wins and {losses} losses were compared");
}

/// Pruning that drops the only winning move shows up as a lost position that leads to a won one.
/// This reaches positions that are too large for the plain search.
fn walk_from_losses(rules: Rules, depth: Depth) {
    let mut positions = Positions::new(rules);
    let is_lost = |board: &Board| solve(board, Goal::Any, depth.nodes) == Verdict::Unwinnable;
    for _ in 0..depth.each / 2 {
        let lost = (0..50_000).map(|_| positions.draw()).find(is_lost).expect("some are lost");
        let mut board = lost;
        for _ in 0..6 {
            let Some(next) = positions.legal_move(&board) else { break };
            board.play(next).unwrap();
            let verdict = solve(&board, Goal::Any, depth.nodes);
            assert!(!matches!(verdict, Verdict::Winnable(_)), "{lost:?} leads to {board:?}");
        }
    }
}

#[test]
fn verdicts_agree_with_a_plain_search() {
    games().for_each(|rules| compare_with_plain_search(rules, QUICK));
}

#[test]
fn no_play_from_a_lost_position_reaches_a_winnable_one() {
    games().for_each(|rules| walk_from_losses(rules, QUICK));
}

#[test]
#[ignore = "slow; scripts/check-solver runs it"]
fn thousands_of_verdicts_agree() {
    for rules in games() {
        compare_with_plain_search(rules, THOROUGH);
        walk_from_losses(rules, THOROUGH);
    }
}

//! What each set of weights is fitted for. See `scripts/fit-solver`.

use super::{
    planner::{Planner, Preference},
    position::Position,
    sweep::{Order, Progress, Sweep},
    tables::{Knowledge, Pass, Tables},
    weights::{Term, Weights},
};
use crate::{
    rules::{Board, CardSet, DealNumber, Rules},
    solver::fitting::Fitting,
};

/// A file of weights, the rule sets that take turns, the nodes after which a search gives up, and
/// the number of new deals in each generation.
const PROFILES: [(&str, &[&str], u64, usize); 12] = [
    ("cells", &["penguin"], 12_000, 12),
    ("discards", &["aces-up"], 5000, 24),
    ("fans", &["bakers-dozen", "la-belle-lucie"], 10_000, 16),
    ("groups", &["yukon"], 8000, 20),
    ("open-spider", &["simple-simon"], 12_000, 14),
    ("rows", &["easthaven", "easthaven", "gypsy"], 15_000, 12),
    ("small-spider", &["spiderette"], 20_000, 10),
    ("spaces", &["beleaguered-castle", "streets-and-alleys"], 10_000, 20),
    ("spider", &["spider-2", "spider-4"], 40_000, 6),
    ("two-deck-cells", &["double-freecell"], 40_000, 4),
    ("waste", &["canfield", "klondike-3-3"], 8000, 20),
    ("waste-in-suit", &["forty-thieves"], 30_000, 6),
];

/// A game's name may end in its number of suits, or in its draw and its passes.
fn rules_named(name: &str) -> Rules {
    use crate::rules::{GameId, Options};
    let game = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '-');
    let numbers: Vec<u8> = name.split('-').filter_map(|it| it.parse().ok()).collect();
    let options = match numbers[..] {
        [suits] => Options { suits: Some(suits), ..Options::default() },
        [draw, passes] => Options { draw: Some(draw), passes: Some(passes), ..Options::default() },
        _ => Options::default(),
    };
    Rules::of(GameId::named(game).unwrap(), options).unwrap()
}

/// The logarithm of the nodes that the quick pass takes. If it gives up, the cost is higher the more
/// cards it left out of order.
fn cost((start, tables): &(Position, Tables), weights: &Weights, most: u64) -> f64 {
    let (mut sweep, mut nodes) = (Sweep::new(*start, weights, Order::Levels), 0);
    let scaled = |nodes: u64| ((nodes + most / 8) as f64).ln();
    while nodes < most {
        if !matches!(sweep.advance(tables, &mut nodes), Progress::Searching) {
            return scaled(nodes);
        }
    }
    let disorder = |position: &Position| {
        let columns = (0..tables.columns).flat_map(|column| position.pile(column).windows(2));
        let splits = columns.filter(|pair| !pair[0].is_in(tables.carriers[pair[1].face()]));
        splits.count() + position.pile(tables.talon()).len()
    };
    let least = sweep.positions().map(disorder).min().unwrap_or(0);
    scaled(most) + 0.2 + 2.0 * least as f64 / disorder(start) as f64
}

#[test]
#[ignore = "rewrites a file of weights; run it with scripts/fit-solver"]
fn fit_weights() {
    let fitting = Fitting::from_environment();
    let Some((_, games, most, deals)) = PROFILES.into_iter().find(|it| it.0 == fitting.profile)
    else {
        return;
    };
    let problem = |(number, game): (i64, &&str)| {
        let board = Board::deal(rules_named(game), DealNumber::new(number).unwrap());
        let tables = Tables::new(&board, Pass::Quick, Knowledge::Everything);
        (Position::new(&board, &tables, CardSet::default()), tables)
    };
    fitting.improve(
        "general",
        Weights::for_rules(rules_named(games[0])).0,
        deals,
        |first_deal| (first_deal..).zip(games.iter().cycle()).map(problem),
        |weights, problems| {
            let costs = problems.iter().map(|problem| cost(problem, &Weights(weights), most));
            costs.sum::<f64>() / problems.len() as f64
        },
    );
}

/// Plays the plan with the least distance again and again, as a player who remembers nothing. The
/// cost is the share of the cards that are left out of place, and a little more for any loss.
fn cost_of_plans(mut board: Board, weights: &Weights) -> f64 {
    const NODES: u64 = 1500;
    let cards = board.rules().description().card_count();
    for _ in 0..4 * cards {
        let unseen = Some(board.face_down());
        let best_plan = |pass| {
            let mut planner = Planner::with(&board, unseen, Preference::Best, pass, weights);
            planner.run_to(NODES);
            let start = planner.empty_plan()?.distance;
            (planner.obvious_plan().or_else(|| planner.plans_that_show_a_card(1).pop()))
                .or_else(|| planner.quiet_plans().next().filter(|plan| plan.distance < start))
        };
        let Some(plan) = best_plan(Pass::Quick).or_else(|| best_plan(Pass::Complete)) else {
            break;
        };
        board = board.after_all(&plan.moves);
        if board.is_won() {
            return 0.0;
        }
    }
    let hidden = board.rules().deck().filter(|&card| !board.is_face_up(card)).count();
    0.5 + (board.cards_on_table() + 2 * hidden) as f64 / cards as f64
}

/// A file of weights for plans, the rule sets that take turns, and the deals in each generation.
const PLAN_PROFILES: [(&str, &[&str], usize); 3] = [
    ("plan-discards", &["tripeaks", "golf", "aces-up"], 60),
    ("plan-runs", &["spider-1"], 24),
    ("plan-suits", &["yukon", "easthaven", "gypsy", "klondike-1-3"], 24),
];

#[test]
#[ignore = "rewrites a file of weights; run it with scripts/fit-solver"]
fn fit_weights_for_plans() {
    let fitting = Fitting::from_environment();
    let Some((_, games, deals)) = PLAN_PROFILES.into_iter().find(|it| it.0 == fitting.profile)
    else {
        return;
    };
    let deal = |(number, game): (i64, &&str)| {
        Board::deal(rules_named(game), DealNumber::new(number).unwrap())
    };
    fitting.improve(
        "general",
        Weights::for_plans(rules_named(games[0])).0,
        deals,
        |first_deal| (first_deal..).zip(games.iter().cycle()).map(deal),
        |weights, boards| {
            // A plan must not be able to gain by a move that does nothing.
            if weights[Term::Move as usize] < 2 {
                return f64::MAX;
            }
            let costs = boards.iter().map(|&board| cost_of_plans(board, &Weights(weights)));
            costs.sum::<f64>() / boards.len() as f64
        },
    );
}

//! Fair hints, which use only the cards that the player could know.
//!
//! The coach lists the plans that end when an unseen card shows. It then tries each plan on many
//! arrangements that the unseen cards could have, and chooses the one that does best. No clock is
//! used, so the choice is the same on every machine.

#[cfg(any(test, feature = "app"))]
mod blame;
mod sight;

use futures_lite::future::yield_now;

#[cfg(any(test, feature = "app"))]
pub(crate) use self::blame::{Blame, blame};
pub(crate) use self::sight::Sight;
use crate::{
    rules::{Autoplay, Move},
    solver::{Judge, Plan, Planner, Preference},
};

/// The nodes that are spent on listing the plans.
const PLANNING_NODES: u64 = 20_000;
/// A round of judging ends after this many arrangements, even if it has nodes left.
const MOST_SAMPLES: usize = 150;
/// The nodes between two yields, which take about a millisecond.
const SLICE: u64 = 1000;

/// The moves that seem best, up to the next card that shows. If no card can be turned up, they lead
/// to a better position. There are none if there is no better position either.
pub(crate) async fn fair_line(sight: &Sight) -> Vec<Move> {
    let (board, unseen) = (sight.board(), Some(sight.unseen()));
    if sight.should_look_through_stock() {
        let automatic = board.next_automatic(Autoplay::Safe);
        return Vec::from_iter(automatic.or(board.stock_move()));
    }
    let mut judge = Judge::new(board);
    let (preference, most) = judge.wanted_plans();
    for make_planner in [Planner::new, Planner::thorough] {
        let planner = planned(make_planner(board, unseen, preference)).await;
        let plans = planner
            .obvious_plan()
            .map_or_else(|| planner.plans_that_show_a_card(most), |it| vec![it]);
        if let Some(best) = best_plan(sight, &mut judge, plans).await {
            return best.moves;
        }
    }
    let planner = planned(Planner::new(board, unseen, Preference::Best)).await;
    let plans = planner.empty_plan().into_iter().chain(planner.quiet_plans().next());
    plans.min_by_key(|plan| plan.distance).map_or_else(Vec::new, |plan| plan.moves)
}

/// Runs a planner until it has finished, or has used its nodes.
pub(super) async fn planned(mut planner: Planner) -> Planner {
    for total in (SLICE..=PLANNING_NODES).step_by(SLICE as usize) {
        if planner.run_to(total) {
            break;
        }
        yield_now().await;
    }
    planner
}

/// Judges the plans in rounds, and drops the worse half after each. All plans of a round are tried on
/// the same arrangements. The earlier plan wins a tie.
async fn best_plan(sight: &Sight, judge: &mut Judge, plans: Vec<Plan>) -> Option<Plan> {
    let rounds = plans.len().next_power_of_two().ilog2();
    let mut left: Vec<(i64, usize, Plan)> =
        plans.into_iter().zip(0..).map(|(plan, place)| (0, place, plan)).collect();
    let mut samples = sight.samples();
    for _ in 0..rounds {
        let end = judge.nodes() + judge.budget() / u64::from(rounds);
        for sample in samples.by_ref().take(MOST_SAMPLES) {
            judge.begin(&sample);
            for (total, _, plan) in &mut left {
                let slice = judge.nodes() / SLICE;
                let own = judge.weight_of_distance() * i32::from(plan.distance);
                *total += i64::from(own + judge.cost(&sample.after_all(&plan.moves)));
                if judge.nodes() / SLICE > slice {
                    yield_now().await;
                }
            }
            if judge.nodes() >= end {
                break;
            }
        }
        left.sort_by_key(|&(total, place, _)| (total, place));
        left.truncate(left.len().div_ceil(2));
    }
    left.pop().map(|(.., plan)| plan)
}

//! What each set of weights is fitted for. See `scripts/fit-solver`.

use super::{
    Problem,
    beam::Beam,
    best_first::BestFirst,
    outcome::Outcome,
    portfolio::FIRST_TURN,
    weights::{self, Weights},
};
use crate::{
    rules::{Board, DealNumber, Options, Rules, Variant},
    solver::{
        Goal,
        fitting::{Fitting, WEIGHT_LIMIT},
    },
};

const _: () = assert!(WEIGHT_LIMIT <= Weights::LIMIT);

/// What a set of weights is for.
#[derive(Clone, Copy)]
enum Aim {
    /// Win within the first turn, in few nodes.
    FirstTurn,
    /// Win in few nodes. The search gives up after this many.
    Quick(u64),
    /// Like `Quick`, but only on deals that the first FreeCell weights do not win in their first
    /// turn.
    Rescue(u64),
    /// Win in few moves, with a beam of this width.
    Short(u32),
}

struct Profile {
    name: &'static str,
    weights: &'static Weights,
    /// The games that take turns, each with its number of cells.
    games: &'static [(Variant, u8)],
    aim: Aim,
    /// How many new deals each generation plays.
    deals: usize,
}

static PROFILES: [Profile; 7] = {
    use Aim::{FirstTurn, Quick, Rescue, Short};
    use Variant::{BakersGame, EightOff, FreeCell, Seahaven};
    use weights::*;
    const fn profile(
        name: &'static str,
        weights: &'static Weights,
        games: &'static [(Variant, u8)],
        aim: Aim,
        deals: usize,
    ) -> Profile {
        Profile { name, weights, games, aim, deals }
    }
    const IN_SUIT: &[(Variant, u8)] = &[(BakersGame, 4), (EightOff, 8), (Seahaven, 4)];
    [
        profile("freecell", &FREECELL, &[(FreeCell, 4)], FirstTurn, 2000),
        profile("freecell-second", &FREECELL_SECOND, &[(FreeCell, 4)], Rescue(600), 200),
        profile(
            "freecell-tight",
            &FREECELL_TIGHT,
            &[(FreeCell, 3), (FreeCell, 2)],
            Quick(3000),
            80,
        ),
        profile("freecell-short", &FREECELL_SHORT, &[(FreeCell, 4)], Short(40), 60),
        profile("bakers-game", &BAKERS_GAME, &[(BakersGame, 4)], Quick(2000), 80),
        profile("kings-only", &KINGS_ONLY, &[(EightOff, 8), (Seahaven, 4)], Quick(1000), 100),
        profile("in-suit-short", &IN_SUIT_SHORT, IN_SUIT, Short(20), 45),
    ]
};

impl Profile {
    fn problems(&self, first_deal: i64) -> impl Iterator<Item = Problem> {
        let mut first_try = BestFirst::new(&weights::FREECELL);
        let deal = |(number, &(variant, cells))| {
            let options = Options { cells: Some(cells), ..Options::default() };
            let rules = Rules::new(variant, options).unwrap();
            Problem::new(&Board::deal(rules, DealNumber::new(number).unwrap()), Goal::Any)
        };
        (first_deal..).zip(self.games.iter().cycle()).map(deal).filter(move |problem| {
            !matches!(self.aim, Aim::Rescue(_))
                || nodes_to_win(&mut first_try, problem, &weights::FREECELL, FIRST_TURN).is_none()
        })
    }

    /// The mean cost of the problems. Longer searches count by their logarithms, so that a few hard
    /// deals do not outweigh the rest.
    fn cost(&self, weights: &Weights, problems: &[Problem]) -> f64 {
        let (mut search, mut beam) = (BestFirst::new(weights), Beam::new(weights));
        let cost = |problem| match self.aim {
            // The other searches need about this many nodes in all for a deal that is left over.
            Aim::FirstTurn => {
                nodes_to_win(&mut search, problem, weights, FIRST_TURN).unwrap_or(300) as f64
            }
            Aim::Quick(most) | Aim::Rescue(most) => {
                let nodes =
                    nodes_to_win(&mut search, problem, weights, most).unwrap_or(most * 3 / 2);
                ((nodes + most / 8) as f64).ln()
            }
            Aim::Short(width) => moves_to_win(&mut beam, problem, width).into(),
        };
        problems.iter().map(cost).sum::<f64>() / problems.len() as f64
    }
}

fn nodes_to_win(
    search: &mut BestFirst,
    problem: &Problem,
    weights: &Weights,
    most: u64,
) -> Option<u64> {
    let mut left = most;
    search.start(&problem.layout, &problem.start, weights);
    matches!(search.run(&problem.layout, &mut left, u64::MAX), Some(Outcome::Won(_)))
        .then_some(most - left)
}

/// The number of moves in the win that one pass finds, or the pass's bound if it finds none.
fn moves_to_win(beam: &mut Beam, problem: &Problem, width: u32) -> u32 {
    let bound = if problem.layout.alternates { 56 } else { 80 };
    beam.start(&problem.layout, &problem.beam_start(), width, bound);
    match beam.run(&problem.layout, &mut { u64::MAX }, u64::MAX) {
        Some(Outcome::Won(steps)) => steps.len() as u32,
        _ => bound,
    }
}

#[test]
#[ignore = "rewrites a file of weights; run it with scripts/fit-solver"]
fn fit_weights() {
    let fitting = Fitting::from_environment();
    let Some(profile) = PROFILES.iter().find(|profile| profile.name == fitting.profile) else {
        return;
    };
    fitting.improve(
        "cells",
        profile.weights.0,
        profile.deals,
        |first_deal| profile.problems(first_deal),
        |weights, problems| profile.cost(&Weights(weights), problems),
    );
}

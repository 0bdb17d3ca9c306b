//! Fits the weights with an evolution strategy that lowers the search's cost. See
//! `scripts/fit-solver`.

use std::{env, fs};

use super::{
    Problem,
    beam::Beam,
    best_first::BestFirst,
    outcome::Outcome,
    portfolio::FIRST_TURN,
    weights::{self, TERMS, Weights},
};
use crate::{
    rules::{Board, DealNumber, Options, Rules, Variant},
    solver::Goal,
};

/// Fitting uses the deals from this number up. Published figures use only deals below 6,000,000.
const FIRST_DEAL: i64 = 100_000_000;
const CANDIDATES: usize = 32;
const PARENTS: usize = 12;

/// What a set of weights is for.
#[derive(Clone, Copy)]
enum Aim {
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
    use Aim::{Quick, Rescue, Short};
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
        profile("freecell", &FREECELL, &[(FreeCell, 4)], Quick(600), 400),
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

    /// The mean cost of the problems. It uses logarithms, so that a few hard deals do not outweigh
    /// the rest.
    fn cost(&self, weights: &Weights, problems: &[Problem]) -> f64 {
        let (mut search, mut beam) = (BestFirst::new(weights), Beam::new(weights));
        let cost = |problem| match self.aim {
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

/// A seeded source of random numbers with a roughly normal distribution.
struct Noise(u64);

impl Noise {
    fn next(&mut self) -> f64 {
        let mut uniform = |_| {
            self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (self.0 >> 32) as f64 / f64::from(u32::MAX)
        };
        (0..12).map(&mut uniform).sum::<f64>() - 6.0
    }
}

fn rounded(point: &[f64; TERMS]) -> Weights {
    Weights(point.map(|weight| (weight.round() as i16).clamp(-Weights::LIMIT, Weights::LIMIT)))
}

/// Each generation tries pairs of opposite changes on new deals, and moves the weights towards the
/// best ones.
///
/// Each term's spread follows the spread of the best changes. In the second half of the
/// generations, the weights move less and less.
fn evolve(profile: &Profile, generations: u32, spread: f64) -> Weights {
    let mut mean = profile.weights.0.map(f64::from);
    let mut spreads = [spread; TERMS];
    let seed = profile.weights.0.iter().map(|weight| u64::from(weight.unsigned_abs())).sum();
    let mut noise = Noise(seed);
    let mut problems = profile.problems(FIRST_DEAL + seed as i64 * 100_000);
    let shares: [f64; PARENTS] =
        std::array::from_fn(|place| ((PARENTS as f64 + 0.5) / (place as f64 + 1.0)).ln());
    let all_shares: f64 = shares.iter().sum();
    for generation in 0..generations {
        let problems: Vec<Problem> = problems.by_ref().take(profile.deals).collect();
        let mut tried = Vec::new();
        for _ in 0..CANDIDATES / 2 {
            let change = spreads.map(|spread| spread * noise.next());
            for change in [change, change.map(|part| -part)] {
                let weights = rounded(&std::array::from_fn(|term| mean[term] + change[term]));
                tried.push((profile.cost(&weights, &problems), change));
            }
        }
        tried.sort_by(|a, b| a.0.total_cmp(&b.0));
        let pace = (2.0 * f64::from(generations - generation) / f64::from(generations)).min(1.0);
        for term in 0..TERMS {
            let best =
                || shares.iter().zip(&tried).map(|(share, (_, change))| (share, change[term]));
            mean[term] += pace * best().map(|(share, part)| share * part).sum::<f64>() / all_shares;
            let variance =
                best().map(|(share, part)| share * part * part).sum::<f64>() / all_shares;
            spreads[term] = (0.95 * spreads[term].powi(2) + 0.05 * variance).sqrt();
        }
    }
    rounded(&mean)
}

#[test]
#[ignore = "rewrites a file of weights; run it with scripts/fit-solver"]
fn fit_weights() {
    let setting = |name| env::var(name).unwrap_or_else(|_| panic!("{name} is not set"));
    let name = setting("FIT_PROFILE");
    let profile = PROFILES.iter().find(|profile| profile.name == name).expect("a known profile");
    let generations = setting("FIT_GENERATIONS").parse().expect("a number of generations");
    let fitted = evolve(profile, generations, setting("FIT_SPREAD").parse().expect("a spread"));

    let held_out: Vec<Problem> =
        profile.problems(FIRST_DEAL / 2).take(profile.deals * 20).collect();
    let [before, after] =
        [profile.weights, &fitted].map(|weights| profile.cost(weights, &held_out));
    println!("{name}: the cost on other deals goes from {before:.3} to {after:.3}");
    if after < before {
        let row = |row: &[i16]| row.iter().map(|weight| format!("{weight:4},")).collect::<String>();
        let rows: Vec<String> = fitted.0.chunks(16).map(row).collect();
        let path = format!("src/solver/cells/weights/{name}.in");
        fs::write(path, format!("[\n{}\n]\n", rows.join("\n"))).unwrap();
    }
}

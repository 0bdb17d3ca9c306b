//! Fits a search's weights with an evolution strategy. See `scripts/fit-solver`.

use std::{array::from_fn, env, fs};

/// Fitting uses the deals from this number up. Published figures use only deals below 6,000,000.
const FIRST_DEAL: i64 = 100_000_000;
const CANDIDATES: usize = 32;
const PARENTS: usize = 12;
/// No weight is further from 0 than this.
pub const WEIGHT_LIMIT: i16 = 600;

/// What the script asks for.
pub struct Fitting {
    pub profile: String,
    generations: u32,
    spread: f64,
}

impl Fitting {
    pub fn from_environment() -> Self {
        let setting = |name| env::var(name).unwrap_or_else(|_| panic!("{name} is not set"));
        Self {
            profile: setting("FIT_PROFILE"),
            generations: setting("FIT_GENERATIONS").parse().expect("a number of generations"),
            spread: setting("FIT_SPREAD").parse().expect("a spread"),
        }
    }

    /// Lowers the `cost` of some weights, on `deals` new problems in each generation. It rewrites the
    /// profile's file in the folder of this `search` if the cost also falls on other problems.
    pub fn improve<const TERMS: usize, Problem, Problems: Iterator<Item = Problem>>(
        &self,
        search: &str,
        weights: [i16; TERMS],
        deals: usize,
        problems_from: impl Fn(i64) -> Problems,
        cost: impl Fn([i16; TERMS], &[Problem]) -> f64,
    ) {
        let seed: u64 = weights.iter().map(|weight| u64::from(weight.unsigned_abs())).sum();
        let mut problems = problems_from(FIRST_DEAL + seed as i64 * 100_000);
        let batches = std::iter::repeat_with(|| problems.by_ref().take(deals).collect());
        let fitted = self.evolve(weights, Noise(seed), batches, &cost);

        let held_out: Vec<Problem> = problems_from(FIRST_DEAL / 2).take(deals * 20).collect();
        let [before, after] = [weights, fitted].map(|weights| cost(weights, &held_out));
        let name = &self.profile;
        println!("{name}: the cost on other deals goes from {before:.3} to {after:.3}");
        if after < before {
            let row = |row: &[i16]| row.iter().map(|it| format!("{it:4},")).collect::<String>();
            let rows: Vec<String> = fitted.chunks(16).map(row).collect();
            let path = format!("src/solver/{search}/weights/{name}.in");
            fs::write(path, format!("[\n{}\n]\n", rows.join("\n"))).unwrap();
        }
    }

    /// Each generation tries pairs of opposite changes on new deals, and moves the weights towards
    /// the best ones.
    ///
    /// Each term's spread follows the spread of the best changes. In the second half of the
    /// generations, the weights move less and less.
    fn evolve<const TERMS: usize, Problem>(
        &self,
        weights: [i16; TERMS],
        mut noise: Noise,
        batches: impl Iterator<Item = Vec<Problem>>,
        cost: impl Fn([i16; TERMS], &[Problem]) -> f64,
    ) -> [i16; TERMS] {
        let (mut mean, mut spreads) = (weights.map(f64::from), [self.spread; TERMS]);
        let shares: [f64; PARENTS] =
            from_fn(|place| ((PARENTS as f64 + 0.5) / (place as f64 + 1.0)).ln());
        let all_shares: f64 = shares.iter().sum();
        for (generation, problems) in (0..self.generations).zip(batches) {
            let mut tried = Vec::new();
            for _ in 0..CANDIDATES / 2 {
                let change = spreads.map(|spread| spread * noise.next());
                for change in [change, change.map(|part| -part)] {
                    let weights = rounded(from_fn(|term| mean[term] + change[term]));
                    tried.push((cost(weights, &problems), change));
                }
            }
            tried.sort_by(|a, b| a.0.total_cmp(&b.0));
            let left = f64::from(self.generations - generation) / f64::from(self.generations);
            let pace = (2.0 * left).min(1.0);
            for term in 0..TERMS {
                let best =
                    || shares.iter().zip(&tried).map(|(share, (_, change))| (share, change[term]));
                mean[term] +=
                    pace * best().map(|(share, part)| share * part).sum::<f64>() / all_shares;
                let variance =
                    best().map(|(share, part)| share * part * part).sum::<f64>() / all_shares;
                spreads[term] = (0.95 * spreads[term].powi(2) + 0.05 * variance).sqrt();
            }
        }
        rounded(mean)
    }
}

fn rounded<const TERMS: usize>(point: [f64; TERMS]) -> [i16; TERMS] {
    point.map(|weight| (weight.round() as i16).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT))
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

//! What holds in every game, whatever is played. The seed is fixed, so a failure repeats.

mod history;
mod moves;
mod text;
mod walk;

use proptest::test_runner::{Config, RngSeed};

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(617),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

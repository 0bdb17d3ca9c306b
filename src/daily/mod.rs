//! The daily set: five deals and a puzzle for each date.
//!
//! A date must have the same set in every release, however the solver changes. So nothing here
//! searches. `docs/daily.md` describes the tables that the set comes from.

mod challenge;
#[cfg(any(test, feature = "app"))]
mod deals;
#[cfg(test)]
mod make;
#[cfg(any(test, feature = "app"))]
mod puzzles;
#[cfg(any(test, target_family = "wasm"))]
mod summary;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "app"))]
mod weeks;

pub(crate) use challenge::Challenge;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use summary::summary;
#[cfg(any(test, feature = "app"))]
pub(crate) use {deals::start_on, puzzles::Puzzle};

//! Turns the solver's answers into help for a player: hints, whether a game can still be won, par,
//! and deals of a chosen difficulty.
//!
//! It uses no Bevy, threads or clock. Each search is a future that does a small slice of work each
//! time it is polled. So a thread or a browser's idle time can run it, and dropping it stops it.

mod analyst;
mod find_deal;
mod guess;
mod known_positions;
mod par;
mod reason;
#[cfg(feature = "app")]
mod review;
mod rival;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use analyst::{Analyst, Effort, run_to_end};
pub(crate) use find_deal::{DealFit, FoundDeal};
pub(crate) use known_positions::{KnownPositions, Mistake, MistakeCause, Winnability};
pub(crate) use par::par;
pub(crate) use reason::{describe, reason};
pub(crate) use rival::{RivalSpeed, computer_game};

#[cfg(feature = "app")]
pub(crate) use {
    analyst::run_slice,
    find_deal::is_known_to_fit,
    known_positions::Advice,
    par::play_out,
    review::{Cost, Estimate, Remark, Review},
};

//! What the solver's answers mean for a player: hints, the standing of a game, par, and good deals.
//!
//! No Bevy, threads or clock. Each search is a future that does one slice of work at each poll, so
//! a thread or a browser's idle moments can drive it, and dropping it stops it.

mod analyst;
mod book;
mod dealer;
mod guess;
mod par;
mod reason;
#[cfg(feature = "app")]
mod review;
mod rival;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use analyst::{Analyst, Effort, run_to_end};
pub(crate) use book::{Advice, KnownPositions, Mistake, MistakeCause, Winnability};
pub(crate) use dealer::{DealFit, FoundDeal};
pub(crate) use par::par;
pub(crate) use reason::{describe, reason};
pub(crate) use rival::{RivalSpeed, computer_game};

#[cfg(feature = "app")]
pub(crate) use {
    analyst::run_slice,
    dealer::is_known_to_fit,
    par::play_out,
    review::{Cost, Estimate, Remark, Review},
};

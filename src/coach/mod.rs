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
mod review;
mod rival;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use analyst::{Analyst, Effort, finish, work_on};
pub(crate) use book::{Advice, Blame, Book, Mistake, Standing};
pub(crate) use dealer::{Dealt, Match, is_known_to_suit};
pub(crate) use par::{par, play_out};
pub(crate) use reason::{describe, reason};
pub(crate) use review::{Cost, Estimate, Remark, Review};
pub(crate) use rival::{Tempo, computer_game};

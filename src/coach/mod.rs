//! Turns the solver's answers into help for a player: hints, whether a game can still be won, par,
//! and deals of a chosen difficulty.
//!
//! It uses no Bevy, threads or clock. Each search is a future that does a small slice of work each
//! time it is polled. So a thread or a browser's idle time can run it, and dropping it stops it.

#[cfg(any(test, feature = "app"))]
mod advice;
mod analyst;
#[cfg(any(test, feature = "app"))]
mod describe;
mod fair;
mod fair_play;
#[cfg(any(test, feature = "app"))]
mod find_deal;
#[cfg(any(test, feature = "app"))]
mod grade;
mod guess;
#[cfg(any(test, feature = "app"))]
mod guessed_line;
#[cfg(not(target_family = "wasm"))]
mod hint;
#[cfg(any(test, feature = "app"))]
mod known_positions;
#[cfg(any(test, feature = "app"))]
mod par;
mod reason;
#[cfg(feature = "app")]
mod review;
#[cfg(any(test, feature = "app"))]
mod rival;
#[cfg(any(test, feature = "app"))]
mod route;
#[cfg(test)]
mod tests;

pub(crate) use analyst::{Analyst, Effort, run_to_end};
pub(crate) use fair::Sight;
pub(crate) use guess::GuessRequest;
#[cfg(not(target_family = "wasm"))]
pub(crate) use hint::{Hint, hint, play_fairly};

#[cfg(feature = "app")]
pub(crate) use {
    advice::Advice,
    find_deal::is_known_to_fit,
    guessed_line::GuessedLine,
    par::play_out,
    review::{Cost, Estimate, Remark, Review},
};
#[cfg(any(test, feature = "app"))]
pub(crate) use {
    analyst::run_slice,
    describe::describe,
    fair::{Blame, blame},
    fair_play::fair_moves,
    find_deal::{DealFit, FoundDeal},
    grade::Grade,
    guessed_line::Guess,
    known_positions::{KnownPositions, Mistake, MistakeCause, Winnability},
    par::par,
    reason::reason,
    rival::computer_game,
};

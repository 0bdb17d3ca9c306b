//! What a search is asked for, and what it answers.

use crate::rules::Move;

/// What kind of solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The first solution that is found.
    Any,
    /// Any solution at first, and then solutions with fewer and fewer moves.
    Short,
}

/// What is known about a position. In Klondike the solver sees the hidden cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// These moves win. They include every draw and every move home, and no long detour.
    Winnable(Vec<Move>),
    /// A complete search found no win.
    Unwinnable,
    /// The search has not finished, or ran out of memory.
    Unknown,
}

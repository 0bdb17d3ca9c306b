//! How a search ends.

use super::Verdict;
use crate::rules::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Nothing is left to try.
    Exhausted,
    /// The goal is met.
    Stopped,
    OutOfMemory,
}

impl Ending {
    /// What is known after a search that has found this win, and may not have ended yet.
    pub fn verdict(ending: Option<Self>, win: Option<&Vec<Move>>) -> Verdict {
        match win {
            Some(moves) => Verdict::Winnable(moves.clone()),
            None if ending == Some(Self::Exhausted) => Verdict::Unwinnable,
            None => Verdict::Unknown,
        }
    }
}

/// Node numbers have 32 bits, so a search cannot use more than 128 gibibytes.
pub fn usable_memory(bytes: usize) -> u64 {
    (bytes as u64).min(1 << 37)
}

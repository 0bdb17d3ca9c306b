//! Solutions: lists of moves in either of two dialects.

mod read;
mod replay;
mod write;

use std::fmt;

pub use read::{Solution, UnreadableMove};
pub use replay::{IllegalMove, Replay};
pub use write::write_solution;
#[cfg(not(target_family = "wasm"))]
pub(crate) use write::write_trusted;

/// A way of writing a solution. Nothing in the text marks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// What players write. Safe autoplay follows each move, and an empty column gets the longest
    /// run allowed.
    Standard,
    /// What solvers write. Every move is there, and an empty column gets one card.
    Explicit,
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Standard => "standard",
            Self::Explicit => "explicit",
        })
    }
}

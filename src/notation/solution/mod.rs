//! Solutions: lists of moves in any of three dialects.

mod read;
mod replay;
mod solver_output;
mod write;

use std::fmt;

pub use read::{Solution, UnreadableMove};
pub use replay::{IllegalMove, Replay};
pub use write::write_solution;
#[cfg(not(target_family = "wasm"))]
pub(crate) use write::write_trusted;

/// A way of writing a solution. The text does not say which dialect it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// What players write. Safe autoplay follows each move, and an empty column gets the longest
    /// run allowed.
    Standard,
    /// What solvers write. Every move is there, and an empty column gets one card.
    Explicit,
    /// What many published solutions use. It is the standard dialect, except that an empty column
    /// gets at most one card more than there are empty cells, even if other columns are empty too.
    Catalog,
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Standard => "standard",
            Self::Explicit => "explicit",
            Self::Catalog => "catalog",
        })
    }
}

//! Boards and solutions as text. No Bevy and no I/O.
//!
//! ```
//! use freecell::notation::{Solution, read_board, write_board};
//! use freecell::rules::{Board, DealNumber, Options, Rules, Variant};
//!
//! let board = Board::deal(Rules::default(), DealNumber::new(1)?);
//! let text = write_board(&board);
//! assert_eq!(read_board(&text, Variant::FreeCell, Options::default())?, board);
//!
//! let replay = Solution::read("3a 32 7b", board.rules())?.check(&board);
//! assert_eq!((replay.played, replay.board.is_won()), (3, false));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cards;
pub(crate) mod keys;
pub(crate) mod link;
mod solution;
pub(crate) mod text;
mod token;

pub(crate) use board::read_board_of;
pub use board::{BoardError, read_board, write_board};
#[cfg(not(target_family = "wasm"))]
pub(crate) use board::{PartlyKnown, Unknowns, read_deck, read_partly_known};
#[cfg(not(target_family = "wasm"))]
pub(crate) use solution::write_trusted;
pub use solution::{Dialect, IllegalMove, Replay, Solution, UnreadableMove, write_solution};
pub use text::decode;

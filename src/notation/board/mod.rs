//! Boards in Freecell Solver's format, extended for the games that it lacks.

mod card_line;
mod classify;
mod columns;
mod error;
mod expected;
mod fresh_deal;
mod grid;
mod guide;
mod heading;
mod numbered;
mod read;
mod rows;
mod top_row;
mod write;

pub use error::BoardError;
pub use read::read_board;
pub(super) use read::{read_board_lines, starts_board};
pub use write::write_board;

//! Boards in Freecell Solver's format, extended for the games that it lacks.

mod columns;
mod error;
mod heading;
mod read;
mod sheet;
mod write;

pub use error::BoardError;
pub use read::read_board;
pub use write::write_board;

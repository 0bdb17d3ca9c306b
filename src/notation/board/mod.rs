//! Boards in Freecell Solver's format, extended for the games that it lacks.

mod card_line;
mod classify;
mod columns;
mod deck;
mod error;
mod expected;
mod fresh_deal;
mod grid;
mod guide;
mod heading;
mod labelled;
mod numbered;
mod placed;
mod read;
mod rows;
mod top_row;
mod unknown;
mod write;

pub use error::BoardError;
pub use read::read_board;
pub(crate) use read::read_board_of;
pub(super) use read::{read_board_lines, starts_board};
pub use write::write_board;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    deck::read_deck,
    read::read_partly_known,
    unknown::{PartlyKnown, Unknowns},
};

//! Cards, deals, the games, legal moves, autoplay and history. No Bevy and no I/O.
//!
//! ```
//! use freecell::rules::{Board, DealNumber, Move, PileId, Rules};
//!
//! let mut board = Board::deal(Rules::default(), DealNumber::new(1)?);
//! board.play(Move::single(PileId::Column(2), PileId::Cell(0)))?;
//! assert_eq!(board.pile(PileId::Cell(0))[0].to_string(), "2H");
//!
//! let refusal = board.play(Move::single(PileId::Column(0), PileId::Cell(0))).unwrap_err();
//! assert_eq!(refusal.to_string(), "That free cell is taken");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
#[cfg(any(test, feature = "app"))]
mod best_move;
mod board;
mod card;
mod catalogue;
mod choice;
mod deal;
pub(crate) mod description;
mod foundations;
mod game;
mod legal;
pub(crate) mod limits;
mod moves;
mod options;
#[cfg(any(test, feature = "app"))]
mod outlook;
mod pile;
mod pile_table;
#[cfg(any(test, feature = "app"))]
mod progress;
mod refusal;
mod score;
mod setup;
mod shape;
mod shuffle;
mod stock;
mod supermove;
#[cfg(test)]
pub(crate) mod tests;
mod variant;
mod wording;

pub use autoplay::Autoplay;
pub use board::Board;
pub use card::{Card, Colour, Rank, Suit};
pub use deal::{DealNumber, DealNumberError};
pub use game::{Game, Record, ReplayError, Start, Step};
pub use moves::Move;
pub use options::{Options, Rules, RulesError};
pub use pile::PileId;
pub use refusal::Refusal;
pub use setup::{Setup, SetupError};
pub use variant::{UnknownVariant, Variant};

pub(crate) use catalogue::GameId;
#[cfg(not(target_family = "wasm"))]
pub(crate) use catalogue::UnknownGame;
#[cfg(any(test, feature = "app"))]
pub(crate) use progress::Progress;
pub(crate) use {autoplay::RanksHome, card::CardSet, shape::Shape, stock::reshuffled};
#[cfg(feature = "app")]
pub(crate) use {outlook::Outlook, score::Score};

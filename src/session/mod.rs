//! The player's games, and how they are counted. It does not use Bevy.
//!
//! A window has one [`PlayerData`], and a [`Session`] for each table that is played at. A game
//! counts as played from its first move. It is won once, and is lost only when another deal of the
//! same rules replaces it. Every change is saved as it is made.

#[cfg(any(test, target_family = "wasm"))]
mod address;
mod daily;
mod deals;
mod help;
mod live_race;
mod play;
mod player_data;
mod request;
mod side;
mod statistics;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod totals;
mod windows;

#[cfg(target_family = "wasm")]
pub(crate) use address::daily_in_address;
pub(crate) use deals::Loss;
pub(crate) use help::HelpCost;
pub(crate) use live_race::{Race, RacePlace, Racer, RacerState};
pub(crate) use play::Undone;
pub(crate) use player_data::PlayerData;
pub(crate) use request::{SideGameRequest, StartRequest};
#[cfg(feature = "app")]
pub(crate) use statistics::{CountedWin, PastGames};
pub(crate) use table::Session;
pub(crate) use totals::MonthlyTotals;
#[cfg(feature = "app")]
pub(crate) use totals::Totals;
pub(crate) use windows::{KeptGame, KeptGameKey, KeptPlace};

//! FreeCell with Microsoft's numbered deals, and its sister games.
//!
//! [`rules`] is the engine that the game and the command line share, [`notation`] reads and
//! writes boards and solutions as text, and [`solver`] finds wins.

#[cfg(feature = "app")]
mod app;
pub mod cli;
pub mod notation;
pub mod rules;
// Only the window plays and saves. The subcommands just read.
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod session;
pub mod solver;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod store;
#[cfg(feature = "themes")]
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod theme;

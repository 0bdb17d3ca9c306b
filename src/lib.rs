//! FreeCell with Microsoft's numbered deals, and its sister games.
//!
//! [`rules`] is the engine that the game and the command line share, and [`notation`] reads and
//! writes boards and solutions as text.

pub mod cli;
pub mod notation;
pub mod rules;
mod session;
mod store;

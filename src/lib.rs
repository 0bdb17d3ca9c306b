//! FreeCell with Microsoft's numbered deals, and its sister games.
//!
//! [`rules`] is the engine that the game and the command line share, [`notation`] reads and
//! writes boards and solutions as text, and [`solver`] finds wins.

#[cfg(feature = "app")]
mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
mod coach;
mod daily;
mod language;
#[cfg(any(test, feature = "app"))]
mod lessons;
pub mod notation;
mod ron_text;
pub mod rules;
// Only the app uses the session. Its tests are built without Bevy too.
#[cfg(any(test, feature = "app"))]
mod session;
pub mod solver;
mod store;
mod suggestion;
#[cfg(feature = "themes")]
mod theme;
mod words;

// This lets the unit tests use the helpers of the integration tests.
#[cfg(test)]
extern crate self as freecell;
#[cfg(test)]
#[path = "../tests/suite/support.rs"]
pub mod support;

/// The entry point in a browser. It needs the page in `web/`, and is not part of the public
/// interface.
#[cfg(all(feature = "app", target_family = "wasm"))]
#[doc(hidden)]
pub use app::run as run_in_browser;

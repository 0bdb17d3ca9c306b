//! FreeCell with Microsoft's numbered deals, and its sister games.
//!
//! [`rules`] is the engine that the game and the command line share, [`notation`] reads and
//! writes boards and solutions as text, and [`solver`] finds wins.

#[cfg(feature = "app")]
mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
// Only the window has a coach and plays games. Their tests need no Bevy.
#[cfg(any(test, feature = "app"))]
mod coach;
pub mod notation;
pub mod rules;
#[cfg(any(test, feature = "app"))]
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod session;
pub mod solver;
mod store;
#[cfg(feature = "themes")]
mod theme;
mod words;

// The tests of what is private share the helpers of the tests of what is public.
#[cfg(test)]
extern crate self as freecell;
#[cfg(test)]
#[path = "../tests/suite/support.rs"]
pub mod support;

/// The browser's `main`. It needs the page in `web/`, and is no part of the public interface.
#[cfg(all(feature = "app", target_family = "wasm"))]
#[doc(hidden)]
pub use app::run as run_in_browser;

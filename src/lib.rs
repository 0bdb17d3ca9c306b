//! FreeCell with Microsoft's numbered deals, and its sister games.
//!
//! [`rules`] is the engine that the game and the command line share, [`notation`] reads and
//! writes boards and solutions as text, and [`solver`] finds wins.

#[cfg(feature = "app")]
mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod coach;
pub mod notation;
pub mod rules;
// Only the window plays and saves. The subcommands just read, and a browser has no folders.
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod session;
pub mod solver;
#[cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code, unused_imports))]
mod store;
#[cfg(feature = "themes")]
#[cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code, unused_imports))]
mod theme;
mod words;

// The tests of what is private share the helpers of the tests of what is public.
#[cfg(test)]
extern crate self as freecell;
#[cfg(test)]
#[allow(dead_code)]
#[path = "../tests/suite/support.rs"]
mod support;

/// The browser's `main`. It needs the page in `web/`, and is no part of the public interface.
#[cfg(all(feature = "app", target_family = "wasm"))]
#[doc(hidden)]
pub use app::run as run_in_browser;

//! The desktop and the browser. Each starts the game, says what it can do, and serves its requests.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod engine_plugins;
mod render;
#[cfg(target_family = "wasm")]
pub mod web;

//! The game in a window. `docs/architecture.md` describes its layers, and how input flows through them.

mod base;
mod features;
mod input;
mod platform;
mod play;
mod plugins;
mod table;
#[cfg(test)]
mod tests;
mod ui;

#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::desktop::{LaunchError, run, show_crash, show_failure, show_launch_error};
#[cfg(target_family = "wasm")]
pub use platform::web::run;

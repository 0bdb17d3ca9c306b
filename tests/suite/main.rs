//! The integration tests, as one binary because each further one would link Bevy again.

mod cli;
mod docs;
mod notation;
mod properties;
mod public_api;
mod reference;
mod rules;
#[cfg(unix)]
mod scripts;
mod solver;
mod support;
#[cfg(unix)]
mod transcripts;
mod wins;

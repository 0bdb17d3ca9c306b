//! The integration tests, as one binary because each further one would link Bevy again.

mod cli;
mod notation;
mod properties;
mod reference;
mod rules;
mod solver;
mod support;
mod wins;

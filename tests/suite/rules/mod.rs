//! The rules, by example.

mod autoplay;
mod deals;
mod history;
mod options;
mod refusals;

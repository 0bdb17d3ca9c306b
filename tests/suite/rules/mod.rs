//! The rules, by example.

mod autoplay;
mod best_move;
mod deals;
mod history;
mod options;
mod outlook;
mod refusals;

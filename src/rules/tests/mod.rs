//! The parts of the rules that only the window uses. `tests/suite` has the rest.

mod best_move;
pub(crate) mod games;
mod outlook;
mod steps;
#[path = "../../../tests/suite/properties/walk.rs"]
mod walk;

//! Boards and solutions as text, by example.

mod board_errors;
mod board_forms;
pub mod rows;
mod solutions;
mod solver_output;

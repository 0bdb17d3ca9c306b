//! Boards and solutions as text, by example.

mod board_errors;
mod board_forms;
mod solutions;

//! Lessons: prepared positions, with a sentence for each of their first moves.

mod file;
mod lesson;
#[cfg(test)]
mod tests;

pub(crate) use lesson::{Lesson, Stage, Topic};

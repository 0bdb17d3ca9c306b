//! The result of one search.

use super::position::Step;

/// How a search ended.
pub enum Outcome {
    Won(Vec<Step>),
    Exhausted,
    OutOfMemory,
}

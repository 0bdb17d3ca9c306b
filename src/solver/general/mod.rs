//! A search that decides nothing yet.

use super::{Goal, Verdict};
use crate::rules::Board;

pub(super) struct Search;

impl Search {
    pub fn new(_memory: usize) -> Self {
        Self
    }

    pub fn start(&mut self, _board: &Board, _goal: Goal) {}

    pub fn run(&mut self, _nodes: u64) -> bool {
        true
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::Unknown
    }

    pub fn nodes(&self) -> u64 {
        0
    }
}

//! The steps that wait to be followed, in levels of progress that take turns.
//!
//! A sweep takes the best few of each level, from the start of the game to its end. So, like a beam
//! search, it keeps trying other openings however good one dead end looks. Unlike a beam it drops
//! nothing, and running out of steps is a proof.

use std::{cmp::Reverse, collections::BinaryHeap, mem::size_of};

use super::{position::Step, tree::NodeId};

/// The greatest is the most promising, and of equals the newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lead {
    pub distance: Reverse<i16>,
    pub from: NodeId,
    pub step: Step,
}

pub struct Frontier {
    levels: Vec<BinaryHeap<Lead>>,
    waiting: usize,
    capacity: usize,
    level: usize,
    /// How many the sweep has taken from this level, and how many it may take.
    taken: u32,
    width: u32,
    widens: bool,
}

impl Frontier {
    /// Wider sweeps compare more lines of play, and narrow ones reach the end sooner.
    pub fn new(widens: bool) -> Self {
        Self { levels: Vec::new(), waiting: 0, capacity: 0, level: 0, taken: 0, width: 1, widens }
    }

    /// With room for the levels to double.
    pub fn bytes(&self) -> usize {
        2 * self.capacity * size_of::<Lead>()
    }

    pub fn push(&mut self, level: usize, lead: Lead) {
        if level >= self.levels.len() {
            self.levels.resize_with(level + 1, BinaryHeap::new);
        }
        let heap = &mut self.levels[level];
        self.capacity -= heap.capacity();
        heap.push(lead);
        self.capacity += heap.capacity();
        self.waiting += 1;
    }

    pub fn pop(&mut self) -> Option<Lead> {
        self.waiting = self.waiting.checked_sub(1)?;
        loop {
            if self.level >= self.levels.len() {
                self.level = 0;
                if self.widens {
                    self.width = self.width.saturating_add(self.width.div_ceil(2));
                }
            }
            if self.taken < self.width
                && let Some(lead) = self.levels[self.level].pop()
            {
                self.taken += 1;
                return Some(lead);
            }
            (self.level, self.taken) = (self.level + 1, 0);
        }
    }
}

//! The steps that have not been tried, grouped into levels by how much progress they make.
//!
//! A sweep takes the best few steps of each level, from the start of the game to its end. So, like
//! a beam search, it keeps trying other openings however good one dead end looks. Unlike a beam
//! search it drops nothing, so running out of steps proves that there is no win.

use std::{
    cmp::{Ordering, Reverse},
    collections::BinaryHeap,
    mem::size_of,
};

use super::tree::NodeId;

/// A step to try. The greatest candidate is the most promising one, and the newest wins a tie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Candidate<Step> {
    pub distance: Reverse<i16>,
    pub from: NodeId,
    pub step: Step,
}

// The derived comparison is not inlined, and took a tenth of a search's time.
impl<Step: Ord> Ord for Candidate<Step> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let number = |it: &Self| (-i64::from(it.distance.0) << 32) + i64::from(it.from.number());
        number(self).cmp(&number(other)).then_with(|| self.step.cmp(&other.step))
    }
}

impl<Step: Ord> PartialOrd for Candidate<Step> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub struct Frontier<Step> {
    levels: Vec<BinaryHeap<Candidate<Step>>>,
    waiting: usize,
    capacity: usize,
    level: usize,
    /// How many the sweep has taken from this level, and how many it may take.
    taken: u32,
    width: u32,
    widens: bool,
}

impl<Step: Ord> Frontier<Step> {
    /// If `widens` is set, each sweep takes more steps from a level than the last. Wide sweeps
    /// compare more lines of play, and narrow ones reach the end sooner.
    pub fn new(widens: bool) -> Self {
        Self { levels: Vec::new(), waiting: 0, capacity: 0, level: 0, taken: 0, width: 1, widens }
    }

    /// The memory in use, plus enough for every level to double in size.
    pub fn bytes(&self) -> usize {
        2 * self.capacity * size_of::<Candidate<Step>>()
    }

    pub fn push(&mut self, level: usize, candidate: Candidate<Step>) {
        if level >= self.levels.len() {
            self.levels.resize_with(level + 1, BinaryHeap::new);
        }
        let heap = &mut self.levels[level];
        self.capacity -= heap.capacity();
        heap.push(candidate);
        self.capacity += heap.capacity();
        self.waiting += 1;
    }

    pub fn pop(&mut self) -> Option<Candidate<Step>> {
        self.waiting = self.waiting.checked_sub(1)?;
        loop {
            if self.level >= self.levels.len() {
                self.level = 0;
                if self.widens {
                    self.width = self.width.saturating_add(self.width.div_ceil(2));
                }
            }
            if self.taken < self.width
                && let Some(candidate) = self.levels[self.level].pop()
            {
                self.taken += 1;
                return Some(candidate);
            }
            (self.level, self.taken) = (self.level + 1, 0);
        }
    }
}

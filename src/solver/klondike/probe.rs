//! A brief depth-first search, for judging many positions of one deal. It proves nothing, and it
//! makes no solution.

use super::{
    cards::has,
    deadlock::is_deadlocked,
    family::Family,
    layout::Layout,
    pass::Pass,
    position::{Position, Step, Target},
    steps,
};
use crate::rules::Board;

/// A probe gives up after this many positions.
const NODES: u64 = 400;
const SLOTS: usize = 1 << 13;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Won,
    Lost,
    Unknown,
}

pub struct Probe {
    layout: Layout,
    /// What is known of this deal's positions, by their hashes. A newer one replaces an older one.
    known: Vec<(u32, Finding)>,
    /// It changes every hash, so that nothing is remembered from another deal.
    salt: u32,
    steps: Vec<Vec<Step>>,
}

impl Probe {
    pub fn new(board: &Board) -> Self {
        let layout = Layout::new(board, Family::Klondike);
        Self { layout, known: vec![(0, Finding::Unknown); SLOTS], salt: 0, steps: Vec::new() }
    }

    /// Starts on another deal. The positions that are probed next must follow from this one.
    pub fn begin(&mut self, board: &Board) {
        (self.layout, self.salt) = (Layout::new(board, Family::Klondike), self.salt + 1);
    }

    /// The nodes that the search uses are added to `nodes`.
    pub fn try_to_win(&mut self, board: &Board, nodes: &mut u64) -> Finding {
        let mut left = NODES;
        let finding = self.search(Position::new(board, &self.layout), &mut left);
        // Preparing a position takes about as long as this many nodes.
        *nodes += 4 + NODES - left;
        finding
    }

    fn search(&mut self, mut position: Position, left: &mut u64) -> Finding {
        position.settle(&self.layout, Pass::Win, &mut |_| ());
        // Once no card is face down, the game is as good as won.
        if position.unmoved & !self.layout.spare == 0 && self.is_stock_easy(&position) {
            return Finding::Won;
        }
        let hash = position.key(&self.layout, Pass::Win).hash();
        let (slot, check) = (hash as usize % SLOTS, (hash >> 32) as u32 ^ self.salt);
        if self.known[slot].0 == check && self.known[slot].1 != Finding::Unknown {
            return self.known[slot].1;
        }
        let Some(fewer) = left.checked_sub(1) else { return Finding::Unknown };
        *left = fewer;
        // A line that comes back here finds nothing new.
        self.known[slot] = (check, Finding::Lost);
        if is_deadlocked(&position, &self.layout) {
            return Finding::Lost;
        }
        let mut steps = self.steps.pop().unwrap_or_default();
        steps::list(&position, &self.layout, Pass::Win, &mut steps);
        steps.sort_unstable_by_key(|&step| (self.order(&position, step), step));
        let mut findings = steps.iter().map(|&step| {
            let mut next = position;
            next.play(&self.layout, step, &mut |_| ());
            self.search(next, left)
        });
        let finding = findings.find(|&it| it != Finding::Lost).unwrap_or(Finding::Lost);
        self.steps.push(steps);
        self.known[slot] = (check, finding);
        finding
    }

    fn is_stock_easy(&self, position: &Position) -> bool {
        self.layout.draw == 1 || position.spare(&self.layout).count_ones() <= 4
    }

    /// Steps with lower numbers are tried first.
    fn order(&self, position: &Position, Step { card, to }: Step) -> u8 {
        let index = usize::from(card);
        if has(position.spare(&self.layout), card) {
            // A card late in the stock leaves the earlier draws as they were.
            let earliness = 24 - self.layout.beneath[index].count_ones().min(24) as u8;
            let is_safe = has(position.autoplayed(&self.layout), card);
            earliness
                + if to != Target::Home {
                    50
                } else if is_safe {
                    20
                } else {
                    110
                }
        } else if has(position.unmoved, card) {
            7 - self.layout.depth[index].min(7) + if to == Target::Home { 8 } else { 0 }
        } else if has(position.home, card) {
            200
        } else if to == Target::Home {
            100
        } else {
            18
        }
    }
}

//! A search for short wins: breadth first, keeping only the best positions of each depth.

use super::{
    arena::NIL,
    estimate::Expander,
    layout::Layout,
    outcome::Outcome,
    position::{Forcing, Position, Step},
    queue::{FIRST_SCORE, Queue},
    score::Scorer,
    tree::{Node, Tree},
    weights::Weights,
};

pub struct Beam {
    scorer: Scorer,
    tree: Tree,
    /// The steps that reach this depth, and those that reach the next.
    queues: [Queue; 2],
    offset: i32,
    root: Option<Position>,
    width: u32,
    depth: u32,
    /// How many positions this depth has so far.
    kept: u32,
    /// Only a win in fewer steps than this is wanted.
    bound: u32,
    has_dropped: bool,
}

impl Beam {
    pub fn new(weights: &Weights) -> Self {
        Self {
            scorer: Scorer::new(weights),
            tree: Tree::new(),
            queues: [Queue::new(), Queue::new()],
            offset: 0,
            root: None,
            width: 0,
            depth: 0,
            kept: 0,
            bound: 0,
            has_dropped: false,
        }
    }

    /// Begins a pass that keeps `width` positions at each depth, and looks for a win in fewer than
    /// `bound` steps.
    pub fn start(&mut self, layout: &Layout, start: &Position, width: u32, bound: u32) {
        self.scorer.prepare(layout, start);
        self.tree.reset();
        self.queues.iter_mut().for_each(Queue::reset);
        self.offset = FIRST_SCORE - self.scorer.evaluate(start, layout).total;
        self.root = Some(*start);
        (self.width, self.bound) = (width, bound);
        (self.depth, self.kept, self.has_dropped) = (0, 0, false);
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    /// Whether the pass has left out a step, so that a wider one might do better.
    pub fn has_dropped(&self) -> bool {
        self.has_dropped
    }

    /// Searches until the pass has an outcome or `nodes` has been counted down to 0.
    pub fn run(&mut self, layout: &Layout, nodes: &mut u64, memory: u64) -> Option<Outcome> {
        while *nodes > 0 {
            *nodes -= 1;
            let [even, odd] = &mut self.queues;
            if self.tree.bytes() + even.bytes() + odd.bytes() > memory {
                return Some(Outcome::OutOfMemory);
            }
            let (now, next) = if self.depth.is_multiple_of(2) { (even, odd) } else { (odd, even) };
            let (node, settled) = match now.pop() {
                Some((parent, step)) if self.kept < self.width => {
                    let mut position = self.tree.node(parent).position;
                    position.play(step, layout);
                    let settled = position.settle(Forcing::Free, layout);
                    (Node { position, parent, step }, settled)
                }
                None if let Some(position) = self.root.take() => {
                    (Node { position, parent: NIL, step: Step::NONE }, true)
                }
                left_over => {
                    self.has_dropped |= left_over.is_some();
                    if self.kept == 0 || self.depth + 1 >= self.bound {
                        return Some(Outcome::Exhausted);
                    }
                    now.reset();
                    (self.depth, self.kept) = (self.depth + 1, 0);
                    continue;
                }
            };
            let Some(index) = self.tree.insert(&node) else { continue };
            if node.position.is_won() {
                return Some(Outcome::Won(self.tree.path(index)));
            }
            self.kept += 1;
            let expander = Expander { layout, scorer: &self.scorer, forcing: Forcing::Free };
            expander.expand(&node, index, settled, self.offset, next);
        }
        None
    }
}

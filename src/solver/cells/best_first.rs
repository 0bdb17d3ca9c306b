//! A greedy search that always tries the best step that it has seen. It is complete: it finds a win
//! if there is one.

use super::{
    arena::NIL,
    estimate::Expander,
    layout::Layout,
    outcome::Outcome,
    position::{Forcing, Key, Position, Step},
    queue::{FIRST_SCORE, MAX_PENALTY, Queue},
    score::Scorer,
    tree::{Node, Tree},
    weights::{Term, Weights},
};

const PLATEAU_BITS: u32 = 12;
/// A plateau is a group of positions with the same cards buried and at home. This many visits to
/// one add the weight of [`Term::Stale`] to a score.
const VISITS_PER_WEIGHT: i32 = 8;
// Checks that the penalty for a plateau is within the queue's range of scores for any weights.
const _: () = assert!(Weights::LIMIT as i32 * u8::MAX as i32 / VISITS_PER_WEIGHT <= MAX_PENALTY);

pub struct BestFirst {
    scorer: Scorer,
    tree: Tree,
    queue: Queue,
    /// The number of visits to each plateau, indexed by a hash of its buried and home cards.
    plateaus: [u8; 1 << PLATEAU_BITS],
    /// Added to every score, so that the first position scores [`FIRST_SCORE`].
    offset: i32,
    root: Option<Position>,
}

impl BestFirst {
    pub fn new(weights: &Weights) -> Self {
        Self {
            scorer: Scorer::new(weights),
            tree: Tree::new(),
            queue: Queue::new(),
            plateaus: [0; 1 << PLATEAU_BITS],
            offset: 0,
            root: None,
        }
    }

    pub fn start(&mut self, layout: &Layout, start: &Position, weights: &Weights) {
        if self.scorer.weights != *weights {
            self.scorer = Scorer::new(weights);
        }
        self.scorer.prepare(layout, start);
        self.clear();
        self.plateaus.fill(0);
        self.offset = FIRST_SCORE - self.scorer.evaluate(start, layout).total;
        self.root = Some(*start);
    }

    /// Empties the search and frees most of its memory.
    pub fn clear(&mut self) {
        self.tree.clear();
        self.queue.clear();
    }

    pub fn bytes(&self) -> u64 {
        self.tree.bytes() + self.queue.bytes()
    }

    /// Searches until there is an outcome or `nodes` has been counted down to 0.
    pub fn run(&mut self, layout: &Layout, nodes: &mut u64, memory: u64) -> Option<Outcome> {
        while *nodes > 0 {
            *nodes -= 1;
            if self.bytes() > memory {
                return Some(Outcome::OutOfMemory);
            }
            let mut node = if let Some((parent, step)) = self.queue.pop() {
                let mut position = self.tree.node(parent).position;
                position.play(step, layout);
                Node { position, parent, step }
            } else if let Some(position) = self.root.take() {
                Node { position, parent: NIL, step: Step::NONE }
            } else {
                return Some(Outcome::Exhausted);
            };
            let settled = node.position.settle(Forcing::Harmless, layout);
            let Some(index) = self.tree.insert(&node) else { continue };
            if node.position.is_won() {
                return Some(Outcome::Won(self.tree.path(index)));
            }
            let offset = self.offset + self.staleness(&node.position.key);
            let expander = Expander { layout, scorer: &self.scorer, forcing: Forcing::Harmless };
            expander.expand(&node, index, settled, offset, &mut self.queue);
        }
        None
    }

    /// Counts a visit to the position's plateau, and returns a penalty that grows with the visits.
    /// It steers the search away from positions where it only moves runs back and forth.
    fn staleness(&mut self, key: &Key) -> i32 {
        let hash = (key.buried.0 ^ key.home.0 << 11).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let visits = &mut self.plateaus[(hash >> (64 - PLATEAU_BITS)) as usize];
        *visits = visits.saturating_add(1);
        self.scorer.weights.of(Term::Stale) * i32::from(*visits) / VISITS_PER_WEIGHT
    }
}

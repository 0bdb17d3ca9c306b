//! One pass of the search, from the first position until it has nothing left to try.

use std::{cmp::Reverse, mem::take};

use super::{
    deadlock::is_deadlocked, distance::ColumnScores, key::PileKeys, last_rows, position::Position,
    step::Step, steps, tables::Tables, weights::Weights,
};
use crate::rules::description::Goal;
use crate::solver::{
    frontier::{Candidate, Frontier},
    seen::{Key, MAX_COST, Seen},
    tree::{self, NodeId, Tree},
};

pub type Node = tree::Node<Position, Step>;

/// The order in which a sweep tries positions.
pub enum Order {
    /// It takes the nearest to a win at each level of progress in turn.
    Levels,
    /// It does the same, but takes more from each level each time. It looks only at positions that
    /// cost less than the bound, and comes back to one if it finds a cheaper way there.
    WideningLevels { bound: u16 },
    /// It always takes the nearest to a win.
    Nearest,
    /// It always takes the one that is fewest steps away. That number is its distance.
    FewestSteps,
    /// It takes the cheapest of these positions, and looks at no others.
    CheapestAmong(Seen<2>),
}

/// The result of trying one candidate.
pub enum Progress {
    Searching,
    /// The sweep has reached a win, or autoplay has turned up an unknown card at the start.
    Reached(Node),
    Exhausted,
}

pub struct Sweep {
    start: Position,
    pub order: Order,
    weights: Weights,
    tree: Tree<Position, Step>,
    seen: Seen<2>,
    frontier: Frontier<Step>,
    steps: Vec<Step>,
    has_begun: bool,
    /// The steps that make an unknown card show. The sweep goes no further from them.
    pub discoveries: Vec<Candidate<Step>>,
    /// The steps that led to the expanded positions, if the sweep lists plans.
    pub expanded: Vec<Candidate<Step>>,
}

impl Sweep {
    pub fn new(start: Position, weights: &Weights, order: Order) -> Self {
        Self {
            start,
            weights: *weights,
            tree: Tree::new(),
            seen: Seen::new(),
            frontier: Frontier::new(matches!(order, Order::WideningLevels { .. })),
            order,
            steps: Vec::new(),
            has_begun: false,
            discoveries: Vec::new(),
            expanded: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let region =
            if let Order::CheapestAmong(region) = &self.order { region.bytes() } else { 0 };
        self.tree.bytes() + self.seen.bytes() + self.frontier.bytes() + region
    }

    /// Expands the next position, and adds the positions that it made to `nodes`.
    pub fn advance(&mut self, tables: &Tables, nodes: &mut u64) -> Progress {
        *nodes += 1;
        let (mut node, distance) = if self.has_begun {
            let Some(candidate) = self.frontier.pop() else { return Progress::Exhausted };
            if self.lists_plans() {
                self.expanded.push(candidate);
            }
            let Candidate { from, step, distance } = candidate;
            (child(&self.tree[from], from, step, tables), distance.0)
        } else {
            let mut position = self.start;
            position.settle(tables, &mut |_| ());
            (Node { position, cost: 0, origin: None }, 0)
        };
        if self.is_too_long(&node) {
            return Progress::Searching;
        }
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if node.position.is_won(tables) || node.position.shows_unknown {
            return Progress::Reached(node);
        }
        // The stock's last rows are the same in every later position, so one test is enough.
        let is_lost = |position| {
            is_deadlocked(position, tables)
                || (is_first && last_rows::stay_on_every_column(position, tables))
        };
        if !self.lists_plans() && is_lost(&node.position) {
            return Progress::Searching;
        }
        node.position.changed = 0;
        let keys = PileKeys::new(&node.position, tables);
        if is_first {
            self.seen.improve(keys.key(&node.position, tables), 0);
        }
        let from = self.tree.add(node);
        let mut steps = take(&mut self.steps);
        steps::list(&node.position, tables, &mut steps);
        *nodes += steps.len() as u64;
        let mut scores = None;
        for &step in &steps {
            let next = child(&node, from, step, tables);
            if self.is_new(&next, &keys, tables) {
                let distance = match self.order {
                    Order::CheapestAmong(_) => next.cost as i16,
                    Order::FewestSteps => distance + 1,
                    _ => scores
                        .get_or_insert_with(|| {
                            ColumnScores::new(&node.position, tables, &self.weights)
                        })
                        .distance(&next.position, tables, &self.weights, next.cost),
                };
                let candidate = Candidate { distance: Reverse(distance), from, step };
                if next.position.shows_unknown {
                    self.discoveries.push(candidate);
                } else {
                    self.frontier.push(self.level(&next.position, tables), candidate);
                }
            }
        }
        self.steps = steps;
        Progress::Searching
    }

    /// Keeps the sweep out of a position.
    pub fn exclude(&mut self, key: Key<2>) {
        self.seen.improve(key, 0);
    }

    /// Whether the sweep looks for good positions, whether or not they can be won.
    fn lists_plans(&self) -> bool {
        matches!(self.order, Order::Nearest | Order::FewestSteps)
    }

    pub fn distance_at_start(&self, tables: &Tables) -> i16 {
        let mut position = self.start;
        position.settle(tables, &mut |_| ());
        ColumnScores::new(&position, tables, &self.weights).distance(
            &position,
            tables,
            &self.weights,
            0,
        )
    }

    /// The nodes on the way to this one, apart from itself.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let parent = |id: &NodeId| self.tree[*id].origin.map(|(from, _)| from);
        std::iter::successors(parent(&id), parent)
    }

    fn is_too_long(&self, node: &Node) -> bool {
        matches!(self.order, Order::WideningLevels { bound } if node.cost >= bound)
    }

    fn is_new(&mut self, node: &Node, keys: &PileKeys, tables: &Tables) -> bool {
        let key = keys.key(&node.position, tables);
        match &self.order {
            Order::Levels | Order::Nearest | Order::FewestSteps => self.seen.improve(key, 0),
            Order::WideningLevels { .. } => {
                !self.is_too_long(node) && self.seen.improve(key, node.cost)
            }
            Order::CheapestAmong(region) => {
                region.contains(key) && self.seen.improve(key, node.cost.min(MAX_COST))
            }
        }
    }

    fn level(&self, position: &Position, tables: &Tables) -> usize {
        match self.order {
            // Here a position that has got rid of more cards is simply better.
            Order::Levels | Order::WideningLevels { .. }
                if tables.game.goal == Goal::OnlyAcesLeft =>
            {
                position.deals.into()
            }
            Order::Levels | Order::WideningLevels { .. } => {
                // Where the passes are limited, a draw cannot be taken back either.
                let drawn = if tables.rules.has_endless_stock() { 0 } else { position.waste };
                usize::from(position.deals) * (tables.game.card_count() + 1)
                    + usize::from(position.progress + drawn)
            }
            Order::Nearest | Order::FewestSteps | Order::CheapestAmong(_) => 0,
        }
    }

    #[cfg(test)]
    pub fn positions(&self) -> impl Iterator<Item = &Position> {
        self.tree.nodes().map(|node| &node.position)
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.tree[id]
    }

    /// The steps that were chosen on the way to a node.
    pub fn path(&self, end: &Node) -> Vec<Step> {
        self.tree.path(end)
    }
}

#[inline(always)]
fn child(parent: &Node, from: NodeId, step: Step, tables: &Tables) -> Node {
    let cost = parent.cost.saturating_add(step.cost());
    let mut node = Node { position: parent.position, cost, origin: Some((from, step)) };
    node.position.play(tables, step, &mut |_| ());
    node
}

/// Adds the steps that send due cards home to those that were chosen.
pub fn with_due_steps(mut position: Position, tables: &Tables, chosen: &[Step]) -> Vec<Step> {
    let mut all = Vec::new();
    let mut note = |step| all.push(step);
    position.settle(tables, &mut note);
    chosen.iter().for_each(|&step| position.play(tables, step, &mut note));
    all
}

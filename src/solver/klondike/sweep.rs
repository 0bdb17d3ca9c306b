//! One pass of the search, from the first position until it has nothing left to try.

use std::{cmp::Reverse, mem::take};

use super::{
    cards::{Cards, DECK, bit, count, has},
    deadlock::is_deadlocked,
    distance::Weights,
    family::Family,
    layout::Layout,
    pass::Pass,
    plateaus::Plateaus,
    position::{Position, Step, Target},
    steps,
};
use crate::solver::{
    frontier::{Candidate, Frontier},
    seen::{MAX_COST, Seen},
    tree::{self, NodeId, Tree},
};

type Node = tree::Node<Position, Step>;

/// The result of trying one candidate.
pub enum Progress {
    Searching,
    /// Every step of a win, with the forced ones.
    Won(Vec<Step>),
    Exhausted,
}

pub struct Sweep {
    pub pass: Pass,
    /// Whether the pass has forced a move that might lose a game with take-back.
    pub is_unproved: bool,
    start: Position,
    weights: Weights,
    /// Only wins that cost less than this are wanted.
    bound: u16,
    /// The cards that may go anywhere but home.
    movable: Cards,
    tree: Tree<Position, Step>,
    seen: Seen<3>,
    frontier: Frontier<Step>,
    plateaus: Plateaus,
    steps: Vec<Step>,
    has_begun: bool,
}

impl Sweep {
    pub fn new(start: Position, layout: &Layout, pass: Pass) -> Self {
        Self {
            pass,
            is_unproved: false,
            start,
            weights: Weights::new(layout, pass),
            bound: MAX_COST,
            movable: DECK,
            tree: Tree::new(),
            seen: Seen::new(),
            frontier: Frontier::new(pass == Pass::Shorten),
            plateaus: Plateaus::new(),
            steps: Vec::new(),
            has_begun: false,
        }
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + self.seen.bytes() + self.frontier.bytes()
    }

    /// Makes [`Pass::Shorten`] look only for wins that cost less than this.
    pub fn set_bound(&mut self, cost: usize) {
        self.bound = cost.min(self.bound.into()) as u16;
    }

    /// Limits the search to moving the cards that `win` moves. Any card may still go home.
    pub fn restrict_to(&mut self, win: &[Step]) {
        let aside = win.iter().filter(|step| step.to != Target::Home);
        self.movable = aside.fold(0, |cards, step| cards | bit(step.card));
    }

    /// Expands the next position, and adds the positions that it made to `nodes`.
    pub fn advance(&mut self, layout: &Layout, nodes: &mut u64) -> Progress {
        *nodes += 1;
        let node = if self.has_begun {
            let Some(candidate) = self.frontier.pop() else { return Progress::Exhausted };
            self.child(layout, candidate.from, candidate.step)
        } else {
            self.root(layout)
        };
        if self.is_too_long(&node, layout) {
            return Progress::Searching;
        }
        if node.position.is_won() {
            return Progress::Won(self.retrace(&node, layout));
        }
        if layout.family == Family::Klondike && is_deadlocked(&node.position, layout) {
            return Progress::Searching;
        }
        let from = self.tree.add(node);
        let mut steps = take(&mut self.steps);
        steps::list(&node.position, layout, self.pass, &mut steps);
        steps.retain(|step| step.to == Target::Home || has(self.movable, step.card));
        *nodes += steps.len() as u64;
        steps.iter().for_each(|&step| self.offer(layout, from, step));
        self.steps = steps;
        Progress::Searching
    }

    fn root(&mut self, layout: &Layout) -> Node {
        let mut position = self.start;
        self.has_begun = true;
        self.is_unproved |= position.settle(layout, self.pass, &mut |_| ());
        self.seen.improve(position.key(layout, self.pass), 0);
        Node { position, cost: 0, origin: None }
    }

    fn child(&mut self, layout: &Layout, from: NodeId, step: Step) -> Node {
        let Node { mut position, cost, .. } = self.tree[from];
        let cost = cost.saturating_add(position.play(layout, step, &mut |_| ()).into());
        self.is_unproved |= position.settle(layout, self.pass, &mut |_| ());
        Node { position, cost, origin: Some((from, step)) }
    }

    fn offer(&mut self, layout: &Layout, from: NodeId, step: Step) {
        let node = self.child(layout, from, step);
        let Node { position, cost, .. } = node;
        // Cost matters only when shortening. Otherwise each position is searched just once.
        let price = if self.pass == Pass::Shorten { cost } else { 0 };
        let key = position.key(layout, self.pass);
        if self.is_too_long(&node, layout) || !self.seen.improve(key, price) {
            return;
        }
        // Progress is the number of cards that have left places that they cannot return to.
        let level = count(self.start.unmoved ^ position.unmoved).into();
        let mut distance = self.weights.distance(&position, layout, cost);
        if self.pass != Pass::Shorten && !position.is_won() {
            distance = distance.saturating_add(self.plateaus.visit(&position, layout));
        }
        self.frontier.push(level, Candidate { distance: Reverse(distance), from, step });
    }

    fn is_too_long(&self, node: &Node, layout: &Layout) -> bool {
        let still_to_move = || count(node.position.unmoved & layout.in_the_way);
        self.pass == Pass::Shorten && node.cost + u16::from(still_to_move()) >= self.bound
    }

    fn retrace(&self, end: &Node, layout: &Layout) -> Vec<Step> {
        let (mut position, mut all) = (self.start, Vec::new());
        let mut note = |step| all.push(step);
        position.settle(layout, self.pass, &mut note);
        for step in self.tree.path(end) {
            position.play(layout, step, &mut note);
            position.settle(layout, self.pass, &mut note);
        }
        all
    }
}

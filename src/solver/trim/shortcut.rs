//! One brief search for a quicker way to a later position of a win.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    iter::successors,
};

use crate::{
    rules::{Autoplay, Board, Move, Shape},
    solver::boards::{distinct_moves, with_autoplay},
};

/// The search ends when it has made this many moves.
const MAX_NODES: usize = 2000;
/// Each card that is not where the target has it is estimated to need this many moves.
const MOVES_PER_CARD: usize = 2;

pub struct Shortcut {
    /// These include the moves of safe autoplay.
    pub moves: Vec<Move>,
    /// How many moves the win took to reach the same position.
    pub replaced: usize,
}

pub enum Progress {
    Searching,
    Finished(Option<Shortcut>),
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// The index of the node that it came from, and the move that was made there.
    origin: Option<(usize, Move)>,
    /// The number of moves from the first node, with those of autoplay.
    depth: usize,
}

/// A node whose position the win reaches too, but in more moves.
#[derive(Clone, Copy)]
struct Rejoin {
    node: usize,
    saving: usize,
}

/// A best-first search that heads for a target, and notes any position of the win on its way.
pub struct ShortcutSearch {
    target: Shape,
    nodes: Vec<Node>,
    seen: HashSet<Shape>,
    /// The indices of the nodes to expand, by the estimated length of a way to the target through them.
    waiting: BinaryHeap<(Reverse<usize>, usize)>,
    /// The node that is being expanded, and its moves that have yet to be made.
    parent: usize,
    untried: Vec<Move>,
    work_left: usize,
    best: Option<Rejoin>,
}

impl ShortcutSearch {
    pub fn new(board: Board, target: Shape) -> Self {
        Self {
            target,
            nodes: vec![Node { board, origin: None, depth: 0 }],
            seen: HashSet::new(),
            waiting: BinaryHeap::new(),
            parent: 0,
            untried: distinct_moves(&board),
            work_left: MAX_NODES,
            best: None,
        }
    }

    /// Makes one move. `moves_to` says how many the win takes from the first board to a position.
    pub fn advance(&mut self, moves_to: impl Fn(&Shape) -> Option<usize>) -> Progress {
        let Some(next) = self.next_move() else { return self.finish() };
        let Node { mut board, depth, .. } = self.nodes[self.parent];
        board.carry(next);
        let depth = depth + 1 + board.autoplay(Autoplay::Safe).len();
        let (shape, node) = (board.shape(), self.nodes.len());
        if !self.seen.insert(shape) {
            return Progress::Searching;
        }
        self.nodes.push(Node { board, origin: Some((self.parent, next)), depth });
        let saving = moves_to(&shape).map_or(0, |moves| moves.saturating_sub(depth));
        if saving > self.best.map_or(0, |best| best.saving) {
            self.best = Some(Rejoin { node, saving });
        }
        if shape == self.target {
            return self.finish();
        }
        let estimate = depth + MOVES_PER_CARD * shape.differences(&self.target);
        self.waiting.push((Reverse(estimate), node));
        Progress::Searching
    }

    fn next_move(&mut self) -> Option<Move> {
        self.work_left = self.work_left.checked_sub(1)?;
        while self.untried.is_empty() {
            (_, self.parent) = self.waiting.pop()?;
            self.untried = distinct_moves(&self.nodes[self.parent].board);
        }
        self.untried.pop()
    }

    fn finish(&self) -> Progress {
        Progress::Finished(self.best.map(|Rejoin { node, saving }| {
            let end = &self.nodes[node];
            let origins = successors(end.origin, |&(parent, _)| self.nodes[parent].origin);
            let chosen: Vec<Move> = origins.map(|(_, made)| made).collect();
            let moves = with_autoplay(self.nodes[0].board, chosen.into_iter().rev());
            Shortcut { moves, replaced: end.depth + saving }
        }))
    }
}

//! Lists the plans that a player could follow with only the cards that they know.

use std::collections::HashSet;

use super::{
    key::PileKeys,
    position::Position,
    step::{Step, replay},
    sweep::{Order, Progress, Sweep, with_due_steps},
    tables::{Knowledge, Pass, Tables},
    weights::{Term, Weights},
};
use crate::{
    rules::{Board, CardSet, Move, Refusal},
    solver::frontier::Candidate,
};

const FILLING_REWARD: i16 = 300;

/// Some moves, and how far from a win they seem to leave the player. Lower is better.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub moves: Vec<Move>,
    pub distance: i16,
}

/// Which plans are wanted first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    /// Those that leave the best position.
    Best,
    /// Those that commit the player to the fewest moves.
    Shortest,
}

/// Searches the positions that can be reached before an unknown card shows.
pub(crate) struct Planner {
    board: Board,
    tables: Tables,
    start: Position,
    preference: Preference,
    sweep: Sweep,
    win: Option<Vec<Step>>,
    nodes: u64,
}

impl Planner {
    /// A planner that follows safe autoplay, and leaves out moves that seldom help.
    pub fn new(board: &Board, unseen: Option<CardSet>, preference: Preference) -> Self {
        Self::with(board, unseen, preference, Pass::Quick, Weights::for_plans(board.rules()))
    }

    /// A planner that tries every move.
    pub fn thorough(board: &Board, unseen: Option<CardSet>, preference: Preference) -> Self {
        Self::with(board, unseen, preference, Pass::Complete, Weights::for_plans(board.rules()))
    }

    /// With no set of `unseen` cards, the planner knows everything, even how a redeal comes out.
    pub(super) fn with(
        board: &Board,
        unseen: Option<CardSet>,
        preference: Preference,
        pass: Pass,
        weights: &Weights,
    ) -> Self {
        let mut weights = *weights;
        if pass == Pass::Complete && needs_every_column(board) {
            // The quick planner has found no way to deal, so the empty columns must be filled.
            weights.0[Term::Column as usize] -= FILLING_REWARD;
        }
        let knowledge = unseen.map_or(Knowledge::Everything, |_| Knowledge::WhatShows);
        let tables = Tables::new(board, pass, knowledge);
        let start = Position::new(board, &tables, unseen.unwrap_or_default());
        let order = match preference {
            Preference::Best => Order::Nearest,
            Preference::Shortest => Order::FewestSteps,
        };
        let sweep = Sweep::new(start, &weights, order);
        Self { board: *board, tables, start, preference, sweep, win: None, nodes: 0 }
    }

    /// Keeps every plan out of this position.
    pub fn avoid(&mut self, board: &Board) {
        let position = Position::new(board, &self.tables, CardSet::default());
        self.sweep.exclude(PileKeys::default().key(&position, &self.tables));
    }

    /// Works until the nodes since the start reach `total`. Returns whether it has finished.
    pub fn run_to(&mut self, total: u64) -> bool {
        while self.nodes < total {
            match self.sweep.advance(&self.tables, &mut self.nodes) {
                Progress::Searching => continue,
                Progress::Reached(end) => self.win = Some(self.sweep.path(&end)),
                Progress::Exhausted => {}
            }
            return true;
        }
        false
    }

    /// The plan that needs no weighing up, if there is one: it wins, or autoplay makes its moves and
    /// turns up a card.
    pub fn obvious_plan(&self) -> Option<Plan> {
        self.plan(self.win.as_ref()?, i16::MIN)
    }

    /// The most wanted plans that end when an unknown card shows.
    pub fn plans_that_show_a_card(&self, most: usize) -> Vec<Plan> {
        let mut endings = self.sweep.discoveries.clone();
        if self.preference == Preference::Shortest {
            // It is never worse to turn a card up first, and to make other moves afterwards.
            let known: HashSet<_> = endings.iter().map(|it| (it.from, it.step.from)).collect();
            endings.retain(|ending| {
                let mut earlier = self.sweep.ancestors(ending.from);
                let is_draw = ending.step.count == 0;
                is_draw || !earlier.any(|node| known.contains(&(node, ending.step.from)))
            });
        }
        endings.sort_by_key(|ending| ending.distance.0);
        endings.into_iter().take(most).filter_map(|ending| self.plan_for(ending)).collect()
    }

    /// The plans that reach the best positions without showing a card, the best first.
    pub fn quiet_plans(&self) -> impl Iterator<Item = Plan> {
        let mut endings = self.sweep.expanded.clone();
        endings.sort_by_key(|ending| ending.distance.0);
        endings.into_iter().filter_map(|ending| self.plan_for(ending))
    }

    /// The moves of safe autoplay, which every plan starts with.
    pub fn empty_plan(&self) -> Option<Plan> {
        self.plan(&[], self.sweep.distance_at_start(&self.tables))
    }

    fn plan_for(&self, ending: Candidate<Step>) -> Option<Plan> {
        let mut steps = self.sweep.path(self.sweep.node(ending.from));
        steps.push(ending.step);
        self.plan(&steps, ending.distance.0)
    }

    fn plan(&self, steps: &[Step], distance: i16) -> Option<Plan> {
        let (moves, _) = replay(self.board, &with_due_steps(self.start, &self.tables, steps))?;
        Some(Plan { moves, distance })
    }
}

fn needs_every_column(board: &Board) -> bool {
    matches!(board.try_stock(), Err(Refusal::ColumnIsEmpty(_)))
}

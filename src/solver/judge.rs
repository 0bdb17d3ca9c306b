//! Judges positions with brief searches. Fair hints use it on sampled arrangements of the cards that
//! the player has not seen.

use super::{
    Goal, Verdict,
    choice::{SearchChoice, SearchKind, choose},
    general::{self, Preference},
    klondike::{self, Family, Finding},
};
use crate::rules::Board;

/// What a position costs if it cannot be won, and if a brief search cannot tell.
const LOST: i32 = 1000;
const UNDECIDED: i32 = 700;
/// The nodes of one search in a game where cards only leave the table.
const CLEARING_NODES: u64 = 3000;

pub(crate) struct Judge {
    method: Method,
    nodes: u64,
}

enum Method {
    Klondike(Box<klondike::Probe>),
    Clearing(SearchKind),
    General(Box<general::Probe>),
}

impl Judge {
    pub fn new(board: &Board) -> Self {
        let method = match choose(board.rules()) {
            SearchChoice::Other(SearchKind::Klondike(Family::Klondike)) => {
                Method::Klondike(Box::new(klondike::Probe::new(board)))
            }
            SearchChoice::Other(kind @ (SearchKind::Golf | SearchKind::Pyramid)) => {
                Method::Clearing(kind)
            }
            SearchChoice::Cells { .. }
            | SearchChoice::Other(SearchKind::Klondike(_) | SearchKind::General(_)) => {
                Method::General(Box::new(general::Probe::new(board)))
            }
        };
        Self { method, nodes: 0 }
    }

    /// The kind of plans that this judge should be given, and how many it can tell apart.
    pub fn wanted_plans(&self) -> (Preference, usize) {
        match self.method {
            Method::Klondike(_) => (Preference::Shortest, 32),
            Method::Clearing(_) => (Preference::Best, 8),
            Method::General(_) => (Preference::Best, 8),
        }
    }

    /// How many times a plan's own distance counts beside each sample's cost.
    pub fn weight_of_distance(&self) -> i32 {
        match self.method {
            Method::Klondike(_) => 0,
            Method::Clearing(_) | Method::General(_) => 1,
        }
    }

    /// The nodes that are worth spending on one choice between plans.
    pub fn budget(&self) -> u64 {
        match self.method {
            Method::Klondike(_) => 200_000,
            Method::Clearing(_) => 100_000,
            Method::General(_) => 40_000,
        }
    }

    /// The work so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Starts on another arrangement. The positions that are judged next must follow from it.
    pub fn begin(&mut self, sample: &Board) {
        if let Method::Klondike(probe) = &mut self.method {
            probe.begin(sample);
        }
    }

    /// How bad a position is for a player who can see every card. A win is 0.
    pub fn cost(&mut self, board: &Board) -> i32 {
        match &mut self.method {
            Method::Klondike(probe) => match probe.try_to_win(board, &mut self.nodes) {
                Finding::Won => 0,
                Finding::Lost => LOST,
                Finding::Unknown => UNDECIDED,
            },
            Method::Clearing(kind) => {
                let mut search = kind.start(board, Goal::Any, usize::MAX);
                search.run_to(CLEARING_NODES);
                // Preparing the search and playing its win take about as long as this many nodes.
                self.nodes += 300 + search.nodes();
                match search.verdict() {
                    Verdict::Winnable(_) => 0,
                    Verdict::Unwinnable => LOST,
                    Verdict::Unknown => UNDECIDED,
                }
            }
            Method::General(probe) => probe.distance(board, &mut self.nodes),
        }
    }
}

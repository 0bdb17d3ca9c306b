//! What the coach knows about the game on the main table, and what it is saying.

use std::time::Duration;

use bevy::prelude::*;

use super::reply::{CoachCommand, Reply};
use crate::{
    app::base::jobs::{Job, Jobs},
    coach::{Effort, GuessRequest, GuessedLine, KnownPositions, Winnability},
    rules::{Board, Game, Move, Start},
    solver::Verdict,
};

#[derive(Resource, Default)]
pub struct Coach {
    /// What the status shows. It is `None` before the first answer.
    pub winnability: Option<Winnability>,
    pub reply: Option<Reply>,
    /// The player's requests that are waiting for the search.
    pub waiting: Vec<CoachCommand>,
    pub positions: KnownPositions,
    /// The plan of the fair hints. It is kept apart from what was learnt by seeing every card.
    pub fair_line: GuessedLine,
    /// Whether the position has cards that the player has not seen.
    pub has_unseen_cards: bool,
    /// The guess that a waiting request needs.
    pub guessing: Option<Guessing>,
    /// The game that the known positions are from.
    subject: Option<Start>,
    pub search: Option<Search>,
    /// The last position and step number that `think` saw, whether a search was wanted for them,
    /// and since when.
    pub seen: Option<((Board, usize, bool), Duration)>,
}

/// A search of one position. A brief search comes first, which a hint can wait for. If that has no
/// verdict, a long search follows.
pub struct Search {
    pub board: Board,
    job: Job<Verdict>,
    /// Whether this is the second search, which no hint waits for.
    pub is_long: bool,
}

pub struct Guessing {
    pub board: Board,
    pub is_fair: bool,
    job: Job<Vec<Move>>,
}

impl Guessing {
    pub fn start(jobs: &Jobs, board: Board, request: GuessRequest) -> Self {
        let is_fair = matches!(request, GuessRequest::Fair(_));
        Self { board, is_fair, job: Job::in_slices(jobs, request.line()) }
    }
}

impl Search {
    pub fn brief(jobs: &Jobs, board: Board, effort: Effort) -> Self {
        let effort = Effort { limit: effort.limit.min(effort.hint_nodes), ..effort };
        Self { board, job: Job::solve(jobs, board, effort), is_long: false }
    }

    fn long(jobs: &Jobs, board: Board, effort: Effort) -> Self {
        Self { board, job: Job::solve(jobs, board, effort), is_long: true }
    }
}

impl Coach {
    #[cfg(test)]
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The positions that are known in this game. Those of any earlier game are forgotten first.
    pub fn positions_for(&mut self, game: &Game) -> &KnownPositions {
        let start = game.record().start;
        if self.subject.replace(start) != Some(start) {
            (self.positions, self.search, self.winnability, self.seen) = default();
            (self.fair_line, self.guessing) = default();
        }
        &self.positions
    }

    /// Takes the result of a finished guess. Returns whether there was one.
    pub fn collect_guess(&mut self) -> bool {
        let Some(Guessing { board, is_fair, ref job }) = self.guessing else { return false };
        let Some(line) = job.poll().map(Result::unwrap_or_default) else { return false };
        if is_fair {
            self.fair_line = GuessedLine::new(board, &line);
        } else {
            self.positions.learn_guess(board, &line);
        }
        self.guessing = None;
        true
    }

    /// Takes the result of a finished search. Returns whether there was one.
    pub fn collect(&mut self, jobs: &Jobs, effort: Effort) -> bool {
        let Some(Search { board, ref job, is_long }) = self.search else { return false };
        let Some(verdict) = job.verdict() else { return false };
        if verdict == Verdict::Unknown && !is_long && effort.hint_nodes < effort.limit {
            self.search = Some(Search::long(jobs, board, effort));
        } else {
            self.positions.learn(board, &verdict);
            self.search = None;
        }
        true
    }
}

//! All that is known about the positions of one deal.

use std::collections::{HashMap, VecDeque};

use super::{
    advice::Advice,
    guess::{Aim, GuessRequest},
    guessed_line::{Guess, GuessedLine},
    route::Route,
};
use crate::{
    rules::{Autoplay, Board, Game, Move, Shape},
    solver::Verdict,
};

/// All positions are forgotten when there are more than this, which is about ten megabytes.
const MAX_POSITIONS: usize = 40_000;
/// A guess keeps away from this many of the positions that are proved lost.
const MAX_AVOIDED: usize = 200;

/// Every position of every winning line that was found, and the positions that were proved lost.
///
/// Each position keeps the line with the fewest moves left. So each hint leads to a position with
/// fewer moves left, and hints cannot go in circles, even if they come from different searches.
#[derive(Default)]
pub(crate) struct KnownPositions {
    entries: HashMap<Shape, Entry>,
    /// The positions that were last proved lost.
    lost: VecDeque<Board>,
    guessed: GuessedLine,
}

#[derive(Clone)]
enum Entry {
    Winnable(Route),
    Unwinnable,
    Undecided,
}

/// What is proved about the current position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winnability {
    /// The search has not finished.
    Thinking,
    Winnable,
    /// It cannot be won, but an earlier position could.
    NoLongerWinnable,
    /// It cannot be won, and neither could the first position.
    Hopeless,
    /// It cannot be won, and no earlier position is known to be winnable.
    Unwinnable,
    Unknown,
}

/// The step that was played from the last position that is proved winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The number of steps before it.
    pub cursor: usize,
    pub cause: MistakeCause,
}

/// What is proved to have lost the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeCause {
    Move,
    /// The move was fine, but the autoplay after it lost the game.
    Autoplay,
    /// The game was lost by this step or by a later one.
    Unsure,
}

impl Entry {
    fn moves_left(&self) -> Option<usize> {
        if let Self::Winnable(route) = self { Some(route.moves_left()) } else { None }
    }
}

impl KnownPositions {
    pub fn learn(&mut self, board: Board, verdict: &Verdict) {
        if self.entries.len() > MAX_POSITIONS {
            self.entries.clear();
        }
        match verdict {
            Verdict::Winnable(moves) => {
                for (shape, route) in Route::along(board, moves) {
                    let old = self.entries.entry(shape).or_insert(Entry::Undecided);
                    if old.moves_left().is_none_or(|left| left > route.moves_left()) {
                        *old = Entry::Winnable(route);
                    }
                }
            }
            Verdict::Unwinnable => {
                self.entries.insert(board.shape(), Entry::Unwinnable);
                self.lost.push_front(board);
                self.lost.truncate(MAX_AVOIDED);
                if self.guessed.leads_to(&board.shape()) {
                    self.guessed = GuessedLine::default();
                }
            }
            Verdict::Unknown => _ = self.entries.entry(board.shape()).or_insert(Entry::Undecided),
        }
    }

    fn moves_left(&self, board: &Board) -> Option<usize> {
        if board.is_won() { Some(0) } else { self.entries.get(&board.shape())?.moves_left() }
    }

    fn is_lost(&self, board: &Board) -> bool {
        matches!(self.entries.get(&board.shape()), Some(Entry::Unwinnable))
    }

    /// The moves that win from a board.
    pub fn line(&self, board: &Board) -> Option<Vec<Move>> {
        let Entry::Winnable(route) = self.entries.get(&board.shape())? else { return None };
        Some(route.moves_on(board))
    }

    /// The next move of the winning line. It keeps safe autoplay if the line agrees with that, and
    /// never uses full autoplay, which could lose the game.
    pub fn advice(&self, board: &Board, wanted: Autoplay) -> Option<Advice> {
        let makes_progress = |after: &Board| {
            self.moves_left(after).is_some_and(|left| Some(left) < self.moves_left(board))
        };
        Advice::new(board, *self.line(board)?.first()?, wanted, makes_progress)
    }

    /// The most promising move when no win is known.
    ///
    /// A guessed line is kept until it ends or is proved lost, and it ends in a position that is
    /// new to the game. So guesses cannot go in circles.
    pub fn guess(&self, board: &Board, wanted: Autoplay) -> Guess {
        self.guessed.guess(board, wanted)
    }

    /// What a new guess is made from. In a game that is proved lost, there is a guess only while the
    /// position can still be improved.
    pub fn guess_request(&self, game: &Game) -> GuessRequest {
        match self.bounds(game) {
            (_, None) => GuessRequest::open(game, self.lost.clone().into(), Aim::NewPosition),
            (_, Some(_)) => GuessRequest::open(game, Vec::new(), Aim::BetterPosition),
        }
    }

    pub fn learn_guess(&mut self, board: Board, line: &[Move]) {
        self.guessed = GuessedLine::new(board, line);
    }

    /// The number of steps to the last position that is proved winnable, and to the first that is
    /// proved lost. Every position before the former can be won, and none after the latter can.
    fn bounds(&self, game: &Game) -> (Option<usize>, Option<usize>) {
        let so_far = || game.boards().take(game.record().cursor + 1).enumerate();
        let won = so_far().filter(|(_, board)| self.moves_left(board).is_some()).last();
        let lost = so_far().find(|(_, board)| self.is_lost(board));
        (won.map(|it| it.0), lost.map(|it| it.0))
    }

    pub fn winnability(&self, game: &Game) -> Winnability {
        match self.winnability_so_far(game) {
            Winnability::Unwinnable | Winnability::Unknown
                if self.next_to_search(game).is_some() =>
            {
                Winnability::Thinking
            }
            winnability => winnability,
        }
    }

    /// What is proved about the current position without any more searches.
    pub fn winnability_so_far(&self, game: &Game) -> Winnability {
        match self.bounds(game) {
            (Some(won), _) if won == game.record().cursor => Winnability::Winnable,
            (Some(_), Some(_)) => Winnability::NoLongerWinnable,
            (None, Some(0)) => Winnability::Hopeless,
            (None, Some(_)) => Winnability::Unwinnable,
            (_, None) => Winnability::Unknown,
        }
    }

    /// The position to search next. This is the current one at first. If that is lost, earlier
    /// positions are searched to find the mistake.
    pub fn next_to_search(&self, game: &Game) -> Option<Board> {
        let is_new = |board: &&Board| !board.is_won() && !self.entries.contains_key(&board.shape());
        let (won, Some(lost)) = self.bounds(game) else {
            return Some(game.board()).filter(is_new).copied();
        };
        if let Some(cursor) = won.filter(|won| won + 1 == lost) {
            return game.before_risky_autoplay(cursor).filter(|board| is_new(&board));
        }
        let between = game.boards().take(lost).skip(won.map_or(0, |won| won + 1));
        let open: Vec<&Board> = between.filter(is_new).collect();
        let next = if won.is_none() && game.boards().take(1).any(|first| is_new(&first)) {
            0
        } else {
            open.len() / 2
        };
        open.get(next).map(|&&board| board)
    }

    /// The step that lost the game. Returns `None` until all the searches for it are done.
    pub fn mistake(&self, game: &Game) -> Option<Mistake> {
        let (Some(cursor), Some(lost)) = self.bounds(game) else { return None };
        let cause = match game.before_risky_autoplay(cursor) {
            _ if lost != cursor + 1 => MistakeCause::Unsure,
            Some(board) if self.moves_left(&board).is_some() => MistakeCause::Autoplay,
            Some(board) if !self.is_lost(&board) => MistakeCause::Unsure,
            _ => MistakeCause::Move,
        };
        self.next_to_search(game).is_none().then_some(Mistake { cursor, cause })
    }
}

//! All that is known about the positions of one deal.

use std::collections::HashMap;

use super::{
    guess::{gets_further, promising_line},
    route::Route,
};
use crate::{
    rules::{Autoplay, Board, Game, Move, Shape},
    solver::Verdict,
};

/// The book starts again past this, which is some ten megabytes.
const MOST_POSITIONS: usize = 40_000;

/// Every position of every winning line that was found, and those that were found to have none.
///
/// A position keeps the line with the fewest moves left. So each hint leads to a position with
/// fewer still, and hints cannot go in circles, whichever searches they came from.
#[derive(Default)]
pub(crate) struct KnownPositions {
    entries: HashMap<Shape, Entry>,
    /// The positions of the line that was last guessed.
    guessed: HashMap<Shape, Route>,
}

#[derive(Clone)]
enum Entry {
    Winnable(Route),
    Unwinnable,
    Undecided,
}

/// What is proved about the position on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winnability {
    /// The search has yet to answer.
    Thinking,
    Winnable,
    /// An earlier position could be won.
    NoLongerWinnable,
    /// Nor could the first position.
    Hopeless,
    /// Nothing is known of the earlier positions.
    Unwinnable,
    Unknown,
}

/// A hinted move, with the autoplay that keeps to the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub played: Move,
    pub autoplay: Autoplay,
}

/// The step from the last position that is proved winnable.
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
    /// The move was sound, but not the cards that then went home.
    Autoplay,
    /// It was this step or a later one.
    Unsure,
}

impl Advice {
    /// `gets_on` says whether a position is further along the line than `board`.
    fn new(
        board: &Board,
        played: Move,
        wanted: Autoplay,
        gets_on: impl Fn(&Board) -> bool,
    ) -> Option<Self> {
        let mut after = *board;
        after.play(played).ok()?;
        after.autoplay(Autoplay::Safe);
        let keeps_autoplay = wanted != Autoplay::Off && gets_on(&after);
        Some(Self { played, autoplay: if keeps_autoplay { Autoplay::Safe } else { Autoplay::Off } })
    }
}

impl Entry {
    fn moves_left(&self) -> Option<usize> {
        if let Self::Winnable(route) = self { Some(route.moves_left()) } else { None }
    }
}

impl KnownPositions {
    pub fn learn(&mut self, board: Board, verdict: &Verdict) {
        if self.entries.len() > MOST_POSITIONS {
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
            Verdict::Unwinnable => _ = self.entries.insert(board.shape(), Entry::Unwinnable),
            Verdict::Unknown => _ = self.entries.entry(board.shape()).or_insert(Entry::Undecided),
        }
    }

    fn moves_left(&self, board: &Board) -> Option<usize> {
        if board.is_won() { Some(0) } else { self.entries.get(&board.shape())?.moves_left() }
    }

    fn is_lost(&self, board: &Board) -> bool {
        self.is_lost_shape(&board.shape())
    }

    fn is_lost_shape(&self, shape: &Shape) -> bool {
        matches!(self.entries.get(shape), Some(Entry::Unwinnable))
    }

    /// The moves that win from a board.
    pub fn line(&self, board: &Board) -> Option<Vec<Move>> {
        let Entry::Winnable(route) = self.entries.get(&board.shape())? else { return None };
        Some(route.moves_on(board))
    }

    /// Full autoplay could lose the game. Safe autoplay is kept wherever the line agrees with it.
    pub fn advice(&self, board: &Board, wanted: Autoplay) -> Option<Advice> {
        let gets_on = |after: &Board| {
            self.moves_left(after).is_some_and(|left| Some(left) < self.moves_left(board))
        };
        Advice::new(board, *self.line(board)?.first()?, wanted, gets_on)
    }

    /// The most promising move where no win is known, and the line that it begins.
    ///
    /// A guessed line is kept until it ends or is proved lost, and it ends in a position that the
    /// game has not had. So guesses cannot go in circles. In a game that is proved lost, there is a
    /// guess only while the position can still be improved.
    pub fn guess(&mut self, game: &Game, wanted: Autoplay) -> Option<(Advice, Vec<Move>)> {
        let (board, shape) = (game.board(), game.board().shape());
        let may_be_won = self.bounds(game).1.is_none();
        let is_avoided = |shape: &Shape| may_be_won && self.is_lost_shape(shape);
        let is_open = |route: &Route| !route.boards_ahead().any(|it| is_avoided(&it.shape()));
        if !self.guessed.get(&shape).is_some_and(is_open) {
            let line = promising_line(game, is_avoided);
            if !may_be_won && !gets_further(board, &line) {
                return None;
            }
            self.guessed = Route::along(*board, &line).collect();
        }
        let route = self.guessed.get(&shape)?;
        let line = route.moves_on(board);
        let gets_on = |after: &Board| route.boards_ahead().any(|it| it.shape() == after.shape());
        Some((Advice::new(board, line[0], wanted, gets_on)?, line))
    }

    /// The numbers of steps to the last position that is proved winnable, and to the first that is
    /// proved lost. All before the one can be won, and none after the other.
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

    /// What the standing would be if no more searches were made.
    pub fn winnability_so_far(&self, game: &Game) -> Winnability {
        match self.bounds(game) {
            (Some(won), _) if won == game.record().cursor => Winnability::Winnable,
            (Some(_), Some(_)) => Winnability::NoLongerWinnable,
            (None, Some(0)) => Winnability::Hopeless,
            (None, Some(_)) => Winnability::Unwinnable,
            (_, None) => Winnability::Unknown,
        }
    }

    /// What to search next: the position on the table, and if that is lost, where it went wrong.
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

    /// Where a lost game went wrong, once there is nothing more to ask about it.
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

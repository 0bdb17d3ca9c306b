//! All that is known about the positions of one deal.

use std::{collections::HashMap, sync::Arc};

use crate::{
    rules::{Autoplay, Board, Game, Move, PileId, Shape},
    solver::Verdict,
};

/// The book starts again past this, which is some ten megabytes.
const MOST_POSITIONS: usize = 40_000;

/// Every position of every winning line that was found, and those that were found to have none.
///
/// A position keeps the line with the fewest moves left. So each hint leads to a position with
/// fewer still, and hints cannot go in circles, whichever searches they came from.
#[derive(Default)]
pub(crate) struct Book(HashMap<Shape, Entry>);

#[derive(Clone)]
enum Entry {
    /// Each board of a line with its move, and this position's place among them.
    Winnable(Arc<[(Board, Move)]>, usize),
    Unwinnable,
    Undecided,
}

/// What is proved about the position on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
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

/// A move on a winning line, with the autoplay that keeps to the line.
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
    pub blame: Blame,
}

/// What is proved to have lost the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    Move,
    /// The move was sound, but not the cards that then went home.
    Autoplay,
    /// It was this step or a later one.
    Unsure,
}

impl Entry {
    fn moves_left(&self) -> Option<usize> {
        if let Self::Winnable(line, place) = self { Some(line.len() - place) } else { None }
    }
}

impl Book {
    pub fn learn(&mut self, mut board: Board, verdict: &Verdict) {
        if self.0.len() > MOST_POSITIONS {
            self.0.clear();
        }
        match verdict {
            Verdict::Winnable(moves) => {
                let step = |&next: &Move| {
                    let after = board.after(next);
                    (std::mem::replace(&mut board, after), next)
                };
                let line: Arc<[_]> = moves.iter().map(step).collect();
                for (place, (board, _)) in line.iter().enumerate() {
                    let new = Entry::Winnable(line.clone(), place);
                    let old = self.0.entry(board.shape()).or_insert(Entry::Undecided);
                    if old.moves_left().is_none_or(|left| left > line.len() - place) {
                        *old = new;
                    }
                }
            }
            Verdict::Unwinnable => _ = self.0.insert(board.shape(), Entry::Unwinnable),
            Verdict::Unknown => _ = self.0.entry(board.shape()).or_insert(Entry::Undecided),
        }
    }

    fn moves_left(&self, board: &Board) -> Option<usize> {
        if board.is_won() { Some(0) } else { self.0.get(&board.shape())?.moves_left() }
    }

    fn is_lost(&self, board: &Board) -> bool {
        matches!(self.0.get(&board.shape()), Some(Entry::Unwinnable))
    }

    /// The moves that win from a board.
    pub fn line(&self, board: &Board) -> Option<Vec<Move>> {
        let Entry::Winnable(line, place) = self.0.get(&board.shape())? else { return None };
        // The line may have been found with the same cards in other columns and cells.
        let found = &line[*place].0;
        let twin = |pile: PileId| match found.top(pile) {
            Some(card) => board.find(card).0,
            None if pile.is_column() || pile.is_cell() => {
                let is_alike = |other: &PileId| {
                    (other.is_column(), other.is_cell()) == (pile.is_column(), pile.is_cell())
                };
                let mut pairs =
                    found.empty_piles().filter(is_alike).zip(board.empty_piles().filter(is_alike));
                pairs.find(|pair| pair.0 == pile).map_or(pile, |pair| pair.1)
            }
            None => pile,
        };
        let moves =
            line[*place..].iter().map(|&(_, it)| Move::new(twin(it.from), twin(it.to), it.count));
        Some(moves.collect())
    }

    /// Full autoplay could lose the game. Safe autoplay is kept wherever the line agrees with it.
    pub fn advice(&self, board: &Board, wanted: Autoplay) -> Option<Advice> {
        let played = *self.line(board)?.first()?;
        let mut after = *board;
        after.play(played).ok()?;
        after.autoplay(Autoplay::Safe);
        let gets_on =
            self.moves_left(&after).is_some_and(|left| Some(left) < self.moves_left(board));
        let autoplay =
            if gets_on && wanted != Autoplay::Off { Autoplay::Safe } else { Autoplay::Off };
        Some(Advice { played, autoplay })
    }

    /// The numbers of steps to the last position that is proved winnable, and to the first that is
    /// proved lost. All before the one can be won, and none after the other.
    fn bounds(&self, game: &Game) -> (Option<usize>, Option<usize>) {
        let so_far = || game.boards().take(game.record().cursor + 1).enumerate();
        let won = so_far().filter(|(_, board)| self.moves_left(board).is_some()).last();
        let lost = so_far().find(|(_, board)| self.is_lost(board));
        (won.map(|it| it.0), lost.map(|it| it.0))
    }

    pub fn standing(&self, game: &Game) -> Standing {
        match self.bounds(game) {
            (Some(won), _) if won == game.record().cursor => Standing::Winnable,
            (Some(_), Some(_)) => Standing::NoLongerWinnable,
            (None, Some(0)) => Standing::Hopeless,
            _ if self.question(game).is_some() => Standing::Thinking,
            (None, Some(_)) => Standing::Unwinnable,
            (_, None) => Standing::Unknown,
        }
    }

    /// What to search next: the position on the table, and if that is lost, where it went wrong.
    pub fn question(&self, game: &Game) -> Option<Board> {
        let is_new = |board: &&Board| !board.is_won() && !self.0.contains_key(&board.shape());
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
        let blame = match game.before_risky_autoplay(cursor) {
            _ if lost != cursor + 1 => Blame::Unsure,
            Some(board) if self.moves_left(&board).is_some() => Blame::Autoplay,
            Some(board) if !self.is_lost(&board) => Blame::Unsure,
            _ => Blame::Move,
        };
        self.question(game).is_none().then_some(Mistake { cursor, blame })
    }
}

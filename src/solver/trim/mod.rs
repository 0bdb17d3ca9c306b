//! Removes the detours from a long win, in any game.
//!
//! Each pass goes through the win from its start. From each position it searches briefly towards a
//! later position of the win, and takes the best shortcut that it finds. A node is one new
//! position.

mod shortcut;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, mem::take};

use self::shortcut::{Progress, Shortcut, ShortcutSearch};
use super::boards::{matching_move, with_boards};
use crate::rules::{Autoplay, Board, Move, PileId, Shape};

/// A win is long if it has more moves than this, or more than [`MAX_CARD_MOVES`] that are not
/// draws.
const MAX_MOVES: usize = 300;
const MAX_CARD_MOVES: usize = 150;
/// How many moves ahead a pass looks for its target. The passes use these values in turn.
const SPANS: [usize; 3] = [48, 24, 96];

/// A board and the move that is made on it. The next board of a line has the shape that the move
/// leads to, but its columns and cells may be in another order.
type BoardAndMove = (Board, Move);

/// Whether a win has so many moves that it should be trimmed before anyone sees it.
pub(super) fn is_long(win: &[Move]) -> bool {
    let card_moves =
        || win.iter().filter(|made| ![made.from, made.to].contains(&PileId::Stock)).count();
    win.len() > MAX_MOVES || (win.len() > MAX_CARD_MOVES && card_moves() > MAX_CARD_MOVES)
}

/// How many of a win's moves count, which leaves out those that safe autoplay would make.
pub(super) fn move_count(start: &Board, win: &[Move]) -> usize {
    let counts = |&(place, (board, next)): &(usize, BoardAndMove)| {
        // A game's first move counts whatever it is.
        (place == 0 && start.cards_home() == 0) || !board.is_uncounted(next)
    };
    with_boards(*start, win).into_iter().enumerate().filter(counts).count()
}

pub(super) struct Trimmer {
    start: Board,
    /// The win as the last pass left it.
    line: Vec<BoardAndMove>,
    /// For each position of the win, the number of moves that lead to it.
    places: HashMap<Shape, usize>,
    /// How many moves of the win this pass has handled. `trimmed` holds what replaces them.
    place: usize,
    trimmed: Vec<BoardAndMove>,
    search: Option<ShortcutSearch>,
    passes: usize,
    /// How many passes in a row have cut nothing.
    idle_passes: usize,
}

impl Trimmer {
    pub fn new(start: &Board, win: &[Move]) -> Self {
        let line = with_boards(*start, win);
        Self {
            start: *start,
            places: places(&line),
            line,
            place: 0,
            trimmed: Vec::new(),
            search: None,
            passes: 0,
            idle_passes: 0,
        }
    }

    /// Does one node of work. Returns the win once it is no longer long, or nothing more can be cut.
    pub fn advance(&mut self) -> Option<Vec<Move>> {
        let Some(&(board, _)) = self.line.get(self.place) else { return self.end_pass() };
        let span = SPANS[self.passes % SPANS.len()];
        let Some(search) = &mut self.search else {
            // A shortcut must not delay a move that autoplay would make here.
            if { board }.autoplay(Autoplay::Safe).is_empty() {
                let (last, made) = self.line[(self.place + span).min(self.line.len()) - 1];
                self.search = Some(ShortcutSearch::new(board, last.after(made).shape()));
            } else {
                self.keep(1);
            }
            return None;
        };
        let moves_to = |shape: &Shape| self.places.get(shape)?.checked_sub(self.place);
        match search.advance(moves_to) {
            Progress::Searching => return None,
            Progress::Finished(None) => self.keep(span / 4),
            Progress::Finished(Some(Shortcut { moves, replaced })) => {
                self.trimmed.extend(with_boards(board, &moves));
                self.place += replaced;
            }
        }
        self.search = None;
        None
    }

    /// Keeps the next moves as they are.
    fn keep(&mut self, count: usize) {
        let end = self.line.len().min(self.place + count);
        self.trimmed.extend(&self.line[self.place..end]);
        self.place = end;
    }

    fn end_pass(&mut self) -> Option<Vec<Move>> {
        let has_cut = self.trimmed.len() < self.line.len();
        self.idle_passes = if has_cut { 0 } else { self.idle_passes + 1 };
        self.line = take(&mut self.trimmed);
        let moves: Vec<Move> = self.line.iter().map(|&(_, made)| made).collect();
        if !is_long(&moves) || self.idle_passes == SPANS.len() {
            return Some(self.win());
        }
        (self.places, self.place, self.passes) = (places(&self.line), 0, self.passes + 1);
        None
    }

    /// The moves of the trimmed win, converted to the piles that the cards are really in when it is
    /// played from the start.
    fn win(&self) -> Vec<Move> {
        let mut board = self.start;
        let play = |(found, made): &BoardAndMove| {
            let next = matching_move(*made, found, &board);
            board.carry(next);
            next
        };
        self.line.iter().map(play).collect()
    }
}

/// Maps each position of a line to the number of moves that lead to it. A repeated position gets
/// the highest number.
fn places(line: &[BoardAndMove]) -> HashMap<Shape, usize> {
    line.iter().map(|&(board, next)| board.after(next).shape()).zip(1..).collect()
}

//! Cutting the detours out of a long win, in any game.
//!
//! A pass goes along the win. From each place it searches briefly towards a later position of the
//! win, and takes the best shortcut that it meets. A node is one position made.

mod shortcut;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, mem::take};

use self::shortcut::{Progress, Shortcut, ShortcutSearch};
use super::boards::{matching_move, with_boards};
use crate::rules::{Autoplay, Board, Move, Shape};

/// A win is long if it has more moves than this, or more than [`MOST_CARD_MOVES`] besides its draws.
const MOST_MOVES: usize = 300;
const MOST_CARD_MOVES: usize = 150;
/// How many moves ahead the passes aim, in turn.
const SPANS: [usize; 3] = [48, 24, 96];

/// A board and the move that is made on it. The next board of a line has the shape that the move
/// leads to, but its columns and cells may be in another order.
type Link = (Board, Move);

/// Whether a win has so many moves that it should be trimmed before anyone sees it.
pub(super) fn is_long(win: &[Move]) -> bool {
    let card_moves = || win.iter().filter(|made| !made.turns_stock()).count();
    win.len() > MOST_MOVES || (win.len() > MOST_CARD_MOVES && card_moves() > MOST_CARD_MOVES)
}

/// How many of a win's moves count, which leaves out those that safe autoplay would make.
pub(super) fn move_count(start: &Board, win: &[Move]) -> usize {
    let counts = |&(place, (board, next)): &(usize, Link)| {
        // A game's first move counts whatever it is.
        (place == 0 && start.cards_home() == 0) || !board.is_free(next)
    };
    with_boards(*start, win).into_iter().enumerate().filter(counts).count()
}

pub(super) struct Trimmer {
    start: Board,
    /// The win as the last pass left it.
    line: Vec<Link>,
    /// The number of its moves that lead to each of its positions.
    places: HashMap<Shape, usize>,
    /// How many of its moves this pass has dealt with, and what it has made of them.
    place: usize,
    trimmed: Vec<Link>,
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
            // A shortcut must not put off a move that autoplay would make here.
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

    /// The line's moves, between the piles that the cards are in when it is played from the start.
    fn win(&self) -> Vec<Move> {
        let mut board = self.start;
        let play = |(found, made): &Link| {
            let next = matching_move(*made, found, &board);
            board.carry(next);
            next
        };
        self.line.iter().map(play).collect()
    }
}

/// A position that the line has more than once gets its last place.
fn places(line: &[Link]) -> HashMap<Shape, usize> {
    line.iter().map(|&(board, next)| board.after(next).shape()).zip(1..).collect()
}

//! The most promising moves in a position for which no win is known.
//!
//! A small beam search looks some moves ahead for the position that seems nearest to a win. It is
//! quick enough to run between two frames, and it proves nothing.

use std::collections::HashSet;

use crate::{
    rules::{Autoplay, Board, Card, Game, Move, PileId, Shape, description::Goal},
    solver::boards::{distinct_moves, with_autoplay},
};

/// How many positions the search keeps after each number of moves.
const WIDTH: usize = 24;
/// How many moves it looks ahead. This is enough to reach any card of a stock and to play it.
const DEPTH: usize = 28;
/// The search looks no deeper once it has seen this many positions.
const MAX_POSITIONS: usize = 8000;

// What [`disorder`] adds for each card of these kinds, and for each column that is not empty.
const NOT_HOME: u32 = 2;
const FACE_DOWN: u32 = 6;
const OUT_OF_SEQUENCE: u32 = 4;
const OVER_A_LOWER_CARD: u32 = 3;
const IN_A_CELL: u32 = 6;
const NOT_YET_IN_PLAY: u32 = 5;
const COLUMN_IN_USE: u32 = 6;

/// A position that the search has reached.
#[derive(Clone, Copy)]
struct Candidate {
    board: Board,
    /// The index of the candidate that it came from, and the move that was made there.
    origin: Option<(usize, Move)>,
    /// Whether the way here moves a card back to a position that the game has already had.
    retraces: bool,
    disorder: u32,
}

impl Candidate {
    /// The sort key. The lowest is the most promising.
    fn rank(&self) -> (bool, u32) {
        (self.retraces, self.disorder)
    }
}

/// The moves, including safe autoplay, to the most promising position that is new to the game. They
/// avoid every position for which `is_lost` is true. The list is empty if no new position was
/// found.
pub(super) fn promising_line(game: &Game, is_lost: impl Fn(&Shape) -> bool) -> Vec<Move> {
    let past: HashSet<Shape> =
        game.boards().take(game.record().cursor + 1).map(Board::shape).collect();
    let board = settled(*game.board());
    let mut kept =
        vec![Candidate { board, origin: None, retraces: false, disorder: disorder(&board) }];
    let mut seen = HashSet::from([board.shape()]);
    let mut deepest = 0..1;
    for _ in 0..DEPTH {
        let mut reached = Vec::new();
        for parent in deepest {
            let from = kept[parent];
            for next in distinct_moves(&from.board) {
                let board = settled(from.board.after(next));
                let shape = board.shape();
                if !is_lost(&shape) && seen.insert(shape) {
                    // Going through the stock again does not count as going back.
                    let retraces = from.retraces
                        || (past.contains(&shape) && !board.rules().turns_stock(next));
                    let origin = Some((parent, next));
                    reached.push(Candidate { board, origin, retraces, disorder: disorder(&board) });
                }
            }
        }
        reached.sort_by_key(Candidate::rank);
        reached.truncate(WIDTH);
        deepest = kept.len()..kept.len() + reached.len();
        kept.append(&mut reached);
        if seen.len() >= MAX_POSITIONS {
            break;
        }
    }
    // Of equally promising positions the first is chosen, which is the one fewest moves away.
    let new = kept.iter().filter(|candidate| !past.contains(&candidate.board.shape()));
    new.min_by_key(|candidate| candidate.rank())
        .map_or_else(Vec::new, |best| line_to(best, &kept, *game.board()))
}

/// Whether a line ends in a better position than it starts from.
pub(super) fn improves(board: &Board, line: &[Move]) -> bool {
    disorder(&board.after_all(line)) < disorder(board)
}

fn settled(mut board: Board) -> Board {
    board.autoplay(Autoplay::Safe);
    board
}

fn line_to(end: &Candidate, kept: &[Candidate], board: Board) -> Vec<Move> {
    let origins = std::iter::successors(end.origin, |&(parent, _)| kept[parent].origin);
    let chosen: Vec<Move> = origins.map(|(_, made)| made).collect();
    with_autoplay(board, chosen.into_iter().rev())
}

/// A rough measure of the work that is left, in any game.
fn disorder(board: &Board) -> u32 {
    let clears_table = board.rules().description().goal == Goal::ClearTable;
    let of_pile = |pile| {
        let cards = board.pile(pile);
        let count = cards.len() as u32;
        match pile {
            // Where only the table has to be cleared, using up the stock is no progress.
            PileId::Stock | PileId::Waste | PileId::Discard if clears_table => {
                if pile == PileId::Stock { 0 } else { count }
            }
            PileId::Foundation(_)
            | PileId::KingFoundation(_)
            | PileId::SecondFoundation(_)
            | PileId::FinishedRun(_)
            | PileId::Discard => 0,
            PileId::Place(_) => count * (NOT_HOME + COLUMN_IN_USE),
            PileId::Cell(_) => count * (NOT_HOME + IN_A_CELL),
            PileId::Column(_) => count * NOT_HOME + column_disorder(board, cards),
            PileId::Reserve(_) | PileId::Stock | PileId::Waste => {
                count * (NOT_HOME + NOT_YET_IN_PLAY)
            }
        }
    };
    board.rules().piles().map(of_pile).sum()
}

fn column_disorder(board: &Board, cards: &[Card]) -> u32 {
    let Some(bottom) = cards.first() else { return 0 };
    let (mut sum, mut lowest) = (COLUMN_IN_USE, bottom.rank());
    for (&under, &card) in cards.iter().zip(&cards[1..]) {
        sum += FACE_DOWN * u32::from(!board.is_face_up(under))
            + OUT_OF_SEQUENCE * u32::from(!board.rules().builds(card, under))
            + OVER_A_LOWER_CARD * u32::from(card.rank() > lowest);
        lowest = lowest.min(card.rank());
    }
    sum
}

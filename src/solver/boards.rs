//! Functions for the searches that work on a plain [`Board`]: the one that shortens long wins, and
//! the coach's guesses.

use crate::rules::{Autoplay, Board, Move, PileId};

fn is_same_kind(pile: PileId, other: PileId) -> bool {
    (pile.is_column() && other.is_column()) || (pile.is_cell() && other.is_cell())
}

/// The legal moves that are worth searching. This leaves out moves that take a card back, and moves
/// to any empty cell or column but the first.
pub(crate) fn distinct_moves(board: &Board) -> Vec<Move> {
    let first_empty = |like| board.empty_piles().find(|&pile| is_same_kind(pile, like));
    let spaces = [PileId::Column(0), PileId::Cell(0)].map(first_empty);
    let is_spare = |to: PileId| {
        (to.is_column() || to.is_cell()) && board.top(to).is_none() && !spaces.contains(&Some(to))
    };
    let mut moves = board.legal_moves();
    moves.retain(|next| !next.from.is_home() && !is_spare(next.to));
    moves
}

/// Converts a move on `found` to the same move on `board`, which has the same shape but may have
/// its columns and cells in another order.
pub(crate) fn matching_move(made: Move, found: &Board, board: &Board) -> Move {
    if found.rules().turns_stock(made) {
        return made;
    }
    let matching = |pile: PileId| match found.top(pile) {
        Some(card) => board.find(card).0,
        None => {
            let is_alike = |other: &PileId| is_same_kind(pile, *other);
            let mut pairs =
                found.empty_piles().filter(is_alike).zip(board.empty_piles().filter(is_alike));
            pairs.find(|pair| pair.0 == pile).map_or(pile, |pair| pair.1)
        }
    };
    Move::new(matching(made.from), matching(made.to), made.count)
}

/// Adds the moves of safe autoplay before and after each of the `chosen` moves, which must be
/// legal.
pub(crate) fn with_autoplay(mut board: Board, chosen: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut moves = board.autoplay(Autoplay::Safe);
    for next in chosen {
        board.carry(next);
        moves.push(next);
        moves.extend(board.autoplay(Autoplay::Safe));
    }
    moves
}

/// Each move of a line, with the board that it is made on.
pub(crate) fn with_boards(mut board: Board, moves: &[Move]) -> Vec<(Board, Move)> {
    let link = |&next: &Move| {
        let before = board;
        board.carry(next);
        (before, next)
    };
    moves.iter().map(link).collect()
}

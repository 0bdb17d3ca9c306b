//! A search that uses only the legal moves, so that it cannot share a bug with the solver.

use std::collections::HashSet;

use freecell::rules::{Board, Card, PileId};

/// Whether a position can be won, or `None` if it leads to more than `most` other positions.
pub fn is_winnable(start: &Board, most: usize) -> Option<bool> {
    let mut seen = HashSet::from([shape(start)]);
    let mut waiting = vec![*start];
    while let Some(board) = waiting.pop() {
        if board.is_won() {
            return Some(true);
        }
        let mut moves = board.legal_moves();
        // The last move in the list is tried first.
        moves.sort_by_key(|next| (next.to.is_home(), !next.from.is_home()));
        for next in moves {
            let mut after = board;
            after.play(next).unwrap();
            if seen.insert(shape(&after)) {
                waiting.push(after);
            }
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}

/// A position without the order of its columns and cells: what each card lies on, and whether it is
/// face up.
fn shape(board: &Board) -> Vec<u8> {
    let number = |card: Card| (card.rank().number() - 1) * 4 + card.suit() as u8;
    let mut shape = vec![0; 52];
    for pile in board.rules().piles().filter(|pile| !pile.is_home()) {
        let mut under = match pile {
            PileId::Column(_) => 53,
            PileId::Cell(_) => 54,
            PileId::Stock => 55,
            _ => 56,
        };
        for &card in board.pile(pile) {
            shape[usize::from(number(card))] = under * 2 + u8::from(board.is_face_up(card));
            under = number(card) + 1;
        }
    }
    shape
}

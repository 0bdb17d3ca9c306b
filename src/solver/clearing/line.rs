//! Turns the search's removals into moves, by playing them under the real rules.

use super::table::{Index, Removal, Table};
use crate::rules::{Board, Move, PileId, limits::MOST_CARDS};

/// The moves of a win, with the draws and the cards that leave alone, unless the rules refuse it.
pub fn replay(
    board: Board,
    table: &Table,
    removals: impl Iterator<Item = Removal>,
) -> Option<Vec<Move>> {
    let mut player = Player { board, moves: Vec::new() };
    let shown_on = |board: &Board, index: Index| {
        let card = table.cards[usize::from(index)];
        Some(board.find(card).0).filter(|&pile| board.top(pile) == Some(card))
    };
    for removal in removals {
        match removal {
            Removal::Nothing => {}
            Removal::One(card) => player
                .draw_until(|board| Some(Move::single(shown_on(board, card)?, PileId::Discard)))?,
            Removal::Pair(one, other) => player.draw_until(|board| {
                Some(Board::pair_of(shown_on(board, one)?, shown_on(board, other)?))
            })?,
        }
    }
    player.draw_until(|_| None)?;
    Some(player.moves)
}

struct Player {
    board: Board,
    moves: Vec<Move>,
}

impl Player {
    /// Draws until the wanted move is legal and makes it, or until the game is won.
    fn draw_until(&mut self, wanted: impl Fn(&Board) -> Option<Move>) -> Option<()> {
        // This is more than enough for two passes through the stock.
        for _ in 0..2 * MOST_CARDS {
            if self.board.is_won() {
                return Some(());
            }
            let single = self.single_move();
            let legal =
                wanted(&self.board).filter(|&it| single.is_none() && self.board.check(it).is_ok());
            let next = single.or(legal).or_else(|| self.board.stock_move())?;
            self.board.play(next).ok()?;
            self.moves.push(next);
            if legal.is_some() {
                return Some(());
            }
        }
        None
    }

    /// The move of a free card that needs no partner, such as a king in Pyramid.
    fn single_move(&self) -> Option<Move> {
        let board = &self.board;
        let rank = board.rules().description().pair_rule()?.single_rank()?;
        let piles =
            board.rules().piles().filter(|&it| board.top(it).is_some_and(|it| it.rank() == rank));
        piles.map(|pile| Move::single(pile, PileId::Discard)).find(|&it| board.check(it).is_ok())
    }
}

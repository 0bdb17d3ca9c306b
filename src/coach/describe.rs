//! Describes a move in words.

use crate::{
    language::{Words, say},
    rules::{Board, Move, PileId},
};

/// Describes a move, for example "the 6 of spades to a free cell".
pub(crate) fn describe(board: &Board, made: Move) -> Words {
    let rules = board.rules();
    let card = || board.moving(made)[0];
    match (made.from, made.to, board.top(made.to)) {
        (_, _, Some(other)) if rules.is_pair(made) => say::move_pair(card(), other),
        _ if rules.is_redeal(made) => say::move_redeal(),
        (PileId::Stock, PileId::Column(_), _) if rules.turns_stock(made) => say::move_deal(),
        (_, PileId::Discard, _) if !rules.turns_stock(made) => say::move_discard(card()),
        (PileId::Stock, ..) if rules.turns_stock(made) => say::move_draw(),
        (_, PileId::Stock, _) => say::move_turn_waste(),
        (_, home, _) if home.is_home() => say::move_home(card()),
        (_, PileId::Cell(_), _) => say::move_to_cell(card()),
        (_, _, None) => say::move_to_space(card()),
        (_, _, Some(other)) => say::move_onto(card(), other),
    }
}

//! Describes a move in words.

use crate::rules::{Board, Card, Move, PileId};

/// Describes a move, for example "the 6 of spades to a free cell".
pub(crate) fn describe(board: &Board, made: Move) -> String {
    let rules = board.rules();
    let place = match (made.from, made.to) {
        (_, other) if rules.is_pair(made) => {
            format!("with the {}", board.top(other).map(Card::name).unwrap_or_default())
        }
        _ if rules.is_redeal(made) => return "a redeal".to_owned(),
        (PileId::Stock, PileId::Column(_)) if rules.turns_stock(made) => {
            return "a deal from the stock".to_owned();
        }
        (_, PileId::Discard) if !rules.turns_stock(made) => "to the discard pile".to_owned(),
        (PileId::Stock, _) if rules.turns_stock(made) => return "a draw".to_owned(),
        (_, PileId::Stock) => return "the waste back to the stock".to_owned(),
        (_, home) if home.is_home() => "home".to_owned(),
        (_, PileId::Cell(_)) => "to a free cell".to_owned(),
        (_, column) => board.top(column).map_or_else(
            || "to an empty column".to_owned(),
            |top| format!("onto the {}", top.name()),
        ),
    };
    format!("the {} {place}", board.moving(made)[0].name())
}

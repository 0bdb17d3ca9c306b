//! Reasons for using the stock.

use super::played::{Played, named, soon};
use crate::rules::{PileId, description::Stock};

pub(super) fn reason(first: &Played, later: &[Played]) -> String {
    let (board, rules) = (&first.before, first.before.rules());
    let wanted = soon(later).next().and_then(|next| {
        let mut piles = [next.made.from, next.made.to].into_iter();
        next.before.top(piles.find(|pile| matches!(pile, PileId::Waste | PileId::Stock))?)
    });
    let is_only_move = board.legal_moves().iter().all(|it| *it == first.made || it.from.is_home());
    let words = match rules.description().stock {
        Some(Stock::Draw { .. }) => match wanted {
            Some(card) => return named("leads to", card),
            None if first.made.to == PileId::Stock => "starts the next pass through the stock",
            None if is_only_move => "shows a new card, because no card can be played now",
            None if rules.has_endless_stock() => {
                "shows what the stock holds, which costs you nothing"
            }
            None => "shows a new card, and keeps your other moves for later",
        },
        Some(Stock::DrawToFoundation) if is_only_move => {
            "starts a new streak, because no card fits now"
        }
        Some(Stock::DrawToFoundation) => "saves the cards that fit now for a later streak",
        Some(Stock::DealRow { .. }) if is_only_move => "brings new cards, because no card can move",
        Some(Stock::DealRow { .. }) => {
            "brings new cards, because the moves that are left gain nothing"
        }
        Some(Stock::Redeal { .. }) | None => {
            "gives the columns a new order, because little more can go home"
        }
    };
    words.to_owned()
}

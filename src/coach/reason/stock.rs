//! Reasons for using the stock.

use super::played::{Played, soon};
use crate::{
    language::{Words, say},
    rules::{PileId, description::Stock},
};

pub(super) fn reason(first: &Played, later: &[Played]) -> Words {
    let (board, rules) = (&first.before, first.before.rules());
    let wanted = soon(later).next().and_then(|next| {
        let mut piles = [next.made.from, next.made.to].into_iter();
        next.before.top(piles.find(|pile| matches!(pile, PileId::Waste | PileId::Stock))?)
    });
    let is_only_move = board.legal_moves().iter().all(|it| *it == first.made || it.from.is_home());
    match rules.description().stock {
        Some(Stock::Draw { .. }) => match wanted {
            Some(card) => say::reason_leads_to(card),
            None if first.made.to == PileId::Stock => say::reason_next_pass(),
            None if is_only_move => say::reason_draw_forced(),
            None if rules.has_endless_stock() => say::reason_draw_free(),
            None => say::reason_draw_keeps_moves(),
        },
        Some(Stock::DrawToFoundation) if is_only_move => say::reason_new_streak(),
        Some(Stock::DrawToFoundation) => say::reason_saves_for_streak(),
        Some(Stock::DealRow { .. }) if is_only_move => say::reason_deal_forced(),
        Some(Stock::DealRow { .. }) => say::reason_deal_nothing_gained(),
        Some(Stock::Redeal { .. }) | None => say::reason_redeal(),
    }
}

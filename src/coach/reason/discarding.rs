//! Reasons for moves in games whose cards leave to a discard pile.

use super::played::{Played, soon};
use crate::{
    language::{Words, say},
    rules::{Board, Card, PileId, Rank, description::PairRule},
};

/// The face-up cards of the table that a move sets free.
fn freed(played: &Played) -> Vec<Card> {
    let Played { before, after, .. } = played;
    let free_on = |board: &Board, pile| board.top(pile).filter(|_| !board.is_covered(pile));
    let table = before.rules().piles().filter(|pile| pile.is_tableau());
    let new = table
        .filter_map(|pile| free_on(after, pile).filter(|&it| free_on(before, pile) != Some(it)));
    new.filter(|&card| before.is_face_up(card)).collect()
}

fn turned_up(played: &Played) -> Option<Words> {
    Some(played.turned_up().count()).filter(|&cards| cards > 0).map(say::reason_turns_up)
}

/// The reason for removing a pair, or a card that needs no partner.
pub(super) fn pair(first: &Played, later: &[Played], rule: PairRule) -> Words {
    let freed = freed(first);
    let next_use = soon(later).find_map(|it| {
        let other = it.onto().filter(|_| it.made.to != PileId::Discard);
        match (it.card(), other) {
            (card, _) if freed.contains(&card) => Some((card, other)),
            (card, Some(other)) if freed.contains(&other) => Some((other, Some(card))),
            _ => None,
        }
    });
    let on_table = [first.made.from, first.made.to].map(PileId::is_tableau);
    match (next_use, &freed[..]) {
        _ if rule.single_rank() == Some(first.card().rank()) => {
            say::reason_removes_single(first.card().rank())
        }
        (Some((card, Some(other))), _) if first.before.is_face_up(other) => {
            say::reason_frees_for_pair(card, other)
        }
        (Some((card, _)), _) | (None, &[card]) => say::reason_frees(card),
        (None, [_, _, ..]) => say::reason_frees_several(freed.len()),
        (None, []) => turned_up(first).unwrap_or_else(|| match on_table {
            [true, true] => say::reason_two_off_table(),
            [false, false] => say::reason_clears_waste(),
            _ => say::reason_one_off_table(),
        }),
    }
}

/// The reason for playing a card that is one rank above or below the last one.
pub(super) fn streak(first: &Played, later: &[Played]) -> Words {
    let following = later.iter().take_while(|it| !it.turns_stock()).count();
    let has_stock = first.before.rules().has(PileId::Stock);
    let next = later.first().filter(|it| following > 0 && first.before.is_face_up(it.card()));
    match next.map(Played::card) {
        Some(card) if following > 1 && has_stock => {
            say::reason_lets_several_follow(following, card)
        }
        Some(card) if freed(first).contains(&card) => {
            say::reason_frees_to_follow(card, first.card())
        }
        Some(card) => say::reason_lets_follow(card),
        None => turned_up(first)
            .or_else(|| freed(first).first().map(|&card| say::reason_frees(card)))
            .unwrap_or(say::reason_one_more()),
    }
}

/// The reason for a move in a game where a card leaves if a higher card of its suit shows.
pub(super) fn lower_of_suit(first: &Played, later: &[Played]) -> Words {
    let (card, board) = (first.card(), &first.before);
    let height = |card: &Card| card.rank().after(12);
    let tops = board.rules().piles().filter(|it| it.is_column()).filter_map(|it| board.top(it));
    let highest = tops.filter(|top| top.suit() == card.suit()).max_by_key(height);
    let next = later.first().filter(|it| it.made.to == PileId::Discard);
    match (highest, next) {
        (Some(higher), _) if first.made.to == PileId::Discard => say::reason_is_lower(higher, card),
        _ if card.rank() == Rank::ACE && first.onto().is_none() => say::reason_ace_to_space(),
        (_, Some(next)) => say::reason_lets_leave(next.card()),
        _ => freed(first).first().map_or_else(
            || say::reason_changes_next_deal(card),
            |&card| say::reason_uncovers(card),
        ),
    }
}

//! Reasons for moves in games whose cards leave to a discard pile.

use super::played::{Played, named, soon};
use crate::{
    rules::{Board, Card, PileId, Rank, description::PairRule},
    words::counted,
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

fn turned_up(played: &Played) -> Option<String> {
    match played.turned_up().count() {
        0 => None,
        1 => Some("turns up a hidden card".to_owned()),
        cards => Some(format!("turns up {cards} hidden cards")),
    }
}

/// The reason for removing a pair, or a card that needs no partner.
pub(super) fn pair(first: &Played, later: &[Played], rule: PairRule) -> String {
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
            format!("removes {}, which needs no partner", first.card().rank().with_article())
        }
        (Some((card, Some(other))), _) if first.before.is_face_up(other) => {
            named("frees", card) + &named(", which pairs with", other)
        }
        (Some((card, _)), _) | (None, &[card]) => named("frees", card),
        (None, [_, _, ..]) => format!("frees {} at once", counted(freed.len(), "card")),
        (None, []) => turned_up(first).unwrap_or_else(|| {
            let words = match on_table {
                [true, true] => "takes two cards off the table, and uses up none of the stock",
                [false, false] => "clears the way to the cards under them in the waste",
                _ => "takes a card off the table while its partner is free",
            };
            words.to_owned()
        }),
    }
}

/// The reason for playing a card that is one rank above or below the last one.
pub(super) fn streak(first: &Played, later: &[Played]) -> String {
    let following = later.iter().take_while(|it| !it.turns_stock()).count();
    let has_stock = first.before.rules().has(PileId::Stock);
    let next = later.first().filter(|it| following > 0 && first.before.is_face_up(it.card()));
    match next.map(Played::card) {
        Some(card) if following > 1 && has_stock => {
            format!(
                "lets {following} more cards follow without a draw, starting with the {}",
                card.name()
            )
        }
        Some(card) if freed(first).contains(&card) => {
            named("frees", card) + ", which can follow it"
        }
        Some(card) => named("lets", card) + " follow",
        None => turned_up(first)
            .or_else(|| freed(first).first().map(|&card| named("frees", card)))
            .unwrap_or_else(|| "takes one more card off the table before you draw".to_owned()),
    }
}

/// The reason for a move in a game where a card leaves if a higher card of its suit shows.
pub(super) fn lower_of_suit(first: &Played, later: &[Played]) -> String {
    let (card, board) = (first.card(), &first.before);
    let height = |card: &Card| card.rank().after(12);
    let tops = board.rules().piles().filter(|it| it.is_column()).filter_map(|it| board.top(it));
    let highest = tops.filter(|top| top.suit() == card.suit()).max_by_key(height);
    let next = later.first().filter(|it| it.made.to == PileId::Discard);
    match (highest, next) {
        (Some(higher), _) if first.made.to == PileId::Discard => named("is lower than", higher),
        _ if card.rank() == Rank::ACE && first.onto().is_none() => {
            "gives the ace a column of its own".to_owned()
        }
        (_, Some(next)) => named("lets", next.card()) + " leave",
        _ => freed(first).first().map_or_else(
            || "changes which card the next deal puts on it".to_owned(),
            |&card| named("uncovers", card),
        ),
    }
}

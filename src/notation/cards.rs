//! Reads cards in the different ways that people write them.

use crate::rules::{Card, Rank, Suit};

/// Reads `TD`, `10d`, `1♠` or `♠A`.
pub(super) fn read_card(word: &str) -> Option<Card> {
    let spelled = |suit: Suit| {
        let rank = (word.strip_suffix(spellings(suit)))
            .or_else(|| word.strip_prefix(&spellings(suit)[2..]))?;
        Some(Card::new(read_rank(rank)?, suit))
    };
    Suit::ALL.into_iter().find_map(spelled)
}

/// Reads a foundation as its suit and its top rank: `H-T`, `H-0` when it is empty, or the card `TH`.
pub(super) fn read_foundation(word: &str) -> Option<(Suit, Option<Rank>)> {
    let spelled = |suit: Suit| match word.strip_prefix(spellings(suit))?.strip_prefix('-')? {
        "0" => Some((suit, None)),
        rank => Some((suit, Some(read_rank(rank)?))),
    };
    (Suit::ALL.into_iter().find_map(spelled))
        .or_else(|| read_card(word).map(|card| (card.suit(), Some(card.rank()))))
}

/// Reads a suit alone, such as `♠`.
pub(super) fn read_suit(word: &str) -> Option<Suit> {
    Suit::ALL.into_iter().find(|&suit| word.strip_prefix(spellings(suit)) == Some(""))
}

pub(super) fn read_rank(word: &str) -> Option<Rank> {
    let letter = match word.as_bytes() {
        b"10" => 'T',
        b"1" => 'A',
        &[letter] => char::from(letter.to_ascii_uppercase()),
        _ => return None,
    };
    Rank::all().find(|rank| rank.letter() == letter)
}

/// The ways to write a suit: two letters, and then two symbols.
fn spellings(suit: Suit) -> [char; 4] {
    match suit {
        Suit::Clubs => ['C', 'c', '♣', '♧'],
        Suit::Diamonds => ['D', 'd', '♦', '♢'],
        Suit::Hearts => ['H', 'h', '♥', '♡'],
        Suit::Spades => ['S', 's', '♠', '♤'],
    }
}

//! Reads a deck: a list of the cards in the order in which they are dealt.

use super::{
    card_line::WrittenCard,
    error::BoardError,
    placed::{Placed, check_duplicates, omitted_aces, with_line},
    unknown::{PartlyKnown, Unknowns, fill_in, locate},
};
use crate::rules::{Board, Card, PileId, Rules};

/// Reads a deck, however it is spread over lines, and deals it. Lines before the first card that
/// have no card are a title.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_deck(
    text: &str,
    rules: Rules,
    unknowns: Unknowns,
) -> Result<PartlyKnown, BoardError> {
    use super::card_line::is_card;
    use crate::notation::text::{lines, words};

    let mut deck = Vec::new();
    for line in lines(text).skip_while(|line| !words(&line.text).any(is_card)) {
        // A deck may have a name in front, as in `Deal 1: JD 2D`.
        let cards = line
            .text
            .split_once(':')
            .filter(|(name, _)| !words(name).any(is_card))
            .map_or(&*line.text, |it| it.1);
        for word in words(cards) {
            deck.push(WrittenCard::read(word, line.number)?);
        }
    }
    deal_deck(&deck, rules, unknowns)
}

/// Deals a deck in its written order, in the same pattern as a numbered deal.
pub(super) fn deal_deck(
    deck: &[WrittenCard],
    rules: Rules,
    unknowns: Unknowns,
) -> Result<PartlyKnown, BoardError> {
    let mut placed: Placed = deck.iter().map(|&written| (PileId::Stock, written)).collect();
    fill_in(&mut placed, rules, unknowns)?;
    check_duplicates(&placed, rules)?;
    let faces: Vec<Card> = omitted_aces(&placed, rules)
        .chain(placed.iter().map(|(_, written)| written.card))
        .collect();
    locate(Board::deal_faces(rules, &faces).map_err(|error| with_line(error, &placed))?, &placed)
}

//! Writes a board.

use super::{heading::Heading, labelled::NEXT_PILE};
use crate::rules::{Board, Card, PileId, Suit};

/// Writes a board in Freecell Solver's format: labelled lines, then a line for each column.
///
/// The text does not name the game, nor say which cards were taken back from a foundation.
pub fn write_board(board: &Board) -> String {
    let rules = board.rules();
    let is_written =
        |&heading: &Heading| heading.is_in(rules) && (heading != Heading::Pass || board.pass() > 1);
    let labelled = Heading::WRITTEN
        .into_iter()
        .filter(is_written)
        .map(|heading| (heading.label(), labelled_words(board, heading)));
    let columns = (0..rules.columns()).map(|index| ("", pile_words(board, PileId::Column(index))));
    let mut places = (0..u8::MAX).map(PileId::Place);
    let rows = rules.description().places.rows.iter().map(|row| {
        ("", places.by_ref().take(row.len()).flat_map(|place| pile_words(board, place)).collect())
    });
    let mut text = String::new();
    for (label, words) in labelled.chain(columns).chain(rows) {
        text += label;
        text += ":";
        for word in words {
            text += " ";
            text += &word;
        }
        text += "\n";
    }
    text
}

fn labelled_words(board: &Board, heading: Heading) -> Vec<String> {
    let rules = board.rules();
    let piles = heading.piles(rules).map(|pile| pile_words(board, pile));
    match heading {
        Heading::Base => vec![board.base_rank().letter().to_string()],
        Heading::Pass => vec![board.pass().to_string()],
        // Where a suit has one pile for both decks, this line has the cards after the first thirteen.
        Heading::SecondFoundations if !rules.description().has_second_foundations() => {
            let second_round =
                |suit| board.pile(PileId::Foundation(suit)).get(13..).and_then(<[Card]>::last);
            Suit::FOUNDATIONS.map(|suit| foundation_word(suit, second_round(suit))).into()
        }
        Heading::Reserve if rules.description().reserve.cards > 1 => {
            piles.collect::<Vec<_>>().join(&NEXT_PILE.to_owned())
        }
        _ => piles.flatten().collect(),
    }
}

fn pile_words(board: &Board, pile: PileId) -> Vec<String> {
    let cards = board.pile(pile);
    let word = |card: &Card| {
        let is_hidden = pile != PileId::Stock && !board.is_face_up(*card);
        if is_hidden { format!("<{card}>") } else { card.to_string() }
    };
    match (pile, pile.suit()) {
        (_, Some(suit)) => vec![foundation_word(suit, cards.iter().take(13).next_back())],
        (PileId::FinishedRun(_), _) => {
            Vec::from_iter(cards.first().map(|king| foundation_word(king.suit(), Some(king))))
        }
        (PileId::Cell(_) | PileId::Reserve(_) | PileId::Place(_), _) if cards.is_empty() => {
            vec!["-".to_owned()]
        }
        _ => cards.iter().map(word).collect(),
    }
}

fn foundation_word(suit: Suit, top: Option<&Card>) -> String {
    format!("{}-{}", suit.letter(), top.map_or('0', |card| card.rank().letter()))
}

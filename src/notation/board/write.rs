//! Writing a board.

use super::heading::Heading;
use crate::rules::{Board, Card, PileId};

/// Writes a board in Freecell Solver's format: labelled lines, then a line for each column.
///
/// The text does not name the game, nor say which cards were taken back from a foundation.
pub fn write_board(board: &Board) -> String {
    let rules = board.rules();
    let labelled = (Heading::WRITTEN.into_iter())
        .map(|heading| (heading.label(), heading.piles(rules).collect::<Vec<_>>()))
        .filter(|(_, piles)| !piles.is_empty());
    let columns = (0..rules.columns()).map(|index| ("", vec![PileId::Column(index)]));
    let mut text = String::new();
    for (label, piles) in labelled.chain(columns) {
        text += label;
        text += ":";
        for word in piles.into_iter().flat_map(|pile| pile_words(board, pile)) {
            text += " ";
            text += &word;
        }
        text += "\n";
    }
    text
}

fn pile_words(board: &Board, pile: PileId) -> Vec<String> {
    let top = board.top(pile);
    let word = |card: &Card| {
        let is_hidden = pile.is_column() && !board.is_face_up(*card);
        if is_hidden { format!("<{card}>") } else { card.to_string() }
    };
    match pile {
        PileId::Foundation(suit) | PileId::KingFoundation(suit) => {
            vec![format!("{}-{}", suit.letter(), top.map_or('0', |card| card.rank().letter()))]
        }
        PileId::Cell(_) | PileId::Reserve(_) if top.is_none() => vec!["-".to_owned()],
        _ => board.pile(pile).iter().map(word).collect(),
    }
}

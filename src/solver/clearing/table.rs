//! The cards of a deal, numbered so that a set of them fits in one word.

use crate::{
    rules::{Board, Card, PileId},
    solver::bits::{bit, each},
};

/// A bit for each card of a [`Table`].
pub type Cards = u64;
/// The number of a card of a [`Table`].
pub type Index = u8;

/// The cards that one move takes out of play.
#[derive(Clone, Copy)]
pub enum Removal {
    Nothing,
    One(Index),
    Pair(Index, Index),
}

pub struct Table {
    /// The cards of the columns or places, and then those of the talon in the order of drawing.
    pub cards: Vec<Card>,
    /// How many cards are in the columns or places.
    pub size: Index,
    /// The cards that lie directly over each card, and directly under it.
    over: [Cards; 52],
    under: [Cards; 52],
    /// All the cards that cannot be free until a card has gone.
    pub buried: [Cards; 52],
}

impl Table {
    /// The board must be of a game with one deck.
    pub fn new(board: &Board) -> Self {
        let rules = board.rules();
        let (mut cards, mut over, mut under) = (Vec::new(), [0; 52], [0; 52]);
        let mut index_of_place = [None; u64::BITS as usize];
        for pile in rules.piles().filter(|pile| pile.is_tableau()) {
            for (depth, &card) in board.pile(pile).iter().enumerate() {
                if let PileId::Place(place) = pile {
                    index_of_place[usize::from(place)] = Some(cards.len());
                } else if depth > 0 {
                    over[cards.len() - 1] = bit(cards.len() as Index);
                }
                cards.push(card);
            }
        }
        for (place, index) in (0..).zip(index_of_place).filter_map(|it| Some((it.0, it.1?))) {
            let covers =
                each(rules.covers_of(place)).filter_map(|it| index_of_place[usize::from(it)]);
            over[index] = covers.map(|index| bit(index as Index)).sum();
        }
        let (size, mut buried) = (cards.len() as Index, [0; 52]);
        // A card's number is higher than the numbers of the cards under it.
        for card in 0..size {
            for cover in each(over[usize::from(card)]).map(usize::from) {
                under[cover] |= bit(card);
                buried[cover] |= bit(card) | buried[usize::from(card)];
            }
        }
        cards
            .extend(board.pile(PileId::Waste).iter().chain(board.pile(PileId::Stock).iter().rev()));
        Self { cards, size, over, under, buried }
    }

    /// The cards of the columns or places.
    pub fn all(&self) -> Cards {
        bit(self.size) - 1
    }

    pub fn free_at_first(&self) -> Cards {
        each(self.all()).filter(|&card| self.over[usize::from(card)] == 0).map(bit).sum()
    }

    /// The cards that have become free, now that `gone` has left and only `left` remain.
    pub fn freed_by(&self, gone: Index, left: Cards) -> Cards {
        let under = each(self.under[usize::from(gone)]);
        under.filter(|&card| self.over[usize::from(card)] & left == 0).map(bit).sum()
    }
}

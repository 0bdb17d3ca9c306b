//! The piles of a game that no option changes, and the index of each.

use super::{
    PileId, Suit,
    description::{Description, Foundations},
};

/// Every pile but the columns and the cells, in the order of `Rules::piles`.
#[derive(Debug)]
pub(super) struct PileTable {
    pub piles: Vec<PileId>,
    /// For each kind of pile, the index of its first pile and how many piles it has.
    groups: [(u8, u8); PileId::KINDS],
    /// For each place, a bit for each place that covers it.
    covers: Vec<u64>,
}

impl PileTable {
    pub fn new(game: &Description) -> Self {
        let mut piles: Vec<PileId> = (0..game.reserve.piles).map(PileId::Reserve).collect();
        piles.extend((0..u8::MAX).take(game.places.count()).map(PileId::Place));
        piles.extend(game.stock.map(|_| PileId::Stock));
        piles.extend(game.has_waste().then_some(PileId::Waste));
        match game.foundations {
            Foundations::Suits { .. } => piles.extend(Suit::FOUNDATIONS.map(PileId::Foundation)),
            Foundations::FinishedRuns => piles.extend((0..4 * game.decks).map(PileId::FinishedRun)),
            Foundations::Pairs(_) | Foundations::UpOrDown { .. } | Foundations::LowerOfSuit => {
                piles.push(PileId::Discard);
            }
        }
        if game.has_king_foundations() {
            piles.extend(Suit::FOUNDATIONS.map(PileId::KingFoundation));
        }
        if game.has_second_foundations() {
            piles.extend(Suit::FOUNDATIONS.map(PileId::SecondFoundation));
        }
        let mut groups = [(0, 0); PileId::KINDS];
        for (index, pile) in (0..).zip(&piles) {
            let (kind, number) = pile.kind_and_number();
            groups[kind] = (index - number, number + 1);
        }
        let positions = game.places.positions();
        let covers = positions.clone().map(|place| {
            let others = positions.clone().enumerate();
            others.map(|(index, other)| u64::from(other.covers(place)) << index).sum()
        });
        Self { piles, groups, covers: covers.collect() }
    }

    /// A pile's index in [`Self::piles`].
    pub fn index_of(&self, pile: PileId) -> Option<usize> {
        let (kind, number) = pile.kind_and_number();
        let (first, count) = self.groups[kind];
        (number < count).then(|| usize::from(first + number))
    }

    /// A bit for each place that lies over this one.
    pub fn covers_of(&self, place: u8) -> u64 {
        self.covers.get(usize::from(place)).copied().unwrap_or(0)
    }

    /// The places that lie over this one.
    pub fn places_covering(&self, place: u8) -> impl Iterator<Item = PileId> + use<> {
        let bits = self.covers_of(place);
        let without_lowest = |bits: &u64| Some(bits & bits.wrapping_sub(1));
        let remaining = std::iter::successors(Some(bits), without_lowest).take_while(|&it| it != 0);
        remaining.map(|bits| PileId::Place(bits.trailing_zeros() as u8))
    }
}

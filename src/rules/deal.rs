//! Numbered deals, the same as Microsoft FreeCell's and FreeCell Pro's.

use std::{fmt, str::FromStr};

use super::{
    Board, Card, Rank, Rules, Suit,
    card::CardSet,
    description::{DealtCards, Sizes},
    setup::{SetupError, UnusedCards},
    shuffle::shuffled,
};

/// A deal's number: 1 to 8,589,934,591, or one of the joke deals -1 and -2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(i64);

/// The error for text or a number that is not a deal number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal is a number from 1 to 8,589,934,591, or -1 or -2")]
#[non_exhaustive]
pub struct DealNumberError;

impl DealNumber {
    /// Deal 1.
    pub const FIRST: Self = Self(1);
    /// The highest deal.
    pub const LAST: Self = Self((1 << 33) - 1);

    /// The deal with this number.
    pub fn new(number: i64) -> Result<Self, DealNumberError> {
        let exists = (1..=Self::LAST.0).contains(&number) || number == -1 || number == -2;
        exists.then_some(Self(number)).ok_or(DealNumberError)
    }

    /// The number.
    pub fn get(self) -> i64 {
        self.0
    }

    /// Whether this deal cannot be won under `rules`, according to Shlomi Fish's published list.
    /// The list covers only classic FreeCell, where eight of the first million deals cannot be won.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn is_known_lost(self, rules: Rules) -> bool {
        const LOSERS: [i64; 8] =
            [11_982, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948];
        rules == Rules::default() && LOSERS.contains(&self.0)
    }

    /// Whether this deal is in the first million and can be won in classic FreeCell.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn is_known_winnable(self) -> bool {
        (1..=1_000_000).contains(&self.0) && !self.is_known_lost(Rules::default())
    }

    /// The deck in the order that it is dealt.
    fn deck(self, rules: Rules) -> Vec<Card> {
        use Suit::{Clubs, Diamonds, Hearts, Spades};
        let deck: Vec<Card> = rules.deck().collect();
        let order = match self.0 {
            -1 => joke_deck([1, 12, 3, 10, 5, 8, 7, 6, 9, 4, 11, 2, 13], Suit::ALL),
            -2 => joke_deck(
                [1, 7, 13, 6, 12, 5, 11, 4, 10, 3, 9, 2, 8],
                [Spades, Hearts, Diamonds, Clubs],
            ),
            number => return shuffled(deck, number),
        };
        deck.chunks(52).flat_map(|pack| order.iter().map(|card| pack[card.index()])).collect()
    }
}

fn joke_deck(ranks: [u8; 13], suits: [Suit; 4]) -> Vec<Card> {
    let ranks = ranks.into_iter().filter_map(Rank::new);
    ranks.flat_map(|rank| suits.map(|suit| Card::new(rank, suit))).collect()
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Also reads a number as people paste it: `#617`, `11,982`, `1 000 000`, `−1`.
impl FromStr for DealNumber {
    type Err = DealNumberError;

    fn from_str(text: &str) -> Result<Self, DealNumberError> {
        let text = text.trim().trim_start_matches('#').trim_start().replace('−', "-");
        let groups: Vec<&str> = text.split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
        // Every group after the first must have three digits, so that `1,2` is not read as deal 12.
        if groups[0].is_empty() || groups[1..].iter().any(|group| group.len() != 3) {
            return Err(DealNumberError);
        }
        Self::new(groups.concat().parse().map_err(|_| DealNumberError)?)
    }
}

impl Board {
    /// Deals a numbered game.
    pub fn deal(rules: Rules, number: DealNumber) -> Self {
        Self::deal_deck(rules, number.deck(rules))
    }

    /// Deals a deck whose cards have these faces, in this order.
    pub(crate) fn deal_faces(rules: Rules, faces: &[Card]) -> Result<Self, SetupError> {
        let mut unused = UnusedCards::of(rules);
        let deck = faces.iter().map(|&face| unused.take(face)).collect::<Result<_, _>>()?;
        unused.finish().map(|()| Self::deal_deck(rules, deck))
    }

    fn deal_deck(rules: Rules, deck: Vec<Card>) -> Self {
        let DealtCards { placed, face_down: hidden } = dealt_cards(rules, deck);
        let mut face_down = CardSet::default();
        hidden.into_iter().for_each(|card| face_down.set(card, true));
        Self::from_placed(rules, &placed, face_down, 1).settled()
    }
}

fn dealt_cards(rules: Rules, deck: Vec<Card>) -> DealtCards {
    let sizes = Sizes { columns: rules.columns(), cells: rules.cells() };
    rules.description().deal_out(sizes, deck).expect("the deal was checked when the game was read")
}

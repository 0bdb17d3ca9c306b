//! Numbered deals, the same as Microsoft FreeCell's and FreeCell Pro's.

use std::{fmt, str::FromStr};

use super::{Board, Card, PileId, Rank, Rules, Suit, card::CardSet, variant::Heights};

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
    fn deck(self) -> Vec<Card> {
        use Suit::{Clubs, Diamonds, Hearts, Spades};
        match self.0 {
            -1 => joke_deck([1, 12, 3, 10, 5, 8, 7, 6, 9, 4, 11, 2, 13], Suit::ALL),
            -2 => joke_deck(
                [1, 7, 13, 6, 12, 5, 11, 4, 10, 3, 9, 2, 8],
                [Spades, Hearts, Diamonds, Clubs],
            ),
            number => shuffled_deck(number),
        }
    }
}

fn joke_deck(ranks: [u8; 13], suits: [Suit; 4]) -> Vec<Card> {
    let ranks = ranks.into_iter().filter_map(Rank::new);
    ranks.flat_map(|rank| suits.map(|suit| Card::new(rank, suit))).collect()
}

fn shuffled_deck(number: i64) -> Vec<Card> {
    let mut left: Vec<Card> = Card::all().collect();
    let mut state = number as u32;
    let mut deal_one = |_| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = (state >> 16) as usize;
        let draw = match number >> 31 {
            0 => high & 0x7fff,
            1 => high | 0x8000,
            _ => high + 1,
        };
        left.swap_remove(draw % left.len())
    };
    (0..52).map(&mut deal_one).collect()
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
        let game = rules.description();
        let (mut placed, mut face_down) = (Vec::with_capacity(52), CardSet::default());
        let mut deck = number.deck();
        if game.king_foundations {
            for ace in deck.extract_if(.., |card| card.rank() == Rank::ACE) {
                placed.push((PileId::Foundation(ace.suit()), ace));
            }
        }
        let height = |column: u8| match game.heights {
            Heights::WholeDeck => (52 - column).div_ceil(rules.columns()),
            Heights::Each(height) => height,
            Heights::Rising => column + 1,
            Heights::Listed(heights) => heights[usize::from(column)],
        };
        let mut deck = deck.into_iter();
        let rows = (0..rules.columns()).map(height).max().unwrap_or(0);
        let places =
            (0..rows).flat_map(|row| (0..rules.columns()).map(move |column| (row, column)));
        for ((row, column), card) in
            places.filter(|&(row, column)| row < height(column)).zip(&mut deck)
        {
            placed.push((PileId::Column(column), card));
            face_down.set(card, game.stock && row + 1 < height(column));
        }
        if game.stock {
            // The next card of the deck is the first one drawn.
            for card in deck.rev() {
                placed.push((PileId::Stock, card));
                face_down.set(card, true);
            }
        } else {
            let spare =
                rules.piles().filter(|pile| matches!(pile, PileId::Cell(_) | PileId::Reserve(_)));
            placed.extend(spare.zip(deck));
        }
        Self::from_placed(rules, &placed, face_down)
    }
}

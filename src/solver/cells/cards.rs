//! Cards as bit indices, and sets of cards as 64-bit words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::rules::{Card, Suit};

/// Suits of the same colour are adjacent, so bit 1 of a card's code is its colour.
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];

/// A card: four times its rank, with the ace as 0, plus its suit's index in [`SUITS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub u8);

impl Code {
    /// No card. Its rank is above the king's.
    pub const NONE: Self = Self(63);

    pub fn of(card: Card) -> Self {
        Self((card.rank().number() - 1) * 4 + [0, 2, 3, 1][card.suit() as usize])
    }

    /// 0 for the ace to 12 for the king.
    pub fn rank(self) -> u8 {
        self.0 >> 2 & 15
    }

    pub fn suit(self) -> Suit {
        SUITS[usize::from(self.0 & 3)]
    }

    /// The other card of this rank and colour.
    pub fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The set of this card alone.
    pub fn set(self) -> Cards {
        Cards(1 << (self.0 & 63))
    }

    /// Every card of this suit.
    pub fn suit_set(self) -> Cards {
        Cards(Cards::CLUBS.0 << (self.0 & 3))
    }
}

/// A set of cards. It iterates from the lowest rank up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards(pub u64);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const DECK: Self = Self((1 << 52) - 1);
    pub const KINGS: Self = Self(0xf << 48);
    const CLUBS: Self = Self(0x1_1111_1111_1111);

    pub fn has(self, card: Code) -> bool {
        self.0 >> (card.0 & 63) & 1 == 1
    }

    pub fn is_some(self) -> bool {
        self.0 != 0
    }

    /// The lowest card, or [`Code::NONE`].
    pub fn lowest(self) -> Code {
        Code((self | Code::NONE.set()).0.trailing_zeros() as u8)
    }

    /// Each card replaced by the one `ranks` higher in its suit, plus all cards of the lowest
    /// `ranks` ranks.
    pub fn raised(self, ranks: u32) -> Self {
        Self(!(!self.0 << (4 * ranks))) & Self::DECK
    }

    /// The cards one rank lower.
    pub fn lowered(self) -> Self {
        Self(self.0 >> 4)
    }

    /// The twin of each card.
    pub fn twins(self) -> Self {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        Self((self.0 & EVEN) << 1 | self.0 >> 1 & EVEN)
    }

    /// For each card, one of its rank in the other colour.
    pub fn recoloured(self) -> Self {
        const BLACK: u64 = 0x3333_3333_3333_3333;
        Self((self.0 & BLACK) << 2 | self.0 >> 2 & BLACK)
    }

    /// This set if the condition holds, and otherwise the empty one, without a branch.
    pub fn when(self, condition: bool) -> Self {
        Self(self.0 & u64::from(condition).wrapping_neg())
    }
}

impl Iterator for Cards {
    type Item = Code;

    fn next(&mut self) -> Option<Code> {
        if !self.is_some() {
            return None;
        }
        let card = Code(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(card)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cards {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Self) {
        self.0 &= !other.0;
    }
}

/// A value for each card, and one for [`Code::NONE`].
#[derive(Clone, Copy)]
pub struct ByCard<T>([T; 64]);

impl<T: Copy> ByCard<T> {
    pub fn filled(value: T) -> Self {
        Self([value; 64])
    }
}

impl<T> Index<Code> for ByCard<T> {
    type Output = T;

    fn index(&self, card: Code) -> &T {
        &self.0[usize::from(card.0 & 63)]
    }
}

impl<T> IndexMut<Code> for ByCard<T> {
    fn index_mut(&mut self, card: Code) -> &mut T {
        &mut self.0[usize::from(card.0 & 63)]
    }
}

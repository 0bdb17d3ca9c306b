//! Suits, ranks and cards.

use std::fmt;

/// Red or black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Diamonds and hearts.
    Red,
    /// Clubs and spades.
    Black,
}

impl Colour {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

/// A suit. The order is the one that numbered deals use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// Every suit, in the order of the deck.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The order of the foundations, on the table and in text. The colours alternate.
    pub(crate) const FOUNDATIONS: [Self; 4] =
        [Self::Hearts, Self::Clubs, Self::Diamonds, Self::Spades];

    /// The suit's colour.
    pub fn colour(self) -> Colour {
        match self {
            Self::Diamonds | Self::Hearts => Colour::Red,
            Self::Clubs | Self::Spades => Colour::Black,
        }
    }

    /// The suit's English name, such as `hearts`.
    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// The suit's index in [`Self::FOUNDATIONS`].
    pub(crate) fn place(self) -> usize {
        [1, 2, 0, 3][self as usize]
    }
}

/// A rank, from the ace (1) to the king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Self = Self(1);
    /// The highest rank.
    pub const KING: Self = Self(13);

    /// The rank with this number, if it is 1 to 13.
    pub fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    /// Every rank, from the ace up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=13).map(Self)
    }

    /// 1 for the ace to 13 for the king.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The rank's English name: `ace`, `2` to `10`, `jack`, `queen` or `king`.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] =
            ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
        NAMES[usize::from(self.0 - 1)]
    }

    pub(crate) fn letter(self) -> char {
        char::from(b"A23456789TJQK"[usize::from(self.0 - 1)])
    }

    /// The rank that is this many steps higher, where the ace follows the king.
    pub(crate) fn after(self, steps: usize) -> Self {
        Self(((usize::from(self.0 - 1) + steps) % 13) as u8 + 1)
    }

    /// How many steps this rank is above another, where the ace follows the king.
    pub(crate) fn steps_above(self, base: Self) -> u8 {
        (self.0 + 13 - base.0) % 13
    }

    /// With `wrap`, the king is just below the ace.
    pub(crate) fn is_just_below(self, other: Self, wrap: bool) -> bool {
        self.0 + 1 == other.0 || (wrap && (self, other) == (Self::KING, Self::ACE))
    }

    pub(crate) fn is_next_to(self, other: Self, wrap: bool) -> bool {
        self.is_just_below(other, wrap) || other.is_just_below(self, wrap)
    }
}

/// A playing card. It displays as two letters, such as `TD`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// The index of the card's rank and suit in [`Card::all`].
    face: u8,
    /// The card's index in its game's unshuffled deck, which tells it from other cards with the same
    /// face. In one deck of four suits it equals `face`.
    id: u8,
}

impl Card {
    /// The card of this rank and suit.
    pub fn new(rank: Rank, suit: Suit) -> Self {
        let face = (rank.0 - 1) * 4 + suit as u8;
        Self { face, id: face }
    }

    /// The whole deck: aces first, and each rank in the order of [`Suit::ALL`].
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..52).map(|face| Self { face, id: face })
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        Rank(self.face / 4 + 1)
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.face % 4)]
    }

    /// The card's colour.
    pub fn colour(self) -> Colour {
        self.suit().colour()
    }

    /// The card's English name, such as `10 of diamonds`.
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }

    /// The index of the card's rank and suit in [`Self::all`].
    pub(crate) fn index(self) -> usize {
        self.face.into()
    }

    /// The card with this index in [`Self::all`], which must be below 52.
    pub(crate) fn with_index(face: u8) -> Self {
        debug_assert!(face < 52);
        Self { face, id: face }
    }

    /// The card's index in [`Self::deck`].
    pub(crate) fn id(self) -> usize {
        self.id.into()
    }

    /// Whether two cards have the same rank and suit. They may still be different cards.
    pub(crate) fn has_face_of(self, other: Self) -> bool {
        self.face == other.face
    }

    /// The card of [`Self::all`] that looks like this one.
    #[cfg(feature = "app")]
    pub(crate) fn face(self) -> Self {
        Self { id: self.face, ..self }
    }

    /// An unshuffled deck: [`Self::all`], once or twice. With two suits, clubs become spades and
    /// diamonds become hearts. With one suit, every card is a spade.
    pub(super) fn deck(decks: u8, suits: u8) -> impl Iterator<Item = Self> + Clone {
        (0..52 * decks).map(move |id| {
            let usual = Self { face: id % 52, id };
            let suit = match (suits, usual.colour()) {
                (2, Colour::Red) => Suit::Hearts,
                (1 | 2, _) => Suit::Spades,
                _ => return usual,
            };
            Self { id, ..Self::new(usual.rank(), suit) }
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CardSet(u128);

impl CardSet {
    pub(crate) fn contains(self, card: Card) -> bool {
        self.0 >> card.id & 1 == 1
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn set(&mut self, card: Card, present: bool) {
        self.0 = self.0 & !(1 << card.id) | u128::from(present) << card.id;
    }
}

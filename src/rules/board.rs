//! A position: where each card lies.

use std::{fmt, ops::Range};

use super::{Card, Move, PileId, Refusal, Rules, card::CardSet};

/// A valid position of a game. It is small and `Copy`.
///
/// [`Board::deal`] and [`Setup::into_board`](super::Setup::into_board) make one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    /// All piles one after another, in the order of [`Rules::piles`]. Each starts with its bottom
    /// card.
    cards: [Card; 52],
    /// Where each pile starts in `cards`. The next entry is where it ends.
    starts: [u8; Rules::MOST_PILES + 1],
    face_down: CardSet,
    /// Cards that the player took off a foundation, which autoplay leaves alone.
    pub(super) taken_back: CardSet,
}

impl Board {
    /// Builds a board without checking it. `placed` must hold each card once, on a pile that the
    /// game has, and must list each pile from its bottom card up.
    pub(super) fn from_placed(rules: Rules, placed: &[(PileId, Card)], face_down: CardSet) -> Self {
        let slot = |pile| rules.slot(pile).expect("the cards are on piles of the game");
        let mut starts = [0; Rules::MOST_PILES + 1];
        placed.iter().for_each(|&(pile, _)| starts[slot(pile) + 1] += 1);
        (1..starts.len()).for_each(|next| starts[next] += starts[next - 1]);
        let (mut cards, mut ends) = ([placed[0].1; 52], starts);
        for &(pile, card) in placed {
            let end = &mut ends[slot(pile)];
            cards[usize::from(*end)] = card;
            *end += 1;
        }
        Self { rules, cards, starts, face_down, taken_back: CardSet::default() }
    }

    /// The rules that this board is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A pile's cards, bottom card first. The slice is empty if the game has no such pile.
    pub fn pile(&self, pile: PileId) -> &[Card] {
        self.rules.slot(pile).map_or(&[], |slot| &self.cards[self.span(slot)])
    }

    /// The card on top of a pile.
    pub fn top(&self, pile: PileId) -> Option<Card> {
        self.pile(pile).last().copied()
    }

    /// The pile that a card is in, and the number of cards under it.
    pub fn find(&self, card: Card) -> (PileId, usize) {
        let depth = |pile| self.pile(pile).iter().position(|&other| other == card);
        let found = self.rules.piles().find_map(|pile| Some((pile, depth(pile)?)));
        found.expect("a board holds every card")
    }

    /// Whether the player can see a card.
    pub fn is_face_up(&self, card: Card) -> bool {
        !self.face_down.contains(card)
    }

    /// How many of a pile's cards are face down.
    #[cfg(feature = "app")]
    pub(crate) fn hidden_in(&self, pile: PileId) -> usize {
        self.pile(pile).iter().filter(|&&card| !self.is_face_up(card)).count()
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> usize {
        let homes = self.rules.piles().filter(|pile| pile.is_home());
        homes.map(|pile| self.pile(pile).len()).sum()
    }

    /// Whether every card is on a foundation.
    pub fn is_won(&self) -> bool {
        self.cards_home() == self.cards.len()
    }

    /// Makes a player's move, with no autoplay after it. A refused move changes nothing.
    pub fn play(&mut self, wanted: Move) -> Result<(), Refusal> {
        self.check(wanted)?;
        if wanted.from.is_home() || self.taken_back != CardSet::default() {
            let before = *self;
            for &card in before.pile(wanted.from) {
                self.taken_back.set(card, false);
            }
            for &card in before.moving(wanted) {
                self.taken_back.set(card, wanted.from.is_home());
            }
        }
        self.carry(wanted);
        Ok(())
    }

    /// The cards that a move takes, in the order that they have in the source pile.
    pub(crate) fn moving(&self, wanted: Move) -> &[Card] {
        let source = self.pile(wanted.from);
        &source[source.len().saturating_sub(wanted.count)..]
    }

    pub(crate) fn empty_piles(&self) -> impl Iterator<Item = PileId> {
        self.rules.piles().filter(|&pile| self.pile(pile).is_empty())
    }

    /// The board after a move that is known to be legal.
    pub(crate) fn after(mut self, legal: Move) -> Self {
        self.carry(legal);
        self
    }

    /// The board after several moves that are known to be legal.
    pub(crate) fn after_all(self, legal: &[Move]) -> Self {
        legal.iter().copied().fold(self, Self::after)
    }

    /// Carries out a move that is known to be legal, and turns up what it uncovers.
    pub(crate) fn carry(&mut self, legal: Move) {
        let slot = |pile| self.rules.slot(pile).expect("a legal move names piles of the game");
        let (from, to, count) = (slot(legal.from), slot(legal.to), legal.count);
        let (from_end, to_end) = (self.span(from).end, self.span(to).end);
        if legal.turns_stock() {
            let turned = &mut self.cards[from_end - count..from_end];
            turned.reverse();
            for &card in &*turned {
                self.face_down.set(card, legal.to == PileId::Stock);
            }
        }
        if from < to {
            self.cards[from_end - count..to_end].rotate_left(count);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= count as u8);
        } else {
            self.cards[to_end..from_end].rotate_right(count);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += count as u8);
        }
        if let Some(uncovered) = self.top(legal.from).filter(|_| legal.from.is_column()) {
            self.face_down.set(uncovered, false);
        }
    }

    fn span(&self, slot: usize) -> Range<usize> {
        self.starts[slot].into()..self.starts[slot + 1].into()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.rules)?;
        f.debug_map().entries(self.rules.piles().map(|pile| (pile, self.pile(pile)))).finish()
    }
}

//! A position: where each card lies.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::Range,
};

use super::{
    Card, Move, PileId, Refusal, Rules,
    card::CardSet,
    description::Goal,
    limits::{MOST_CARDS, MOST_PILES},
};

/// A valid position of a game. It is small and `Copy`.
///
/// [`Board::deal`] and [`Setup::into_board`](super::Setup::into_board) make one.
#[derive(Clone, Copy)]
pub struct Board {
    rules: Rules,
    /// All piles one after another, in the order of [`Rules::piles`]. Each starts with its bottom
    /// card.
    cards: [Card; MOST_CARDS],
    /// Where each pile starts in `cards`. The next entry is where it ends.
    starts: [u8; MOST_PILES + 1],
    face_down: CardSet,
    /// The pass through the stock, from 1. It stays 1 if the passes are not limited.
    pass: u8,
    /// Cards that the player took off a foundation, which autoplay leaves alone.
    pub(super) taken_back: CardSet,
}

impl Board {
    /// Builds a board without checking it. `placed` must hold each card once, on a pile that the
    /// game has, and must list each pile from its bottom card up. `face_down` is needed only for the columns.
    pub(super) fn from_placed(
        rules: Rules,
        placed: &[(PileId, Card)],
        face_down: CardSet,
        pass: u8,
    ) -> Self {
        let slot = |pile| rules.slot(pile).expect("the cards are on piles of the game");
        let mut starts = [0; MOST_PILES + 1];
        placed.iter().for_each(|&(pile, _)| starts[slot(pile) + 1] += 1);
        (1..starts.len()).for_each(|next| starts[next] += starts[next - 1]);
        let (mut cards, mut ends) = ([placed[0].1; MOST_CARDS], starts);
        for &(pile, card) in placed {
            let end = &mut ends[slot(pile)];
            cards[usize::from(*end)] = card;
            *end += 1;
        }
        let mut board =
            Self { rules, cards, starts, face_down, pass, taken_back: CardSet::default() };
        let hides_places = rules.description().places.face_down;
        for &(pile, card) in placed {
            if matches!(pile, PileId::Stock | PileId::Reserve(_))
                || (hides_places && board.is_covered(pile))
            {
                board.face_down.set(card, true);
            }
        }
        board.turn_up(PileId::Stock);
        (0..rules.description().reserve.piles)
            .for_each(|pile| board.turn_up(PileId::Reserve(pile)));
        board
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
        let index = self
            .all_cards()
            .iter()
            .position(|&other| other == card)
            .expect("a board holds every card");
        let slot = self.starts.partition_point(|&start| usize::from(start) <= index) - 1;
        let pile = self.rules.piles().nth(slot).expect("every card is in a pile");
        (pile, index - self.span(slot).start)
    }

    /// Whether the player can see a card.
    pub fn is_face_up(&self, card: Card) -> bool {
        !self.face_down.contains(card)
    }

    /// The cards that the player cannot see.
    pub(crate) fn face_down(&self) -> CardSet {
        self.face_down
    }

    /// The same board with some cards in another order. `cards` lists them for their
    /// places, pile by pile and from the bottom up.
    pub(crate) fn with_replaced(mut self, replaced: CardSet, cards: &[Card]) -> Self {
        let count = self.all_cards().len();
        let were_down = self.face_down;
        let places = self.cards[..count].iter_mut().filter(|card| replaced.contains(**card));
        for (place, &card) in places.zip(cards) {
            self.face_down.set(card, were_down.contains(*place));
            *place = card;
        }
        self
    }

    /// How many of a pile's cards are face down.
    pub(crate) fn hidden_in(&self, pile: PileId) -> usize {
        self.pile(pile).iter().filter(|&&card| !self.is_face_up(card)).count()
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> usize {
        let homes = self.rules.piles().filter(|pile| pile.is_home());
        homes.map(|pile| self.pile(pile).len()).sum()
    }

    /// Whether the game's goal is reached. In most games, that means that every card is on a foundation.
    pub fn is_won(&self) -> bool {
        match self.rules.description().goal {
            Goal::AllHome => self.cards_home() == self.all_cards().len(),
            Goal::ClearTable => self.cards_on_table() == 0,
            Goal::OnlyAcesLeft => {
                let mut columns = (0..self.rules.columns()).map(PileId::Column);
                self.cards_home() + 4 == self.all_cards().len()
                    && self.cards_in_columns().len() == 4
                    && columns.all(|column| self.pile(column).len() <= 1)
            }
        }
    }

    /// How many cards are outside the stock, the waste and the foundations.
    pub(crate) fn cards_on_table(&self) -> usize {
        self.all_cards().len()
            - self.cards_home()
            - self.pile(PileId::Stock).len()
            - self.pile(PileId::Waste).len()
    }

    /// The pass through the stock that is being played, from 1. In a game with redeals, it is the
    /// number of the deal. It is always 1 if the passes are not limited.
    pub(crate) fn pass(&self) -> u8 {
        self.pass
    }

    /// Whether this is a place that a card lies over.
    pub(crate) fn is_covered(&self, pile: PileId) -> bool {
        matches!(pile, PileId::Place(_)) && self.piles_covering(pile).next().is_some()
    }

    /// The places that lie over this pile and still have their cards.
    pub(crate) fn piles_covering(&self, pile: PileId) -> impl Iterator<Item = PileId> {
        let place = if let PileId::Place(place) = pile { place } else { u8::MAX };
        self.rules.game().piles().places_covering(place).filter(|&other| self.top(other).is_some())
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

    /// The cards that a move takes, in the order that they have in the source pile. For a pair, it is
    /// the card of the source. For a redeal, it is the cards of all columns.
    pub(crate) fn moving(&self, wanted: Move) -> &[Card] {
        let source = self.pile(wanted.from);
        if wanted.from == PileId::Stock && source.is_empty() {
            return self.cards_in_columns();
        }
        let count = if self.rules.is_pair(wanted) { 1 } else { wanted.count };
        &source[source.len().saturating_sub(count)..]
    }

    /// The cards of all columns, one column after another.
    pub(super) fn cards_in_columns(&self) -> &[Card] {
        &self.cards[..self.starts[usize::from(self.rules.columns())].into()]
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

    /// Carries out a move that is known to be legal, and the forced moves that follow from it.
    pub(crate) fn carry(&mut self, legal: Move) {
        self.carry_alone(legal);
        self.settle();
    }

    /// The board after a legal move, and then after each forced move that follows from it. A row that
    /// the stock deals has a board for each of its cards.
    #[cfg(feature = "app")]
    pub(crate) fn stages_of(&self, legal: Move) -> Vec<Self> {
        let alone = |mut board: Self, made| {
            board.carry_alone(made);
            board
        };
        let is_row = matches!(
            self.rules.description().stock,
            Some(super::description::Stock::DealRow { .. })
        ) && self.rules.turns_stock(legal);
        let parts =
            (1..legal.count).filter(|_| is_row).map(|count| alone(*self, Move { count, ..legal }));
        let forced = |board: &Self| Some(alone(*board, board.forced_move()?));
        parts.chain(std::iter::successors(Some(alone(*self, legal)), forced)).collect()
    }

    /// The board after every forced move.
    pub(super) fn settled(mut self) -> Self {
        self.settle();
        self
    }

    fn settle(&mut self) {
        while let Some(forced) = self.forced_move() {
            self.carry_alone(forced);
        }
    }

    /// Carries out a legal or a forced move, and turns up what it uncovers. No forced move follows.
    pub(crate) fn carry_alone(&mut self, legal: Move) {
        if self.rules.turns_stock(legal) {
            self.turn_stock(legal);
        } else if self.rules.is_pair(legal) {
            for pile in [legal.to, legal.from] {
                self.shift(Move::single(pile, PileId::Discard));
                self.turn_up(pile);
            }
        } else {
            self.shift(legal);
            self.turn_up(legal.from);
        }
    }

    /// Moves cards to or from the stock, which turns them over and so reverses their order.
    pub(super) fn turn_over(&mut self, made: Move) {
        let end = self.span(self.slot(made.from)).end;
        let turned = &mut self.cards[end - made.count..end];
        turned.reverse();
        for &card in &*turned {
            self.face_down.set(card, made.to == PileId::Stock);
        }
        self.shift(made);
        self.turn_up(PileId::Stock);
    }

    /// Deals the columns' own cards out again in this order, and fills one column after another.
    pub(super) fn replace_columns(&mut self, cards: &[Card], height: u8) {
        self.cards[..cards.len()].copy_from_slice(cards);
        for column in 1..usize::from(self.rules.columns()) {
            self.starts[column] = (column * usize::from(height)).min(cards.len()) as u8;
        }
        self.taken_back = CardSet::default();
    }

    pub(super) fn start_next_pass(&mut self) {
        self.pass += u8::from(self.rules.passes().is_some());
    }

    /// Moves the top cards of one pile to another, in the same order.
    fn shift(&mut self, Move { from, to, count }: Move) {
        let (from, to) = (self.slot(from), self.slot(to));
        let (from_end, to_end) = (self.span(from).end, self.span(to).end);
        if from < to {
            self.cards[from_end - count..to_end].rotate_left(count);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= count as u8);
        } else {
            self.cards[to_end..from_end].rotate_right(count);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += count as u8);
        }
    }

    /// Turns up whatever shows after cards have left this pile.
    fn turn_up(&mut self, left: PileId) {
        if matches!(left, PileId::Place(_)) {
            for place in self.rules.piles().filter(|pile| matches!(pile, PileId::Place(_))) {
                if let Some(card) = self
                    .top(place)
                    .filter(|&card| !self.is_face_up(card) && !self.is_covered(place))
                {
                    self.face_down.set(card, false);
                }
            }
        } else if let Some(card) = self.top(left)
            && (left != PileId::Stock || self.rules.description().stock_top_shows())
        {
            self.face_down.set(card, false);
        }
    }

    fn all_cards(&self) -> &[Card] {
        &self.cards[..self.starts[MOST_PILES].into()]
    }

    fn slot(&self, pile: PileId) -> usize {
        self.rules.slot(pile).expect("a legal move names piles of the game")
    }

    fn span(&self, slot: usize) -> Range<usize> {
        usize::from(self.starts[slot])..usize::from(self.starts[slot + 1])
    }
}

/// Two boards are equal if they look the same. It does not matter which copy of a card is where.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let looks = |board: &Self, card: Card| {
            (card.index(), board.face_down.contains(card), board.taken_back.contains(card))
        };
        let mut pairs = self.all_cards().iter().zip(other.all_cards());
        (self.rules, self.pass) == (other.rules, other.pass)
            && self.starts == other.starts
            && pairs.all(|(&own, &others)| looks(self, own) == looks(other, others))
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.starts.hash(state);
        self.cards.map(|card| card.index() as u8)[..self.all_cards().len()].hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.rules)?;
        f.debug_map().entries(self.rules.piles().map(|pile| (pile, self.pile(pile)))).finish()
    }
}

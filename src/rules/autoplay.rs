//! Autoplay: the moves to the foundations that the game makes for the player.

use super::{Board, Card, Move, PileId, Suit, card::CardSet, variant::Build};

/// Which cards go home after a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Autoplay {
    /// No card goes until the game can be finished. Then all of them go.
    Off,
    /// A card goes if no other card can need it, by Microsoft's rule.
    #[default]
    Safe,
    /// Every card that can go to a foundation goes.
    Full,
    /// No card goes, even when the game can be finished. The player makes every move.
    Wait,
}

impl Board {
    /// Sends cards home until no more go, and returns the moves made.
    pub fn autoplay(&mut self, mode: Autoplay) -> Vec<Move> {
        let mut made = Vec::new();
        while let Some(next) = self.next_automatic(mode) {
            self.carry(next);
            made.push(next);
        }
        made
    }

    /// The next move that autoplay makes. Safe cards go first, and then the lowest card, which
    /// keeps the move count as low as possible.
    pub(super) fn next_automatic(&self, mode: Autoplay) -> Option<Move> {
        self.home_moves()
            .filter(|&(card, _)| !self.taken_back.contains(card))
            .map(|(card, home)| (!self.is_safe(card, home.from), card.rank(), home))
            .filter(|&(risky, ..)| mode == Autoplay::Full || (mode == Autoplay::Safe && !risky))
            .min_by_key(|&(risky, rank, _)| (risky, rank))
            .map(|(.., home)| home)
    }

    /// Each card that can go home now, with its move.
    pub(crate) fn home_moves(&self) -> impl Iterator<Item = (Card, Move)> {
        let sources = self.rules().piles().filter(|&pile| !pile.is_home() && pile != PileId::Stock);
        sources.filter_map(|from| {
            let card = self.top(from)?;
            Some((card, Move::single(from, self.home_for(card)?)))
        })
    }

    /// The foundation that takes a card now.
    pub(super) fn home_for(&self, card: Card) -> Option<PileId> {
        [PileId::Foundation(card.suit()), PileId::KingFoundation(card.suit())]
            .into_iter()
            .find(|&home| self.rules().has(home) && self.next_for(home) == Some(card))
    }

    /// Whether another card may still need to be placed on this card, which could go home.
    ///
    /// Where columns build in suit, the answer is always no: the only card that could lie on it is
    /// home already, or can follow it there. This is also true in Bisley, for both foundations.
    pub(super) fn is_needed(&self, card: Card) -> bool {
        let rank = usize::from(card.rank().number());
        let is_behind = |suit: Suit| {
            suit.colour() != card.colour() && self.pile(PileId::Foundation(suit)).len() + 1 < rank
        };
        match self.rules().description().build {
            Build::DownInAlternateColours => rank > 2 && Suit::ALL.into_iter().any(is_behind),
            Build::DownInSuit | Build::EitherWayInSuit => false,
        }
    }

    /// Whether sending a card home cannot harm the game. A card on a draw-3 waste is never safe,
    /// because taking it changes which cards later draws show.
    fn is_safe(&self, card: Card, from: PileId) -> bool {
        !(self.is_needed(card) || (from == PileId::Waste && self.rules().draw() > 1))
    }

    /// Whether the game is not yet won, but can be won with no more decisions.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn can_finish(&self) -> bool {
        self.finish().is_some_and(|moves| !moves.is_empty())
    }

    /// The moves that win with no more decisions: home moves, and draws once nothing is hidden.
    pub(super) fn finish(&self) -> Option<Vec<Move>> {
        let mut board = *self;
        board.taken_back = CardSet::default();
        let columns = self.rules().piles().filter(|pile| pile.is_column());
        let may_draw =
            columns.flat_map(|column| self.pile(column)).all(|&card| self.is_face_up(card));
        let mut moves = board.autoplay(Autoplay::Full);
        let mut passes_without_progress = 0;
        while !board.is_won() {
            let draw = board.stock_move().filter(|_| may_draw && passes_without_progress < 2)?;
            board.carry(draw);
            let home = board.autoplay(Autoplay::Full);
            passes_without_progress = if home.is_empty() {
                passes_without_progress + u8::from(draw.to == PileId::Stock)
            } else {
                0
            };
            moves.push(draw);
            moves.extend(home);
        }
        Some(moves)
    }

    /// Whether a move is left out of the move count, because safe autoplay would have sent its
    /// cards home already. The first move of a game always counts.
    pub(crate) fn is_uncounted(&self, made: Move) -> bool {
        let mut settled = *self;
        // Face-down cards are kept out of this autoplay. Otherwise the move count would tell the
        // player what they are.
        Card::all()
            .filter(|&card| !self.is_face_up(card))
            .for_each(|card| settled.taken_back.set(card, true));
        settled.autoplay(Autoplay::Safe);
        let is_settled = |&card: &Card| settled.find(card).0.is_home();
        !made.from.is_home() && !made.turns_stock() && self.moving(made).iter().all(is_settled)
    }
}

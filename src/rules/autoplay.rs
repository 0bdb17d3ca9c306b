//! Cards that go home by themselves.

use super::{Board, Card, Move, PileId, Suit, card::CardSet, variant::Build};

/// Which cards go home after a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Autoplay {
    /// None, until the game can be finished. Then all go.
    Off,
    /// Those that no other card can need, by Microsoft's rule.
    #[default]
    Safe,
    /// All that can.
    Full,
    /// None, even when the game can be finished. It waits for the player.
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

    /// Safe cards go first and then the lowest, so that as few moves as possible are counted.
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

    /// Whether a card that could go home is still wanted as a place for another.
    ///
    /// Where columns build in suit, whatever could lie on the card is at home already or can follow
    /// it there. That holds for Bisley too, on either foundation and in either direction.
    pub(super) fn is_needed(&self, card: Card) -> bool {
        let rank = usize::from(card.rank().number());
        let lags = |suit: Suit| {
            suit.colour() != card.colour() && self.pile(PileId::Foundation(suit)).len() + 1 < rank
        };
        match self.rules().description().build {
            Build::DownInAlternateColours => rank > 2 && Suit::ALL.into_iter().any(lags),
            Build::DownInSuit | Build::EitherWayInSuit => false,
        }
    }

    /// Taking a card from a draw-3 waste changes which cards later draws show.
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
        let mut barren_passes = 0;
        while !board.is_won() {
            let draw = board.stock_move().filter(|_| may_draw && barren_passes < 2)?;
            board.carry(draw);
            let home = board.autoplay(Autoplay::Full);
            barren_passes = if home.is_empty() {
                barren_passes + u8::from(draw.to == PileId::Stock)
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
    pub(crate) fn is_free(&self, made: Move) -> bool {
        let mut settled = *self;
        // Hidden cards are held back, or the count would tell the player what they are.
        Card::all()
            .filter(|&card| !self.is_face_up(card))
            .for_each(|card| settled.taken_back.set(card, true));
        settled.autoplay(Autoplay::Safe);
        let is_settled = |&card: &Card| settled.find(card).0.is_home();
        !made.from.is_home() && !made.turns_stock() && self.moving(made).iter().all(is_settled)
    }
}

//! Autoplay: the moves to the foundations that the game makes for the player.

use super::{
    Board, Card, Move, PileId, Suit,
    card::CardSet,
    description::{Build, Moves, SuitRule},
};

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
        while let Some(next) = self.next_automatic(mode).filter(|_| !self.is_won()) {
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
        let sources = self.rules().piles().filter(|&pile| !pile.is_home());
        sources.filter_map(|from| {
            let card =
                self.top(from).filter(|&card| self.is_face_up(card) && !self.is_covered(from))?;
            Some((card, Move::single(from, self.home_for(card)?)))
        })
    }

    /// Whether a card that could go home may still be needed in play: as a place for another card,
    /// or because its twin from the other deck might better take its place on the foundation.
    pub(super) fn is_needed(&self, card: Card) -> bool {
        let game = self.rules().description();
        let steps = usize::from(card.rank().number() + 13 - self.base_rank().number()) % 13;
        let Some(lower) = steps.checked_sub(1).filter(|_| game.base_rank().is_some()) else {
            return false;
        };
        let is_behind = |suit| !self.has_all_home(suit, lower);
        if game.decks > 1 && is_behind(card.suit()) {
            return true;
        }
        // A card of the base rank needs no place, unless it has to move with other cards on it.
        let may_need_place =
            lower > 0 || game.decks > 1 || game.columns.moves == Moves::AnyFaceUpGroup;
        match game.columns.build {
            Build::Never => false,
            // The only cards that could lie on this one are home already, or can follow it there.
            Build::Down(SuitRule::SameSuit) => false,
            Build::Up(SuitRule::SameSuit) | Build::UpOrDown(SuitRule::SameSuit) => {
                game.decks > 1 || game.columns.moves == Moves::AnyFaceUpGroup
            }
            Build::Down(rule) => {
                may_need_place
                    && (game.has_king_foundations()
                        || Suit::ALL
                            .into_iter()
                            .any(|suit| rule.allows(suit, card.suit()) && is_behind(suit)))
            }
            Build::Up(_) | Build::UpOrDown(_) => true,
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
    pub(crate) fn finish(&self) -> Option<Vec<Move>> {
        if self.rules().description().base_rank().is_none() {
            return self.is_won().then(Vec::new);
        }
        let mut board = *self;
        board.taken_back = CardSet::default();
        let columns = self.rules().piles().filter(|pile| pile.is_column());
        let may_draw = self.rules().description().has_waste()
            && columns.flat_map(|column| self.pile(column)).all(|&card| self.is_face_up(card));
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
        self.rules()
            .deck()
            .filter(|&card| !self.is_face_up(card))
            .for_each(|card| settled.taken_back.set(card, true));
        settled.autoplay(Autoplay::Safe);
        let is_settled = |&card: &Card| settled.find(card).0.is_home();
        !made.from.is_home()
            && !self.rules().turns_stock(made)
            && self.moving(made).iter().all(is_settled)
    }
}

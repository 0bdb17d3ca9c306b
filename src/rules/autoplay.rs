//! Autoplay: the moves to the foundations that the game makes for the player.

use super::{
    Board, Card, Move, PileId, Rank, Rules, Suit,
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

/// For each suit in the order of [`Suit::ALL`], a number of ranks from the base rank up whose cards
/// are all home.
pub(crate) type RanksHome = [u8; 4];

impl Rules {
    /// What must be home before safe autoplay sends this card there, or `None` if it never does.
    /// Until then the card may be needed as a place for another card, or its twin from the other
    /// deck might better take its place on the foundation.
    pub(crate) fn needed_until(self, card: Card, base: Rank) -> Option<RanksHome> {
        let game = self.description();
        let steps = card.rank().steps_above(base);
        if steps == 0 || game.base_rank().is_none() {
            return Some([0; 4]);
        }
        let has_twins = game.decks > 1;
        let moves_groups = game.columns.moves == Moves::AnyFaceUpGroup;
        let builders = match game.columns.build {
            Build::Never => None,
            // The only cards that could lie on this one are home already, or can follow it there.
            Build::Down(SuitRule::SameSuit) => None,
            Build::Up(SuitRule::SameSuit) | Build::UpOrDown(SuitRule::SameSuit)
                if !has_twins && !moves_groups =>
            {
                None
            }
            // A card of the base rank needs no place, unless it has to move with other cards on it.
            Build::Down(_) if steps == 1 && !has_twins && !moves_groups => None,
            Build::Down(rule) if !game.has_king_foundations() => Some(rule),
            Build::Down(_) | Build::Up(_) | Build::UpOrDown(_) => return None,
        };
        Some(Suit::ALL.map(|suit| {
            let matters = (has_twins && suit == card.suit())
                || builders.is_some_and(|rule| rule.allows(suit, card.suit()));
            if matters { steps } else { 0 }
        }))
    }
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
    pub(crate) fn next_automatic(&self, mode: Autoplay) -> Option<Move> {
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

    /// Whether a card that could go home may still be needed in play.
    pub(crate) fn is_needed(&self, card: Card) -> bool {
        self.rules().needed_until(card, self.base_rank()).is_none_or(|wanted| {
            let is_behind = |(suit, ranks): (Suit, u8)| ranks > 0 && self.ranks_home(suit) < ranks;
            Suit::ALL.into_iter().zip(wanted).any(is_behind)
        })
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

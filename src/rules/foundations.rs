//! How cards leave play: by suit, as a finished run, in pairs, or to a single pile.

use super::{
    Board, Card, Move, PileId, Rank, Refusal, Rules, Suit,
    description::{BaseRank, Foundations, PairRule},
};

impl Rules {
    /// Whether a move removes the top cards of its two piles as a pair. Such a move has a count of 2.
    pub(crate) fn is_pair(self, made: Move) -> bool {
        made.count == 2
            && self.description().pair_rule().is_some()
            && !made.to.is_home()
            && !self.turns_stock(made)
    }
}

impl Board {
    /// The rank that the foundations start with.
    pub(crate) fn base_rank(&self) -> Rank {
        if self.rules().description().base_rank() != Some(BaseRank::Deal) {
            return Rank::ACE;
        }
        let mut homes = self.rules().piles().filter(|pile| pile.is_home());
        homes.find_map(|home| self.pile(home).first()).map_or(Rank::ACE, |card| card.rank())
    }

    /// The face of the card that a suit's foundation takes next, unless the foundation is full.
    pub(crate) fn next_for(&self, foundation: PileId) -> Option<Card> {
        let (suit, game) = (foundation.suit()?, self.rules().description());
        let height = self.pile(foundation).len();
        let (rank, is_full) = if game.has_king_foundations() {
            let [up, down] = [PileId::Foundation(suit), PileId::KingFoundation(suit)];
            let steps = if foundation == up { height } else { 12_usize.saturating_sub(height) };
            (Rank::ACE.after(steps), self.pile(up).len() + self.pile(down).len() == 13)
        } else {
            let most = if game.has_second_foundations() { 13 } else { game.card_count() / 4 };
            (self.base_rank().after(height), height == most)
        };
        (!is_full).then(|| Card::new(rank, suit))
    }

    /// The foundation of its suit that takes a card now.
    pub(super) fn home_for(&self, card: Card) -> Option<PileId> {
        let takes_it = |&home: &PileId| {
            self.rules().has(home) && self.next_for(home).is_some_and(|it| it.has_face_of(card))
        };
        PileId::foundations_of(card.suit()).into_iter().find(takes_it)
    }

    /// How many ranks of a suit, from the base rank up, have every copy home.
    pub(super) fn ranks_home(&self, suit: Suit) -> u8 {
        let height = |pile| self.pile(pile).len() as u8;
        let (game, first) = (self.rules().description(), height(PileId::Foundation(suit)));
        if game.has_second_foundations() {
            first.min(height(PileId::SecondFoundation(suit)))
        } else {
            first.saturating_sub(13 * (game.decks - 1))
        }
    }

    /// Says whether a foundation of any kind takes this card.
    pub(super) fn check_home(&self, card: Card, to: PileId) -> Result<(), Refusal> {
        match self.rules().description().foundations {
            Foundations::Suits { .. } => match self.next_for(to) {
                Some(next) if next.has_face_of(card) => Ok(()),
                Some(next) if next.suit() == card.suit() => Err(Refusal::NotNext(card, next)),
                _ => Err(Refusal::WrongSuit(card)),
            },
            Foundations::FinishedRuns => Err(Refusal::OnlyFinishedRuns),
            Foundations::Pairs(rule) if rule.single_rank() == Some(card.rank()) => Ok(()),
            Foundations::Pairs(_) => Err(Refusal::NeedsPartner(card, self.rules())),
            Foundations::UpOrDown { wrap } => match self.top(to) {
                Some(top) if !card.rank().is_next_to(top.rank(), wrap) => {
                    Err(Refusal::NotANeighbour(card, top, self.rules()))
                }
                _ => Ok(()),
            },
            Foundations::LowerOfSuit => {
                let height = |card: Card| card.rank().after(12);
                let columns = self.rules().piles().filter(|pile| pile.is_column());
                let mut tops = columns.filter_map(|column| self.top(column));
                let is_beaten =
                    tops.any(|it| it.suit() == card.suit() && height(it) > height(card));
                is_beaten.then_some(()).ok_or(Refusal::NoHigherCard(card))
            }
        }
    }

    /// The move that would remove the top cards of two piles as a pair, whether or not it is legal.
    pub(crate) fn pair_of(from: PileId, to: PileId) -> Move {
        // A move from the waste to the stock always means that the waste turns over.
        match (from, to) {
            (PileId::Waste, PileId::Stock) => Move::new(to, from, 2),
            _ => Move::new(from, to, 2),
        }
    }

    pub(super) fn check_pair(&self, rule: PairRule, piles: [PileId; 2]) -> Result<(), Refusal> {
        let free_card = |pile| {
            self.check_lift(pile, 1)?;
            self.top(pile).ok_or(Refusal::Empty(pile))
        };
        let (one, other) = (free_card(piles[0])?, free_card(piles[1])?);
        rule.pairs(one, other).then_some(()).ok_or(Refusal::NotAPair(one, other, self.rules()))
    }

    /// The next move that the rules make by themselves: a finished run leaves, or a reserve card
    /// fills an empty column. Each takes cards from the columns or the reserve for good, so these
    /// moves always come to an end.
    pub(crate) fn forced_move(&self) -> Option<Move> {
        let game = self.rules().description();
        if !game.has_forced_moves() {
            return None;
        }
        let mut columns = (0..self.rules().columns()).map(PileId::Column);
        if game.foundations == Foundations::FinishedRuns
            && let Some(column) = columns.clone().find(|&column| self.ends_in_finished_run(column))
        {
            return Some(Move::new(column, self.empty_piles().find(|pile| pile.is_home())?, 13));
        }
        let mut reserves = (0..game.reserve.piles).map(PileId::Reserve);
        let reserve =
            reserves.find(|&pile| game.reserve.fills_spaces && self.top(pile).is_some())?;
        Some(Move::single(reserve, columns.find(|&column| self.top(column).is_none())?))
    }

    fn ends_in_finished_run(&self, column: PileId) -> bool {
        let run = self.pile(column).last_chunk::<13>();
        run.is_some_and(|run| self.is_face_up(run[0]) && is_finished_run(run))
    }
}

/// Whether these are the cards of one suit from the king to the ace.
pub(super) fn is_finished_run(cards: &[Card]) -> bool {
    cards.iter().map(|card| card.rank()).eq(Rank::all().rev())
        && cards.iter().all(|card| card.suit() == cards[0].suit())
}

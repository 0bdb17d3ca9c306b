//! Which moves are legal: the validator, and a generator that lists them all.

use super::{
    Board, Card, Move, PileId, Rank, Refusal, Rules,
    variant::{Build, Space},
};

impl Rules {
    /// Whether `card` may lie on `base` in a column.
    pub(crate) fn builds(self, card: Card, base: Card) -> bool {
        let is_below = card.rank().above() == Some(base.rank());
        let is_above = card.rank().below() == Some(base.rank());
        match self.description().build {
            Build::DownInAlternateColours => is_below && card.colour() != base.colour(),
            Build::DownInSuit => is_below && card.suit() == base.suit(),
            Build::EitherWayInSuit => (is_below || is_above) && card.suit() == base.suit(),
        }
    }
}

impl Board {
    /// Says whether a move is legal, and if not, why.
    pub fn check(&self, wanted: Move) -> Result<(), Refusal> {
        let Move { from, to, count } = wanted;
        if let Some(pile) = [from, to].into_iter().find(|&pile| !self.rules().has(pile)) {
            return Err(Refusal::NoSuchPile(pile));
        }
        if from == to {
            return Err(Refusal::SamePile);
        }
        if wanted.turns_stock() {
            return (self.stock_move() == Some(wanted)).then_some(()).ok_or(Refusal::StockOrder);
        }
        self.check_lift(from, count)?;
        self.check_destination(self.moving(wanted)[0], to)?;
        if count == 1 {
            return Ok(());
        }
        match self.room(to) {
            _ if !to.is_column() => Err(Refusal::OneAtATime),
            room if count > room => {
                let fills_space = self.spaces().any(|space| space == to);
                Err(Refusal::RunTooLong { length: count, room, fills_space })
            }
            _ => Ok(()),
        }
    }

    /// Every legal move, including those that only swap one empty cell or column for another.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.stock_move());
        for from in self.rules().piles() {
            let run = self.pile(from).iter().rev().take(self.run_length(from));
            for (count, &card) in (1..).zip(run) {
                let fits = |&to: &PileId| {
                    to != from
                        && self.check_destination(card, to).is_ok()
                        && (count == 1 || count <= self.room(to))
                };
                moves
                    .extend(self.rules().piles().filter(fits).map(|to| Move::new(from, to, count)));
            }
        }
        moves
    }

    /// The draw, or the return of the waste when the stock is empty.
    pub fn stock_move(&self) -> Option<Move> {
        let draw = usize::from(self.rules().draw());
        match (self.pile(PileId::Stock).len(), self.pile(PileId::Waste).len()) {
            (0, 0) => None,
            (0, waste) => Some(Move::new(PileId::Waste, PileId::Stock, waste)),
            (stock, _) => Some(Move::new(PileId::Stock, PileId::Waste, stock.min(draw))),
        }
    }

    /// How many cards can be lifted from a pile together. This ignores whether there are enough
    /// empty cells and columns to move them.
    pub(crate) fn run_length(&self, pile: PileId) -> usize {
        let (rules, cards) = (self.rules(), self.pile(pile));
        if cards.is_empty() || pile == PileId::Stock || (pile.is_home() && !rules.take_back()) {
            return 0;
        }
        if !pile.is_column() || !rules.description().runs.can_move() {
            return 1;
        }
        let joined = |pair: &&[Card]| self.is_face_up(pair[0]) && rules.builds(pair[1], pair[0]);
        1 + cards.windows(2).rev().take_while(joined).count()
    }

    /// Says whether the top `count` cards of a pile can be picked up.
    pub(crate) fn check_lift(&self, from: PileId, count: usize) -> Result<(), Refusal> {
        let cards = self.pile(from);
        if cards.is_empty() {
            return Err(Refusal::Empty(from));
        }
        if count == 0 || count > cards.len() {
            return Err(Refusal::WrongCount(from, count));
        }
        let base = cards[cards.len() - count];
        if count <= self.run_length(from) {
            Ok(())
        } else if !self.is_face_up(base) {
            Err(Refusal::FaceDown)
        } else if from.is_home() && !self.rules().take_back() {
            Err(Refusal::NoTakeBack)
        } else if !from.is_column() || !self.rules().description().runs.can_move() {
            Err(Refusal::OneAtATime)
        } else {
            Err(Refusal::NotARun(base))
        }
    }

    /// The card that a foundation takes next, unless its suit is all at home.
    pub(crate) fn next_for(&self, foundation: PileId) -> Option<Card> {
        let (PileId::Foundation(suit) | PileId::KingFoundation(suit)) = foundation else {
            return None;
        };
        let up = self.pile(PileId::Foundation(suit)).len() as u8;
        let down = self.pile(PileId::KingFoundation(suit)).len() as u8;
        let number = if foundation == PileId::Foundation(suit) { up + 1 } else { 13 - down };
        Rank::new(number).filter(|_| up + down < 13).map(|rank| Card::new(rank, suit))
    }

    /// Says whether a pile takes this card.
    pub(super) fn check_destination(&self, card: Card, to: PileId) -> Result<(), Refusal> {
        let rules = self.rules();
        match (to, self.top(to)) {
            (PileId::Cell(_), None) => Ok(()),
            (PileId::Cell(_), Some(_)) => Err(Refusal::CellTaken),
            (PileId::Column(_), Some(base)) if rules.builds(card, base) => Ok(()),
            (PileId::Column(_), Some(base)) => Err(Refusal::DoesNotBuild(card, base, rules)),
            (PileId::Column(_), None) => match rules.description().space {
                Space::King if card.rank() != Rank::KING => Err(Refusal::KingsOnly),
                Space::Nothing => Err(Refusal::SpaceStaysEmpty),
                Space::AnyCard | Space::King => Ok(()),
            },
            (PileId::Foundation(_) | PileId::KingFoundation(_), _) => match self.next_for(to) {
                Some(next) if next == card => Ok(()),
                Some(next) if next.suit() == card.suit() => Err(Refusal::NotNext(card, next)),
                _ => Err(Refusal::WrongSuit(card)),
            },
            (PileId::Reserve(_) | PileId::Stock | PileId::Waste, _) => {
                Err(Refusal::TakesNothing(to))
            }
        }
    }
}

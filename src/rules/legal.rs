//! Which moves are legal: the validator, and a generator that lists them all.

use super::{
    Board, Card, Move, PileId, Rank, Refusal, Rules,
    description::{Moves, Space},
};

impl Rules {
    /// Whether `card` may lie on `base` in a column.
    pub(crate) fn builds(self, card: Card, base: Card) -> bool {
        let columns = &self.description().columns;
        let (build, rank, under) = (columns.build, card.rank(), base.rank());
        let has_rank = (build.goes_down() && rank.is_just_below(under, columns.wrap))
            || (build.goes_up() && under.is_just_below(rank, columns.wrap));
        has_rank && build.suit_rule().is_some_and(|rule| rule.allows(card.suit(), base.suit()))
    }
}

impl Board {
    /// Says whether a move is legal, and if not, why.
    pub fn check(&self, wanted: Move) -> Result<(), Refusal> {
        let (Move { from, to, count }, rules) = (wanted, self.rules());
        if let Some(pile) = [from, to].into_iter().find(|&pile| !rules.has(pile)) {
            return Err(Refusal::NoSuchPile(pile));
        }
        if from == to {
            return Err(Refusal::SamePile);
        }
        if rules.turns_stock(wanted) {
            return self.check_stock(wanted);
        }
        if let Some(rule) = rules.description().pair_rule().filter(|_| rules.is_pair(wanted)) {
            return self.check_pair(rule, [from, to]);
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
        let rules = self.rules();
        let mut moves = Vec::from_iter(self.stock_move());
        for from in rules.piles() {
            let run = self.pile(from).iter().rev().take(self.run_length(from));
            for (count, &card) in (1..).zip(run).filter(|&(count, _)| self.may_split(from, count)) {
                let fits = |&to: &PileId| {
                    to != from
                        && self.check_destination(card, to).is_ok()
                        && (count == 1 || count <= self.room(to))
                };
                moves.extend(rules.piles().filter(fits).map(|to| Move::new(from, to, count)));
            }
        }
        if rules.description().pair_rule().is_some() {
            let free: Vec<PileId> = rules.piles().filter(|&it| self.run_length(it) > 0).collect();
            let pairs =
                free.iter().flat_map(|&from| free.iter().map(move |&to| Move::new(from, to, 2)));
            moves.extend(pairs.filter(|&pair| rules.is_pair(pair) && self.check(pair).is_ok()));
        }
        moves
    }

    /// The most cards that can be lifted from a pile together. This ignores whether there are
    /// enough empty cells and columns to move them.
    pub(crate) fn run_length(&self, pile: PileId) -> usize {
        let (rules, cards) = (self.rules(), self.pile(pile));
        let Some(&top) = cards.last() else { return 0 };
        if !pile.is_column() {
            let stays = (pile.is_home() && !rules.take_back()) || self.is_covered(pile);
            return usize::from(self.is_face_up(top) && !stays);
        }
        let moves = rules.description().columns.moves;
        let is_joined = |pair: &&[Card]| {
            self.is_face_up(pair[0])
                && match moves {
                    Moves::OneCard => false,
                    Moves::Supermove | Moves::Run | Moves::TopCardOrWholeColumn => {
                        rules.builds(pair[1], pair[0])
                    }
                    Moves::SameSuitRun => {
                        pair[0].suit() == pair[1].suit() && rules.builds(pair[1], pair[0])
                    }
                    Moves::AnyFaceUpGroup => true,
                }
        };
        let length = 1 + cards.windows(2).rev().take_while(is_joined).count();
        if self.may_split(pile, length) { length } else { 1 }
    }

    /// Whether this many cards of a run may leave the rest of their pile behind.
    fn may_split(&self, pile: PileId, count: usize) -> bool {
        self.rules().description().columns.moves != Moves::TopCardOrWholeColumn
            || count == 1
            || count == self.pile(pile).len()
    }

    /// Says whether the top `count` cards of a pile can be picked up.
    pub(crate) fn check_lift(&self, from: PileId, count: usize) -> Result<(), Refusal> {
        let (rules, cards) = (self.rules(), self.pile(from));
        if cards.is_empty() {
            return Err(Refusal::Empty(from));
        }
        if count == 0 || count > cards.len() {
            return Err(Refusal::WrongCount(from, count));
        }
        if count <= self.run_length(from) && self.may_split(from, count) {
            return Ok(());
        }
        let lifted = &cards[cards.len() - count..];
        let is_run = lifted.windows(2).all(|pair| rules.builds(pair[1], pair[0]));
        Err(match rules.description().columns.moves {
            _ if !self.is_face_up(lifted[0]) => Refusal::FaceDown,
            _ if from.is_home() && !rules.take_back() => Refusal::NoTakeBack,
            _ if self.is_covered(from) => Refusal::NotFree(lifted[0]),
            _ if !from.is_column() => Refusal::OneAtATime,
            Moves::OneCard => Refusal::OneAtATime,
            Moves::SameSuitRun if is_run => Refusal::NotOneSuit(lifted[0]),
            Moves::TopCardOrWholeColumn if is_run => Refusal::PartOfColumn,
            Moves::Supermove
            | Moves::Run
            | Moves::SameSuitRun
            | Moves::TopCardOrWholeColumn
            | Moves::AnyFaceUpGroup => Refusal::NotARun(lifted[0]),
        })
    }

    /// The only rank that an empty column takes, if it takes just one.
    pub(crate) fn rank_for_space(&self) -> Option<Rank> {
        match self.rules().description().columns.space {
            Space::King => Some(Rank::KING),
            Space::LastRank => Some(self.base_rank().after(12)),
            Space::AnyCard | Space::Nothing => None,
        }
    }

    /// Says whether a pile takes this card.
    pub(super) fn check_destination(&self, card: Card, to: PileId) -> Result<(), Refusal> {
        let rules = self.rules();
        match (to, self.top(to)) {
            (PileId::Cell(_), None) => Ok(()),
            (PileId::Cell(_), Some(_)) => Err(Refusal::CellTaken),
            (PileId::Column(_), Some(base)) if rules.builds(card, base) => Ok(()),
            (PileId::Column(_), Some(base)) => Err(Refusal::DoesNotBuild(card, base, rules)),
            (PileId::Column(_), None) => match self.rank_for_space() {
                _ if rules.description().columns.space == Space::Nothing => {
                    Err(Refusal::SpaceStaysEmpty)
                }
                Some(Rank::KING) if card.rank() != Rank::KING => Err(Refusal::KingsOnly),
                Some(rank) if card.rank() != rank => Err(Refusal::OneRankOnly(rank)),
                Some(_) | None => Ok(()),
            },
            (PileId::Reserve(_) | PileId::Place(_) | PileId::Stock | PileId::Waste, _) => {
                Err(Refusal::TakesNothing(to))
            }
            (
                PileId::Foundation(_)
                | PileId::KingFoundation(_)
                | PileId::SecondFoundation(_)
                | PileId::FinishedRun(_)
                | PileId::Discard,
                _,
            ) => self.check_home(card, to),
        }
    }
}

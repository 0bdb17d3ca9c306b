//! The move that a double click or a single key asks for, when the player names no destination.

use super::{Board, Card, Move, PileId, Rank, Refusal, description::Moves};

impl Board {
    /// The move of a pile's top card to the first empty cell.
    pub(crate) fn move_to_cell(&self, from: PileId) -> Result<Move, Refusal> {
        self.check_lift(from, 1)?;
        self.move_of(from, 1, self.empty_cells().next().ok_or(Refusal::NoFreeCell)?)
    }

    /// The most useful move from a pile. It moves `count` cards, or any run that fits if `count` is
    /// `None`.
    ///
    /// If other cards may still need the card, a column is preferred to the foundation. If such a
    /// card can be picked up now, the foundation is the last choice.
    pub(crate) fn best_move(&self, from: PileId, count: Option<usize>) -> Result<Move, Refusal> {
        if from == PileId::Stock {
            return self.try_stock();
        }
        self.best_card_move(from, count)
    }

    /// The same as [`Self::best_move`], except that on the stock it plays the card that shows.
    pub(crate) fn best_card_move(
        &self,
        from: PileId,
        count: Option<usize>,
    ) -> Result<Move, Refusal> {
        self.check_lift(from, count.unwrap_or(1))?;
        let attempts: Vec<Result<Move, Refusal>> = (self.rules().piles())
            .map(|to| {
                let is_pair = self.rules().is_pair(Self::pair_of(from, to));
                match count.filter(|_| !is_pair) {
                    Some(count) => self.move_of(from, count, to),
                    None => self.move_between(from, to),
                }
            })
            .collect();
        let ranked =
            attempts.iter().flatten().filter_map(|&legal| Some((self.preference(legal)?, legal)));
        if let Some((_, best)) = ranked.min_by_key(|&(preference, _)| preference) {
            return Ok(best);
        }
        let cards = self.pile(from);
        let mut refusals = attempts.into_iter().filter_map(Result::err);
        // These refusals tell the player more than that the card has nowhere to go.
        let is_telling = |refusal: &Refusal| {
            matches!(
                refusal,
                Refusal::RunTooLong { .. }
                    | Refusal::NeedsPartner(..)
                    | Refusal::NotANeighbour(..)
                    | Refusal::NoHigherCard(_)
            )
        };
        let telling = refusals.find(is_telling);
        Err(telling.unwrap_or(Refusal::Nowhere(cards[cards.len() - count.unwrap_or(1)])))
    }

    /// Whether another card could be moved onto this one now. Cards that can go home, and cards
    /// that are already inside a run, do not count.
    fn is_needed_now(&self, card: Card) -> bool {
        let rules = self.rules();
        let heads_of_runs = rules.piles().filter(|pile| !pile.is_home()).filter_map(|pile| {
            let cards = self.pile(pile);
            cards.get(cards.len() - self.run_length(pile)).copied()
        });
        let mut without_a_home = heads_of_runs.filter(|&head| self.home_for(head).is_none());
        self.is_needed(card) && without_a_home.any(|head| rules.builds(head, card))
    }

    /// Ranks a move, and the lowest rank is the best. Returns `None` for a move that achieves
    /// nothing.
    fn preference(&self, legal: Move) -> Option<Preference> {
        let card = self.moving(legal)[0];
        let is_whole_pile = legal.count == self.pile(legal.from).len();
        let builds_in_suit = self.top(legal.to).is_some_and(|base| base.suit() == card.suit());
        let suits_matter = self.rules().description().columns.moves == Moves::SameSuitRun;
        Some(match legal.to {
            _ if self.rules().turns_stock(legal) => return None,
            _ if self.rules().is_pair(legal) && legal.to.is_tableau() => Preference::Home,
            _ if self.rules().is_pair(legal) => Preference::Build,
            PileId::Column(_) if suits_matter && builds_in_suit => Preference::BuildInSuit,
            home if home.is_home() && self.is_needed_now(card) => Preference::HomeThoughNeededNow,
            home if home.is_home() && self.is_needed(card) => Preference::HomeThoughNeeded,
            home if home.is_home() => Preference::Home,
            PileId::Column(_) if self.top(legal.to).is_some() => Preference::Build,
            PileId::Column(_) if legal.from.is_column() && is_whole_pile => return None,
            PileId::Column(_) if legal.count > 1 || card.rank() == Rank::KING => {
                Preference::StartColumn
            }
            PileId::Column(_) => Preference::FillColumn,
            PileId::Cell(_) if !legal.from.is_cell() => Preference::Cell,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    Home,
    BuildInSuit,
    Build,
    HomeThoughNeeded,
    StartColumn,
    Cell,
    FillColumn,
    HomeThoughNeededNow,
}

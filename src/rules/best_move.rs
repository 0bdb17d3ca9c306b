//! The move that a double click or a single key asks for, when the player names no destination.

use super::{Board, Card, Move, PileId, Rank, Refusal};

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
            return self.stock_move().ok_or(Refusal::Empty(from));
        }
        self.check_lift(from, count.unwrap_or(1))?;
        let attempts: Vec<Result<Move, Refusal>> = (self.rules().piles())
            .map(|to| {
                count.map_or_else(
                    || self.move_between(from, to),
                    |count| self.move_of(from, count, to),
                )
            })
            .collect();
        let ranked =
            attempts.iter().flatten().filter_map(|&legal| Some((self.preference(legal)?, legal)));
        if let Some((_, best)) = ranked.min_by_key(|&(preference, _)| preference) {
            return Ok(best);
        }
        let cards = self.pile(from);
        let mut refusals = attempts.into_iter().filter_map(Result::err);
        let too_long = refusals.find(|refusal| matches!(refusal, Refusal::RunTooLong { .. }));
        Err(too_long.unwrap_or(Refusal::Nowhere(cards[cards.len() - count.unwrap_or(1)])))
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
        Some(match legal.to {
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
    Build,
    HomeThoughNeeded,
    StartColumn,
    Cell,
    FillColumn,
    HomeThoughNeededNow,
}

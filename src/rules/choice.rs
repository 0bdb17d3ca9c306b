//! Turning what a player points at into a move.

use super::{Board, Move, PileId, Rank, Refusal};

impl Board {
    /// The move that a source and a destination mean in standard notation.
    ///
    /// Onto an occupied column it is the one run that fits, and into an empty one the longest run
    /// allowed. Any foundation stands for the one that takes the card.
    pub fn move_between(&self, from: PileId, to: PileId) -> Result<Move, Refusal> {
        if let Some(draw) = self.stock_move().filter(|draw| (draw.from, draw.to) == (from, to)) {
            return Ok(draw);
        }
        let run = if to.is_column() { self.run_length(from) } else { 1 };
        let lands = |wanted: &Move| self.check_landing(self.moving(*wanted)[0], to).is_ok();
        let longest_first = (1..=run).rev().map(|count| Move::new(from, to, count));
        // When the run that fits is too long, its refusal says more than that of one card.
        let count = (longest_first.clone().find(|&wanted| self.check(wanted).is_ok()))
            .or_else(|| longest_first.filter(|_| to.is_column()).find(lands))
            .map_or(1, |wanted| wanted.count);
        self.move_of(from, count, to)
    }

    /// The move of exactly `count` cards. Any foundation stands for the one that takes the card.
    pub fn move_of(&self, from: PileId, count: usize, to: PileId) -> Result<Move, Refusal> {
        let mut wanted = Move::new(from, to, count);
        if let Some(card) = self.top(from).filter(|_| to.is_home() && self.rules().has(to))
            && self.check_landing(card, to).is_err()
        {
            let own = match to {
                PileId::KingFoundation(_) => PileId::KingFoundation(card.suit()),
                _ => PileId::Foundation(card.suit()),
            };
            wanted.to = self.home_for(card).unwrap_or(own);
        }
        self.check(wanted).map(|()| wanted)
    }
}

/// What the window makes of a click or a key.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Board {
    /// The move of a pile's top card to the first empty cell.
    pub(crate) fn move_to_cell(&self, from: PileId) -> Result<Move, Refusal> {
        self.check_lift(from, 1)?;
        self.move_of(from, 1, self.empty_cells().next().ok_or(Refusal::NoFreeCell)?)
    }

    /// The most useful move from a pile: of `count` cards, or of whichever run fits.
    ///
    /// A card that is still needed goes to a column, if one has a place for it, rather than home.
    /// If the card that needs it is exposed, it goes home only when it can go nowhere else.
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

    /// Lower is better, and a move that changes nothing has none.
    fn preference(&self, legal: Move) -> Option<Preference> {
        let card = self.moving(legal)[0];
        let is_whole_pile = legal.count == self.pile(legal.from).len();
        Some(match legal.to {
            home if home.is_home() && self.is_awaited(card) => Preference::HomeThoughAwaited,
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
    HomeThoughAwaited,
}

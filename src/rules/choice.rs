//! Works out the move that a player means by naming a source and a destination.

use super::{Board, Move, PileId, Refusal};

impl Board {
    /// The move that a source and a destination mean in standard notation.
    ///
    /// If the destination is a column with cards, this moves the one run that fits on it. If it is
    /// an empty column, this moves the longest run allowed. If it is any foundation, the card goes
    /// to the foundation that accepts it.
    pub fn move_between(&self, from: PileId, to: PileId) -> Result<Move, Refusal> {
        let rules = self.rules();
        let pair = Self::pair_of(from, to);
        let as_pair = (rules.is_pair(pair) && self.top(to).is_some()).then(|| self.check(pair));
        // From the stock to the waste, the draw has a shorter word, so this means the pair.
        if as_pair == Some(Ok(())) {
            return Ok(pair);
        }
        if let Some(draw) = self.stock_move().filter(|draw| (draw.from, draw.to) == (from, to)) {
            return Ok(draw);
        }
        let run = if to.is_column() { self.run_length(from) } else { 1 };
        let lands = |wanted: &Move| self.check_destination(self.moving(*wanted)[0], to).is_ok();
        let longest_first = (1..=run).rev().map(|count| Move::new(from, to, count));
        // If the run that fits is too long to move, choose it anyway. Its refusal is more useful to
        // the player than the refusal of a single card.
        let count = (longest_first.clone().find(|&wanted| self.check(wanted).is_ok()))
            .or_else(|| longest_first.filter(|_| to.is_column()).find(lands))
            .map_or(1, |wanted| wanted.count);
        self.move_of(from, count, to)
            .map_err(|refusal| as_pair.and_then(Result::err).unwrap_or(refusal))
    }

    /// The move of exactly `count` cards. If `to` is any foundation, the card goes to the
    /// foundation that accepts it.
    pub fn move_of(&self, from: PileId, count: usize, to: PileId) -> Result<Move, Refusal> {
        let (rules, mut wanted) = (self.rules(), Move::new(from, to, count));
        if to.is_home() && rules.description().base_rank().is_none() {
            wanted.to = rules.piles().find(|pile| pile.is_home()).unwrap_or(to);
        } else if let Some(card) = self.top(from).filter(|_| to.is_home() && rules.has(to))
            && self.check_destination(card, to).is_err()
        {
            let suit = card.suit();
            let own = match to {
                PileId::KingFoundation(_) => PileId::KingFoundation(suit),
                _ if rules.has(PileId::SecondFoundation(suit))
                    && self.next_for(PileId::Foundation(suit)).is_none() =>
                {
                    PileId::SecondFoundation(suit)
                }
                _ => PileId::Foundation(suit),
            };
            wanted.to = self.home_for(card).unwrap_or(own);
        }
        self.check(wanted).map(|()| wanted)
    }
}

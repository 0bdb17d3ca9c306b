//! Works out the move that a player means by naming a source and a destination.

use super::{Board, Move, PileId, Refusal};

impl Board {
    /// The move that a source and a destination mean in standard notation.
    ///
    /// If the destination is a column with cards, this moves the one run that fits on it. If it is
    /// an empty column, this moves the longest run allowed. If it is any foundation, the card goes
    /// to the foundation that accepts it.
    pub fn move_between(&self, from: PileId, to: PileId) -> Result<Move, Refusal> {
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
    }

    /// The move of exactly `count` cards. If `to` is any foundation, the card goes to the
    /// foundation that accepts it.
    pub fn move_of(&self, from: PileId, count: usize, to: PileId) -> Result<Move, Refusal> {
        let mut wanted = Move::new(from, to, count);
        if let Some(card) = self.top(from).filter(|_| to.is_home() && self.rules().has(to))
            && self.check_destination(card, to).is_err()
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

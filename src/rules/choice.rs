//! Turning what a player points at into a move.

use super::{Board, Move, PileId, Refusal};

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

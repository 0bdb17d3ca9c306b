//! What the stock does: a draw, a return of the waste, a row of cards, or a redeal.

use super::{Board, Card, Move, PileId, Refusal, Rules, description::Stock};

impl Rules {
    /// Whether a move is a use of the stock, and not a move of a card that shows on it.
    pub(crate) fn turns_stock(self, made: Move) -> bool {
        use PileId::{Stock, Waste};
        match (made.from, made.to) {
            (Waste, Stock) => true,
            (Stock, Waste) => made.count != 2 || !self.description().stock_top_shows(),
            (Stock, _) | (_, Stock) => !self.description().stock_top_shows(),
            _ => false,
        }
    }

    /// Whether the stock can be gone through any number of times.
    pub(crate) fn has_endless_stock(self) -> bool {
        self.description().has_waste() && self.passes().is_none()
    }

    /// Whether a move gathers the columns and deals them again.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn is_redeal(self, made: Move) -> bool {
        matches!(self.description().stock, Some(Stock::Redeal { .. })) && self.turns_stock(made)
    }
}

impl Board {
    /// What the stock does now: the draw, or the return of the waste when the stock is empty. In
    /// games without a waste, it is a move from the stock to the first pile that gets a card.
    pub fn stock_move(&self) -> Option<Move> {
        self.try_stock().ok()
    }

    /// What the stock does now, or why it does nothing.
    pub(crate) fn try_stock(&self) -> Result<Move, Refusal> {
        let rules = self.rules();
        let (stock, waste) = (self.pile(PileId::Stock).len(), self.pile(PileId::Waste).len());
        let to = |pile, count| Ok(Move::new(PileId::Stock, pile, count));
        match rules.description().stock.ok_or(Refusal::NoSuchPile(PileId::Stock))? {
            Stock::Redeal { .. } if self.is_last_pass() => Err(Refusal::NoRedealsLeft),
            Stock::Redeal { .. } if !self.cards_in_columns().is_empty() => {
                to(PileId::Column(0), self.cards_in_columns().len())
            }
            Stock::Draw { .. } if stock > 0 => to(PileId::Waste, stock.min(rules.draw().into())),
            Stock::Draw { .. } if waste > 0 && self.is_last_pass() => Err(Refusal::NoPassesLeft),
            Stock::Draw { .. } if waste > 0 => Ok(Move::new(PileId::Waste, PileId::Stock, waste)),
            Stock::DrawToFoundation if stock > 0 => to(PileId::Discard, 1),
            Stock::DealRow { needs_every_column } if stock > 0 => {
                match self.empty_piles().find(|pile| pile.is_column()) {
                    Some(column) if needs_every_column => Err(Refusal::ColumnIsEmpty(column)),
                    _ => to(PileId::Column(0), stock.min(rules.columns().into())),
                }
            }
            Stock::Draw { .. }
            | Stock::DrawToFoundation
            | Stock::DealRow { .. }
            | Stock::Redeal { .. } => Err(Refusal::Empty(PileId::Stock)),
        }
    }

    pub(super) fn check_stock(&self, wanted: Move) -> Result<(), Refusal> {
        match self.try_stock() {
            Ok(legal) if legal == wanted => Ok(()),
            Ok(_) | Err(Refusal::Empty(_)) if self.rules().description().has_waste() => {
                Err(Refusal::StockOrder)
            }
            Ok(_) if wanted.to == PileId::Stock => Err(Refusal::TakesNothing(PileId::Stock)),
            Ok(_) => Err(Refusal::FaceDown),
            Err(refusal) => Err(refusal),
        }
    }

    /// Carries out a legal use of the stock.
    pub(super) fn turn_stock(&mut self, legal: Move) {
        match self.rules().description().stock {
            Some(Stock::DealRow { .. }) => {
                for column in (0..u8::MAX).take(legal.count).map(PileId::Column) {
                    self.turn_over(Move::single(PileId::Stock, column));
                }
            }
            Some(Stock::Redeal { cards_in_column, .. }) => {
                let cards = reshuffled(self.cards_in_columns(), self.pass());
                self.replace_columns(&cards, cards_in_column);
                self.start_next_pass();
            }
            Some(Stock::Draw { .. } | Stock::DrawToFoundation) | None => {
                self.turn_over(legal);
                if legal.to == PileId::Stock {
                    self.start_next_pass();
                }
            }
        }
    }

    fn is_last_pass(&self) -> bool {
        self.rules().passes() == Some(self.pass())
    }
}

/// The order of the cards after a redeal. It follows from the gathered cards and the number of the
/// pass alone, so the same deal and the same moves always give the same redeal. Saved games and
/// links depend on this order, so it must never change.
pub(crate) fn reshuffled(gathered: &[Card], pass: u8) -> Vec<Card> {
    let bytes: Vec<u8> = gathered.iter().map(|card| card.index() as u8).chain([pass]).collect();
    let seed = crc32fast::hash(&bytes) >> 1;
    super::shuffle::shuffled(gathered.to_vec(), seed.into())
}

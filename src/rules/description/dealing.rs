//! Carries out the steps of a description's deal.

use std::collections::VecDeque;

use super::{
    error::{Impossible, require},
    types::{DealStep, Description, FaceDown, Stock},
};
use crate::rules::{Card, PileId, Rank, Suit};

/// The numbers of the piles that options can change.
#[derive(Clone, Copy)]
pub(in crate::rules) struct Sizes {
    pub columns: u8,
    pub cells: u8,
}

/// The result of a deal.
pub(in crate::rules) struct DealtCards {
    /// Each card with its pile, in the order in which they are dealt.
    pub placed: Vec<(PileId, Card)>,
    /// The cards of the columns that are face down.
    pub face_down: Vec<Card>,
}

struct Dealer<'a> {
    game: &'a Description,
    sizes: Sizes,
    deck: VecDeque<Card>,
    placed: Vec<(PileId, Card)>,
}

impl Description {
    /// Deals a deck. Whether this fails does not depend on the order of the deck, so a description
    /// that has passed its check never fails here.
    pub(in crate::rules) fn deal_out(
        &self,
        sizes: Sizes,
        deck: Vec<Card>,
    ) -> Result<DealtCards, Impossible> {
        let placed = Vec::with_capacity(deck.len());
        let mut dealer = Dealer { game: self, sizes, deck: deck.into(), placed };
        self.deal.iter().try_for_each(|step| dealer.take_step(step))?;
        let Dealer { deck, mut placed, .. } = dealer;
        if !deck.is_empty() && matches!(self.stock, None | Some(Stock::Redeal { .. })) {
            let cause = format!(
                "the deal leaves {} of the {} cards over, and the game has no stock to hold them",
                deck.len(),
                self.card_count()
            );
            return Err(Impossible { path: &["deal"], cause });
        }
        // The next card of the deck is the first one to be drawn.
        placed.extend(deck.into_iter().rev().map(|card| (PileId::Stock, card)));
        Ok(DealtCards { face_down: self.face_down_in_columns(&placed, sizes), placed })
    }

    fn face_down_in_columns(&self, placed: &[(PileId, Card)], sizes: Sizes) -> Vec<Card> {
        let mut face_down = Vec::new();
        for column in 0..sizes.columns {
            let most = match &self.columns.face_down {
                FaceDown::Nothing => break,
                FaceDown::AllButTop => usize::MAX,
                FaceDown::Bottom(counts) => counts[usize::from(column)].into(),
            };
            let mut cards = placed.iter().filter(|(pile, _)| *pile == PileId::Column(column));
            cards.next_back();
            face_down.extend(cards.take(most).map(|&(_, card)| card));
        }
        face_down
    }
}

impl Dealer<'_> {
    fn take_step(&mut self, step: &DealStep) -> Result<(), Impossible> {
        let Sizes { columns, cells } = self.sizes;
        match step {
            DealStep::AcesToFoundations => {
                Suit::ALL.into_iter().try_for_each(|suit| self.take_out(Card::new(Rank::ACE, suit)))
            }
            DealStep::FirstRankToFoundations => {
                let first = self.deck[0];
                let mut others = Suit::ALL.into_iter().filter(|&suit| suit != first.suit());
                others.try_for_each(|suit| self.take_out(Card::new(first.rank(), suit)))
            }
            DealStep::CardToFoundation(name) => {
                let card = Card::all().find(|card| card.to_string().eq_ignore_ascii_case(name));
                let cause = "CardToFoundation takes a rank and a suit, such as \"AS\" or \"TD\"";
                self.take_out(card.ok_or(Impossible { path: &["deal"], cause: cause.into() })?)
            }
            DealStep::NextCardToFoundation => {
                let pile = self.deck.front().map_or(PileId::Discard, |&it| self.foundation_of(it));
                self.deal_to([pile])
            }
            &DealStep::Rows { count, from, to } => {
                let to = to.unwrap_or(columns);
                if from == 0 || from > to || to > columns {
                    let cause = format!(
                        "the deal has rows from column {from} to {to}, but the columns are 1 to {columns}"
                    );
                    return Err(Impossible { path: &["deal"], cause });
                }
                self.deal_to((0..count).flat_map(|_| from - 1..to).map(PileId::Column))
            }
            DealStep::Heights(heights) => {
                let cause = "Heights needs one number for each column";
                require(heights.len() == usize::from(columns), &["deal"], cause)?;
                let row = |row| (0..columns).filter(move |&it| row < heights[usize::from(it)]);
                let rows = heights.iter().copied().max().unwrap_or(0);
                self.deal_to((0..rows).flat_map(row).map(PileId::Column))
            }
            DealStep::AllToColumns => {
                require(columns > 0, &["deal"], "the deal uses columns, but the game has none")?;
                self.deal_to((0..columns).cycle().take(self.deck.len()).map(PileId::Column))
            }
            DealStep::FillCells => self.deal_to((0..cells).take(self.deck.len()).map(PileId::Cell)),
            DealStep::FillReserve => {
                let reserve = self.game.reserve;
                self.deal_to((0..reserve.cards).flat_map(|_| 0..reserve.piles).map(PileId::Reserve))
            }
            DealStep::FillPlaces => {
                self.deal_to((0..u8::MAX).take(self.game.places.count()).map(PileId::Place))
            }
            DealStep::ReverseDeck => {
                self.deck.make_contiguous().reverse();
                Ok(())
            }
            DealStep::KingsDown => {
                self.move_kings_down();
                Ok(())
            }
        }
    }

    fn deal_to(&mut self, piles: impl IntoIterator<Item = PileId>) -> Result<(), Impossible> {
        for pile in piles {
            let card = self.deck.pop_front().ok_or_else(|| Impossible {
                path: &["deal"],
                cause: format!(
                    "there are too few cards for the deal: all {} are gone when it reaches {pile}",
                    self.game.card_count()
                ),
            })?;
            self.placed.push((pile, card));
        }
        Ok(())
    }

    fn take_out(&mut self, face: Card) -> Result<(), Impossible> {
        let index = self.deck.iter().position(|card| card.has_face_of(face));
        let card = index.and_then(|index| self.deck.remove(index)).ok_or_else(|| Impossible {
            path: &["deal"],
            cause: format!("the deck has no {}", face.name()),
        })?;
        self.placed.push((self.foundation_of(card), card));
        Ok(())
    }

    fn foundation_of(&self, card: Card) -> PileId {
        self.game.base_rank().map_or(PileId::Discard, |_| PileId::Foundation(card.suit()))
    }

    fn move_kings_down(&mut self) {
        for index in 0..self.placed.len() {
            let (pile, card) = self.placed[index];
            let is_lower = |&(other_pile, other): &(PileId, Card)| {
                other_pile == pile && other.rank() != Rank::KING
            };
            if pile.is_column()
                && card.rank() == Rank::KING
                && let Some(lower) = self.placed[..index].iter().position(is_lower)
            {
                self.placed.swap(lower, index);
            }
        }
    }
}

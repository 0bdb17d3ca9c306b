//! Finding piles and cards: under the pointer, under a dropped card, or next to the cursor.

use bevy::prelude::*;

use super::Layout;
use crate::{
    app::base::direction::Direction,
    rules::{Board, Card, PileId},
};

/// A place on the table that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub pile: PileId,
    /// The card is `None` over an empty pile, and below the end of a column.
    pub card: Option<Card>,
}

impl Spot {
    /// Whether the spot still exists on this board. A key press may have moved its card since the
    /// pointer went down.
    pub fn is_on(self, board: &Board) -> bool {
        board.rules().has(self.pile) && self.card.is_none_or(|card| board.find(card).0 == self.pile)
    }

    /// The number of cards from this one to the top of its pile, which is 1 for an exposed card.
    pub fn depth(self, board: &Board) -> Option<usize> {
        let (pile, index) = board.find(self.card?);
        Some(board.pile(pile).len() - index)
    }
}

impl Layout {
    /// The area that belongs to a pile. A column's reaches as far down as its cards could.
    pub fn zone(&self, board: &Board, pile: PileId) -> Rect {
        let mut zone = self.pile_rect(board, pile);
        if pile.is_column() {
            let floor = self.floor_of(pile);
            zone.max.y = if floor < self.floor { floor } else { self.table.max.y };
        }
        zone
    }

    pub fn spot_at(&self, board: &Board, point: Vec2) -> Option<Spot> {
        let pile = board.rules().piles().find(|&pile| self.zone(board, pile).contains(point))?;
        let mut top_first = board.pile(pile).iter().enumerate().rev();
        let hit = top_first.find(|&(index, _)| self.card_rect(board, pile, index).contains(point));
        Some(Spot { pile, card: hit.map(|(_, &card)| card) })
    }

    /// The piles under a card, each with the share of the card that is over it, largest first.
    pub fn piles_under(&self, board: &Board, card: Rect) -> Vec<(PileId, f32)> {
        let area = |rect: Rect| rect.size().element_product();
        let share = |pile| (pile, area(self.zone(board, pile).intersect(card)) / area(card));
        let mut piles: Vec<_> =
            board.rules().piles().map(share).filter(|&(_, share)| share > 0.0).collect();
        piles.sort_by(|a, b| b.1.total_cmp(&a.1));
        piles
    }

    /// The next pile in a direction, wrapping at the edges.
    pub fn neighbour(&self, pile: PileId, direction: Direction) -> PileId {
        self.nearest(pile, direction, self.slots.iter().map(|slot| slot.0))
    }

    /// The next of these piles in a direction. Left and right cycle through all of them in reading
    /// order.
    pub fn next_among(&self, pile: PileId, direction: Direction, piles: &[PileId]) -> PileId {
        if !direction.is_sideways() {
            return self.nearest(pile, direction, piles.iter().copied());
        }
        let sense = if direction == Direction::Left { -1 } else { 1 };
        let order = |pile| (self.slot(pile).min.yx().as_ivec2() * sense).to_array();
        let next = piles.iter().min_by_key(|&&other| (order(other) <= order(pile), order(other)));
        next.copied().unwrap_or(pile)
    }

    fn nearest(
        &self,
        pile: PileId,
        direction: Direction,
        among: impl Iterator<Item = PileId>,
    ) -> PileId {
        let offset = |other| self.slot(other).min - self.slot(pile).min;
        let ahead = match direction {
            Direction::Up => Vec2::NEG_Y,
            Direction::Down => Vec2::Y,
            Direction::Left => Vec2::NEG_X,
            Direction::Right => Vec2::X,
        };
        let wrap = self.table.size().max_element();
        among
            .filter(|&other| other != pile && (offset(other).y == 0.0) == direction.is_sideways())
            .min_by_key(|&other| {
                (offset(other).dot(ahead).rem_euclid(wrap) as u32, offset(other).x.abs() as u32)
            })
            .unwrap_or(pile)
    }
}

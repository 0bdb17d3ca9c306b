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
        // A later place lies over an earlier one.
        let piles = board.rules().piles().filter(|&pile| !is_gap(board, pile));
        let pile = piles
            .filter(|&pile| self.zone(board, pile).contains(point))
            .reduce(|under, over| if matches!(over, PileId::Place(_)) { over } else { under })?;
        let mut top_first = board.pile(pile).iter().enumerate().rev();
        let hit = top_first.find(|&(index, _)| self.card_rect(board, pile, index).contains(point));
        Some(Spot { pile, card: hit.map(|(_, &card)| card) })
    }

    /// The piles under a card, each with the share of the card that is over it, largest first.
    pub fn piles_under(&self, board: &Board, card: Rect) -> Vec<(PileId, f32)> {
        let area = |rect: Rect| rect.size().element_product();
        let share = |pile| (pile, area(self.zone(board, pile).intersect(card)) / area(card));
        let mut piles: Vec<_> = board
            .rules()
            .piles()
            .filter(|&pile| can_have_cursor(board, pile))
            .map(share)
            .filter(|&(_, share)| share > 0.0)
            .collect();
        piles.sort_by(|a, b| b.1.total_cmp(&a.1));
        piles
    }

    /// The next pile in a direction, wrapping at the edges.
    pub fn neighbour(&self, board: &Board, pile: PileId, direction: Direction) -> PileId {
        let piles = board.rules().piles().filter(|&other| can_have_cursor(board, other));
        if !board.rules().has(PileId::Place(0)) {
            return self.nearest(pile, direction, piles);
        }
        // The free places are at many heights, and still count as one row. The other piles are another.
        let (own_row, other_row): (Vec<_>, Vec<_>) =
            piles.partition(|other| other.is_tableau() == pile.is_tableau());
        if !direction.is_sideways() {
            return self.closest(pile, other_row).unwrap_or(pile);
        }
        let sense = if direction == Direction::Left { -1 } else { 1 };
        let order = |pile| (self.slot(pile).min.as_ivec2() * sense).to_array();
        own_row
            .into_iter()
            .min_by_key(|&other| (order(other) <= order(pile), order(other)))
            .unwrap_or(pile)
    }

    /// The pile itself if the cursor can be there, and otherwise the closest one where it can.
    pub fn cursor_near(&self, board: &Board, pile: PileId) -> PileId {
        if can_have_cursor(board, pile) {
            return pile;
        }
        let free = board
            .rules()
            .piles()
            .filter(|&other| other.is_tableau() && can_have_cursor(board, other));
        let first = if board.rules().has(pile) { self.closest(pile, free) } else { free.min() };
        first.or(board.rules().piles().last()).unwrap_or(pile)
    }

    fn closest(&self, pile: PileId, among: impl IntoIterator<Item = PileId>) -> Option<PileId> {
        among
            .into_iter()
            .min_by_key(|&other| self.slot(other).min.distance(self.slot(pile).min) as u32)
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

/// Whether a pile is a place whose card has left. Nothing goes back there.
pub fn is_gap(board: &Board, pile: PileId) -> bool {
    matches!(pile, PileId::Place(_)) && board.top(pile).is_none()
}

fn can_have_cursor(board: &Board, pile: PileId) -> bool {
    board.rules().has(pile) && !is_gap(board, pile) && !board.is_covered(pile)
}

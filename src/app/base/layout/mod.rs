//! Where everything lies on a table. It is a pure function of the board and the area.

mod columns;
pub mod find;
mod measures;
mod needs;
mod places;
mod slots;
mod within;

use bevy::prelude::*;

use crate::{
    rules::{Board, Card, Move, PileId, Rules},
    theme::{RANK_MARGIN, WASTE_FAN},
};

/// How much of a buried card shows when it is face down: at least, and where its column has room.
const FACE_DOWN_FAN: f32 = 0.11;
const WIDE_FACE_DOWN_FAN: f32 = 0.2;
/// The face-down cards leave this much room below their column when they spread.
const SPARED: f32 = 0.3;
const TIER_GAP: f32 = 0.1;

/// What the settings and the theme say about the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub left_handed: bool,
    /// The height of a card whose width is 1.
    pub card_height: f32,
    /// The size of the rank and suit, as a multiple of the usual size.
    pub index_size: f32,
    /// How far down a card its suit ends, in card widths, if the deck has an index of its own.
    pub suit_depth: Option<f32>,
    /// The height of the labels in the table's bottom corner, in device pixels.
    pub footer: f32,
    /// The window is tall and narrow, so the layout uses less width and more height.
    pub is_portrait: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            left_handed: false,
            card_height: 1.4,
            index_size: 1.0,
            suit_depth: None,
            footer: 0.0,
            is_portrait: false,
        }
    }
}

/// The size of the cards and the place of each pile, in device pixels.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub card: Vec2,
    /// The height of a card's rank. It is a larger share of a small card.
    pub rank_height: f32,
    /// How much of a buried card shows until its column has to tighten.
    open_fan: f32,
    pub table: Rect,
    /// The top left corner of each pile.
    slots: Vec<(PileId, Vec2)>,
    /// The lowest point that a card may reach.
    floor: f32,
    /// The table is the mirror image of the usual one.
    is_mirrored: bool,
}

/// The part of a buried card that must show for its rank and suit to be read.
fn strip(card_width: f32, rank_height: f32) -> f32 {
    (card_width * RANK_MARGIN).round() + rank_height + (card_width * 0.008).round().max(1.0)
}

impl Layout {
    /// The first row of pixels below the index, which is blank where the game draws the index.
    pub fn blank_row(&self) -> f32 {
        strip(self.card.x, self.rank_height) - 1.0
    }

    /// Where a pile's first card lies.
    pub fn slot(&self, pile: PileId) -> Rect {
        let corner =
            self.slots.iter().find(|slot| slot.0 == pile).map_or(self.table.min, |slot| slot.1);
        Rect::from_corners(corner, corner + self.card)
    }

    /// The lowest point that a column may reach: the table's floor, or the top of the next tier of
    /// columns.
    fn floor_of(&self, column: PileId) -> f32 {
        let tops = self.slots.iter().filter(|slot| slot.0.is_column()).map(|slot| slot.1.y);
        let next_tier = tops.filter(|&top| top > self.slot(column).min.y).reduce(f32::min);
        next_tier.map_or(self.floor, |top| top - (self.card.x * TIER_GAP).floor())
    }

    /// Where the card with `index` cards under it lies.
    pub fn card_rect(&self, board: &Board, pile: PileId, index: usize) -> Rect {
        let slot = self.slot(pile);
        let cards = board.pile(pile);
        let offset = match pile {
            PileId::Column(_) => {
                let hidden = board.hidden_in(pile);
                let [tight, wide] =
                    [FACE_DOWN_FAN, WIDE_FACE_DOWN_FAN].map(|fan| (self.card.x * fan).floor());
                let room = self.floor_of(pile) - slot.max.y;
                let buried = cards.len().saturating_sub(hidden + 1).max(1) as f32;
                let fan = (room - hidden as f32 * tight) / buried;
                let fan = fan.clamp(0.0, self.open_fan).floor();
                let spare = room - self.card.x * SPARED - buried * self.open_fan;
                let hidden_fan = (spare / hidden.max(1) as f32).floor().clamp(tight, wide);
                Vec2::Y
                    * (index.min(hidden) as f32 * hidden_fan
                        + index.saturating_sub(hidden) as f32 * fan)
            }
            PileId::Waste => {
                let squared = cards.len().saturating_sub(board.rules().draw().into());
                // A card's index is at its left, so even a mirrored fan has its top card at the right.
                let start =
                    if self.is_mirrored { (cards.len() - squared).saturating_sub(1) } else { 0 };
                let steps = index.saturating_sub(squared) as f32 - start as f32;
                Vec2::X * steps * (self.card.x * WASTE_FAN).floor()
            }
            // The thickness of these piles shows how much is left.
            PileId::Stock | PileId::Reserve(_) => {
                Vec2::splat(-((index / 6).min(3) as f32) * (self.card.x * 0.012).round())
            }
            _ => Vec2::ZERO,
        };
        Rect::from_corners(slot.min + offset, slot.max + offset)
    }

    /// Where a pile's top card lies, or its first card would.
    pub fn top_rect(&self, board: &Board, pile: PileId) -> Rect {
        self.card_rect(board, pile, board.pile(pile).len().saturating_sub(1))
    }

    /// Where a card of a move is shown arriving. A card of a pair arrives on its partner.
    pub fn landing_rect(&self, board: &Board, made: Move, card: Card) -> Rect {
        if board.rules().is_pair(made) {
            return self.top_rect(
                board,
                if board.top(made.to) == Some(card) { made.from } else { made.to },
            );
        }
        let mut after = *board;
        after.carry_alone(made);
        let (pile, index) = after.find(card);
        self.card_rect(&after, pile, index)
    }

    /// The smallest rectangle around a pile.
    pub fn pile_rect(&self, board: &Board, pile: PileId) -> Rect {
        self.slot(pile).union(self.card_rect(board, pile, 0)).union(self.top_rect(board, pile))
    }

    /// The width of the table at the wider side of the columns, if other piles lie there.
    pub fn beside_columns(&self) -> Option<f32> {
        let first = self.slots.iter().find(|slot| slot.0 == PileId::Column(0))?.1;
        let is_beside = self.slots.iter().any(|slot| !slot.0.is_column() && slot.1.y > first.y);
        let columns = self.slots.iter().filter(|slot| slot.0.is_column()).map(|slot| slot.1.x);
        let side = |x: f32| (x - self.table.min.x, self.table.max.x - x - self.card.x);
        let (left, right) = columns.map(side).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        is_beside.then_some(left.max(right))
    }

    /// The centre of the deck from which a game is dealt.
    pub fn deck(&self) -> Vec2 {
        Vec2::new(self.table.center().x, self.floor - self.card.y / 2.0).round()
    }
}

/// How many cards lie under a pile's first card. Only the places of an overlapping layout have any.
pub fn base_depth(rules: Rules, pile: PileId) -> usize {
    let PileId::Place(place) = pile else { return 0 };
    rules
        .description()
        .places
        .positions()
        .nth(place.into())
        .map_or(0, |position| position.row.into())
}

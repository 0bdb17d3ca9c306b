//! Measures a game of columns, and finds the largest cards that fit. Lengths are in card widths.

use bevy::prelude::*;

use super::{
    FACE_DOWN_FAN, Style, TIER_GAP,
    measures::{GROUP_GAP, LEAST_GAP, MARGIN, rank_height, span},
    strip,
};
use crate::rules::{PileId, Rules, Suit, description::Stock};

pub const ROW_GAP: f32 = 0.13;
/// In portrait, more columns than this lie in two tiers.
const WIDEST_TIER: usize = 10;
/// More columns than this are short ones. They lie in two tiers, or in three in portrait.
pub const WIDEST_ROW: usize = 13;
/// The number of piles above each other at the side of the columns. A game with a waste has fewer,
/// because its columns leave more width.
pub const SIDE_ROWS: usize = 4;
pub const SIDE_ROWS_WITH_WASTE: usize = 2;

/// Where the cells and the foundations go.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    Above,
    Beside,
    /// The cells and the foundations are above the columns, in separate rows.
    Stacked,
}

/// What has to fit on the table.
pub struct Needs {
    pub columns: usize,
    /// The cells, the reserve, the stock and the waste. `None` leaves room for the waste's fan.
    pub spare: Vec<Option<PileId>>,
    pub homes: Vec<Option<PileId>>,
    pub side_rows: usize,
    pub table: Rect,
    pub readable_rank: f32,
    pub style: Style,
}

/// The numbers of face-down and face-up cards in a column.
pub type Height = (usize, usize);

impl Needs {
    pub fn new(rules: Rules, table: Rect, readable_rank: f32, style: Style) -> Self {
        let is_spare = |pile: &PileId| !pile.is_column() && !pile.is_home();
        let mut spare: Vec<_> = rules.piles().filter(is_spare).map(Some).collect();
        spare.extend((rules.draw() > 1).then_some(None));
        let mut homes: Vec<_> = rules
            .piles()
            .filter(|pile| pile.is_home() && pile.suit().is_none())
            .map(Some)
            .collect();
        for suit in Suit::FOUNDATIONS {
            homes.extend(
                PileId::foundations_of(suit).into_iter().filter(|&it| rules.has(it)).map(Some),
            );
            let is_set_apart = rules.has(PileId::KingFoundation(suit)) && !style.is_portrait;
            homes.extend(is_set_apart.then_some(None));
        }
        homes.pop_if(|place| place.is_none());
        // A stock lies beside the pile that it is drawn to.
        if rules.description().stock == Some(Stock::DrawToFoundation) {
            homes.splice(0..0, spare.drain(..));
        }
        let is_compact = rules.has(PileId::Waste) && spare.len() <= 4 && homes.len() == SIDE_ROWS;
        let side_rows = if is_compact { SIDE_ROWS_WITH_WASTE } else { SIDE_ROWS };
        Self {
            columns: rules.columns().into(),
            spare,
            homes,
            side_rows,
            table,
            readable_rank,
            style,
        }
    }

    pub fn rank_height(&self, width: f32, larger: f32) -> f32 {
        rank_height(width, self.readable_rank * larger, self.style)
    }

    pub fn tiers(&self) -> usize {
        match (self.style.is_portrait, self.columns > WIDEST_ROW) {
            (true, true) => 3,
            (false, true) => 2,
            (true, false) if self.columns > WIDEST_TIER => 2,
            (_, false) => 1,
        }
    }

    pub fn across(&self) -> usize {
        self.columns.div_ceil(self.tiers())
    }

    /// The height of what lies above the columns.
    pub fn rows_above(&self, way: Arrangement) -> f32 {
        let rows = match way {
            Arrangement::Beside => 0.0,
            Arrangement::Above => 1.0,
            Arrangement::Stacked => 2.0,
        };
        rows * (self.style.card_height + ROW_GAP)
    }

    /// The height of the table if each column has one card.
    pub fn fixed_height(&self, way: Arrangement) -> f32 {
        let tiers = self.tiers() as f32 * (self.style.card_height + TIER_GAP) - TIER_GAP;
        1.5 * MARGIN + self.rows_above(way) + tiers
    }

    pub fn side_columns(&self) -> usize {
        self.spare.len().div_ceil(self.side_rows)
    }

    pub fn home_columns(&self) -> usize {
        self.homes.len().div_ceil(self.side_rows)
    }

    pub fn top_row(&self, gap: f32) -> f32 {
        let between = if self.spare.is_empty() { 0.0 } else { GROUP_GAP };
        span(self.spare.len(), gap) + between + span(self.homes.len(), gap)
    }

    pub fn sides(&self) -> f32 {
        let spare = if self.spare.is_empty() {
            0.0
        } else {
            span(self.side_columns(), LEAST_GAP) + GROUP_GAP
        };
        spare + GROUP_GAP + span(self.home_columns(), LEAST_GAP)
    }

    /// The pixels that are left under the longest column when its cards overlap as much as they
    /// may.
    pub fn spare_height(&self, way: Arrangement, width: f32, rank: f32, heights: &[Height]) -> f32 {
        let fanned = |&(hidden, shown): &Height| {
            hidden as f32 * (width * FACE_DOWN_FAN).floor()
                + shown.saturating_sub(1) as f32 * strip(width, rank)
        };
        let longest = heights.iter().map(fanned).fold(0.0, f32::max);
        // The last pixel allows for rounding.
        self.table.height() - width * self.fixed_height(way) - (longest + 1.0) * self.tiers() as f32
    }

    /// The widest card, in whole pixels, with which every column can be read.
    pub fn widest(&self, way: Arrangement, heights: &[Height]) -> f32 {
        let columns = span(self.across(), LEAST_GAP);
        let (across, down) = match way {
            Arrangement::Above => (columns.max(self.top_row(LEAST_GAP)), 0.0),
            Arrangement::Stacked => {
                (columns.max(span(self.spare.len().max(self.homes.len()), LEAST_GAP)), 0.0)
            }
            Arrangement::Beside => (
                columns + self.sides(),
                self.side_rows as f32 * (self.style.card_height + LEAST_GAP),
            ),
        };
        let most = (self.table.size() / (Vec2::new(across, down) + 2.0 * MARGIN)).min_element();
        let fits = |&width: &f32| {
            self.spare_height(way, width, self.rank_height(width, 1.0), heights) >= 0.0
        };
        (4..=most as u32).rev().map(|width| width as f32).find(fits).unwrap_or(4.0)
    }
}

//! Places the piles of a game of columns, once the size of the cards is known.

use bevy::prelude::*;

use super::{
    TIER_GAP,
    measures::{GROUP_GAP, LEAST_GAP, MARGIN, span},
    needs::{Arrangement, Needs, ROW_GAP, SIDE_ROWS_WITH_WASTE},
};
use crate::rules::PileId;

/// The most that lies between two columns, in card widths.
const WIDEST_GAP: f32 = 0.22;

impl Needs {
    /// The top left corner of each pile. `padding` is the room around the top row, in card widths.
    pub fn slots(&self, way: Arrangement, width: f32, padding: f32) -> Vec<(PileId, Vec2)> {
        let slots = match way {
            Arrangement::Beside => self.place_beside(width),
            Arrangement::Above | Arrangement::Stacked => self.place_above(way, width, padding),
        };
        slots.into_iter().filter_map(|(pile, corner)| Some((pile?, corner.round()))).collect()
    }

    fn columns(&self) -> Vec<Option<PileId>> {
        (0..self.columns as u8).map(|index| Some(PileId::Column(index))).collect()
    }

    fn place_above(
        &self,
        way: Arrangement,
        width: f32,
        padding: f32,
    ) -> Vec<(Option<PileId>, Vec2)> {
        let room = self.table.width() / width - 2.0 * MARGIN;
        let sides = if self.style.is_portrait { 0.0 } else { 2.0 * MARGIN };
        let gap = gap_within(room - sides, self.across());
        let columns = span(self.across(), gap);
        // The piles of a group in the top row are closer together than the columns, so that the
        // groups look separate.
        let top_gap = [gap * 0.5, LEAST_GAP]
            .into_iter()
            .find(|&gap| gap >= LEAST_GAP && self.top_row(gap) <= room);
        let top_gap = top_gap.unwrap_or(LEAST_GAP);
        let top_row = if self.spare.is_empty() {
            self.top_row(top_gap)
        } else {
            self.top_row(top_gap).max(columns)
        };
        let origin =
            Vec2::new(self.table.center().x, self.table.min.y + (MARGIN + padding / 3.0) * width);
        let place = |piles: &[Option<PileId>], x, y, gap| {
            self.grid(piles, origin + Vec2::new(x, y) * width, usize::MAX, width, gap)
        };
        let centred =
            |piles: &[Option<PileId>], y, gap| place(piles, -span(piles.len(), gap) / 2.0, y, gap);
        let mut slots = if way == Arrangement::Stacked {
            let second = self.style.card_height + ROW_GAP;
            [centred(&self.homes, 0.0, top_gap), centred(&self.spare, second, top_gap)].concat()
        } else {
            let (left, right) = (-top_row / 2.0, top_row / 2.0 - span(self.homes.len(), top_gap));
            [place(&self.spare, left, 0.0, top_gap), place(&self.homes, right, 0.0, top_gap)]
                .concat()
        };
        let top = self.rows_above(way) + padding * 2.0 / 3.0;
        let below = (self.table.max.y - origin.y) / width - top - MARGIN / 2.0 + TIER_GAP;
        for (tier, piles) in self.columns().chunks(self.across()).enumerate() {
            slots.extend(centred(piles, top + below * tier as f32 / self.tiers() as f32, gap));
        }
        slots
    }

    fn place_beside(&self, width: f32) -> Vec<(Option<PileId>, Vec2)> {
        let gap =
            gap_within(self.table.width() / width - 4.0 * MARGIN - self.sides(), self.across());
        let columns = self.columns();
        // The waste starts a row, so that its fan has the rest of that row.
        let mut spare = self.spare.clone();
        if self.side_rows == SIDE_ROWS_WITH_WASTE && matches!(spare[..], [_, _, None]) {
            spare.insert(1, None);
        }
        let groups = [
            (&spare, self.side_columns(), LEAST_GAP),
            (&columns, self.across(), gap),
            (&self.homes, self.home_columns(), LEAST_GAP),
        ];
        let whole = span(self.across(), gap) + self.sides();
        let mut corner = Vec2::new(
            self.table.center().x - whole * width / 2.0,
            self.table.min.y + MARGIN * width,
        );
        let mut slots = Vec::new();
        for (piles, across, gap) in groups.into_iter().filter(|group| group.1 > 0) {
            if piles == &columns {
                let height = self.table.height() - width * (1.5 * MARGIN - TIER_GAP);
                for (tier, piles) in piles.chunks(across).enumerate() {
                    let down = Vec2::Y * height * tier as f32 / self.tiers() as f32;
                    slots.extend(self.grid(piles, corner + down, across, width, gap));
                }
            } else {
                slots.extend(self.grid(piles, corner, across, width, gap));
            }
            corner.x += (span(across, gap) + GROUP_GAP) * width;
        }
        slots
    }

    fn grid(
        &self,
        piles: &[Option<PileId>],
        corner: Vec2,
        across: usize,
        width: f32,
        gap: f32,
    ) -> Vec<(Option<PileId>, Vec2)> {
        let pitch = (Vec2::new(1.0, self.style.card_height) + gap) * width;
        let place = |index: usize| {
            corner + pitch * Vec2::new((index % across) as f32, (index / across) as f32)
        };
        piles.iter().enumerate().map(|(index, &pile)| (pile, place(index))).collect()
    }
}

fn gap_within(room: f32, count: usize) -> f32 {
    ((room - count as f32) / (count - 1).max(1) as f32).clamp(LEAST_GAP, WIDEST_GAP)
}

//! Lays out a game whose cards overlap in rows, such as Pyramid or TriPeaks.

use bevy::prelude::*;

use super::{
    Layout, Style,
    measures::{COMFORTABLE_RANK, GROUP_GAP, LEAST_GAP, MARGIN, rank_height, span},
    strip,
};
use crate::rules::{PileId, Rules};

/// The distance from one row to the next, in card heights. Spare height spreads the rows.
const LEAST_ROW_STEP: f32 = 0.4;
const MOST_ROW_STEP: f32 = 0.62;
/// The distance between neighbours in a row, in card widths.
const PITCH: f32 = 1.0 + LEAST_GAP;

/// Where the piles that are not places go.
#[derive(Clone, Copy, PartialEq)]
enum Others {
    Below,
    Beside,
}

struct Plan {
    /// The cells, the reserve, the stock and the waste.
    spare: Vec<PileId>,
    homes: Vec<PileId>,
    /// Each place's distance from the leftmost one in card widths, and its row.
    places: Vec<(f32, u8)>,
    table: Rect,
    readable_rank: f32,
    style: Style,
}

impl Layout {
    pub(super) fn of_places(rules: Rules, table: Rect, readable_rank: f32, style: Style) -> Self {
        let (homes, spare) =
            rules.piles().filter(|pile| !pile.is_tableau()).partition(|pile| pile.is_home());
        let positions = rules.description().places.positions();
        let leftmost = positions.clone().map(|it| it.left).min().unwrap_or(0);
        let places =
            positions.map(|it| (f32::from(it.left - leftmost) * PITCH / 2.0, it.row)).collect();
        let readable_rank = readable_rank * if style.is_portrait { COMFORTABLE_RANK } else { 1.0 };
        let plan = Plan { spare, homes, places, table, readable_rank, style };
        let others = if plan.widest(Others::Beside) > plan.widest(Others::Below) {
            Others::Beside
        } else {
            Others::Below
        };
        let width = plan.widest(others);
        let rank_height = rank_height(width, readable_rank, style);
        Self {
            card: Vec2::new(width, (width * style.card_height).round()),
            rank_height,
            open_fan: strip(width, rank_height),
            table,
            slots: plan.slots(others, width),
            floor: table.max.y - (width * MARGIN / 2.0).floor(),
            is_mirrored: false,
        }
    }
}

impl Plan {
    /// The width of the places, in card widths.
    fn across(&self) -> f32 {
        self.places.iter().map(|place| place.0).fold(0.0, f32::max) + 1.0
    }

    fn steps_down(&self) -> f32 {
        self.places.last().map_or(0.0, |place| place.1.into())
    }

    /// The least distance between rows, in pixels, at which every rank can be read.
    fn least_step(&self, width: f32) -> f32 {
        let readable = strip(width, rank_height(width, self.readable_rank, self.style));
        (width * self.style.card_height * LEAST_ROW_STEP).max(readable).ceil()
    }

    /// The size of everything in pixels, without margins.
    fn size(&self, others: Others, width: f32, row_step: f32) -> Vec2 {
        let card_height = self.style.card_height;
        let places =
            Vec2::new(self.across() * width, self.steps_down() * row_step + card_height * width);
        match others {
            Others::Below => Vec2::new(
                places.x.max(span(self.spare.len() + self.homes.len(), GROUP_GAP) * width),
                places.y + (GROUP_GAP + card_height) * width,
            ),
            Others::Beside => {
                let tallest = self.spare.len().max(self.homes.len()) as f32;
                Vec2::new(
                    places.x + 2.0 * (1.0 + GROUP_GAP) * width,
                    places.y.max(tallest * (card_height + GROUP_GAP) * width),
                )
            }
        }
    }

    /// The widest card that fits, in whole pixels.
    fn widest(&self, others: Others) -> f32 {
        let fits = |&width: &f32| {
            (self.size(others, width, self.least_step(width)) + 2.0 * MARGIN * width + 2.0)
                .cmple(self.table.size())
                .all()
        };
        let most = (self.table.width() / self.across()) as u32;
        (4..=most).rev().map(|width| width as f32).find(fits).unwrap_or(4.0)
    }

    fn slots(&self, others: Others, width: f32) -> Vec<(PileId, Vec2)> {
        let (least, card_height) = (self.least_step(width), self.style.card_height * width);
        let spare_height =
            self.table.height() - 2.0 * MARGIN * width - 2.0 - self.size(others, width, least).y;
        let step = (least + spare_height / self.steps_down().max(1.0))
            .min(card_height * MOST_ROW_STEP)
            .max(least)
            .floor();
        let whole = Rect::from_center_size(self.table.center(), self.size(others, width, step));
        let left = whole.center().x - self.across() * width / 2.0;
        let places = (0..u8::MAX).map(PileId::Place).zip(&self.places);
        let mut slots: Vec<_> = places
            .map(|(pile, &(x, row))| {
                (pile, Vec2::new(left + x * width, whole.min.y.round() + f32::from(row) * step))
            })
            .collect();
        let groups = [&self.spare, &self.homes];
        if others == Others::Below {
            let piles = groups.map(Vec::as_slice).concat();
            let left = whole.center().x - span(piles.len(), GROUP_GAP) * width / 2.0;
            let corner = |index: u8| {
                Vec2::new(
                    left + f32::from(index) * (1.0 + GROUP_GAP) * width,
                    whole.max.y - card_height,
                )
            };
            slots.extend(piles.into_iter().zip((0..).map(corner)));
        } else {
            for (piles, x) in groups.into_iter().zip([whole.min.x, whole.max.x - width]) {
                let corner = |index: u8| {
                    Vec2::new(x, whole.min.y + f32::from(index) * (card_height + GROUP_GAP * width))
                };
                slots.extend(piles.iter().copied().zip((0..).map(corner)));
            }
        }
        slots.into_iter().map(|(pile, corner)| (pile, corner.round())).collect()
    }
}

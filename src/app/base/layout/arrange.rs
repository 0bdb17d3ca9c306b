//! Choosing the largest cards that fit, and placing the piles.

use bevy::prelude::*;

use super::{FACE_DOWN_FAN, Layout, Style, TIER_GAP, strip};
use crate::{
    rules::{Board, PileId, Rules, Suit},
    theme::RANK_HEIGHT,
};

// The lengths in this file are in card widths.
const MARGIN: f32 = 0.085;
const LEAST_GAP: f32 = 0.06;
const WIDEST_GAP: f32 = 0.22;
/// The gap between groups of piles, such as the cells and the foundations.
const GROUP_GAP: f32 = 0.3;
const ROW_GAP: f32 = 0.13;
/// The rank may grow by this much on small cards. A larger `10` would crowd out its suit.
const LARGEST_RANK: f32 = 1.45;
/// The same limit in portrait, where a card shows one large suit in place of its pips.
const LARGEST_PORTRAIT_RANK: f32 = 2.1;
/// When the window's width limits the size of the cards, there is spare height. It first makes the
/// rank up to this much larger, and then adds up to `MOST_PADDING` around the top row.
const COMFORTABLE_RANK: f32 = 1.25;
const MOST_PADDING: f32 = 0.33;
/// How much of a buried card shows below its rank. The clean fan shows none of its pips, and the
/// wide fan shows a whole row of them.
const CLEAN_FAN: f32 = 0.115;
const WIDE_FAN: f32 = 0.31;
/// In portrait this much of a buried card shows, for a finger to aim at.
const PORTRAIT_FAN: f32 = 0.66;
/// In portrait, more columns than this lie in two tiers.
const WIDEST_TIER: usize = 10;
/// The usual arrangement is kept unless the other gives cards that much larger.
const WORTH_REARRANGING: f32 = 1.15;
const SIDE_ROWS: usize = 4;

/// Where the cells and the foundations go.
#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Above,
    Beside,
    /// The cells and the foundations are above the columns, in separate rows.
    Stacked,
}

/// What has to fit on the table.
struct Needs {
    columns: usize,
    /// The cells, the reserve, the stock and the waste. `None` leaves room for the waste's fan.
    spare: Vec<Option<PileId>>,
    homes: Vec<Option<PileId>>,
    table: Rect,
    readable_rank: f32,
    style: Style,
}

/// The numbers of face-down and face-up cards in a column.
type Height = (usize, usize);

impl Layout {
    /// Lays out a board in an area. The cards are as large as a usual game allows, and shrink only
    /// while a column is longer than usual.
    pub fn within(board: &Board, table: Rect, readable_rank: f32, style: Style) -> Self {
        let rules = board.rules();
        let needs = Needs::new(rules, table, readable_rank, style);
        let mut heights = vec![usual_height(rules)];
        let is_simple = rules.draw() == 0 && needs.homes.len() == SIDE_ROWS;
        let other = match (style.is_portrait, is_simple) {
            (true, _) => Arrangement::Stacked,
            (false, true) => Arrangement::Beside,
            (false, false) => Arrangement::Above,
        };
        let [usual, gained] = [Arrangement::Above, other].map(|way| needs.widest(way, &heights));
        let way = if gained > usual * WORTH_REARRANGING { other } else { Arrangement::Above };

        heights.extend(rules.piles().filter(|pile| pile.is_column()).map(|column| {
            let hidden = board.hidden_in(column);
            (hidden, board.pile(column).len() - hidden)
        }));
        let width = needs.widest(way, &heights);
        let spare_height = |rank| needs.spare_height(way, width, rank, &heights);
        let ranks =
            [1.0, 1.08, 1.16, COMFORTABLE_RANK].map(|larger| needs.rank_height(width, larger));
        let rank_height =
            ranks.into_iter().rfind(|&rank| spare_height(rank) >= 0.0).unwrap_or(ranks[0]);
        let padding = (spare_height(rank_height) / width / 2.0).clamp(0.0, MOST_PADDING);
        let slots = match way {
            Arrangement::Beside => needs.place_beside(width),
            _ => needs.place_above(way, width, padding),
        };
        let room = table.height() - width * (needs.fixed_height(way) + padding);
        let wide_fan = rank_height + width * WIDE_FAN;
        let is_roomy = wide_fan * (dealt_height(rules) + 4) as f32 <= room;
        let open_fan = match (style.is_portrait, is_roomy) {
            (true, _) => (width * PORTRAIT_FAN).max(wide_fan),
            (false, true) => wide_fan,
            (false, false) => rank_height + width * CLEAN_FAN,
        };
        Self {
            card: Vec2::new(width, (width * style.card_height).round()),
            rank_height,
            open_fan,
            table,
            slots: slots
                .into_iter()
                .filter_map(|(pile, corner)| Some((pile?, corner.round())))
                .collect(),
            floor: table.max.y - (width * MARGIN / 2.0).floor(),
        }
    }
}

fn dealt_height(rules: Rules) -> usize {
    52_usize.div_ceil(rules.columns().into())
}

/// The longest column that most games stay within.
fn usual_height(rules: Rules) -> Height {
    match rules.draw() {
        0 => (0, dealt_height(rules) + 8),
        _ => (4, 12),
    }
}

impl Needs {
    fn new(rules: Rules, table: Rect, readable_rank: f32, style: Style) -> Self {
        let is_spare = |pile: &PileId| !pile.is_column() && !pile.is_home();
        let mut spare: Vec<_> = rules.piles().filter(is_spare).map(Some).collect();
        spare.extend((rules.draw() > 1).then_some(None));
        let mut homes = Vec::new();
        for suit in Suit::FOUNDATIONS {
            homes.push(Some(PileId::Foundation(suit)));
            if rules.has(PileId::KingFoundation(suit)) {
                homes.push(Some(PileId::KingFoundation(suit)));
                homes.extend((!style.is_portrait).then_some(None));
            }
        }
        homes.pop_if(|place| place.is_none());
        Self { columns: rules.columns().into(), spare, homes, table, readable_rank, style }
    }

    fn rank_height(&self, width: f32, larger: f32) -> f32 {
        let (usual, size) = (width * RANK_HEIGHT, self.style.index_size);
        let largest = if self.style.is_portrait { LARGEST_PORTRAIT_RANK } else { LARGEST_RANK };
        (self.readable_rank * size * larger).clamp(usual * size, usual * largest.max(size)).round()
    }

    fn tiers(&self) -> usize {
        if self.style.is_portrait && self.columns > WIDEST_TIER { 2 } else { 1 }
    }

    fn across(&self) -> usize {
        self.columns.div_ceil(self.tiers())
    }

    /// The height of what lies above the columns.
    fn rows_above(&self, way: Arrangement) -> f32 {
        let rows = match way {
            Arrangement::Beside => 0.0,
            Arrangement::Above => 1.0,
            Arrangement::Stacked => 2.0,
        };
        rows * (self.style.card_height + ROW_GAP)
    }

    /// The height of the table if each column has one card.
    fn fixed_height(&self, way: Arrangement) -> f32 {
        let tiers = self.tiers() as f32 * (self.style.card_height + TIER_GAP) - TIER_GAP;
        1.5 * MARGIN + self.rows_above(way) + tiers
    }

    fn side_columns(&self) -> usize {
        self.spare.len().div_ceil(SIDE_ROWS)
    }

    fn top_row(&self, gap: f32) -> f32 {
        let between = if self.spare.is_empty() { 0.0 } else { GROUP_GAP };
        span(self.spare.len(), gap) + between + span(self.homes.len(), gap)
    }

    fn sides(&self) -> f32 {
        let spare = if self.spare.is_empty() {
            0.0
        } else {
            span(self.side_columns(), LEAST_GAP) + GROUP_GAP
        };
        spare + GROUP_GAP + 1.0
    }

    /// The pixels that are left under the longest column when its cards overlap as much as they
    /// may.
    fn spare_height(&self, way: Arrangement, width: f32, rank: f32, heights: &[Height]) -> f32 {
        let fanned = |&(hidden, shown): &Height| {
            hidden as f32 * (width * FACE_DOWN_FAN).floor()
                + shown.saturating_sub(1) as f32 * strip(width, rank)
        };
        let longest = heights.iter().map(fanned).fold(0.0, f32::max);
        // The last pixel allows for rounding.
        self.table.height() - width * self.fixed_height(way) - (longest + 1.0) * self.tiers() as f32
    }

    /// The widest card, in whole pixels, with which every column can be read.
    fn widest(&self, way: Arrangement, heights: &[Height]) -> f32 {
        let columns = span(self.across(), LEAST_GAP);
        let (across, down) = match way {
            Arrangement::Above => (columns.max(self.top_row(LEAST_GAP)), 0.0),
            Arrangement::Stacked => {
                (columns.max(span(self.spare.len().max(self.homes.len()), LEAST_GAP)), 0.0)
            }
            Arrangement::Beside => {
                (columns + self.sides(), SIDE_ROWS as f32 * (self.style.card_height + LEAST_GAP))
            }
        };
        let most = (self.table.size() / (Vec2::new(across, down) + 2.0 * MARGIN)).min_element();
        let fits = |&width: &f32| {
            self.spare_height(way, width, self.rank_height(width, 1.0), heights) >= 0.0
        };
        (4..=most as u32).rev().map(|width| width as f32).find(fits).unwrap_or(4.0)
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
            let mut groups = [&self.spare, &self.homes];
            groups.rotate_left(self.style.left_handed.into());
            let right = top_row / 2.0 - span(groups[1].len(), top_gap);
            [place(groups[0], -top_row / 2.0, 0.0, top_gap), place(groups[1], right, 0.0, top_gap)]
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
            gap_within(self.table.width() / width - 4.0 * MARGIN - self.sides(), self.columns);
        let columns = self.columns();
        let mut groups = [
            (&self.spare, self.side_columns(), LEAST_GAP),
            (&columns, self.columns, gap),
            (&self.homes, 1, LEAST_GAP),
        ];
        if self.style.left_handed {
            groups.reverse();
        }
        let whole = span(self.columns, gap) + self.sides();
        let mut corner = Vec2::new(
            self.table.center().x - whole * width / 2.0,
            self.table.min.y + MARGIN * width,
        );
        let mut slots = Vec::new();
        for (piles, across, gap) in groups.into_iter().filter(|group| group.1 > 0) {
            slots.extend(self.grid(piles, corner, across, width, gap));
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

/// The width of `count` cards in a row.
fn span(count: usize, gap: f32) -> f32 {
    (count as f32 * (1.0 + gap) - gap).max(0.0)
}

fn gap_within(room: f32, count: usize) -> f32 {
    ((room - count as f32) / (count - 1) as f32).clamp(LEAST_GAP, WIDEST_GAP)
}

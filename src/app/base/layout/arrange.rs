//! Choosing the largest cards that fit, and placing the piles.

use bevy::prelude::*;

use super::{FACE_DOWN_FAN, Layout, Style, TIER_GAP, strip};
use crate::{
    rules::{
        Board, DealNumber, PileId, Rules, Suit,
        description::{Build, Stock},
    },
    theme::RANK_HEIGHT,
};

// The lengths in this file are in card widths.
pub(super) const MARGIN: f32 = 0.085;
pub(super) const LEAST_GAP: f32 = 0.06;
const WIDEST_GAP: f32 = 0.22;
/// The gap between groups of piles, such as the cells and the foundations.
pub(super) const GROUP_GAP: f32 = 0.3;
const ROW_GAP: f32 = 0.13;
/// The rank may grow by this much on small cards. A larger `10` would crowd out its suit.
const LARGEST_RANK: f32 = 1.45;
/// The same limit in portrait, where a card shows one large suit in place of its pips.
const LARGEST_PORTRAIT_RANK: f32 = 2.1;
/// When the window's width limits the size of the cards, there is spare height. It first makes the
/// rank up to this much larger, and then adds up to `MOST_PADDING` around the top row.
pub(super) const COMFORTABLE_RANK: f32 = 1.25;
const MOST_PADDING: f32 = 0.33;
/// How much of a buried card shows below its rank, usually and where there is room to spare.
const USUAL_FAN: f32 = 0.115;
const WIDE_FAN: f32 = 0.2;
/// A column spreads at most this far to show the suits of a deck that has its own index.
const DEEPEST_SUIT: f32 = 0.6;
/// A theme's large index shrinks in steps of this size while a column is too long for it.
const INDEX_STEP: f32 = 0.15;
/// In portrait this much of a buried card shows, for a finger to aim at.
const PORTRAIT_FAN: f32 = 0.66;
/// Of a narrow card, up to this many heights of a readable rank show.
const FINGER_FAN: f32 = 2.4;
/// In portrait, more columns than this lie in two tiers.
const WIDEST_TIER: usize = 10;
/// More columns than this are short ones. They lie in two tiers, or in three in portrait.
const WIDEST_ROW: usize = 13;
/// The usual arrangement is kept unless the other gives cards that much larger.
const WORTH_REARRANGING: f32 = 1.15;
/// The number of piles above each other at the side of the columns. A game with a waste has fewer,
/// because its columns leave more width.
const SIDE_ROWS: usize = 4;
const SIDE_ROWS_WITH_WASTE: usize = 2;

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
    side_rows: usize,
    table: Rect,
    readable_rank: f32,
    style: Style,
}

/// The numbers of face-down and face-up cards in a column.
type Height = (usize, usize);

impl Layout {
    pub(super) fn of_columns(board: &Board, table: Rect, readable_rank: f32, style: Style) -> Self {
        let rules = board.rules();
        // A large index never makes the cards smaller.
        let plain = Style { index_size: style.index_size.min(1.0), ..style };
        let needs = Needs::new(rules, table, readable_rank, plain);
        let mut heights = vec![usual_height(rules)];
        let has_two_decks = rules.description().decks > 1;
        let has_room_for_waste = rules.draw() == 0 || needs.side_rows == SIDE_ROWS_WITH_WASTE;
        let is_simple = has_two_decks || (has_room_for_waste && needs.homes.len() == SIDE_ROWS);
        let other = match (style.is_portrait, is_simple) {
            (true, _) => Arrangement::Stacked,
            (false, true) => Arrangement::Beside,
            (false, false) => Arrangement::Above,
        };
        let is_better = |heights: &[Height]| {
            let [usual, gained] = [Arrangement::Above, other].map(|way| needs.widest(way, heights));
            gained > usual * WORTH_REARRANGING
        };
        let is_usually_better = is_better(&heights);

        heights.extend(rules.piles().filter(|pile| pile.is_column()).map(|column| {
            let hidden = board.hidden_in(column);
            (hidden, board.pile(column).len() - hidden)
        }));
        // With two decks a column can grow so long that it needs all of the height.
        let rearranges = is_usually_better || (has_two_decks && is_better(&heights));
        let way = if rearranges { other } else { Arrangement::Above };
        let width = needs.widest(way, &heights);
        let spare_height = |rank| needs.spare_height(way, width, rank, &heights);
        let ranks =
            [1.0, 1.08, 1.16, COMFORTABLE_RANK].map(|larger| needs.rank_height(width, larger));
        let usual_rank =
            ranks.into_iter().rfind(|&rank| spare_height(rank) >= 0.0).unwrap_or(ranks[0]);
        let sizes = (0..).map(|step| style.index_size - step as f32 * INDEX_STEP);
        let large_ranks: Vec<f32> = (sizes.take_while(|&size| size > 1.0))
            .map(|index_size| rank_height(width, readable_rank, Style { index_size, ..style }))
            .filter(|&rank| rank > usual_rank)
            .collect();
        let largest_rank = large_ranks.first().copied().unwrap_or(usual_rank);
        let padding = (spare_height(largest_rank) / width / 2.0).clamp(0.0, MOST_PADDING);
        let fits_now = |&rank: &f32| needs.spare_height(way, width, rank, &heights[1..]) >= 0.0;
        let rank_height = large_ranks.into_iter().find(fits_now).unwrap_or(usual_rank);
        let slots = match way {
            Arrangement::Beside => needs.place_beside(width),
            _ => needs.place_above(way, width, padding),
        };
        let room = table.height() - width * (needs.fixed_height(way) + padding);
        let wide_fan = rank_height + width * WIDE_FAN;
        let growth = if rules.description().columns.build == Build::Never { 0 } else { 4 };
        let is_roomy = wide_fan * ((dealt_height(rules) + growth) * needs.tiers()) as f32 <= room;
        let open_fan = match (style.is_portrait, is_roomy) {
            // Tiers must not look like one long column.
            (true, _) if needs.tiers() > 1 => wide_fan,
            (true, _) => {
                let for_finger = (readable_rank * FINGER_FAN).min(width * style.card_height * 0.55);
                (width * PORTRAIT_FAN).max(wide_fan).max(for_finger)
            }
            (false, true) => wide_fan,
            (false, false) => rank_height + width * USUAL_FAN,
        };
        let suit_depth = style.suit_depth.unwrap_or(0.0).min(DEEPEST_SUIT);
        let open_fan = open_fan.max((suit_depth * width).ceil() + (width * 0.02).round());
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
            is_mirrored: false,
        }
    }
}

/// Whether a game's cards reach the bottom of the table as soon as they are dealt.
pub(super) fn fills_height(rules: Rules) -> bool {
    rules.has(PileId::Place(0))
        || usize::from(rules.columns()) > WIDEST_ROW
        || rules.description().columns.build == Build::Never
}

fn dealt_height(rules: Rules) -> usize {
    let game = rules.description();
    if game.stock == Some(Stock::DrawToFoundation) {
        let dealt = Board::deal(rules, DealNumber::FIRST);
        return (0..rules.columns())
            .map(|it| dealt.pile(PileId::Column(it)).len())
            .max()
            .unwrap_or(0);
    }
    game.card_count().div_ceil(rules.columns().into())
}

/// The longest column that most games stay within.
fn usual_height(rules: Rules) -> Height {
    let game = rules.description();
    match (game.columns.build, game.stock) {
        (Build::Never, Some(Stock::DealRow { .. })) => (0, 8),
        (Build::Never, _) => (0, dealt_height(rules)),
        _ if usize::from(rules.columns()) > WIDEST_ROW => (0, dealt_height(rules) + 2),
        (_, Some(Stock::Draw { .. } | Stock::DealRow { .. } | Stock::DrawToFoundation)) => (4, 12),
        (_, Some(Stock::Redeal { .. }) | None) => (0, dealt_height(rules) + 8),
    }
}

impl Needs {
    fn new(rules: Rules, table: Rect, readable_rank: f32, style: Style) -> Self {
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

    fn rank_height(&self, width: f32, larger: f32) -> f32 {
        rank_height(width, self.readable_rank * larger, self.style)
    }

    fn tiers(&self) -> usize {
        match (self.style.is_portrait, self.columns > WIDEST_ROW) {
            (true, true) => 3,
            (false, true) => 2,
            (true, false) if self.columns > WIDEST_TIER => 2,
            (_, false) => 1,
        }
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
        self.spare.len().div_ceil(self.side_rows)
    }

    fn home_columns(&self) -> usize {
        self.homes.len().div_ceil(self.side_rows)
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
        spare + GROUP_GAP + span(self.home_columns(), LEAST_GAP)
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

/// The width of `count` cards in a row.
pub(super) fn span(count: usize, gap: f32) -> f32 {
    (count as f32 * (1.0 + gap) - gap).max(0.0)
}

fn gap_within(room: f32, count: usize) -> f32 {
    ((room - count as f32) / (count - 1).max(1) as f32).clamp(LEAST_GAP, WIDEST_GAP)
}

/// The height of the rank on a card of this width. It is as near to `readable` as the card allows.
pub(super) fn rank_height(width: f32, readable: f32, style: Style) -> f32 {
    let (usual, size) = (width * RANK_HEIGHT, style.index_size);
    let largest = if style.is_portrait { LARGEST_PORTRAIT_RANK } else { LARGEST_RANK };
    (readable * size).clamp(usual * size, usual * largest.max(size)).round()
}

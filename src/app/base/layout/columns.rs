//! Lays out a game of columns. It chooses the arrangement, the size of the rank and the fan.

use bevy::prelude::*;

use super::{
    Layout, Style,
    measures::{COMFORTABLE_RANK, MARGIN, rank_height},
    needs::{Arrangement, Height, Needs, SIDE_ROWS, SIDE_ROWS_WITH_WASTE, WIDEST_ROW},
};
use crate::rules::{
    Board, DealNumber, PileId, Rules,
    description::{Build, Stock},
};

// The lengths in this file are in card widths.
/// When the window's width limits the size of the cards, there is spare height. It first makes the
/// rank larger, and then adds up to this much around the top row.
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
/// The usual arrangement is kept unless the other gives cards that much larger.
const WORTH_REARRANGING: f32 = 1.15;

impl Layout {
    pub(super) fn of_columns(board: &Board, table: Rect, readable_rank: f32, style: Style) -> Self {
        let rules = board.rules();
        // A large index never makes the cards smaller.
        let plain = Style { index_size: style.index_size.min(1.0), ..style };
        let needs = Needs::new(rules, table, readable_rank, plain);
        let (usual, current) = (usual_height(rules), column_heights(board));
        let heights = [&[usual], &current[..]].concat();
        let way = arrangement(&needs, rules, usual, &heights);
        let width = needs.widest(way, &heights);

        let spare_height = |rank| needs.spare_height(way, width, rank, &heights);
        let ranks =
            [1.0, 1.08, 1.16, COMFORTABLE_RANK].map(|larger| needs.rank_height(width, larger));
        let usual_rank =
            ranks.into_iter().rfind(|&rank| spare_height(rank) >= 0.0).unwrap_or(ranks[0]);
        let large_ranks = || large_ranks(width, readable_rank, style).filter(|&it| it > usual_rank);
        let largest_rank = large_ranks().next().unwrap_or(usual_rank);
        let fits_now = |&rank: &f32| needs.spare_height(way, width, rank, &current) >= 0.0;
        let rank_height = large_ranks().find(fits_now).unwrap_or(usual_rank);

        let padding = (spare_height(largest_rank) / width / 2.0).clamp(0.0, MOST_PADDING);
        let room = table.height() - width * (needs.fixed_height(way) + padding);
        Self {
            card: Vec2::new(width, (width * style.card_height).round()),
            rank_height,
            open_fan: open_fan(&needs, rules, width, rank_height, room),
            table,
            slots: needs.slots(way, width, padding),
            floor: table.max.y - (width * MARGIN / 2.0).floor(),
            is_mirrored: false,
        }
    }
}

/// `heights` has the usual height of a column, and those that the columns have now.
fn arrangement(needs: &Needs, rules: Rules, usual: Height, heights: &[Height]) -> Arrangement {
    let has_two_decks = rules.description().decks > 1;
    let has_room_for_waste = rules.draw() == 0 || needs.side_rows == SIDE_ROWS_WITH_WASTE;
    let is_simple = has_two_decks || (has_room_for_waste && needs.homes.len() == SIDE_ROWS);
    let other = match (needs.style.is_portrait, is_simple) {
        (true, _) => Arrangement::Stacked,
        (false, true) => Arrangement::Beside,
        (false, false) => Arrangement::Above,
    };
    let is_better = |heights: &[Height]| {
        let [above, gained] = [Arrangement::Above, other].map(|way| needs.widest(way, heights));
        gained > above * WORTH_REARRANGING
    };
    // With two decks a column can grow so long that it needs all of the height.
    let rearranges = is_better(&[usual]) || (has_two_decks && is_better(heights));
    if rearranges { other } else { Arrangement::Above }
}

/// The heights that the rank of a theme's large index may have, from the largest down.
fn large_ranks(width: f32, readable_rank: f32, style: Style) -> impl Iterator<Item = f32> {
    (0..)
        .map(move |step| style.index_size - step as f32 * INDEX_STEP)
        .take_while(|&index_size| index_size > 1.0)
        .map(move |index_size| rank_height(width, readable_rank, Style { index_size, ..style }))
}

/// How many pixels of a buried card show, if the columns have `room` pixels to spread in.
fn open_fan(needs: &Needs, rules: Rules, width: f32, rank_height: f32, room: f32) -> f32 {
    let Needs { readable_rank, style, .. } = *needs;
    let wide_fan = rank_height + width * WIDE_FAN;
    let growth = if rules.description().columns.build == Build::Never { 0 } else { 4 };
    let is_roomy = wide_fan * ((dealt_height(rules) + growth) * needs.tiers()) as f32 <= room;
    let fan = match (style.is_portrait, is_roomy) {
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
    fan.max((suit_depth * width).ceil() + (width * 0.02).round())
}

fn column_heights(board: &Board) -> Vec<Height> {
    let height = |column| {
        let hidden = board.hidden_in(column);
        (hidden, board.pile(column).len() - hidden)
    };
    board.rules().piles().filter(|pile| pile.is_column()).map(height).collect()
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

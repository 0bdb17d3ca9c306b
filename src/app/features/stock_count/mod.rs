//! Shows on the stock and on a deep reserve how much they have left.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::layout::Layout,
        play::game::TableGame,
        table::shown_board::ShownBoard,
        ui::{
            kit::{block, column, text},
            overlay::OverlayLayers,
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{Board, PileId, description::Stock},
};

/// How far a label may reach beyond each side of its card.
const OVERHANG: f32 = 30.0;

pub fn plugin(app: &mut App) {
    app.fill(5, labels);
}

/// The lines of a pile's label. Most piles have none.
fn lines_of(board: &Board, pile: PileId) -> Vec<Words> {
    let (rules, cards) = (board.rules(), board.pile(pile).len());
    match (pile, rules.description().stock) {
        (PileId::Reserve(_), _) if cards > 1 => vec![cards.into()],
        (PileId::Stock, Some(Stock::Draw { .. })) => {
            let pass = rules
                .passes()
                .filter(|&passes| passes > 1)
                .map(|passes| say::stock_pass(board.pass(), passes));
            (cards > 0).then(|| cards.into()).into_iter().chain(pass).collect()
        }
        (PileId::Stock, Some(Stock::DrawToFoundation)) if cards > 0 => vec![cards.into()],
        (PileId::Stock, Some(Stock::DealRow { .. })) if cards > 0 => {
            vec![say::stock_deals_left(cards.div_ceil(rules.columns().into()))]
        }
        (PileId::Stock, Some(Stock::Redeal { times, .. })) => {
            vec![say::stock_redeals_left(times + 1 - board.pass())]
        }
        _ => Vec::new(),
    }
}

fn labels(view: &View, _: &OverlayLayers) -> [Widget; 1] {
    let labels = view.tables_in_play().into_iter().filter_map(|table| {
        let board = table.get::<TableGame>()?.board();
        let is_shown = !table.get::<ShownBoard>()?.is_dealing() && !board.is_won();
        is_shown.then_some(labels_on(view, board, table.get()?))
    });
    [block().with(labels.flatten()).pinned([px(0); 4])]
}

fn labels_on(view: &View, board: &Board, layout: &Layout) -> impl Iterator<Item = Widget> {
    board.rules().piles().filter_map(move |pile| {
        let lines = Some(lines_of(board, pile)).filter(|lines| !lines.is_empty())?;
        let slot = layout.top_rect(board, pile);
        let (min, size) = (slot.min / view.viewport.unit, slot.size() / view.viewport.unit);
        let words = lines
            .iter()
            .map(|line| text(line, TextStyle::SmallBold).styled(|node| node.flex_shrink = 0.0));
        let label = column(0.0, words)
            .centred()
            .padded(5.0, 1.0)
            .filled(Tone::Bar, 8.0)
            .spoken(Role::Label, say::stock_left_spoken(pile, Words::list(&lines)));
        // The frame is wider than the card, so that a label on a small card stays on one line. At
        // the side of the window, a label in words starts at the card's edge so that all of it shows.
        let middle = min.x + size.x / 2.0;
        let reach = if lines.iter().any(|line| view.text(line).len() > 3) { OVERHANG } else { 0.0 };
        let (align, left) = if middle < reach {
            (AlignItems::Start, min.x)
        } else if middle > view.viewport.size.x / view.viewport.unit - reach {
            (AlignItems::End, min.x - 2.0 * OVERHANG)
        } else {
            (AlignItems::Center, min.x - OVERHANG)
        };
        let frame = column(0.0, [label])
            .width(size.x + 2.0 * OVERHANG)
            .height(size.y * 0.95)
            .styled(|node| (node.align_items, node.justify_content) = (align, JustifyContent::End));
        Some(frame.pinned([px(left), px(min.y), auto(), auto()]))
    })
}

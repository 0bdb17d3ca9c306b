//! Shows on the stock and on a deep reserve how much they have left.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{art::icon::Icon, layout::Layout},
        play::game::TableGame,
        table::shown_board::ShownBoard,
        ui::{
            kit::{block, column, icon, row, text},
            overlay::OverlayLayers,
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{Board, PileId, description::Stock},
};

/// The space at each side of a label's text.
const PADDING: f32 = 4.0;
/// The room for a label beside its pile, and its distance from the pile.
const BESIDE: Vec2 = Vec2::new(88.0, 36.0);
const GAP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.fill(5, labels);
}

/// One line of a pile's label.
#[derive(Clone, Copy)]
enum Line {
    Cards(usize),
    Pass { current: u8, last: u8 },
    DealsLeft(usize),
    RedealsLeft(u8),
}

impl Line {
    fn words(self) -> Words {
        match self {
            Self::Cards(count) => count.into(),
            Self::Pass { current, last } => say::stock_pass(current, last),
            Self::DealsLeft(count) => say::stock_deals_left(count),
            Self::RedealsLeft(count) => say::stock_redeals_left(count),
        }
    }

    fn figures(self) -> Words {
        match self {
            Self::Cards(count) => count.into(),
            Self::Pass { current, last } => Words::verbatim(format!("{current}/{last}")),
            Self::DealsLeft(count) => Words::verbatim(format!("{count}×")),
            Self::RedealsLeft(count) => Words::verbatim(format!("{count}×")),
        }
    }

    /// The line in words, or only its figures if the words are wider than their room.
    fn widget(self, view: &View, room: f32) -> Widget {
        let line = |words| text(words, TextStyle::SmallBold).styled(|node| node.flex_shrink = 0.0);
        let in_words = line(self.words());
        if view.width_of(&in_words) + 2.0 * PADDING <= room {
            return in_words;
        }
        let sign = matches!(self, Self::Pass { .. }).then(|| icon(Icon::Restart, 11));
        row(1.0, sign).with([line(self.figures())])
    }
}

/// The lines of a pile's label. Most piles have none.
fn lines_of(board: &Board, pile: PileId) -> Vec<Line> {
    let (rules, cards) = (board.rules(), board.pile(pile).len());
    match (pile, rules.description().stock) {
        (PileId::Reserve(_), _) if cards > 1 => vec![Line::Cards(cards)],
        (PileId::Stock, Some(Stock::Draw { .. })) => {
            let pass = rules
                .passes()
                .filter(|&passes| passes > 1)
                .map(|last| Line::Pass { current: board.pass(), last });
            (cards > 0).then_some(Line::Cards(cards)).into_iter().chain(pass).collect()
        }
        (PileId::Stock, Some(Stock::DrawToFoundation)) if cards > 0 => vec![Line::Cards(cards)],
        (PileId::Stock, Some(Stock::DealRow { .. })) if cards > 0 => {
            vec![Line::DealsLeft(cards.div_ceil(rules.columns().into()))]
        }
        (PileId::Stock, Some(Stock::Redeal { times, .. })) => {
            vec![Line::RedealsLeft(times + 1 - board.pass())]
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

/// A place beside the stock where no pile is in the way.
fn place_beside(board: &Board, layout: &Layout, unit: f32) -> Option<(Rect, AlignItems)> {
    let (stock, size) = (layout.slot(PileId::Stock), BESIDE * unit);
    let from = |left| {
        let corner = Vec2::new(left, stock.min.y);
        Rect::from_corners(corner, corner + size)
    };
    let sides = [
        (from(stock.max.x + GAP * unit), AlignItems::Start),
        (from(stock.min.x - GAP * unit - size.x), AlignItems::End),
    ];
    sides.into_iter().find(|&(place, _)| {
        let is_clear = |pile| layout.pile_rect(board, pile).intersect(place).is_empty();
        layout.table.union(place) == layout.table && board.rules().piles().all(is_clear)
    })
}

fn labels_on(view: &View, board: &Board, layout: &Layout) -> impl Iterator<Item = Widget> {
    let unit = view.viewport.unit;
    board.rules().piles().filter_map(move |pile| {
        let lines = Some(lines_of(board, pile)).filter(|lines| !lines.is_empty())?;
        let mut card = layout.top_rect(board, pile);
        card.max.y -= card.height() * 0.05;
        let is_playable = pile == PileId::Stock && board.rules().description().stock_top_shows();
        let beside = is_playable.then(|| place_beside(board, layout, unit)).flatten();
        let (place, align) = beside.unwrap_or((card, AlignItems::Center));
        let (min, size) = (place.min / unit, place.size() / unit);
        let in_words = Words::list(lines.iter().map(|line| line.words()));
        let label = column(0.0, lines.iter().map(|line| line.widget(view, size.x)))
            .centred()
            .padded(PADDING, 1.0)
            .filled(Tone::Bar, 8.0)
            .spoken(Role::Label, say::stock_left_spoken(pile, in_words));
        let frame = column(0.0, [label])
            .width(size.x)
            .height(size.y)
            .styled(|node| (node.align_items, node.justify_content) = (align, JustifyContent::End));
        Some(frame.pinned([px(min.x), px(min.y), auto(), auto()]))
    })
}

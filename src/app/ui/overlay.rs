//! Everything that lies over the table without stopping play.

use bevy::prelude::*;

use super::{
    fit::FINGER,
    kit::{column, wrapping},
    slot::slots,
    view::View,
    widget::Widget,
};
use crate::{app::base::viewport::Viewport, rules::PileId};

slots! {
    /// Parts of the overlay that place themselves, such as the bar. Later ones lie on top.
    OverlayLayers -> Widget;
    /// The messages at the bottom of the table, from the top down.
    TableMessages -> TableMessage;
    /// What stands in the bottom corner of the table while no screen is open.
    CornerItems -> CornerItem;
}

pub struct TableMessage(pub MessageKind, pub Widget);

/// Decides which messages are shown together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MessageKind {
    /// The message is shown only when there is no other message.
    Tip,
    /// The message is shown only when there is nothing but a tip, which it hides.
    Offer,
    /// The message is hidden while there is a question or a reply from the coach.
    Aside,
    Status,
    Question,
    /// The message is a reply from the coach or a step of a lesson, and also hides the corner items.
    Reply,
}

pub struct CornerItem(pub Importance, pub Widget);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Importance {
    /// The item is left out if the items would need a second line, or would lie on a card.
    Optional,
    Usual,
    /// The item is shown even when the window has room for only one message.
    Urgent,
}

const CORNER_GAP: f32 = 6.0;
/// The least distance from a message to the side of the table.
const MARGIN: f32 = 12.0;

pub fn build_overlay(view: &View) -> Widget {
    let (is_at_table, messages, corner) =
        (view.is_at_table(), view.items(TableMessages), corner_items(view));
    let has_reply = messages.iter().any(|message| message.0 == MessageKind::Reply);
    let is_urgent = corner.iter().any(|item| item.0 == Importance::Urgent);
    let status = (is_at_table && !has_reply && !corner.is_empty()).then(|| {
        wrapping(CORNER_GAP, corner.into_iter().map(|item| item.1)).styled(|node| {
            (node.max_width, node.justify_content) = (percent(100), JustifyContent::End);
            node.row_gap = px(if view.viewport.is_touch { 0 } else { 4 });
        })
    });
    let said = choose_messages(messages);
    let size = view.viewport.interface_size();
    // A phone on its side has room for only one line, so a message or a card hides the status unless
    // that is urgent.
    let has_room = size.y > 420.0 || is_urgent;
    // Piles at the side of the columns reach the bottom, and must not be covered.
    let beside = view
        .layout
        .beside_columns()
        .filter(|_| {
            is_at_table && view.layout.table.max.y >= view.viewport.table(view.panel()).max.y - 1.0
        })
        .map_or(0.0, |it| it / view.viewport.unit);
    let is_wide = size.x - 2.0 * beside - view.panel().x > 1200.0;
    // The status has the corner to itself where the window is wide, and else a line of its own.
    let is_clear = said.is_empty() && !is_corner_taken(view, beside);
    let status = status.filter(|_| is_clear || has_room).map(|it| match is_wide {
        true => it.pinned([auto(), auto(), px(0), px(-4)]),
        false => it.styled(|node| (node.align_self, node.margin.bottom) = (AlignSelf::End, px(-8))),
    });
    // The messages are added from the bottom up, so that a control keeps its index when a message
    // appears above it.
    let stacked = |widgets: Vec<Widget>| {
        column(8.0, widgets).styled(|node| {
            (node.align_items, node.flex_direction) =
                (AlignItems::Center, FlexDirection::ColumnReverse)
        })
    };
    let (mut low, mut said) = (Vec::from_iter(status), Vec::from_iter(said.into_iter().rev()));
    // On an upright phone the status may take two lines below the messages.
    let below = if view.viewport.is_portrait && !low.is_empty() { 2.0 * FINGER } else { 0.0 };
    let clear_of_play = place_clear_of_play(view, below).filter(|_| is_at_table);
    if clear_of_play.is_none() {
        low.append(&mut said);
    }
    let has_dock = view.has_dock();
    let [left, top, right, bottom] = view.viewport.insets();
    let (left, right) = (px(left + beside + MARGIN), px(right + beside + view.panel().x + MARGIN));
    // In portrait a screen's buttons are at the bottom, and must not be covered.
    let place = if view.viewport.is_portrait && !is_at_table {
        [left, px(top + Viewport::BAR_HEIGHT + 8.0), right, auto()]
    } else {
        let dock = if has_dock { Viewport::DOCK_HEIGHT } else { 0.0 };
        [left, auto(), right, px(bottom + dock + view.panel().y + 14.0)]
    };
    // The bar comes before the messages, so that its controls keep their indices as those come and go.
    column(0.0, view.items(OverlayLayers))
        .with([stacked(low).pinned(place)])
        .with(clear_of_play.map(|(top, bottom)| stacked(said).pinned([left, top, right, bottom])))
        .pinned([px(0); 4])
        .fitted_to(view.viewport)
}

fn corner_items(view: &View) -> Vec<CornerItem> {
    let mut items = view.items(CornerItems);
    let width: f32 = items.iter().map(|item| view.width_of(&item.1) + CORNER_GAP).sum();
    let room = view.viewport.interface_size().x - view.panel().x - 2.0 * MARGIN;
    if width > room || is_corner_taken(view, 0.0) {
        items.retain(|item| item.0 != Importance::Optional);
    }
    items
}

/// Whether a pile lies where the status would be. `beside` is the room that is left at the side.
fn is_corner_taken(view: &View, beside: f32) -> bool {
    const STATUS: Vec2 = Vec2::new(330.0, 42.0);
    let (board, unit) = (view.table.board(), view.viewport.unit);
    let end = view.viewport.table(view.panel()).max - Vec2::X * beside * unit;
    let corner = Rect::from_corners(end - STATUS * unit, end);
    let mut piles = view.rules().piles().filter(|&pile| board.top(pile).is_some());
    piles.any(|pile| !view.layout.pile_rect(board, pile).intersect(corner).is_empty())
}

/// The top and bottom of the messages in a game such as Pyramid, if their usual place would cover the
/// free cards or the stock. They lie over the buried top row until the lower rows have made room.
/// `below` is the height of what lies below their usual place.
fn place_clear_of_play(view: &View, below: f32) -> Option<(Val, Val)> {
    const HEIGHT: f32 = 70.0;
    /// The share of a free card's height that a message may cover.
    const FOOT: f32 = 0.35;
    let (board, layout, unit) = (view.table.board(), view.layout, view.viewport.unit);
    let (stock, room) = (layout.slot(PileId::Stock), view.viewport.table(view.panel()));
    let places = view.rules().piles().filter(|&pile| matches!(pile, PileId::Place(_)));
    let cards = places.filter(|&place| board.top(place).is_some());
    let lowest = cards.map(|place| layout.slot(place).max.y).reduce(f32::max)?;
    let is_stock_below = stock.min.y >= lowest;
    // It is better to cover the foot of a free card than the rank of a buried one.
    let in_use = if is_stock_below { stock.max.y } else { lowest - layout.card.y * FOOT };
    if room.max.y - in_use >= (HEIGHT + below) * unit {
        None
    } else if stock.min.y - lowest >= HEIGHT * unit {
        Some((auto(), px((view.viewport.size.y - stock.min.y) / unit + 8.0)))
    } else {
        Some((px(room.min.y / unit + 6.0), auto()))
    }
}

fn choose_messages(messages: Vec<TableMessage>) -> Vec<Widget> {
    use MessageKind::{Aside, Offer, Question, Reply, Status, Tip};
    let has_only_tips = messages.iter().all(|message| message.0 == Tip);
    let has_news = messages.iter().any(|message| !matches!(message.0, Tip | Offer));
    let has_question = messages.iter().any(|message| matches!(message.0, Question | Reply));
    let is_shown = |message: &TableMessage| match message.0 {
        Tip => has_only_tips,
        Offer => !has_news,
        Aside => !has_question,
        Status | Question | Reply => true,
    };
    messages.into_iter().filter(is_shown).map(|message| message.1).collect()
}

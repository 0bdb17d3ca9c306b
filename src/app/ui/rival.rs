//! The rival in a race: both counts of cards home, and its table.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    View,
    kit::{RADIUS, block, button, column, note, picture, row, surface, text},
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{
        action::Action,
        art::Picture,
        layout::{Layout, Style},
        viewport::Viewport,
    },
    rules::{Board, Game},
    store::{RivalKind, Settings, SideGameKind},
    words::clock_face,
};

/// The layout is made this many times larger and scaled down, as it rounds to whole pixels.
const DETAIL: f32 = 4.0;
const MARGIN: f32 = 6.0;
const PADDING: f32 = 8.0;
const SCORE_WIDTH: f32 = 120.0;

pub(super) fn name(who: RivalKind) -> &'static str {
    match who {
        RivalKind::Friend => "Friend",
        RivalKind::Yourself => "Your best",
        RivalKind::Computer => "Computer",
    }
}

pub(super) fn build(view: &View) -> Option<Widget> {
    let (Some(SideGameKind::Race(rival)), Some(game)) =
        (view.play.side_game_kind(), &view.race.rival)
    else {
        return None;
    };
    let (settings, room) = (view.play.settings(), view.viewport.panel());
    let flip = Action::Configure(Settings { show_rival: !settings.show_rival, ..settings.clone() });
    let toggle =
        button(if settings.show_rival { "Hide table" } else { "Show table" }, flip).height(28.0);
    let state = match view.play.game().record().steps.is_empty() {
        true => Some("Move to start".to_owned()),
        false => game.board().is_won().then(|| format!("Finished in {}", clock_face(game.time()))),
    };
    let scores = column(4.0, [score("You", view.play.game()), score(name(rival.who), game)])
        .with([note(state.unwrap_or_else(|| "Cards home".to_owned())), toggle]);
    let [left, top, right, bottom] = view.viewport.insets();
    let bottom =
        px(bottom + MARGIN + if view.viewport.is_portrait { Viewport::DOCK_HEIGHT } else { 0.0 });
    let inside = |length: f32| length - 2.0 * (MARGIN + PADDING);
    let (content, place) = if room.x > 0.0 {
        let table = table(game.board(), Vec2::new(1.0, 1.15) * inside(room.x));
        let place = [auto(), px(top + Viewport::BAR_HEIGHT + MARGIN), px(right + MARGIN), auto()];
        (column(PADDING, [table, scores.width(inside(room.x))]), place)
    } else if room.y > 0.0 {
        let width = inside(view.viewport.interface_size().x) - SCORE_WIDTH - PADDING;
        let table = table(game.board(), Vec2::new(width, inside(room.y)));
        (
            row(PADDING, [table, scores.width(SCORE_WIDTH)]),
            [px(left + MARGIN), auto(), auto(), bottom],
        )
    } else {
        (
            scores.width(SCORE_WIDTH + 2.0 * PADDING + 2.0),
            [px(left + MARGIN), auto(), auto(), bottom],
        )
    };
    Some(surface(content, 12.0).padded(PADDING - 1.0, PADDING - 1.0).pinned(place))
}

fn score(who: &str, game: &Game) -> Widget {
    let home = game.board().cards_home();
    let done = block()
        .height(4.0)
        .filled(Tone::Accent, 2.0)
        .styled(|node| node.width = percent(home as f32 / 0.52));
    let words = row(4.0, [text(who, Type::Note).grow(), text(home.to_string(), Type::NoteBold)]);
    column(1.0, [words, row(0.0, [done]).filled(Tone::Control, 2.0)])
        .spoken(Role::Label, format!("{who}: {home} cards home"))
}

fn table(board: &Board, size: Vec2) -> Widget {
    let area = Rect::from_corners(Vec2::ZERO, size * DETAIL);
    let layout =
        Layout::within(board, area, 7.0 * DETAIL, Style { is_portrait: true, ..default() });
    let card = (layout.card / DETAIL).round();
    let lay = |widget: Widget, at: Rect| {
        let corner = (at.min / DETAIL).round();
        widget.pinned([px(corner.x), px(corner.y), auto(), auto()])
    };
    let piles = board.rules().piles();
    let places = piles.clone().map(|pile| {
        lay(block().width(card.x).height(card.y).filled(Tone::Veil, 2.0), layout.slot(pile))
    });
    let cards = piles.flat_map(|pile| {
        board.pile(pile).iter().enumerate().map(move |(index, &it)| (pile, index, it))
    });
    let cards = cards.map(|(pile, index, it)| {
        lay(
            picture(Picture::Small(board.is_face_up(it).then_some(it)), card),
            layout.card_rect(board, pile, index),
        )
    });
    let felt =
        block().with(places).with(cards).width(size.x).height(size.y).filled(Tone::Felt, RADIUS);
    felt.spoken(Role::Image, "The rival's table")
}

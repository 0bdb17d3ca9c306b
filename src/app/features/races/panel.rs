//! Shows the rival in a race: both counts of cards home, and the rival's table.

use accesskit::Role;
use bevy::prelude::*;

use super::rival::{DETAIL, MARGIN, PADDING, SCORE_WIDTH, find_rival, miniature_size};
use crate::{
    app::{
        base::{
            art::picture::Picture, layout::Layout, player::change_settings, viewport::Viewport,
        },
        ui::{
            kit::{RADIUS, block, button, column, note, picture, row, surface, text},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{Board, Game, PileId},
    store::{RivalKind, Settings},
};

pub fn rival_name(who: RivalKind) -> Words {
    match who {
        RivalKind::Friend => say::race_friend(),
        RivalKind::Yourself => say::race_your_best(),
        RivalKind::Computer => say::computer(),
    }
}

pub fn rival_panel(view: &View) -> Option<Widget> {
    let (rival, theirs, layout) = find_rival(view).filter(|_| view.is_at_table())?;
    let game = theirs.game();
    let (settings, room) = (view.settings(), view.panel());
    let flip = change_settings(Settings { show_rival: !settings.show_rival, ..settings.clone() });
    let toggle = button(
        if settings.show_rival { say::race_hide_table() } else { say::race_show_table() },
        flip,
    )
    .height(28.0)
    .padded(4.0, 0.0);
    let state = match view.table.game().record().steps.is_empty() {
        true => Some(say::race_move_to_start()),
        false => game.board().is_won().then(|| say::finished_in(Words::clock(game.time()))),
    };
    let scores = column(
        4.0,
        [score(say::race_you(), view.table.game()), score(rival_name(rival.who), game)],
    )
    .with([note(state.unwrap_or(say::race_cards_home())), toggle]);
    let [left, top, right, bottom] = view.viewport.insets();
    let bottom =
        px(bottom + MARGIN + if view.viewport.is_portrait { Viewport::DOCK_HEIGHT } else { 0.0 });
    let size = miniature_size(view.viewport);
    let (content, place) = if room.x > 0.0 {
        let table = miniature(game.board(), layout, size);
        let place = [auto(), px(top + Viewport::BAR_HEIGHT + MARGIN), px(right + MARGIN), auto()];
        (column(PADDING, [table, scores.width(size.x)]), place)
    } else if room.y > 0.0 {
        let table = miniature(game.board(), layout, size);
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

fn score(who: Words, game: &Game) -> Widget {
    let home = game.board().cards_home();
    let done = block().height(4.0).filled(Tone::Accent, 2.0).styled(|node| {
        node.width = percent(100.0 * home as f32 / game.board().rules().deck().count() as f32)
    });
    let words = row(4.0, [text(&who, TextStyle::Note).grow(), text(home, TextStyle::NoteBold)]);
    column(1.0, [words, row(0.0, [done]).filled(Tone::Control, 2.0)])
        .spoken(Role::Label, say::race_score_spoken(who, home))
}

fn miniature(board: &Board, layout: &Layout, size: Vec2) -> Widget {
    let card = (layout.card / DETAIL).round();
    let lay = |widget: Widget, at: Rect| {
        let corner = (at.min / DETAIL).round();
        widget.pinned([px(corner.x), px(corner.y), auto(), auto()])
    };
    let piles = board.rules().piles();
    let places = piles.clone().filter(|pile| !matches!(pile, PileId::Place(_))).map(|pile| {
        lay(block().width(card.x).height(card.y).filled(Tone::LightScrim, 2.0), layout.slot(pile))
    });
    let cards = piles.flat_map(|pile| {
        board.pile(pile).iter().enumerate().map(move |(index, &it)| (pile, index, it))
    });
    let cards = cards.map(|(pile, index, it)| {
        let is_buried = pile.is_column() && board.top(pile) != Some(it);
        let face = match board.is_face_up(it).then_some(it.face()) {
            Some(face) if is_buried => Picture::SmallStrip(face),
            face => Picture::Small(face),
        };
        lay(picture(face, card), tightened(board, layout, (pile, index), size.y * DETAIL))
    });
    let felt =
        block().with(places).with(cards).width(size.x).height(size.y).filled(Tone::Felt, RADIUS);
    felt.styled(|node| node.overflow = Overflow::clip())
        .spoken(Role::Image, say::race_table_spoken())
}

/// Where a card lies once its column has tightened, so that the last card's rank is above the floor.
fn tightened(board: &Board, layout: &Layout, (pile, index): (PileId, usize), floor: f32) -> Rect {
    let (top, place) = (layout.slot(pile).min.y, layout.card_rect(board, pile, index));
    let length = layout.top_rect(board, pile).min.y - top;
    let share = ((floor - top - 0.6 * layout.card.x) / length.max(1.0)).clamp(0.0, 1.0);
    let corner = place.min.with_y(top.lerp(place.min.y, share));
    Rect::from_corners(corner, corner + place.size())
}

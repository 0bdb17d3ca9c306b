//! Keeps each table's layout up to date with its board, its area and the theme.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            art::active_theme::ActiveTheme,
            frame::{AddToStage, FollowUp},
            layout::{Layout, Style},
            player::Player,
            viewport::Viewport,
        },
        input::targets::PointerTarget,
        play::{
            game::TableGame,
            tables::{SidePanel, TableArea},
        },
    },
    rules::Board,
    store::Settings,
};

/// The height of a card in portrait, for a width of 1.
const TALL_CARD: f32 = 1.62;
/// The height of the labels in the bottom corner, and of the shortest window that spares room for
/// them. Both are in pixels of the interface.
const FOOTER: f32 = 38.0;
const LEAST_HEIGHT_FOR_FOOTER: f32 = 450.0;

pub fn plugin(app: &mut App) {
    app.add_to(FollowUp::Layout, arrange_tables);
}

/// The inputs from which a table's layout was last computed.
#[derive(Component, PartialEq)]
pub struct Arranged {
    board: Board,
    area: Rect,
    readable_rank: f32,
    style: Style,
}

pub fn style_of(settings: &Settings, theme: &ActiveTheme, viewport: &Viewport) -> Style {
    let is_portrait = viewport.is_portrait;
    let least_height = if is_portrait && theme.can_stretch() { TALL_CARD } else { 0.0 };
    let has_room = viewport.interface_size().y >= LEAST_HEIGHT_FOR_FOOTER;
    Style {
        left_handed: settings.left_handed,
        card_height: theme.card_height().max(least_height),
        index_size: theme.index_size(),
        suit_depth: theme.own_index(theme.colours).map(|index| index.suit_reach.y),
        footer: if has_room { (FOOTER * viewport.unit).round() } else { 0.0 },
        is_portrait,
    }
}

pub fn arrange_tables(
    mut tables: Query<(
        Entity,
        &TableGame,
        &TableArea,
        Option<&SidePanel>,
        Option<&Arranged>,
        &mut Layout,
    )>,
    (viewport, theme, player): (Res<Viewport>, Res<ActiveTheme>, Res<Player>),
    mut commands: Commands,
) {
    let style = style_of(player.settings(), &theme, &viewport);
    for (table, game, share, panel, arranged, mut layout) in &mut tables {
        let room = viewport.table(panel.map_or(Vec2::ZERO, |panel| (panel.0)(&viewport)));
        let (board, area) = (*game.board(), share.within(room));
        let readable_rank = viewport.readable_rank_in(share.0.size());
        let wanted = Arranged { board, area, readable_rank, style };
        if arranged != Some(&wanted) {
            layout.set_if_neq(Layout::within(&board, area, readable_rank, style));
            commands
                .entity(table)
                .insert(wanted)
                .insert_if(PointerTarget(board), || !matches!(game, TableGame::Replay(_)));
        }
    }
}

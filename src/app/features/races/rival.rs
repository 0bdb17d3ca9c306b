//! The rival's table, which replays a recorded game in time with the player's clock.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            frame::{AddToStage, FollowUp},
            layout::{Layout, Style},
            player::Player,
            viewport::Viewport,
        },
        play::{
            game::TableGame,
            tables::{FrontTable, SidePanel, Tables},
        },
        ui::view::View,
    },
    notation::link::Shared,
    rules::{Board, Game},
    session::Session,
    store::{Rival, SideGameKind},
};

/// The layout is computed this many times larger and scaled down, because it rounds to whole
/// pixels.
pub const DETAIL: f32 = 4.0;

pub const MARGIN: f32 = 6.0;

pub const PADDING: f32 = 8.0;

pub const SCORE_WIDTH: f32 = 108.0;

const SCORE_HEIGHT: f32 = 128.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<RivalTable>()
        .add_to(FollowUp::Features, (spawn_rival, follow_clock, reserve_panel));
}

/// The entity of the rival's table, during a race.
#[derive(Resource, Default)]
pub struct RivalTable(pub Option<Entity>);

/// The rival of the race on the table in front, with its table's game and layout.
pub fn find_rival<'w>(view: &View<'w>) -> Option<(&'w Rival, &'w TableGame, &'w Layout)> {
    let (rival, table) = (rival_in(view.table.session()?)?, view.get::<RivalTable>().0?);
    Some((rival, view.world.get(table)?, view.world.get(table)?))
}

fn rival_in(session: &Session) -> Option<&Rival> {
    if let SideGameKind::Race(rival) = session.side_game_kind()? { Some(rival) } else { None }
}

fn panel_size(viewport: &Viewport) -> Vec2 {
    let size = viewport.interface_size();
    if viewport.is_portrait {
        Vec2::Y * (size.y - 490.0).clamp(146.0, 230.0).round()
    } else {
        Vec2::X * (size.x * 0.19).round().clamp(190.0, 260.0)
    }
}

/// The size at which the rival's table is shown, in pixels of the interface.
pub fn miniature_size(viewport: &Viewport) -> Vec2 {
    let (panel, inside) = (panel_size(viewport), |length: f32| length - 2.0 * (MARGIN + PADDING));
    if viewport.is_portrait {
        Vec2::new(inside(viewport.interface_size().x) - SCORE_WIDTH - PADDING, inside(panel.y))
    } else {
        let above_scores = viewport.interface_size().y - Viewport::BAR_HEIGHT - SCORE_HEIGHT;
        Vec2::new(inside(panel.x), (1.15 * inside(panel.x)).min(inside(above_scores)))
    }
}

/// Keeps a table for the rival of the main table's race, and for no other.
fn spawn_rival(
    (table, games): (FrontTable, Query<&TableGame>),
    mut rival_table: ResMut<RivalTable>,
    mut commands: Commands,
) {
    let rival = rival_in(table.main_session());
    let existing = rival_table.0.and_then(|entity| games.get(entity).ok());
    let is_same = existing.zip(rival).is_some_and(|(game, rival)| {
        game.start() == rival.record.start && game.game().record().steps == rival.record.steps
    });
    if is_same {
        return;
    }
    if let Some(old) = rival_table.0.take() {
        commands.entity(old).despawn();
    }
    let replay = rival.and_then(|it| {
        Some(Shared { game: Game::replay(&it.record).ok()?, assisted: it.assisted })
    });
    rival_table.0 =
        replay.map(|it| commands.spawn((TableGame::Replay(Box::new(it)), Layout::default())).id());
}

fn follow_clock(
    mut games: Query<(&mut TableGame, &mut Layout)>,
    (tables, rival_table, viewport): (Res<Tables>, Res<RivalTable>, Res<Viewport>),
) {
    let Some(Ok([(own, _), (mut theirs, mut layout)])) =
        rival_table.0.map(|rival| games.get_many_mut([tables.main, rival]))
    else {
        return;
    };
    let Some(Rival { record, .. }) = own.session().and_then(rival_in) else { return };
    // Both clocks start at the player's first move.
    let has_begun = !own.game().record().steps.is_empty();
    let made =
        record.steps[..record.cursor].partition_point(|step| has_begun && step.time <= own.clock());
    theirs.seek(made);
    layout.set_if_neq(small_layout(theirs.board(), miniature_size(&viewport) * DETAIL));
}

/// A table keeps much of its height for columns that may grow long, which here would make the cards
/// too small to read. So this is the layout of a taller table, unless a pile would then not start
/// well within this size. The panel tightens the columns that are too long.
fn small_layout(board: &Board, size: Vec2) -> Layout {
    let taller = |times: f32| {
        let area = Rect::from_corners(Vec2::ZERO, size * Vec2::new(1.0, times));
        Layout::within(board, area, 7.0 * DETAIL, Style { is_portrait: true, ..default() })
    };
    let fits = |layout: &Layout| {
        board.rules().piles().all(|pile| {
            let below = if pile.is_column() { 1.5 * layout.card.y } else { 0.0 };
            layout.slot(pile).max.y + below <= size.y
        })
    };
    [1.6, 1.4, 1.2].into_iter().map(taller).find(fits).unwrap_or_else(|| taller(1.0))
}

/// Takes room from the main table while the rival's table is shown.
fn reserve_panel(
    (tables, rival_table, player): (Res<Tables>, Res<RivalTable>, Res<Player>),
    mut is_reserved: Local<bool>,
    mut commands: Commands,
) {
    let is_shown = rival_table.0.is_some() && player.settings().show_rival;
    match (std::mem::replace(&mut *is_reserved, is_shown), is_shown) {
        (false, true) => _ = commands.entity(tables.main).insert(SidePanel(panel_size)),
        (true, false) => _ = commands.entity(tables.main).remove::<SidePanel>(),
        _ => {}
    }
}

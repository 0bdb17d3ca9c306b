//! The four corners that show which pile a hand is at, and the shape of the mouse's pointer.

use bevy::{
    math::ops,
    prelude::*,
    window::{CursorIcon, SystemCursorIcon},
};

use super::{
    drawing::show_image,
    hand::{hands::Hands, state::Hand},
    layer,
    pose::HOVER,
};
use crate::{
    app::{
        base::{
            art::{active_theme::ActiveTheme, cache::PictureCache, picture::Picture},
            foreground::Foreground,
            frame::{AddToStage, Phase},
            layout::Layout,
            player::Player,
            sleep::Wake,
            viewport::to_world,
        },
        input::{controls::Controls, devices::Devices},
        play::game::TableGame,
    },
    rules::Board,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, (follow, shape_pointer));
}

#[derive(Component)]
pub struct Corner {
    player: usize,
    /// The corner's direction from the middle of the pile.
    side: Vec2,
}

impl Corner {
    /// The four corners of every hand that a table can have.
    pub fn all() -> impl Iterator<Item = Self> {
        let sides = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(Vec2::from);
        (0..Hands::MOST).flat_map(move |player| sides.map(|side| Self { player, side }))
    }
}

fn frame(hand: &Hand, board: &Board, layout: &Layout) -> Rect {
    let hovering = hand.hovering(board);
    let stays = hovering.filter(|&made| !board.rules().is_pair(made));
    let mut board = *board;
    stays.into_iter().for_each(|made| board.carry_alone(made));
    let mut frame = layout.pile_rect(&board, hand.cursor);
    frame.max += hovering.map_or(Vec2::ZERO, |_| (HOVER * layout.card.x).round());
    if let Some(count) = hand.reach.filter(|_| hand.held.is_none()) {
        let index = board.pile(hand.cursor).len().saturating_sub(count);
        frame.min = layout.card_rect(&board, hand.cursor, index).min;
    }
    frame
}

fn follow(
    mut corners: Query<(&Corner, &mut Sprite, &mut Transform, &mut Visibility)>,
    tables: Query<(&TableGame, &Hands, &Layout, &Children)>,
    (data, foreground, devices): (Res<Player>, Res<Foreground>, Res<Devices>),
    (mut pictures, theme, mut wake, time): (
        ResMut<PictureCache>,
        Res<ActiveTheme>,
        ResMut<Wake>,
        Res<Time>,
    ),
) {
    for (game, hands, layout, children) in &tables {
        let (board, size) = (game.board(), Vec2::splat((layout.card.x * 0.3).round()));
        // When people play together, the mouse gets a cursor too, so that the others can see which
        // pile it is at.
        let pointed = devices
            .pointer
            .filter(|_| hands.is_mouse_beside_pad())
            .and_then(|at| layout.spot_at(board, at));
        let frame = |(player, hand): (usize, &Hand)| match pointed {
            _ if !foreground.moves_cards() || board.is_won() => None,
            _ if hand.mode.has_cursor() => Some(frame(hand, board, layout)),
            spot => spot.filter(|_| player == 0).map(|spot| layout.pile_rect(board, spot.pile)),
        };
        let frames: Vec<Option<Rect>> = hands.iter().enumerate().map(frame).collect();
        let image = pictures.image(Picture::Cursor, size);
        let mut corners = corners.iter_many_mut(children);
        while let Some((&Corner { player, side }, mut sprite, mut transform, mut visibility)) =
            corners.fetch_next()
        {
            let Some(frame) = frames.get(player).copied().flatten() else {
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            };
            // Several cursors on one pile are drawn one outside another.
            let inner =
                frames[..player].iter().flatten().filter(|other| other.min == frame.min).count();
            let frame = frame.inflate(size.x * (0.24 + 0.16 * inner as f32));
            let target =
                to_world(frame.center() + (frame.half_size() - size / 2.0) * side, layer::CURSOR);
            let glides = *visibility != Visibility::Hidden && !data.settings().reduced_motion;
            let next =
                transform.translation.lerp(target, 1.0 - ops::exp(-28.0 * time.delta_secs()));
            let at = if glides && next.distance(target) > 0.5 { next } else { target };
            wake.next_frame_if(at != target);
            transform.set_if_neq(Transform::from_translation(at).with_scale((-side).extend(1.0)));
            visibility.set_if_neq(Visibility::Inherited);
            show_image(
                &mut sprite,
                image.clone(),
                size,
                Hands::colour(hands.player(player), &theme.palette),
            );
        }
    }
}

fn shape_pointer(
    mut commands: Commands,
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    (devices, controls): (Res<Devices>, Controls),
) {
    let shape = CursorIcon::from(if devices.at_table.is_dragging {
        SystemCursorIcon::Grabbing
    } else if devices.pointer.and_then(|at| controls.at(at)).is_some() {
        SystemCursorIcon::Pointer
    } else {
        SystemCursorIcon::Default
    });
    if window.1 != Some(&shape) {
        commands.entity(window.0).insert(shape);
    }
}

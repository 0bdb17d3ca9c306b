//! The four corners that show which pile a hand is at.

use bevy::{math::ops, prelude::*};

use super::{Hand, Hands, layer, motion::HOVER, sprites::show_image};
use crate::{
    app::{
        Phase, Play,
        art::{Gallery, Look, Picture},
        idle::Wake,
        input::Devices,
        layout::Layout,
        ui::Screens,
        viewport::to_world,
    },
    rules::Board,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, follow.in_set(Phase::Present));
}

#[derive(Component)]
struct Corner {
    player: usize,
    /// Its direction from the middle of the pile.
    side: Vec2,
}

fn spawn(mut commands: Commands) {
    for player in 0..Hands::MOST {
        for side in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            commands.spawn((
                Corner { player, side: side.into() },
                Sprite::default(),
                Visibility::Hidden,
            ));
        }
    }
}

fn frame(hand: &Hand, board: &Board, layout: &Layout) -> Rect {
    let hovering = hand.hovering(board);
    let board = hovering.map_or(*board, |made| board.after(made));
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
    (hands, play, layout, screens, devices): (
        Res<Hands>,
        Res<Play>,
        Res<Layout>,
        Res<Screens>,
        Res<Devices>,
    ),
    (mut gallery, look, mut wake, time): (ResMut<Gallery>, Res<Look>, ResMut<Wake>, Res<Time>),
) {
    let (board, size) = (play.board(), Vec2::splat((layout.card.x * 0.3).round()));
    // Beside a pad, the others can see which pile the mouse is at.
    let pointed = devices
        .pointer
        .filter(|_| hands.shares_with_desk())
        .and_then(|at| layout.spot_at(board, at));
    let frame = |(player, hand): (usize, &Hand)| match pointed {
        _ if screens.top().is_some() || board.is_won() => None,
        _ if hand.manner.has_cursor() => Some(frame(hand, board, &layout)),
        spot => spot.filter(|_| player == 0).map(|spot| layout.pile_rect(board, spot.pile)),
    };
    let frames: Vec<Option<Rect>> = hands.iter().enumerate().map(frame).collect();
    let image = gallery.image(Picture::Cursor, size);
    for (&Corner { player, side }, mut sprite, mut transform, mut visibility) in &mut corners {
        let Some(frame) = frames.get(player).copied().flatten() else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        // Cursors on one pile lie around each other.
        let inner =
            frames[..player].iter().flatten().filter(|other| other.min == frame.min).count();
        let frame = frame.inflate(size.x * (0.24 + 0.16 * inner as f32));
        let target =
            to_world(frame.center() + (frame.half_size() - size / 2.0) * side, layer::CURSOR);
        let glides = *visibility != Visibility::Hidden && !play.settings().reduced_motion;
        let next = transform.translation.lerp(target, 1.0 - ops::exp(-28.0 * time.delta_secs()));
        let at = if glides && next.distance(target) > 0.5 { next } else { target };
        wake.next_frame_if(at != target);
        transform.set_if_neq(Transform::from_translation(at).with_scale((-side).extend(1.0)));
        visibility.set_if_neq(Visibility::Inherited);
        show_image(&mut sprite, image.clone(), size, Hands::colour(player, &look.palette));
    }
}

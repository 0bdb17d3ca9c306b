//! A see-through card that makes the move that the coach is speaking of.

use std::f32::consts::PI;

use bevy::{math::ops, prelude::*};

use super::{Hands, Stillness, highlight::Advised, layer, sprites::show_image};
use crate::{
    app::{
        Phase, Play,
        art::{Format, Gallery, Look, Picture},
        coach::Lesson,
        idle::Wake,
        layout::Layout,
        ui::{Screen, Screens},
        viewport::to_world,
    },
    rules::{Board, Move},
};

/// Seconds for one flight, and from the start of one to the next. After the last it lies still.
const FLIGHT: f32 = 0.5;
const ROUND: f32 = 1.5;
const ROUNDS: f32 = 3.0;
const OPACITY: f32 = 0.78;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Ghost::default(), Sprite::default(), Visibility::Hidden));
    })
    .add_systems(Update, haunt.in_set(Phase::Present));
}

#[derive(Component, Default)]
pub(in crate::app) struct Ghost {
    showing: Option<(Board, Move)>,
    /// In seconds.
    age: f32,
}

fn haunt(
    ghost: Single<(&mut Ghost, &mut Sprite, &mut Transform, &mut Visibility)>,
    (advised, play, hand, screens): (Advised, Res<Play>, Res<Hands>, Res<Screens>),
    (layout, look, stillness, time): (Res<Layout>, Res<Look>, Res<Stillness>, Res<Time>),
    (mut gallery, mut wake): (ResMut<Gallery>, ResMut<Wake>),
) {
    let (mut ghost, mut sprite, mut transform, mut visibility) = ghost.into_inner();
    let board = play.board();
    let showing = advised.get().map(|made| (*board, made));
    if ghost.showing != showing {
        *ghost = Ghost { showing, age: 0.0 };
    }
    // It waits for the real cards to land, and makes way for those that the player takes up.
    let has_room = (stillness.0 || ghost.age > 0.0)
        && hand.iter().all(|hand| hand.held.is_none())
        && screens.top().is_none_or(|it| *it == Screen::Review);
    let shown = showing.filter(|_| has_room);
    visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some((_, made)) = shown else { return };

    let last = ROUND * (ROUNDS - 1.0) + FLIGHT;
    ghost.age = if play.settings().reduced_motion {
        last
    } else {
        (ghost.age + time.delta_secs()).min(last)
    };
    wake.next_frame_if(ghost.age < last);
    let (card, after, round) = (board.moving(made)[0], board.after(made), ghost.age % ROUND);
    let [from, to] = [board, &after].map(|board| {
        let (pile, index) = board.find(card);
        layout.card_rect(board, pile, index).center()
    });
    let done = EaseFunction::CubicInOut.sample_clamped(round / FLIGHT);
    let at = from.lerp(to, done) - Vec2::Y * ops::sin(done * PI) * layout.card.x * 0.15;
    let fade = (round / 0.08).min((ROUND - round) / 0.2).min(1.0);
    let tint = match advised.coach.lesson {
        Some(Lesson::Mistake { .. }) => Color::WHITE.mix(&look.palette.warning.into(), 0.7),
        _ => Color::WHITE,
    };
    let image = if made.turns_stock() {
        gallery.image(Picture::Back, layout.card)
    } else {
        gallery.image(
            Picture::Face(card),
            Format { rank_height: Some(layout.rank_height), ..layout.card.into() },
        )
    };
    show_image(&mut sprite, image, layout.card, tint.with_alpha(OPACITY * fade));
    transform.set_if_neq(Transform::from_translation(to_world(at, layer::GHOST)));
}

//! The 52 card entities: where the shown board puts them, and their order over the table.

use std::f32::consts::PI;

use bevy::{math::ops, prelude::*};

use super::{
    highlight::{Halo, Highlights},
    layer,
    motion::{Goal, Place, Pose},
    show::{self, Show},
    sprites::{Covered, Shadow},
};
use crate::{
    app::{Phase, layout::Layout, viewport::to_world},
    rules::{self, PileId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Landed>()
        .add_systems(Startup, spawn)
        .add_systems(Update, follow_board.after(show::advance).in_set(Phase::Direct))
        .add_systems(Update, stack.in_set(Phase::Present));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Card(pub rules::Card);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Pile(pub PileId);

/// How a card lies in its pile.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Position {
    /// The number of cards under it.
    pub index: usize,
    pub is_face_up: bool,
}

/// A card came to rest on a pile.
#[derive(Message, Clone, Copy, Debug)]
pub(in crate::app) struct Landed(pub rules::Card, pub PileId);

fn spawn(mut commands: Commands, layout: Res<Layout>) {
    for card in rules::Card::all() {
        commands.spawn((
            (Card(card), Pile(PileId::Stock), Position::default()),
            (Pose::lying_at(layout.deck()), Goal::in_deck(layout.deck(), 0), Sprite::default()),
            Covered::default(),
            children![Shadow, Halo::default()],
        ));
    }
}

/// The only writer of `Pile` and `Position`.
pub(super) fn follow_board(show: Res<Show>, mut cards: Query<(&Card, &mut Pile, &mut Position)>) {
    if !show.is_changed() {
        return;
    }
    for (&Card(card), mut pile, mut position) in &mut cards {
        let (place, index) = show.board.find(card);
        pile.set_if_neq(Pile(place));
        position.set_if_neq(Position { index, is_face_up: show.board.is_face_up(card) });
    }
}

/// A card that lands before the one under it stays above it meanwhile.
pub(super) fn stack(
    highlights: Res<Highlights>,
    mut cards: Query<(&Card, &Pose, &Goal, &mut Transform)>,
) {
    let flying: Vec<_> = cards
        .iter()
        .filter(|card| card.1.is_airborne)
        .map(|card| (card.2.place, card.1.depth))
        .collect();
    for (&Card(card), pose, goal, mut transform) in &mut cards {
        let is_raised =
            flying.iter().any(|&(place, depth)| place == goal.place && depth <= pose.depth);
        let base = match goal.place {
            Place::Dragged | Place::Over(_) | Place::Thrown => layer::HELD,
            _ if highlights.peeked == Some(card) => layer::HELD,
            Place::Deck => layer::TRAILS,
            _ if is_raised => layer::AIRBORNE,
            _ => 0.0,
        };
        // Up to half its lift a card keeps its size, and so its sharpness.
        let nearness = 1.0 + 0.1 * (pose.lift - 0.5).max(0.0);
        transform.set_if_neq(Transform {
            translation: to_world(pose.at, base + pose.depth),
            rotation: Quat::from_rotation_z(pose.tilt),
            scale: Vec3::new(nearness * ops::cos(pose.turn * PI).abs().max(0.01), nearness, 1.0),
        });
    }
}

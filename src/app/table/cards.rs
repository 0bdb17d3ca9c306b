//! The 52 card entities: where the shown board puts them, and how they are drawn.

use std::f32::consts::PI;

use bevy::{math::ops, prelude::*};

use super::{
    highlight::{Halo, Highlights},
    layer,
    motion::{Goal, Place, Pose},
    show::{self, Show},
};
use crate::{
    app::{
        Phase,
        art::{Format, Gallery, Look, Picture, SURROUND},
        layout::Layout,
        window::to_world,
    },
    rules::{self, PileId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Landed>()
        .add_systems(Startup, spawn)
        .add_systems(Update, follow_board.after(show::advance).in_set(Phase::Direct))
        .add_systems(Update, (stack, dress, cast_shadows).chain().in_set(Phase::Present));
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

#[derive(Component)]
struct Shadow;

/// The size of a picture that goes round a card.
pub(super) fn surrounding(layout: &Layout) -> Vec2 {
    layout.card + 2.0 * (layout.card.x * SURROUND).round()
}

fn spawn(mut commands: Commands, layout: Res<Layout>) {
    for card in rules::Card::all() {
        commands.spawn((
            (Card(card), Pile(PileId::Stock), Position::default()),
            (Pose::lying_at(layout.deck()), Goal::in_deck(layout.deck(), 0), Sprite::default()),
            children![(Shadow, Sprite::default()), Halo::default()],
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

fn dress(
    mut cards: Query<(&Card, &Pose, &mut Sprite)>,
    mut gallery: ResMut<Gallery>,
    layout: Res<Layout>,
    highlights: Res<Highlights>,
    look: Res<Look>,
) {
    let back = gallery.image(Picture::Back, layout.card);
    let format = Format { rank_height: Some(layout.rank_height), ..layout.card.into() };
    for (&Card(card), pose, mut sprite) in &mut cards {
        let face = gallery.image(Picture::Face(card), format);
        let tint = if highlights.needed.contains(&card) {
            Color::WHITE.mix(&look.palette.needed, 0.5)
        } else {
            Color::WHITE
        };
        show_image(
            &mut sprite,
            if pose.turn > 0.5 { face } else { back.clone() },
            layout.card,
            tint,
        );
    }
}

/// Leaves an unchanged sprite untouched, so that Bevy does no work for it.
pub(super) fn show_image(sprite: &mut Mut<Sprite>, image: Handle<Image>, size: Vec2, color: Color) {
    if sprite.image != image || sprite.custom_size != Some(size) || sprite.color != color {
        **sprite = Sprite { image, custom_size: Some(size), color, ..default() };
    }
}

fn cast_shadows(
    cards: Query<(&Pose, &Goal)>,
    mut shadows: Query<(&ChildOf, &mut Sprite, &mut Transform, &mut Visibility), With<Shadow>>,
    mut gallery: ResMut<Gallery>,
    layout: Res<Layout>,
) {
    let size = surrounding(&layout);
    let image = gallery.image(Picture::Shadow, size);
    for (child_of, mut sprite, mut transform, mut visibility) in &mut shadows {
        let Ok((pose, goal)) = cards.get(child_of.parent()) else { continue };
        // The shadows of a squared pile would add up to a black rim.
        let is_spread =
            matches!(goal.place, Place::Dragged | Place::Pile(PileId::Column(_))) || goal.is_fanned;
        let is_in_flight =
            if goal.place == Place::Deck { pose.turn > 0.5 } else { pose.lift > 0.05 };
        let is_visible =
            goal.place != Place::Thrown && (is_spread || pose.depth == 0.0 || is_in_flight);
        visibility.set_if_neq(if is_visible { Visibility::Inherited } else { Visibility::Hidden });
        let fall = (Vec2::new(0.0, 0.014) + Vec2::new(0.025, 0.06) * pose.lift) * layout.card.x;
        transform.set_if_neq(Transform::from_translation(to_world(fall, -0.6)));
        show_image(
            &mut sprite,
            image.clone(),
            size,
            Color::WHITE.with_alpha(0.62 + 0.1 * pose.lift),
        );
    }
}

//! Draws each card and its shadow, leaving out what the next card covers.
//!
//! Most of a fanned card is hidden. Not drawing that part halves the work of a frame where there is
//! no graphics card, and keeps the shadows of a pile from adding up to a black rim.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Card, cards,
    highlight::Highlights,
    motion::{Goal, Place, Pose},
};
use crate::app::{
    Phase,
    art::{Format, Gallery, Look, Picture, SURROUND},
    layout::Layout,
    viewport::to_world,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cover, dress, cast_shadows).chain().after(cards::stack).in_set(Phase::Present),
    );
}

#[derive(Component)]
#[require(Sprite)]
pub(super) struct Shadow;

/// How far down a card the next one starts, if that one lies straight on it.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct Covered(Option<f32>);

/// The size of a picture that goes round a card.
pub(super) fn surrounding(layout: &Layout) -> Vec2 {
    layout.card + 2.0 * (layout.card.x * SURROUND).round()
}

/// Leaves an unchanged sprite untouched, so that Bevy does no work for it.
fn set_sprite(sprite: &mut Mut<Sprite>, new: Sprite) {
    if (&sprite.image, sprite.custom_size, sprite.color, sprite.rect)
        != (&new.image, new.custom_size, new.color, new.rect)
    {
        **sprite = new;
    }
}

pub(super) fn show_image(
    sprite: &mut Mut<Sprite>,
    image: Handle<Image>,
    size: Vec2,
    color: impl Into<Color>,
) {
    set_sprite(sprite, Sprite { image, custom_size: Some(size), color: color.into(), ..default() });
}

/// The top `height` of a picture, in the place that it has in the whole.
fn top_of(
    gallery: &mut Gallery,
    picture: Picture,
    format: Format,
    height: f32,
    color: Color,
) -> (Sprite, Anchor) {
    let (whole, bitmap) =
        (format.size.as_vec2(), gallery.size(&picture).unwrap_or(format.size).as_vec2());
    let height = height.ceil().min(whole.y);
    let rect = Rect::new(0.0, 0.0, bitmap.x, bitmap.y * height / whole.y);
    let sprite = Sprite {
        image: gallery.image(picture, format),
        custom_size: Some(whole.with_y(height)),
        rect: Some(rect),
        color,
        ..default()
    };
    (sprite, Anchor(Vec2::Y * (height - whole.y) / (2.0 * height)))
}

fn cover(mut cards: Query<(&Pose, &Goal, &mut Covered, &mut Visibility)>) {
    let all: Vec<(Place, Pose)> =
        cards.iter().map(|(pose, goal, ..)| (goal.place, *pose)).collect();
    for (pose, goal, mut covered, mut visibility) in &mut cards {
        let next =
            all.iter().find(|(place, next)| *place == goal.place && next.depth == pose.depth + 1.0);
        let is_in_line = |next: &&Pose| {
            (next.at.x, next.tilt, next.turn, next.lift)
                == (pose.at.x, pose.tilt, pose.turn, pose.lift)
                && (next.at.y == pose.at.y || (next.at.y > pose.at.y && pose.tilt == 0.0))
        };
        let next =
            next.map(|(_, next)| next).filter(is_in_line).filter(|_| goal.place != Place::Thrown);
        covered.set_if_neq(Covered(next.map(|next| next.at.y - pose.at.y)));
        visibility.set_if_neq(if covered.0 == Some(0.0) {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
}

fn dress(
    mut cards: Query<(&Card, &Pose, &Covered, &mut Sprite, &mut Anchor)>,
    mut gallery: ResMut<Gallery>,
    (layout, highlights, look): (Res<Layout>, Res<Highlights>, Res<Look>),
) {
    let back = (Picture::Back, Format::from(layout.card));
    let face_format = Format { rank_height: Some(layout.rank_height), ..back.1 };
    // The next card's corners are round, and a picture's own may be rounder than the theme says.
    let under_corners = layout.card.x * (look.theme.corner() + 0.08);
    for (&Card(card), pose, covered, mut sprite, mut anchor) in &mut cards {
        let face = (Picture::Face(card), face_format);
        let ((picture, format), unseen) =
            if pose.turn > 0.5 { (face, back.clone()) } else { (back.clone(), face) };
        // Both sides are kept ready, so that a card is never blank as it turns.
        gallery.image(unseen.0, unseen.1);
        let needed = if highlights.needed.contains(&card) { 0.5 } else { 0.0 };
        let tint = Color::WHITE.mix(&look.palette.needed.into(), needed);
        let height = covered.0.map_or(f32::INFINITY, |shown| shown + under_corners);
        let (new, new_anchor) = top_of(&mut gallery, picture, format, height, tint);
        set_sprite(&mut sprite, new);
        anchor.set_if_neq(new_anchor);
    }
}

fn cast_shadows(
    cards: Query<(&Pose, &Goal, &Covered)>,
    mut shadows: Query<
        (&ChildOf, &mut Sprite, &mut Anchor, &mut Transform, &mut Visibility),
        With<Shadow>,
    >,
    mut gallery: ResMut<Gallery>,
    (layout, look): (Res<Layout>, Res<Look>),
) {
    let (size, shadow) = (surrounding(&layout), look.theme.shadow());
    for (child_of, mut sprite, mut anchor, mut transform, mut visibility) in &mut shadows {
        let Ok((pose, goal, covered)) = cards.get(child_of.parent()) else { continue };
        let is_in_a_crowd = goal.place == Place::Thrown
            || (goal.place == Place::Deck && pose.is_airborne && pose.turn < 0.5);
        visibility.set_if_neq(if is_in_a_crowd {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        let fall =
            (Vec2::new(0.0, shadow.drop) + Vec2::new(0.025, 0.06) * pose.lift) * layout.card.x;
        transform.set_if_neq(Transform::from_translation(to_world(fall.round(), -0.6)));
        let height = covered.0.map_or(f32::INFINITY, |shown| {
            shown + layout.card.x * (SURROUND + look.theme.corner() / 2.0)
        });
        let (new, new_anchor) =
            top_of(&mut gallery, Picture::Shadow, size.into(), height, shadow.colour.into());
        set_sprite(&mut sprite, new);
        anchor.set_if_neq(new_anchor);
    }
}

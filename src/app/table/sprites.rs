//! Draws each card and its shadow, leaving out what the next card covers.
//!
//! Most of a fanned card is hidden. Not drawing that part halves the work of a frame where there is
//! no graphics card, and keeps the shadows of a pile from adding up to a black rim.

use std::f32::consts::PI;

use bevy::{math::ops, prelude::*, sprite::Anchor};

use super::{
    cards::Card,
    drawing::{set_sprite, surrounding},
    highlight::Highlights,
    layer,
    pose::{Goal, Place, Pose},
    readable_face::readable_face,
    shown_board::ShownBoard,
};
use crate::app::base::{
    art::{
        active_theme::ActiveTheme,
        cache::PictureCache,
        effects::SURROUND,
        picture::{Format, Picture},
    },
    frame::{AddToStage, Phase},
    layout::Layout,
    viewport::to_world,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, (stack, cover, show_faces, clean_strips, cast_shadows));
}

#[derive(Component)]
#[require(Sprite)]
pub struct Shadow;

/// Blank paper over the part of a buried card's picture that would show below its index.
#[derive(Component)]
#[require(Sprite)]
pub struct CleanStrip;

/// The row of pixels below the index of the picture that a card shows, if that row is blank.
#[derive(Component, Default, PartialEq)]
pub struct BlankRow(Option<f32>);

/// Where the next card of the pile lies on a card.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(BlankRow)]
pub struct Covered {
    /// How far down the next card starts, if it lies exactly in line.
    in_line: Option<f32>,
    /// The next card's offset, even if it has been nudged or lifted.
    offset: Option<Vec2>,
}

const SHADE: Color = Color::srgb(0.84, 0.84, 0.84);
/// A card that is further to the side than this share of its width does not hide a strip's ends.
const NUDGE: f32 = 0.06;

/// A picture's image, with the size that it is shown at and the size of its bitmap.
struct Art {
    image: Handle<Image>,
    whole: Vec2,
    bitmap: Vec2,
}

impl Art {
    fn new(pictures: &mut PictureCache, picture: Picture, format: Format) -> Self {
        let bitmap = pictures.size(&picture).unwrap_or(format.size).as_vec2();
        Self { image: pictures.image(picture, format), whole: format.size.as_vec2(), bitmap }
    }

    /// A sprite of only the top `height` of the picture, placed where that part is in the whole.
    fn top(&self, height: f32, color: Color) -> (Sprite, Anchor) {
        let Self { whole, bitmap, .. } = *self;
        let height = height.ceil().min(whole.y);
        let sprite = Sprite {
            image: self.image.clone(),
            custom_size: Some(whole.with_y(height)),
            rect: Some(Rect::new(0.0, 0.0, bitmap.x, bitmap.y * height / whole.y)),
            color,
            ..default()
        };
        (sprite, Anchor(Vec2::Y * (height - whole.y) / (2.0 * height)))
    }
}

/// The art that all the cards of a table share. It is looked up again only for another table.
#[derive(Default)]
struct SharedArt(Option<(Entity, Art)>);

impl SharedArt {
    fn of(&mut self, table: Entity, look_up: impl FnOnce() -> Art) -> &Art {
        self.0.take_if(|known| known.0 != table);
        &self.0.get_or_insert_with(|| (table, look_up())).1
    }
}

/// Sets each card's transform. A card that lands before the one under it stays in the airborne
/// layer until that one has landed.
fn stack(
    tables: Query<(&Highlights, &Children)>,
    mut cards: Query<(&Card, &Pose, &Goal, &mut Transform)>,
) {
    for (highlights, children) in &tables {
        let airborne = cards.iter_many(children).filter(|card| card.1.is_airborne);
        let flying: Vec<_> = airborne.map(|card| (card.2.place, card.1.depth)).collect();
        let mut cards = cards.iter_many_mut(children);
        while let Some((&Card(card), pose, goal, mut transform)) = cards.fetch_next() {
            let is_raised = pose.is_airborne
                || flying.iter().any(|&(place, depth)| depth <= pose.depth && place == goal.place);
            let base = match goal.place {
                Place::Dragged | Place::Over(_) | Place::Thrown => layer::HELD,
                _ if highlights.peeked == Some(card) => layer::HELD,
                Place::Deck => layer::TRAILS,
                _ if is_raised => layer::AIRBORNE,
                _ => 0.0,
            };
            // A card grows only in the upper half of its lift, so a selected card stays sharp.
            let nearness = pose.scale * (1.0 + 0.1 * (pose.lift - 0.5).max(0.0));
            transform.set_if_neq(Transform {
                translation: to_world(pose.at, base + pose.depth),
                rotation: Quat::from_rotation_z(pose.tilt),
                scale: Vec3::new(
                    nearness * ops::cos(pose.turn * PI).abs().max(0.01),
                    nearness,
                    1.0,
                ),
            });
        }
    }
}

fn cover(
    tables: Query<(&Highlights, &Children)>,
    mut cards: Query<(&Pose, &Goal, &Card, &mut Covered, &mut Visibility)>,
) {
    for (highlights, children) in &tables {
        let mut all: Vec<(Place, Pose)> =
            cards.iter_many(children).map(|(pose, goal, ..)| (goal.place, *pose)).collect();
        all.sort_by(|one, other| one.1.depth.total_cmp(&other.1.depth));
        let mut cards = cards.iter_many_mut(children);
        while let Some((pose, goal, card, mut covered, mut visibility)) = cards.fetch_next() {
            let above = &all[all.partition_point(|(_, other)| other.depth < pose.depth + 1.0)..];
            let mut level = above.iter().take_while(|(_, next)| next.depth == pose.depth + 1.0);
            let next = level.find(|(place, _)| *place == goal.place);
            let is_in_line = |next: &&Pose| {
                (next.at.x, next.tilt, next.turn, next.lift, next.scale)
                    == (pose.at.x, pose.tilt, pose.turn, pose.lift, pose.scale)
                    && (next.at.y == pose.at.y || (next.at.y > pose.at.y && pose.tilt == 0.0))
            };
            let next = next.map(|(_, next)| next).filter(|_| goal.place != Place::Thrown);
            covered.set_if_neq(Covered {
                in_line: next.filter(is_in_line).map(|next| next.at.y - pose.at.y),
                offset: (next.filter(|_| highlights.peeked != Some(card.0)))
                    .map(|next| next.at - pose.at),
            });
            visibility.set_if_neq(if covered.in_line == Some(0.0) {
                Visibility::Hidden
            } else {
                Visibility::Inherited
            });
        }
    }
}

fn show_faces(
    mut cards: Query<(&Card, &Pose, &Covered, &mut BlankRow, &mut Sprite, &mut Anchor, &ChildOf)>,
    tables: Query<(&Layout, &Highlights, &ShownBoard)>,
    mut pictures: ResMut<PictureCache>,
    theme: Res<ActiveTheme>,
) {
    let (mut backs, own_index) = (SharedArt::default(), theme.own_index(theme.colours));
    let suit_reach = own_index.map(|index| index.suit_reach);
    for (&Card(card), pose, covered, mut blank_row, mut sprite, mut anchor, table) in &mut cards {
        let Ok((layout, highlights, shown)) = tables.get(table.parent()) else { continue };
        let format = Format::from(layout.card);
        let face_format = Format { rank_height: Some(layout.rank_height), ..format };
        // The next card's corners are round, and a picture's own may be rounder than the theme says.
        let under_corners = layout.card.x * (theme.corner() + 0.08);

        // Both sides are kept ready, so that a card is never blank as it turns.
        let mut face = Art::new(&mut pictures, Picture::face_of(card), face_format);
        let pile = shown.board.find(card).0;
        let mut row = own_index.map_or(Some(layout.blank_row()), |index| {
            index.blank_row.map(|row| (row * layout.card.x).floor())
        });
        if highlights.peeked != Some(card)
            && let Some(picture) =
                readable_face((card, pile), covered.offset, &shown.board, layout, suit_reach)
        {
            let is_ready = pictures.size(&picture).is_some();
            let readable = Art::new(&mut pictures, picture, face_format);
            if is_ready {
                (face, row) = (readable, Some(layout.blank_row()));
            }
        }
        blank_row.set_if_neq(BlankRow(row));
        let back = backs.of(table.parent(), || Art::new(&mut pictures, Picture::Back, format));
        let needed = if highlights.needed.contains(&card) { 0.5 } else { 0.0 };
        // In a game such as Pyramid, the free cards stand out from those that are covered.
        let is_shaded =
            shown.board.is_covered(pile) && pose.turn > 0.5 && highlights.peeked != Some(card);
        let light = if is_shaded { SHADE } else { Color::WHITE };
        let tint = light.mix(&theme.palette.needed.into(), needed);
        let height = covered.in_line.map_or(f32::INFINITY, |shown| shown + under_corners);
        let (new, new_anchor) = if pose.turn > 0.5 { &face } else { back }.top(height, tint);
        set_sprite(&mut sprite, new);
        anchor.set_if_neq(new_anchor);
    }
}

/// Covers what shows below a buried card's index with the blank row of pixels under that index. The
/// strip then has the card's own paper and edges, and is drawn in one batch with the card.
fn clean_strips(
    cards: Query<(&Pose, &Covered, &BlankRow, &Sprite, &ChildOf), Without<CleanStrip>>,
    mut strips: Query<(&ChildOf, &mut Sprite, &mut Transform, &mut Visibility), With<CleanStrip>>,
    (layouts, theme): (Query<&Layout>, Res<ActiveTheme>),
) {
    for (child_of, mut sprite, mut transform, mut visibility) in &mut strips {
        let Ok((pose, covered, blank_row, face, table)) = cards.get(child_of.parent()) else {
            continue;
        };
        let Ok(layout) = layouts.get(table.parent()) else { continue };
        let (card, top) = (layout.card, blank_row.0.unwrap_or(f32::INFINITY));
        let is_strip = |offset: &Vec2| {
            offset.x.abs() <= card.x * NUDGE && (top..card.y * 0.6).contains(&offset.y)
        };
        let offset = covered.offset.filter(is_strip).filter(|_| pose.turn == 1.0);
        let (Some(offset), Some(part), Some(size)) = (offset, face.rect, face.custom_size) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        // The strip reaches under the next card's round corners.
        let height = (offset.y + card.x * theme.corner() - top).ceil();
        let row = (top + 0.5) * part.height() / size.y;
        let rect = Some(Rect::new(0.0, row, part.max.x, row));
        let custom_size = Some(card.with_y(height));
        set_sprite(&mut sprite, Sprite { rect, custom_size, ..face.clone() });
        let centre = Vec2::Y * (top + (height - card.y) / 2.0);
        transform.set_if_neq(Transform::from_translation(to_world(centre, 0.01)));
        visibility.set_if_neq(Visibility::Inherited);
    }
}

fn cast_shadows(
    cards: Query<(&Pose, &Goal, &Covered, &ChildOf)>,
    mut shadows: Query<
        (&ChildOf, &mut Sprite, &mut Anchor, &mut Transform, &mut Visibility),
        With<Shadow>,
    >,
    mut pictures: ResMut<PictureCache>,
    (layouts, theme): (Query<&Layout>, Res<ActiveTheme>),
) {
    let (shadow, mut shared) = (theme.shadow(), SharedArt::default());
    for (child_of, mut sprite, mut anchor, mut transform, mut visibility) in &mut shadows {
        let Ok((pose, goal, covered, table)) = cards.get(child_of.parent()) else { continue };
        let Ok(layout) = layouts.get(table.parent()) else { continue };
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
        let height = covered.in_line.map_or(f32::INFINITY, |shown| {
            shown + layout.card.x * (SURROUND + theme.corner() / 2.0)
        });
        let look_up = || Art::new(&mut pictures, Picture::Shadow, surrounding(layout).into());
        let (new, new_anchor) =
            shared.of(table.parent(), look_up).top(height, shadow.colour.into());
        set_sprite(&mut sprite, new);
        anchor.set_if_neq(new_anchor);
    }
}

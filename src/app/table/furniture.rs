//! What lies under and around the cards: the felt and the marked places.

use bevy::prelude::*;

use super::{highlight::Halo, layer, sprites::show_image};
use crate::{
    app::{
        Phase, Play,
        art::{Gallery, Picture},
        layout::Layout,
        viewport::{Viewport, to_world},
    },
    rules::{PileId, Rules},
};

/// The felt has no edges to keep sharp, so a larger window stretches it.
const LARGEST_FELT: Vec2 = Vec2::new(2048.0, 1280.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, mark_piles.in_set(Phase::Direct))
        .add_systems(Update, arrange.in_set(Phase::Present));
}

#[derive(Component)]
struct Felt;

/// The place of a pile.
#[derive(Component)]
pub(in crate::app) struct Marker(pub PileId);

/// Shows which way a foundation builds, where they build both ways.
#[derive(Component)]
struct Arrow(PileId);

fn spawn(mut commands: Commands) {
    commands.spawn((Felt, Sprite::default()));
}

fn mark_piles(
    mut commands: Commands,
    old: Query<Entity, Or<(With<Marker>, With<Arrow>)>>,
    play: Res<Play>,
    mut marked: Local<Option<Rules>>,
) {
    let rules = play.board().rules();
    if marked.replace(rules) == Some(rules) {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for pile in rules.piles() {
        commands.spawn((Marker(pile), Sprite::default(), children![Halo::default()]));
        if pile.is_home() && rules.description().king_foundations {
            commands.spawn((Arrow(pile), Sprite::default()));
        }
    }
}

fn arrange(
    mut pieces: Query<(AnyOf<(&Marker, &Arrow, &Felt)>, &mut Sprite, &mut Transform)>,
    mut gallery: ResMut<Gallery>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    for (piece, mut sprite, mut transform) in &mut pieces {
        let (picture, rect, z) = match piece {
            (Some(&Marker(pile)), ..) => {
                (Picture::Marker(marking(pile)), layout.slot(pile), layer::MARKERS)
            }
            (_, Some(&Arrow(pile)), _) => {
                let (slot, size) =
                    (layout.slot(pile), (layout.card.x * 0.3).max(18.0 * viewport.density).round());
                let corner =
                    (Vec2::new(slot.center().x, slot.max.y) - Vec2::new(0.5, 0.72) * size).round();
                let up = matches!(pile, PileId::Foundation(_));
                (Picture::Arrow { up }, Rect::from_corners(corner, corner + size), layer::BADGES)
            }
            _ => {
                // It goes on under a notch, where no card does.
                let below_bar = Rect::from_corners(Vec2::Y * layout.table.min.y, viewport.size);
                (Picture::Table, below_bar, layer::FELT)
            }
        };
        // By a whole number, so that its grain stays even.
        let stretch = if picture == Picture::Table {
            (rect.size() / LARGEST_FELT).max_element().ceil()
        } else {
            1.0
        };
        let drawn = rect.size() / stretch;
        show_image(&mut sprite, gallery.image(picture, drawn), rect.size(), Color::WHITE);
        transform.set_if_neq(Transform::from_translation(to_world(rect.center(), z)));
    }
}

/// Piles that look alike share a picture.
fn marking(pile: PileId) -> PileId {
    match pile {
        PileId::Cell(_) => PileId::Cell(0),
        PileId::Column(_) | PileId::Reserve(_) | PileId::Waste => PileId::Column(0),
        other => other,
    }
}

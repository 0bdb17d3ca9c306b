//! Draws what lies under the cards: the felt, and the marked place of each pile.

use bevy::prelude::*;

use super::{cards::Marker, drawing::show_image, halo::Halo, layer};
use crate::{
    app::{
        base::{
            art::{cache::PictureCache, picture::Picture},
            frame::{AddToStage, Phase},
            layout::Layout,
            viewport::{Viewport, to_world},
        },
        play::game::TableGame,
    },
    rules::{self, PileId, Rank, Rules},
};

/// The largest bitmap of the felt. It has no sharp edges, so a larger window stretches it.
const LARGEST_FELT: Vec2 = Vec2::new(2048.0, 1280.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_felt)
        .add_to(Phase::Plan, mark_piles)
        .add_to(Phase::Draw, (draw_felt, draw_markers));
}

#[derive(Component)]
struct Felt;

/// Shows which way a foundation builds, where they build both ways.
#[derive(Component)]
struct Arrow(PileId);

fn spawn_felt(mut commands: Commands) {
    commands.spawn((Felt, Sprite::default()));
}

/// The rules whose piles have markers on a table.
#[derive(Component, Default)]
pub struct MarkedRules(Option<Rules>);

fn mark_piles(
    mut commands: Commands,
    mut tables: Query<(Entity, &TableGame, &Children, &mut MarkedRules)>,
    old: Query<Entity, Or<(With<Marker>, With<Arrow>)>>,
) {
    for (table, game, children, mut marked) in &mut tables {
        let rules = game.board().rules();
        if marked.0.replace(rules) == Some(rules) {
            continue;
        }
        old.iter_many(children).for_each(|entity| commands.entity(entity).despawn());
        for pile in rules.piles() {
            // A place has no mark, as no card goes back there. Screen readers still need its entity.
            let visibility = if matches!(pile, PileId::Place(_)) {
                Visibility::Hidden
            } else {
                Visibility::Inherited
            };
            commands.spawn((
                Marker(pile),
                Sprite::default(),
                visibility,
                ChildOf(table),
                children![Halo::default()],
            ));
            if pile.is_home() && rules.description().has_king_foundations() {
                commands.spawn((Arrow(pile), Sprite::default(), ChildOf(table)));
            }
        }
    }
}

/// Draws the felt, which also fills the area under a phone's notch.
fn draw_felt(
    felt: Single<(&mut Sprite, &mut Transform), With<Felt>>,
    mut pictures: ResMut<PictureCache>,
    viewport: Res<Viewport>,
) {
    let (mut sprite, mut transform) = felt.into_inner();
    let rect = Rect::from_corners(Vec2::Y * viewport.table(Vec2::ZERO).min.y, viewport.size);
    // The felt is stretched by a whole number, so that its grain stays even.
    let stretch = (rect.size() / LARGEST_FELT).max_element().ceil();
    show_image(
        &mut sprite,
        pictures.image(Picture::Table, rect.size() / stretch),
        rect.size(),
        Color::WHITE,
    );
    transform.set_if_neq(Transform::from_translation(to_world(rect.center(), layer::FELT)));
}

fn draw_markers(
    mut pieces: Query<(AnyOf<(&Marker, &Arrow)>, &ChildOf, &mut Sprite, &mut Transform)>,
    (layouts, viewport): (Query<(&Layout, &TableGame)>, Res<Viewport>),
    mut pictures: ResMut<PictureCache>,
) {
    for (piece, table, mut sprite, mut transform) in &mut pieces {
        let Ok((layout, game)) = layouts.get(table.parent()) else { continue };
        let (picture, rect, z) = match piece {
            (Some(&Marker(pile)), _) => {
                let (base, for_space) = (game.board().base_rank(), game.board().rank_for_space());
                let picture = match (pile.suit(), for_space) {
                    (Some(suit), _) if base != Rank::ACE => {
                        Picture::FoundationMarker(rules::Card::new(base, suit))
                    }
                    (_, Some(rank)) if pile.is_column() => Picture::ColumnMarker(rank),
                    _ => Picture::Marker(marking(pile)),
                };
                (picture, layout.slot(pile), layer::MARKERS)
            }
            (_, Some(&Arrow(pile))) => {
                let (slot, size) =
                    (layout.slot(pile), (layout.card.x * 0.3).max(18.0 * viewport.density).round());
                let corner =
                    (Vec2::new(slot.center().x, slot.max.y) - Vec2::new(0.5, 0.72) * size).round();
                let up = matches!(pile, PileId::Foundation(_));
                (Picture::Arrow { up }, Rect::from_corners(corner, corner + size), layer::BADGES)
            }
            (None, None) => continue,
        };
        show_image(&mut sprite, pictures.image(picture, rect.size()), rect.size(), Color::WHITE);
        transform.set_if_neq(Transform::from_translation(to_world(rect.center(), z)));
    }
}

/// The pile whose marker picture this pile uses. Piles that look alike share one.
fn marking(pile: PileId) -> PileId {
    match pile {
        PileId::Cell(_) => PileId::Cell(0),
        PileId::SecondFoundation(suit) => PileId::Foundation(suit),
        PileId::Column(_)
        | PileId::Reserve(_)
        | PileId::Waste
        | PileId::Place(_)
        | PileId::FinishedRun(_) => PileId::Column(0),
        PileId::Stock | PileId::Discard | PileId::Foundation(_) | PileId::KingFoundation(_) => pile,
    }
}

//! The cascade after a win: cards spring off the foundations, bounce away and leave trails.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    cards::{Pile, Position},
    celebration::Celebration,
    layer,
    pose::{Goal, Place, Pose},
};
use crate::{
    app::{
        base::{
            art::active_theme::ActiveTheme,
            frame::{AddToStage, Phase},
            layout::Layout,
            sleep::Wake,
            viewport::to_world,
        },
        play::game::TableGame,
    },
    theme::Trail as TrailStyle,
};

/// The seconds in which the trails fade once the cascade is over.
const CLEARING: f32 = 0.25;
const MOST_TRAIL_SPRITES: usize = 420;
/// The longest step of the physics, in seconds. A slow frame takes several.
const LONGEST_STEP: f32 = 1.0 / 60.0;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Animate, (throw, fly)).add_to(Phase::Draw, leave_trails);
}

#[derive(Component)]
struct Thrown {
    /// The velocity in table sizes a second, so that a resize does not change the path.
    velocity: Vec2,
    /// The seconds by which the throw is late. It is set only in the frame of the throw.
    head_start: Option<f32>,
    /// The card's position after each of this frame's physics steps.
    path: VecDeque<Vec2>,
    last_copy: Vec2,
}

impl Thrown {
    /// The place of the next copy along this frame's path, if the card has gone far enough for one.
    fn next_copy(&mut self, spacing: f32) -> Option<Vec2> {
        while self.last_copy.distance(*self.path.front()?) <= spacing {
            self.path.pop_front();
        }
        self.last_copy = self.last_copy.move_towards(self.path[0], spacing);
        Some(self.last_copy)
    }
}

/// A copy that a thrown card left behind, with the share of its life that has passed.
#[derive(Component)]
pub struct Trail(f32);

fn throw(
    mut commands: Commands,
    mut tables: Query<(Entity, &mut Celebration, &Layout)>,
    mut cards: Query<(Entity, &Pile, &Position, &mut Pose, &mut Goal, &ChildOf)>,
    (theme, time): (Res<ActiveTheme>, Res<Time>),
) {
    for (table, mut celebration, layout) in &mut tables {
        let Celebration::Cascade(wait) = &mut *celebration else { continue };
        *wait -= time.delta_secs();
        let (thrown, mut waiting): (Vec<_>, Vec<_>) = cards
            .iter_mut()
            .filter(|card| card.5.parent() == table)
            .partition(|card| card.4.place == Place::Thrown);
        let card_count = thrown.len() + waiting.len();
        waiting.sort_by_key(|(_, pile, position, ..)| (pile.0.is_home(), position.index, pile.0));
        for (order, (entity, _, _, mut pose, mut goal, _)) in waiting.into_iter().rev().enumerate()
        {
            if *wait > 0.0 {
                break;
            }
            let head_start = Some(-*wait);
            // Two decks are thrown in the same time as one.
            *wait += theme.cascade().between_throws * 52.0 / card_count as f32;
            // Most cards cross the table, and a few leave by the near side.
            let inwards = (layout.table.center().x - pose.at.x).signum();
            let sideways = rand::random_range(0.2..0.46)
                * if rand::random_bool(0.8) { inwards } else { -inwards };
            let velocity = Vec2::new(sideways, rand::random_range(-0.6..0.1));
            commands.entity(entity).remove::<bevy_tweening::TweenAnim>().insert(Thrown {
                velocity,
                head_start,
                path: VecDeque::new(),
                last_copy: pose.at,
            });
            goal.place = Place::Thrown;
            *pose = Pose { depth: (thrown.len() + order) as f32, is_airborne: true, ..*pose };
        }
    }
}

fn fly(
    mut commands: Commands,
    mut tables: Query<(Entity, &mut Celebration, &Layout, &TableGame)>,
    mut cards: Query<(Entity, &mut Pose, &mut Thrown, &ChildOf)>,
    (theme, time, mut wake): (Res<ActiveTheme>, Res<Time>, ResMut<Wake>),
) {
    for (table, mut celebration, layout, game) in &mut tables {
        let own_cards = cards.iter_mut().filter(|card| card.3.parent() == table);
        if !celebration.is_cascading() {
            own_cards.for_each(|(entity, ..)| _ = commands.entity(entity).remove::<Thrown>());
            continue;
        }
        wake.next_frame_if(true);
        let style = theme.cascade();
        let floor = layout.table.max.y - layout.card.y / 2.0;
        let has_left = |at: Vec2| {
            (at.x - layout.table.center().x).abs() > layout.table.half_size().x + layout.card.x
        };
        let mut are_all_gone = true;
        let mut thrown_count = 0;
        for (_, mut pose, mut thrown, _) in own_cards {
            let mut seconds = thrown.head_start.take().unwrap_or(time.delta_secs());
            thrown.path.clear();
            while seconds > 0.0 && !has_left(pose.at) {
                let step = seconds.min(LONGEST_STEP);
                seconds -= step;
                thrown.velocity.y += style.gravity * step;
                pose.at += thrown.velocity * layout.table.size() * step;
                if pose.at.y > floor {
                    pose.at.y = floor;
                    thrown.velocity.y = -thrown.velocity.y.abs() * style.bounce;
                }
                thrown.path.push_back(pose.at);
            }
            are_all_gone &= has_left(pose.at);
            thrown_count += 1;
        }
        if are_all_gone && thrown_count == game.board().rules().deck().count() {
            celebration.end(table, &mut commands);
        }
    }
}

/// The copies that a table's thrown cards have left, oldest first. When there are too many, the
/// oldest is used again.
#[derive(Component, Default)]
pub struct Trails(VecDeque<Entity>);

fn leave_trails(
    mut commands: Commands,
    mut cards: Query<(&Pose, &Sprite, &mut Thrown, &ChildOf)>,
    mut trails: Query<(&mut Trail, &mut Sprite, &mut Transform), Without<Thrown>>,
    mut tables: Query<(Entity, &Celebration, &Layout, &mut Trails)>,
    (theme, time, mut wake): (Res<ActiveTheme>, Res<Time>, ResMut<Wake>),
) {
    for (table, celebration, layout, pool) in &mut tables {
        let pool = &mut pool.into_inner().0;
        let count = pool.len();
        let style = theme.cascade();
        let ageing = match style.trail {
            _ if !celebration.is_cascading() => time.delta_secs() / CLEARING,
            TrailStyle::Solid => 0.0,
            _ => time.delta_secs() / style.trail_life,
        };
        for (order, &entity) in pool.iter().enumerate() {
            let Ok((mut trail, mut sprite, mut transform)) = trails.get_mut(entity) else {
                continue;
            };
            trail.0 += ageing;
            let until_reused =
                (MOST_TRAIL_SPRITES - count + order) as f32 / (MOST_TRAIL_SPRITES as f32 * 0.3);
            let until_reused = if style.trail == TrailStyle::Solid { 1.0 } else { until_reused };
            sprite.color.set_alpha(((1.0 - trail.0) * 3.0).min(until_reused).clamp(0.0, 1.0));
            transform.translation.z =
                transform.translation.z.floor() + order as f32 / MOST_TRAIL_SPRITES as f32;
        }
        while let Some(faded) =
            pool.pop_front_if(|entity| trails.get(*entity).is_ok_and(|trail| trail.0.0 > 1.0))
        {
            commands.entity(faded).despawn();
        }
        let spacing = layout.card.x * style.trail_spacing;
        let leaves_trails = celebration.is_cascading() && style.trail != TrailStyle::Off;
        for (pose, sprite, mut thrown, _) in
            cards.iter_mut().filter(|card| leaves_trails && card.3.parent() == table)
        {
            while let Some(place) = thrown.next_copy(spacing) {
                // Each trail keeps to a layer of its own, so that its copies are drawn as one batch.
                let z = layer::TRAILS + pose.depth + 0.999;
                let copy =
                    (Trail(0.0), sprite.clone(), Transform::from_translation(to_world(place, z)));
                let reused = if pool.len() >= MOST_TRAIL_SPRITES { pool.pop_front() } else { None };
                let entity = reused.unwrap_or_else(|| commands.spawn_empty().id());
                commands.entity(entity).insert(copy);
                pool.push_back(entity);
            }
        }
        wake.next_frame_if(!pool.is_empty());
    }
}

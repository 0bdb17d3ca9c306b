//! The win: cards spring off the foundations, bounce away and leave trails.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Card, Pile, Position, Stillness, layer,
    motion::{Goal, Place, Pose},
};
use crate::app::{
    Phase, Play,
    action::Action,
    art::Look,
    idle::Wake,
    input::{Stage, TakeTurn, Turn},
    layout::Layout,
    referee::Happened,
    ui::{Screen, Screens},
    viewport::to_world,
};
use crate::theme;

/// The seconds in which the trails go once the cascade is over.
const CLEARING: f32 = 0.25;
const MOST_TRAIL_SPRITES: usize = 420;
/// The longest step of the physics, in seconds. A slow frame takes several.
const LONGEST_STEP: f32 = 1.0 / 60.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>()
        .add_systems(TakeTurn, skip.in_set(Stage::Interrupt))
        .add_systems(TakeTurn, follow_game.in_set(Stage::Follow))
        .add_systems(
            Update,
            (begin, throw, fly).chain().after(super::motion::watch).in_set(Phase::Animate),
        )
        .add_systems(Update, leave_trails.in_set(Phase::Present));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::app) enum Celebration {
    #[default]
    None,
    /// The game is won, and the last cards are on their way home.
    Finishing,
    /// With the seconds until the next throw.
    Cascade(f32),
}

impl Celebration {
    pub fn is_cascading(self) -> bool {
        matches!(self, Self::Cascade(_))
    }

    fn end(&mut self, screens: &mut Screens) {
        *self = Self::None;
        if screens.top().is_none() {
            screens.open(Screen::Won);
        }
    }
}

#[derive(Component)]
struct Thrown {
    /// In table sizes a second, so that a resize does not change the dance.
    velocity: Vec2,
    /// In the frame of its throw, the seconds that have passed since the throw was due.
    head_start: Option<f32>,
    /// Where it was after each of this frame's steps.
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
pub(in crate::app) struct Trail(f32);

/// A won table has no moves, so what would have been one ends the cascade or asks for the panel.
fn skip(
    mut turn: ResMut<Turn>,
    mut celebration: ResMut<Celebration>,
    mut screens: ResMut<Screens>,
    play: Res<Play>,
) {
    use Action::{Cancel, Confirm, LetGo, Select, Tap};
    let Some(action) =
        turn.action.as_ref().filter(|_| play.board().is_won() && screens.top().is_none())
    else {
        return;
    };
    let also_acts = !action.needs_cards();
    let ends = match *celebration {
        Celebration::Cascade(_) => *action != LetGo,
        // The rest of a typed solution, or of a double click, is not a wish to miss the cascade.
        Celebration::Finishing => *action == Cancel,
        // The menu must stay in reach, and a browser leaves it no other key.
        Celebration::None if *action == Cancel => return,
        Celebration::None => matches!(action, Confirm | Select | Tap { .. }),
    };
    if ends {
        celebration.end(&mut screens);
    }
    if !also_acts {
        turn.action = None;
    }
}

/// A winning move starts the cascade. A game that comes to the table won shows its result at once.
fn follow_game(
    mut happened: MessageReader<Happened>,
    mut celebration: ResMut<Celebration>,
    mut screens: ResMut<Screens>,
    play: Res<Play>,
) {
    let is_won = play.board().is_won() && !play.is_viewing();
    for event in happened.read().filter(|event| event.changes_board()) {
        match event {
            Happened::Stepped(..) if is_won => *celebration = Celebration::Finishing,
            Happened::Dealt(_) if is_won => celebration.end(&mut screens),
            _ => *celebration = Celebration::None,
        }
    }
}

fn begin(
    mut celebration: ResMut<Celebration>,
    stillness: Res<Stillness>,
    mut screens: ResMut<Screens>,
    play: Res<Play>,
) {
    if *celebration == Celebration::Finishing && stillness.0 && screens.top().is_none() {
        *celebration = Celebration::Cascade(0.0);
        if play.settings().reduced_motion {
            celebration.end(&mut screens);
        }
    }
}

fn throw(
    mut commands: Commands,
    mut celebration: ResMut<Celebration>,
    mut cards: Query<(Entity, &Pile, &Position, &mut Pose, &mut Goal), With<Card>>,
    (layout, look, time): (Res<Layout>, Res<Look>, Res<Time>),
) {
    let Celebration::Cascade(wait) = &mut *celebration else { return };
    *wait -= time.delta_secs();
    let (thrown, mut waiting): (Vec<_>, Vec<_>) =
        cards.iter_mut().partition(|card| card.4.place == Place::Thrown);
    waiting.sort_by_key(|(_, pile, position, ..)| (position.index, pile.0));
    for (order, (entity, _, _, mut pose, mut goal)) in waiting.into_iter().rev().enumerate() {
        if *wait > 0.0 {
            break;
        }
        let head_start = Some(-*wait);
        *wait += look.theme.cascade().between_throws;
        // Most cards cross the table, and a few leave by the near side.
        let inwards = (layout.table.center().x - pose.at.x).signum();
        let sideways =
            rand::random_range(0.2..0.46) * if rand::random_bool(0.8) { inwards } else { -inwards };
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

fn fly(
    mut commands: Commands,
    mut cards: Query<(Entity, &mut Pose, &mut Thrown)>,
    (mut celebration, mut screens, mut wake): (ResMut<Celebration>, ResMut<Screens>, ResMut<Wake>),
    (layout, look, time): (Res<Layout>, Res<Look>, Res<Time>),
) {
    if !celebration.is_cascading() {
        for (entity, ..) in &cards {
            commands.entity(entity).remove::<Thrown>();
        }
        return;
    }
    wake.next_frame_if(true);
    let style = look.theme.cascade();
    let floor = layout.table.max.y - layout.card.y / 2.0;
    let has_left = |at: Vec2| {
        (at.x - layout.table.center().x).abs() > layout.table.half_size().x + layout.card.x
    };
    let mut gone = 0;
    for (_, mut pose, mut thrown) in &mut cards {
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
        gone += usize::from(has_left(pose.at));
    }
    if gone == 52 {
        celebration.end(&mut screens);
    }
}

/// The copies come from a capped pool, in which the oldest is used again.
fn leave_trails(
    mut commands: Commands,
    mut cards: Query<(&Pose, &Sprite, &mut Thrown)>,
    mut trails: Query<(&mut Trail, &mut Sprite, &mut Transform), Without<Thrown>>,
    (celebration, layout, time, mut wake): (Res<Celebration>, Res<Layout>, Res<Time>, ResMut<Wake>),
    look: Res<Look>,
    mut pool: Local<VecDeque<Entity>>,
) {
    let count = pool.len();
    let style = look.theme.cascade();
    let ageing = match style.trail {
        _ if !celebration.is_cascading() => time.delta_secs() / CLEARING,
        theme::Trail::Solid => 0.0,
        _ => time.delta_secs() / style.trail_life,
    };
    for (order, &entity) in pool.iter().enumerate() {
        let Ok((mut trail, mut sprite, mut transform)) = trails.get_mut(entity) else { continue };
        trail.0 += ageing;
        let until_reused =
            (MOST_TRAIL_SPRITES - count + order) as f32 / (MOST_TRAIL_SPRITES as f32 * 0.3);
        let until_reused = if style.trail == theme::Trail::Solid { 1.0 } else { until_reused };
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
    for (pose, sprite, mut thrown) in
        cards.iter_mut().filter(|_| celebration.is_cascading() && style.trail != theme::Trail::Off)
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

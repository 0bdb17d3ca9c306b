//! Animating: each card has one tween, which carries it from where it is to where it belongs.

use std::{f32::consts::PI, time::Duration};

use bevy::{math::ops, prelude::*};
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim, TweeningPlugin};

use super::{
    Card, Celebration, Handled, Hands, Landed, Pile, Position, cards,
    highlight::{self, Highlights},
    show::{Show, slowness},
};
use crate::{
    app::{Phase, Play, art::Look, idle::Wake, input::Devices, layout::Layout},
    rules::{Board, CardSet, PileId},
    theme::Easing,
};

/// Seconds at the normal speed.
const LONGEST_STAGGER: f32 = 0.18;

/// A flight of this many card widths takes the longest time.
const LONG_WAY: f32 = 6.5;
/// How far hovering cards are from where they would lie, in card widths.
pub(super) const HOVER: Vec2 = Vec2::new(0.06, 0.04);

pub(super) fn plugin(app: &mut App) {
    let steer =
        (retarget, follow_pointer).chain().after(cards::follow_board).after(highlight::choose);
    app.add_plugins(TweeningPlugin)
        .init_resource::<Stillness>()
        .init_resource::<Travelling>()
        .configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(Phase::Animate))
        .add_systems(Update, steer.in_set(Phase::Direct))
        .add_systems(Update, watch.after(AnimationSystem::AnimationUpdate).in_set(Phase::Animate));
}

/// Whether every card has arrived where the game has it.
#[derive(Resource, Default, PartialEq)]
pub(in crate::app) struct Stillness(pub bool);

/// The cards that have left their place and not landed yet. On a slow computer a whole flight may
/// pass within one frame, so a card's pose alone does not tell that it flew.
#[derive(Resource, Default)]
pub(super) struct Travelling(CardSet);

/// How a card looks now.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub at: Vec2,
    /// Its order among the cards of its pile.
    pub depth: f32,
    /// 0 on the table and 1 in the hand.
    pub lift: f32,
    pub tilt: f32,
    /// 0 face down and 1 face up.
    pub turn: f32,
    pub is_airborne: bool,
}

impl Pose {
    pub fn lying_at(at: Vec2) -> Self {
        Self { at, depth: 0.0, lift: 0.0, tilt: 0.0, turn: 0.0, is_airborne: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    Deck,
    Pile(PileId),
    Dragged,
    /// Held over a pile by a pad.
    Over(PileId),
    /// In the cascade.
    Thrown,
}

/// Where a card is going.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Goal {
    pub place: Place,
    pose: Pose,
}

impl Goal {
    pub fn in_deck(at: Vec2, index: usize) -> Self {
        Self { place: Place::Deck, pose: Pose { depth: index as f32, ..Pose::lying_at(at) } }
    }
}

/// The lens of a card's tween. The wait is part of it, as bevy_tweening has no empty delay.
#[derive(Clone, Copy)]
struct Flight {
    from: Pose,
    to: Pose,
    easing: Easing,
    /// The share of the tween that passes before the card moves.
    wait: f32,
    /// The card changes place, and so passes over the others.
    travels: bool,
    /// In device pixels.
    arc: f32,
    shake: f32,
}

impl Lens<Pose> for Flight {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        let (from, to) = (self.from, self.to);
        if ratio >= 1.0 {
            *pose = to;
            return;
        }
        let time = ((ratio - self.wait) / (1.0 - self.wait)).max(0.0);
        let done = self.easing.done(time, from.is_airborne);
        let rise = if self.travels { ops::sin(done.min(1.0) * PI) } else { 0.0 };
        let wobble = self.shake * ops::sin(time * PI * 5.0) * (1.0 - time);
        let is_turning = from.turn != to.turn;
        *pose = Pose {
            at: from.at.lerp(to.at, done) + Vec2::new(wobble, -self.arc * rise),
            // Cards that turn over together change their order while they are edge on.
            depth: if is_turning && done < 0.5 && self.wait == 0.0 { from.depth } else { to.depth },
            lift: from.lift.lerp(to.lift, done).max(rise * 0.8),
            tilt: from.tilt * (1.0 - done)
                - rise * self.arc * (to.at.x - from.at.x).signum() * 0.0012,
            turn: from.turn.lerp(to.turn, done.min(1.0)),
            is_airborne: self.travels,
        };
    }
}

/// Everything that decides where a card belongs.
struct Scene<'a> {
    show: &'a Show,
    layout: &'a Layout,
    highlights: &'a Highlights,
    /// The game's board, which the shown one may be behind.
    board: &'a Board,
}

impl Scene<'_> {
    fn goal(&self, Card(card): Card, Pile(pile): Pile, position: Position) -> Goal {
        let (layout, board) = (self.layout, &self.show.board);
        let held = self.highlights.grip_on(card);
        if let Some((_, index)) = held.filter(|(grip, _)| grip.is_dragged) {
            return Goal { place: Place::Dragged, ..Goal::in_deck(Vec2::ZERO, index) };
        }
        if let Some(made) = held.and_then(|(grip, _)| grip.hovering) {
            let after = self.board.after(made);
            let (pile, depth) = after.find(card);
            let at =
                layout.card_rect(&after, pile, depth).center() + (HOVER * layout.card.x).round();
            let pose = Pose { depth: depth as f32, lift: 0.5, turn: 1.0, ..Pose::lying_at(at) };
            return Goal { place: Place::Over(pile), pose };
        }
        if let Some(index) = self.show.place_in_deck(card) {
            return Goal::in_deck(layout.deck(), index);
        }
        let rect = layout.card_rect(board, pile, position.index);
        let headroom = rect.min.y - layout.table.min.y;
        let (nudge, lift) = match held {
            Some(_) if pile.is_column() => (Vec2::new(0.0, 0.04), 0.5),
            Some(_) => (Vec2::new(0.0, -0.03), 0.5),
            None if self.highlights.peeked == Some(card) && self.highlights.is_under_finger => {
                (Vec2::NEG_Y * headroom.min(layout.card.y) / layout.card.x, 1.0)
            }
            None if self.highlights.peeked == Some(card) => (Vec2::ZERO, 0.5),
            None if self.highlights.needed.contains(&card) => (Vec2::new(-0.05, 0.0), 0.0),
            None => (Vec2::ZERO, 0.0),
        };
        let at = rect.center() + (nudge * layout.card.x).round();
        let turn = f32::from(u8::from(position.is_face_up));
        Goal {
            place: Place::Pile(pile),
            pose: Pose { depth: position.index as f32, lift, turn, ..Pose::lying_at(at) },
        }
    }
}

fn retarget(
    mut commands: Commands,
    mut cards: Query<(Entity, &Card, &Pile, &Position, &mut Pose, &mut Goal, Has<TweenAnim>)>,
    (show, layout, highlights, look): (Res<Show>, Res<Layout>, Res<Highlights>, Res<Look>),
    (play, celebration): (Res<Play>, Res<Celebration>),
    mut handled: MessageReader<Handled>,
    mut landed: MessageWriter<Landed>,
    mut travelling: ResMut<Travelling>,
    mut last_table: Local<Rect>,
) {
    let scene =
        Scene { show: &show, layout: &layout, highlights: &highlights, board: play.board() };
    let was_resized = std::mem::replace(&mut *last_table, layout.table) != layout.table;
    let rebuffed = match handled.read().last() {
        Some(Handled::Rebuffed(held)) => held.cards(play.board()),
        _ => &[],
    };
    let mut flights = Vec::new();
    for (entity, &card, &pile, &position, mut pose, mut goal, is_moving) in &mut cards {
        let new = scene.goal(card, pile, position);
        let shakes = rebuffed.contains(&card.0);
        if (new == *goal && !shakes) || (goal.place == Place::Thrown && celebration.is_cascading())
        {
            continue;
        }
        let old = std::mem::replace(&mut *goal, new);
        if new.place == Place::Dragged {
            commands.entity(entity).remove::<TweenAnim>();
        } else if play.settings().reduced_motion
            || (was_resized && !is_moving && old.place == new.place)
        {
            commands.entity(entity).remove::<TweenAnim>();
            *pose = Pose { is_airborne: false, ..new.pose };
            landed.write_batch(
                (old.place != new.place && old.place != Place::Deck)
                    .then_some(Landed(card.0, pile.0)),
            );
        } else {
            if old.place == Place::Deck {
                // In a hurried deal a card may not have finished turning down, and must not be seen.
                pose.turn = 0.0;
            }
            if old.place != new.place {
                travelling.0.set(card.0, true);
            }
            flights.push((entity, *pose, old.place, new, shakes));
        }
    }

    let is_run = |old: Place, new: &Goal| {
        let turns_together = |place| matches!(place, Place::Deck | Place::Pile(PileId::Stock));
        old != new.place
            && !matches!(old, Place::Dragged | Place::Over(_))
            && !turns_together(old)
            && !turns_together(new.place)
    };
    let mut run: Vec<f32> =
        flights.iter().filter(|it| is_run(it.2, &it.3)).map(|it| it.3.pose.depth).collect();
    run.sort_by(f32::total_cmp);
    let motion = look.theme.motion();
    let stagger = motion.stagger.min(LONGEST_STAGGER / run.len().max(1) as f32);
    for (entity, from, old, new, shakes) in flights {
        let (to, width) = (new.pose, layout.card.x);
        let distance = from.at.distance(to.at) / width;
        let travels = old != new.place || from.is_airborne;
        let flying = match () {
            () if shakes => motion.shake,
            () if from.turn != to.turn => motion.flip,
            () if travels => {
                motion.shortest_flight.lerp(motion.longest_flight, (distance / LONG_WAY).min(1.0))
            }
            () => motion.settle,
        };
        let ahead = run.partition_point(|&depth| depth < to.depth);
        let waiting =
            if is_run(old, &new) && !from.is_airborne { ahead as f32 * stagger } else { 0.0 };
        let flight = Flight {
            from,
            to,
            easing: motion.easing,
            wait: waiting / (waiting + flying),
            travels,
            arc: if from.is_airborne { 0.0 } else { arc(&layout, from.at, to.at) },
            shake: if shakes { width * 0.07 } else { 0.0 },
        };
        let duration = Duration::from_secs_f32((waiting + flying) * slowness(play.settings()));
        commands.entity(entity).insert(TweenAnim::new(Tween::new(
            EaseFunction::Linear,
            duration,
            flight,
        )));
    }
}

/// How far a flight bows upwards. Along the top row it dips, or it would pass under the bar.
fn arc(layout: &Layout, from: Vec2, to: Vec2) -> f32 {
    let height = (from.distance(to) * 0.07).min(layout.card.x * 0.3);
    let headroom = from.midpoint(to).y - layout.card.y / 2.0 - layout.table.min.y;
    if height < headroom { height } else { -height }
}

/// The first card of a drag sticks to the pointer, and the others trail a little.
fn follow_pointer(
    mut cards: Query<(&mut Pose, &Goal)>,
    (hand, devices, layout, play): (Res<Hands>, Res<Devices>, Res<Layout>, Res<Play>),
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    let Some(held) = hand.dragged() else { return };
    let Some(first) = held.dragged_rect(&layout, devices.pointer) else { return };
    let board = play.board();
    let base = board.pile(held.pile).len() - held.count;
    let offset = |index| {
        layout.card_rect(board, held.pile, base + index).min
            - layout.card_rect(board, held.pile, base).min
    };
    let is_calm = play.settings().reduced_motion;
    let approach =
        |rate: f32| if is_calm { 1.0 } else { 1.0 - ops::exp(-rate * time.delta_secs()) };
    for (mut pose, goal) in cards.iter_mut().filter(|card| card.1.place == Place::Dragged) {
        let depth = goal.pose.depth;
        let target = first.center() + offset(depth as usize);
        let at = if depth == 0.0 {
            target
        } else {
            pose.at.lerp(target, approach(90.0 / (1.0 + 0.5 * depth)))
        };
        let speed = (at.x - pose.at.x) / layout.card.x / time.delta_secs().max(0.001);
        let lean = if is_calm { 0.0 } else { (-speed * 0.008).clamp(-0.12, 0.12) };
        let (tilt, lift) =
            (pose.tilt.lerp(lean, approach(16.0)), pose.lift.lerp(1.0, approach(24.0)));
        *pose = Pose { at, depth, lift, tilt, turn: 1.0, is_airborne: true };
        wake.next_frame_if(at.distance(target) > 0.3 || tilt.abs() > 0.001 || lift < 0.99);
    }
}

pub(super) fn watch(
    cards: Query<(&Card, &Pose, &Goal, Has<TweenAnim>)>,
    show: Res<Show>,
    mut stillness: ResMut<Stillness>,
    mut wake: ResMut<Wake>,
    mut landed: MessageWriter<Landed>,
    mut travelling: ResMut<Travelling>,
) {
    for (&Card(card), pose, goal, _) in &cards {
        if let Place::Pile(pile) = goal.place
            && travelling.0.contains(card)
            && !pose.is_airborne
        {
            landed.write(Landed(card, pile));
        }
        travelling.0.set(card, pose.is_airborne);
    }
    let is_still = show.has_caught_up() && cards.iter().all(|(.., is_moving)| !is_moving);
    stillness.set_if_neq(Stillness(is_still));
    wake.next_frame_if(!is_still);
}

//! Animates the cards. Each has one tween, which carries it from where it is to where it belongs.

use std::{f32::consts::PI, time::Duration};

use bevy::{math::ops, prelude::*};
use bevy_tweening::{
    AnimCompletedEvent, CycleCompletedEvent, Lens, Tween, TweenAnim, TweenResolver,
};

use super::{
    cards::{Card, Landed, Pile, Position},
    celebration::Celebration,
    hand::{
        hands::Hands,
        pick::{HandEvent, HandEventKind},
    },
    highlight::Highlights,
    pose::{AtRest, Goal, HOVER, Place, Pose},
    shown_board::{ShownBoard, slowness},
};
use crate::{
    app::{
        base::{
            art::active_theme::ActiveTheme,
            frame::{AddToStage, Phase},
            layout::{Layout, base_depth},
            player::Player,
            sleep::Wake,
        },
        input::{devices::Devices, played_with::PlayedWith},
        play::game::TableGame,
    },
    rules::{Board, CardSet, PileId},
    store::Settings,
    theme::{Easing, Motion},
};

/// The longest delay between the first and the last card of a run, in seconds at the normal speed.
const LONGEST_STAGGER: f32 = 0.18;

/// A flight of this many card widths takes the longest time.
const LONG_WAY: f32 = 6.5;

/// How far a dropped card rocks, in radians.
const ROCK: f32 = 0.07;

pub fn plugin(app: &mut App) {
    // `TweeningPlugin` would advance the tweens in Bevy's `Update`, and not between the game's stages.
    app.init_resource::<TweenResolver>()
        .add_message::<CycleCompletedEvent>()
        .add_message::<AnimCompletedEvent>()
        .add_to(Phase::Tween, advance_tweens)
        .add_to(Phase::Plan, (retarget, follow_pointer))
        .add_to(Phase::Animate, note_landings);
}

fn advance_tweens(world: &mut World) {
    TweenAnim::step_all(world, world.resource::<Time>().delta());
}

/// What a table remembers about its cards' flights from one frame to the next.
#[derive(Component, Default)]
pub struct Flights {
    /// The cards that have left their place and have not landed yet. On a slow computer a whole
    /// flight may pass within one frame, so a card's pose alone does not tell that it flew.
    travelling: CardSet,
    /// The table's area in the last frame.
    last_area: Rect,
}

/// The lens of a card's tween. It includes the delay before the card moves, because bevy_tweening
/// does not allow a delay of zero.
#[derive(Clone, Copy)]
struct Flight {
    from: Pose,
    to: Pose,
    easing: Easing,
    /// The share of the tween that passes before the card moves.
    wait: f32,
    /// The card changes place, and so passes over the others.
    travels: bool,
    /// The height of the flight's arc and the width of its shake, in device pixels.
    arc: f32,
    shake: f32,
    /// The card was let go in a drag. It rocks a little as it comes down.
    is_dropped: bool,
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
        let (lowered, levelling) = if self.is_dropped {
            let rock = from.tilt + ROCK * (to.at.x - from.at.x).signum() * ops::sin(time * PI);
            (time, rock * ops::cos(time * PI * 1.5) * (1.0 - time))
        } else {
            (done, from.tilt * (1.0 - done))
        };
        *pose = Pose {
            at: from.at.lerp(to.at, done) + Vec2::new(wobble, -self.arc * rise),
            // Cards that turn over together change their order while they are edge on.
            depth: if is_turning && done < 0.5 && self.wait == 0.0 { from.depth } else { to.depth },
            lift: from.lift.lerp(to.lift, lowered).max(rise * 0.8),
            scale: from.scale.lerp(to.scale, done),
            tilt: levelling - rise * self.arc * (to.at.x - from.at.x).signum() * 0.0012,
            turn: from.turn.lerp(to.turn, done.min(1.0)),
            is_airborne: self.travels,
        };
    }
}

/// Everything that decides where a card belongs.
struct Scene<'a> {
    shown: &'a ShownBoard,
    layout: &'a Layout,
    highlights: &'a Highlights,
    /// The game's board. The shown board may be some moves behind it.
    board: &'a Board,
}

impl Scene<'_> {
    fn goal(&self, Card(card): Card, Pile(pile): Pile, position: Position) -> Goal {
        let (layout, board) = (self.layout, &self.shown.board);
        let held = self.highlights.grip_on(card);
        if let Some((_, index)) = held.filter(|(grip, _)| grip.is_dragged) {
            return Goal { place: Place::Dragged, ..Goal::in_deck(Vec2::ZERO, index) };
        }
        if let Some(made) = held.and_then(|(grip, _)| grip.hovering) {
            let mut after = *self.board;
            after.carry_alone(made);
            let (pile, depth) = after.find(card);
            let at = layout.landing_rect(self.board, made, card).center()
                + (HOVER * layout.card.x).round();
            let pose = Pose { depth: depth as f32, lift: 0.5, turn: 1.0, ..Pose::lying_at(at) };
            return Goal { place: Place::Over(pile), pose };
        }
        if let Some(index) = self.shown.place_in_deck(card) {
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
            pose: Pose {
                depth: (base_depth(board.rules(), pile) + position.index) as f32,
                lift,
                turn,
                ..Pose::lying_at(at)
            },
        }
    }
}

/// A card that is about to move.
struct Departure {
    entity: Entity,
    from: Pose,
    old: Place,
    new: Goal,
    /// The card's move was refused.
    shakes: bool,
}

fn retarget(
    mut commands: Commands,
    mut tables: Query<(
        Entity,
        &TableGame,
        &ShownBoard,
        &Layout,
        &Highlights,
        &Celebration,
        &mut Flights,
    )>,
    mut cards: Query<(
        &ChildOf,
        Entity,
        &Card,
        &Pile,
        &Position,
        &mut Pose,
        &mut Goal,
        Has<TweenAnim>,
    )>,
    (player, theme): (Res<Player>, Res<ActiveTheme>),
    (mut hand_events, mut landed): (MessageReader<HandEvent>, MessageWriter<Landed>),
) {
    let refusal = hand_events.read().last().filter(|event| event.kind == HandEventKind::Refused);
    for (table, game, shown, layout, highlights, celebration, mut flights) in &mut tables {
        let scene = Scene { shown, layout, highlights, board: game.board() };
        let was_resized = std::mem::replace(&mut flights.last_area, layout.table) != layout.table;
        let refused = refusal
            .filter(|event| event.table == table)
            .map_or(&[][..], |event| event.held.cards(game.board()));
        let mut departures = Vec::new();
        let own_cards = cards.iter_mut().filter(|card| card.0.parent() == table);
        for (_, entity, &card, &pile, &position, mut pose, mut goal, is_moving) in own_cards {
            let new = scene.goal(card, pile, position);
            let shakes = refused.contains(&card.0);
            if (new == *goal && !shakes)
                || (goal.place == Place::Thrown && celebration.has_effect())
            {
                continue;
            }
            let old = std::mem::replace(&mut *goal, new);
            if new.place == Place::Dragged {
                commands.entity(entity).remove::<TweenAnim>();
            } else if player.settings().reduced_motion
                || (was_resized && !is_moving && old.place == new.place)
            {
                commands.entity(entity).remove::<TweenAnim>();
                *pose = Pose { is_airborne: false, ..new.pose };
                landed.write_batch(
                    (old.place != new.place && old.place != Place::Deck).then_some(Landed {
                        table,
                        card: card.0,
                        pile: pile.0,
                    }),
                );
            } else {
                if old.place == Place::Deck {
                    // In a deal that was sped up, a card may not have finished turning face down.
                    // Its face must not show.
                    pose.turn = 0.0;
                }
                if old.place != new.place {
                    flights.travelling.set(card.0, true);
                }
                departures.push(Departure { entity, from: *pose, old: old.place, new, shakes });
            }
        }
        start_tweens(&mut commands, departures, layout, theme.motion(), player.settings());
    }
}

/// Starts a tween for each card. The cards of a run leave one after another.
fn start_tweens(
    commands: &mut Commands,
    departures: Vec<Departure>,
    layout: &Layout,
    motion: Motion,
    settings: &Settings,
) {
    let is_run = |old: Place, new: &Goal| {
        let turns_together = |place| matches!(place, Place::Deck | Place::Pile(PileId::Stock));
        old != new.place
            && !matches!(old, Place::Dragged | Place::Over(_))
            && !turns_together(old)
            && !turns_together(new.place)
    };
    let mut run: Vec<f32> = departures
        .iter()
        .filter(|it| is_run(it.old, &it.new))
        .map(|it| it.new.pose.depth)
        .collect();
    run.sort_by(f32::total_cmp);

    let stagger = motion.stagger.min(LONGEST_STAGGER / run.len().max(1) as f32);
    for Departure { entity, from, old, new, shakes } in departures {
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
            arc: if from.is_airborne { 0.0 } else { arc(layout, from.at, to.at) },
            shake: if shakes { width * 0.07 } else { 0.0 },
            is_dropped: old == Place::Dragged,
        };
        let duration = Duration::from_secs_f32((waiting + flying) * slowness(settings));
        commands.entity(entity).insert(TweenAnim::new(Tween::new(
            EaseFunction::Linear,
            duration,
            flight,
        )));
    }
}

/// The height of a flight's arc. Along the top row the arc bends down, so that the card does not
/// pass under the bar.
fn arc(layout: &Layout, from: Vec2, to: Vec2) -> f32 {
    let height = (from.distance(to) * 0.07).min(layout.card.x * 0.3);
    let headroom = from.midpoint(to).y - layout.card.y / 2.0 - layout.table.min.y;
    if height < headroom { height } else { -height }
}

/// The first card of a drag sticks to the pointer, and the others trail a little.
fn follow_pointer(
    tables: Query<(Entity, &TableGame, &Hands, &Layout, Option<&PlayedWith>)>,
    mut cards: Query<(&mut Pose, &Goal, &ChildOf)>,
    (devices, player, time): (Res<Devices>, Res<Player>, Res<Time>),
    mut wake: ResMut<Wake>,
) {
    for (table, game, hands, layout, played_with) in &tables {
        let Some(held) = hands.dragged() else { continue };
        let pointer = devices.aim_at(table, played_with).1.pointer;
        let Some(first) = held.dragged_rect(layout, pointer) else { continue };
        let board = game.board();
        let base = board.pile(held.pile).len() - held.count;
        let offset = |index| {
            layout.card_rect(board, held.pile, base + index).min
                - layout.card_rect(board, held.pile, base).min
        };
        let is_calm = player.settings().reduced_motion;
        let approach =
            |rate: f32| if is_calm { 1.0 } else { 1.0 - ops::exp(-rate * time.delta_secs()) };
        let dragged = cards
            .iter_mut()
            .filter(|card| card.1.place == Place::Dragged && card.2.parent() == table);
        for (mut pose, goal, _) in dragged {
            let depth = goal.pose.depth;
            let target = first.center() + offset(depth as usize);
            let at = if depth == 0.0 {
                target
            } else {
                pose.at.lerp(target, approach(70.0 / (1.0 + 0.9 * depth.min(6.0))))
            };
            let speed = (at.x - pose.at.x) / layout.card.x / time.delta_secs().max(0.001);
            let lean = if is_calm { 0.0 } else { (-speed * 0.013).clamp(-0.16, 0.16) };
            let (tilt, lift) =
                (pose.tilt.lerp(lean, approach(16.0)), pose.lift.lerp(1.0, approach(24.0)));
            *pose = Pose { at, depth, lift, tilt, scale: 1.0, turn: 1.0, is_airborne: true };
            wake.next_frame_if(at.distance(target) > 0.3 || tilt.abs() > 0.001 || lift < 0.99);
        }
    }
}

fn note_landings(
    mut tables: Query<(Entity, &ShownBoard, &Children, &mut AtRest, &mut Flights)>,
    cards: Query<(&Card, &Pose, &Goal, Has<TweenAnim>)>,
    (mut wake, mut landed): (ResMut<Wake>, MessageWriter<Landed>),
) {
    for (table, shown, children, mut at_rest, mut flights) in &mut tables {
        let mut is_still = shown.has_caught_up();
        for (&Card(card), pose, goal, is_moving) in cards.iter_many(children) {
            if let Place::Pile(pile) = goal.place
                && flights.travelling.contains(card)
                && !pose.is_airborne
            {
                landed.write(Landed { table, card, pile });
            }
            flights.travelling.set(card, pose.is_airborne);
            is_still &= !is_moving;
        }
        at_rest.set_if_neq(AtRest(is_still));
        wake.next_frame_if(!is_still);
    }
}

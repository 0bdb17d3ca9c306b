//! Turns one finger's touches into taps, drags, long presses and scrolling. Other fingers are
//! ignored while it is down, except that each table of a split window follows a finger of its own.

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::touch::{TouchInput, TouchPhase},
    math::ops,
    prelude::*,
    window::WindowEvent,
};

use super::{
    devices::{Aim, Device, Devices},
    dispatch::AddInput,
    drag_area::DragStep,
    intent::{Intent, TableGesture},
    targets::{Pressed, Targets},
};
use crate::app::base::{
    frame::{AddToStage, Phase},
    layout::find::Spot,
    sleep::Wake,
};

/// A touch is still a tap if it moves less than `SLOP`, or misses a card by less than `NEAR_MISS`.
/// Both are in logical pixels.
const SLOP: f32 = 10.0;
const NEAR_MISS: f32 = 5.0;
/// A drag that stays within this many card widths of its start was a tap that slipped.
const SLIP: f32 = 0.45;
/// How far below a dragged card's centre the finger is, in card heights.
const BELOW_CENTRE: f32 = 0.62;
const LONG_PRESS: Duration = Duration::from_millis(400);
const DOUBLE_TAP: Duration = Duration::from_millis(280);
/// After a swipe, scrolling slows at this rate, and stops below `SLOWEST_FLING` pixels a second.
const FRICTION: f32 = 4.0;
const SLOWEST_FLING: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().add_device(translate).add_to(Phase::Work, (hold, fling));
}

/// The finger of each table of a split window. Any other finger is under `None`.
#[derive(Resource, Default)]
struct Fingers(HashMap<Option<Entity>, Finger>);

#[derive(Default)]
struct Finger {
    down: Option<Contact>,
    last_tap: Option<(Duration, Vec2)>,
    /// The distance scrolled in this frame and the recent speed, in pixels of the interface.
    scrolled: f32,
    speed: f32,
}

struct Contact {
    id: u64,
    press: Pressed,
    began: Duration,
    first: Vec2,
    last: Vec2,
    /// The finger's greatest distance from where it went down. A dragged card is shown above the
    /// finger, so a drag to the pile above may end where it began.
    furthest: f32,
    activity: Activity,
}

impl Contact {
    /// Whether the finger only rests on the screen, as the thumb that holds a phone does. Another
    /// finger may then play.
    fn is_idle(&self, now: Duration) -> bool {
        let is_on_nothing = match self.press {
            Pressed::Table { spot, .. } => spot.is_none_or(|spot| spot.card.is_none()),
            press => matches!(press, Pressed::Backdrop),
        };
        is_on_nothing
            && matches!(self.activity, Activity::Resting | Activity::Asking)
            && now - self.began >= LONG_PRESS
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Resting,
    Looking,
    /// The finger has held a widget until it explained itself.
    Asking,
    Dragging,
    Scrolling,
}

fn translate(
    In(event): In<WindowEvent>,
    (mut devices, mut fingers): (ResMut<Devices>, ResMut<Fingers>),
    targets: Targets,
    time: Res<Time<Real>>,
) -> Option<Intent> {
    if matches!(&event, WindowEvent::WindowFocused(change) if !change.focused) {
        fingers.0.clear();
    }
    let WindowEvent::TouchInput(TouchInput { id, phase, position, .. }) = event else {
        return None;
    };
    let (at, now) = (position * targets.viewport.density, time.elapsed());
    let has_touch = |finger: &Finger| finger.down.as_ref().is_some_and(|down| down.id == id);
    let known = fingers.0.iter().find(|(_, finger)| has_touch(finger)).map(|(&table, _)| table);
    let table = known.unwrap_or_else(|| targets.split_table_at(at));
    let (finger, is_own) = (fingers.0.entry(table).or_default(), known.is_some());
    let is_free = finger.down.as_ref().is_none_or(|down| down.is_idle(now));
    if !(is_own || is_free && phase == TouchPhase::Started) {
        return None;
    }
    (devices.last, devices.pointer, devices.is_focused) = (Device::Touch, Some(at), true);
    devices.long_pressed.take_if(|_| phase == TouchPhase::Started);
    let intent = match phase {
        TouchPhase::Started => finger.land(id, at, now, &targets),
        TouchPhase::Moved => finger.slide(at, &targets),
        TouchPhase::Ended => finger.lift(at, now, &targets),
        TouchPhase::Canceled => finger.down.take().map(|_| Intent::LetGo),
    };
    let is_looking = finger.down.as_ref().is_some_and(|down| down.activity == Activity::Looking);
    devices.is_peeking &= is_looking;
    devices.asks_for_needed &= is_looking;
    let own = devices.own_aims.entry((Device::Touch, table)).or_default();
    *own = Aim { pointer: Some(at), ..if is_looking { *own } else { default() } };
    match (intent, table) {
        (Some(Intent::LetGo), Some(table)) => Some(Intent::Table(table, TableGesture::Abandon)),
        (intent, _) => intent,
    }
}

impl Finger {
    fn land(&mut self, id: u64, at: Vec2, began: Duration, targets: &Targets) -> Option<Intent> {
        let near = NEAR_MISS * targets.viewport.density;
        let tries = [Vec2::ZERO, Vec2::NEG_X, Vec2::X].map(|side| targets.press(at + side * near));
        let hit =
            tries.into_iter().find(|press| !matches!(press, Pressed::Table { spot: None, .. }));
        // A touch that stops the scrolling after a swipe does not press a control.
        let activity = if self.speed.abs() > 4.0 * SLOWEST_FLING {
            Activity::Scrolling
        } else {
            Activity::Resting
        };
        let press = hit.unwrap_or(tries[0]);
        self.down =
            Some(Contact { id, press, began, first: at, last: at, furthest: 0.0, activity });
        self.speed = 0.0;
        Some(targets.begin(at))
    }

    fn slide(&mut self, at: Vec2, targets: &Targets) -> Option<Intent> {
        let down = self.down.as_mut()?;
        let before = std::mem::replace(&mut down.last, at);
        down.furthest = down.furthest.max(at.distance(down.first));
        let has_left = at.distance(down.first) > SLOP * targets.viewport.density;
        match (down.activity, down.press) {
            (_, Pressed::Control(control)) if control.slides => targets.controls.slide(control, at),
            (_, Pressed::Area(area)) => Some(Intent::Drag(area, DragStep::Move, at)),
            (Activity::Scrolling, _) => {
                let distance = (before.y - at.y) / targets.viewport.unit;
                self.scrolled += distance;
                Some(Intent::Scroll(distance))
            }
            (
                Activity::Resting | Activity::Looking,
                Pressed::Table { table, spot: Some(spot), .. },
            ) if has_left => {
                let from = grip(table, spot, targets)?;
                // After a long press on a card that cannot move, moving the finger shows other
                // buried cards.
                if down.activity == Activity::Looking && !can_lift(table, spot, targets) {
                    return None;
                }
                down.activity = Activity::Dragging;
                Some(Intent::Table(table, TableGesture::Grab { spot, from }))
            }
            (Activity::Resting | Activity::Asking, _)
                if has_left && !targets.foreground.moves_cards() =>
            {
                down.activity = Activity::Scrolling;
                None
            }
            _ => None,
        }
    }

    fn lift(&mut self, at: Vec2, now: Duration, targets: &Targets) -> Option<Intent> {
        let down = self.down.take()?;
        let has_slipped = down.furthest.max(at.distance(down.first)) < SLIP * targets.card_width();
        let is_quick = now - down.began < LONG_PRESS;
        match (down.activity, down.press) {
            (_, Pressed::Area(area)) => Some(Intent::Drag(area, DragStep::Release, at)),
            (Activity::Resting, Pressed::Control(control)) if !control.slides => {
                let is_on_it = targets.controls.at(at) == Some(control) || has_slipped;
                is_on_it.then_some(Intent::Press(control))
            }
            (Activity::Dragging, Pressed::Table { table, .. }) if !has_slipped => {
                Some(Intent::Table(table, TableGesture::Release))
            }
            (Activity::Dragging, Pressed::Table { table, spot: Some(spot), .. })
                if !is_quick || !can_lift(table, spot, targets) =>
            {
                Some(Intent::LetGo)
            }
            (Activity::Resting | Activity::Dragging, Pressed::Table { table, spot, .. }) => {
                let again = self.last_tap.is_some_and(|(then, there)| {
                    now - then < DOUBLE_TAP && at.distance(there) <= SLOP * targets.viewport.density
                });
                self.last_tap = (!again).then_some((now, at));
                Some(Intent::Table(table, TableGesture::Tap { spot, again }))
            }
            _ => None,
        }
    }
}

/// The point by which a finger holds a card, so that the finger does not hide it.
fn grip(table: Entity, spot: Spot, targets: &Targets) -> Option<Vec2> {
    let (layout, board) = targets.table(table)?;
    let (pile, index) = board.find(spot.card?);
    let card = layout.card_rect(board, pile, index);
    Some(card.center() + Vec2::Y * card.height() * BELOW_CENTRE)
}

fn can_lift(table: Entity, spot: Spot, targets: &Targets) -> bool {
    let Some((_, board)) = targets.table(table) else { return false };
    spot.depth(board).is_some_and(|count| board.check_lift(spot.pile, count).is_ok())
}

/// A long press shows a widget's explanation, a buried card, or on a foundation the cards that are
/// needed next. Anywhere else it is a slow tap.
fn hold(
    (mut fingers, mut devices, mut wake): (ResMut<Fingers>, ResMut<Devices>, ResMut<Wake>),
    targets: Targets,
    time: Res<Time<Real>>,
) {
    let contacts = fingers.0.values_mut().filter_map(|finger| finger.down.as_mut());
    for down in contacts.filter(|down| down.activity == Activity::Resting) {
        let is_due = time.elapsed() - down.began >= LONG_PRESS;
        if let Some(widget) = targets.controls.explained_at(down.first) {
            wake.next_frame_if(true);
            if is_due {
                (down.activity, devices.long_pressed) = (Activity::Asking, Some(widget));
            }
            continue;
        }
        let Pressed::Table { table, spot: Some(spot), .. } = down.press else { continue };
        let Some((_, board)) = targets.table(table) else { continue };
        let is_seen = spot.card.is_some_and(|card| board.is_face_up(card));
        let is_buried = is_seen && spot.depth(board).is_some_and(|depth| depth > 1);
        if !is_buried && !spot.pile.is_home() {
            continue;
        }
        wake.next_frame_if(true);
        if is_due {
            down.activity = Activity::Looking;
            (devices.is_peeking, devices.asks_for_needed) = (is_buried, spot.pile.is_home());
            if let Some(own) = devices.own_aims.get_mut(&(Device::Touch, Some(table))) {
                (own.is_peeking, own.asks_for_needed) = (is_buried, spot.pile.is_home());
            }
        }
    }
}

fn fling(
    (mut fingers, mut wake): (ResMut<Fingers>, ResMut<Wake>),
    mut intents: MessageWriter<Intent>,
    (targets, time): (Targets, Res<Time>),
) {
    let Some(finger) = fingers.0.get_mut(&None) else { return };
    let (scrolled, seconds) = (std::mem::take(&mut finger.scrolled), time.delta_secs().max(0.001));
    if finger.down.is_some() || scrolled != 0.0 {
        finger.speed = finger.speed.lerp(scrolled / seconds, 0.5);
    } else if finger.speed != 0.0 {
        let distance = finger.speed * (1.0 - ops::exp(-FRICTION * seconds)) / FRICTION;
        intents.write(Intent::Scroll(distance));
        finger.speed *= ops::exp(-FRICTION * seconds);
    }
    if finger.speed.abs() < SLOWEST_FLING || targets.foreground.moves_cards() {
        finger.speed = 0.0;
    }
    wake.next_frame_if(finger.speed != 0.0);
}

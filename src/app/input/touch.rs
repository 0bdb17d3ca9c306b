//! One finger becomes taps, drags, long presses and scrolling. Any other is ignored meanwhile.

use std::time::Duration;

use bevy::{
    input::touch::{TouchInput, TouchPhase},
    math::ops,
    prelude::*,
    window::WindowEvent,
};

use super::{
    Device, Devices, Requested, Stage, TakeTurn, Turn,
    pointer::{Press, Targets},
};
use crate::app::{Phase, action::Action, idle::Wake, layout::Spot};

/// In logical pixels: how far a finger may slip, and miss a card, and still tap it.
const SLOP: f32 = 10.0;
const NEAR_MISS: f32 = 5.0;
/// A drag that stays within this many card widths of its start was a tap that slipped.
const SLIP: f32 = 0.45;
/// How far below a dragged card's centre the finger is, in card heights.
const BELOW_CENTRE: f32 = 0.62;
const LONG_PRESS: Duration = Duration::from_millis(400);
const DOUBLE_TAP: Duration = Duration::from_millis(280);
/// A flung screen slows at this rate, and stops below this many pixels a second.
const FRICTION: f32 = 4.0;
const SLOWEST_FLING: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finger>()
        .add_systems(TakeTurn, translate.in_set(Stage::Translate))
        .add_systems(Update, (hold, fling).after(Phase::Input).before(Phase::Direct));
}

#[derive(Resource, Default)]
struct Finger {
    down: Option<Contact>,
    last_tap: Option<(Duration, Vec2)>,
    /// Pixels of the interface that it has scrolled in this frame, and of late in a second.
    scrolled: f32,
    speed: f32,
}

struct Contact {
    id: u64,
    press: Press,
    began: Duration,
    first: Vec2,
    last: Vec2,
    /// How far it has been from the first place. A card rides above the finger, so a drag to the
    /// pile above may end where it began.
    furthest: f32,
    doing: Doing,
}

impl Contact {
    /// The thumb of the hand that holds the device, which must not shut out the finger that plays.
    fn is_idle(&self, now: Duration) -> bool {
        let is_on_nothing = match self.press {
            Press::Table { spot, .. } => spot.is_none_or(|spot| spot.card.is_none()),
            press => matches!(press, Press::Backdrop),
        };
        is_on_nothing && self.doing == Doing::Resting && now - self.began >= LONG_PRESS
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Resting,
    Looking,
    Dragging,
    Scrolling,
}

fn translate(
    (mut turn, mut devices, mut finger): (ResMut<Turn>, ResMut<Devices>, ResMut<Finger>),
    targets: Targets,
    time: Res<Time<Real>>,
) {
    let (id, phase, position) = match turn.event {
        Some(WindowEvent::TouchInput(TouchInput { id, phase, position, .. })) => {
            (id, phase, position)
        }
        Some(WindowEvent::WindowFocused(ref change)) if !change.focused => {
            return *finger = Finger::default();
        }
        _ => return,
    };
    let (at, now) = (position * targets.viewport.density, time.elapsed());
    let is_own = finger.down.as_ref().is_some_and(|down| down.id == id);
    let is_free = finger.down.as_ref().is_none_or(|down| down.is_idle(now));
    if !(is_own || is_free && phase == TouchPhase::Started) {
        return;
    }
    (devices.last, devices.pointer, devices.is_focused) = (Device::Touch, Some(at), true);
    turn.action = match phase {
        TouchPhase::Started => finger.land(id, at, now, &targets),
        TouchPhase::Moved => finger.slide(at, &targets),
        TouchPhase::Ended => finger.lift(at, now, &targets),
        TouchPhase::Canceled => finger.down.take().map(|_| Action::LetGo),
    };
    let is_looking = finger.down.as_ref().is_some_and(|down| down.doing == Doing::Looking);
    devices.is_peeking &= is_looking;
    devices.asks_for_needed &= is_looking;
}

impl Finger {
    fn land(&mut self, id: u64, at: Vec2, began: Duration, targets: &Targets) -> Option<Action> {
        let near = NEAR_MISS * targets.viewport.density;
        let tries = [Vec2::ZERO, Vec2::NEG_X, Vec2::X].map(|side| targets.press(at + side * near));
        let hit = tries.into_iter().find(|press| !matches!(press, Press::Table { spot: None, .. }));
        // A touch that stops a flung screen presses nothing on it.
        let doing =
            if self.speed.abs() > 4.0 * SLOWEST_FLING { Doing::Scrolling } else { Doing::Resting };
        let press = hit.unwrap_or(tries[0]);
        self.down = Some(Contact { id, press, began, first: at, last: at, furthest: 0.0, doing });
        self.speed = 0.0;
        Some(targets.begin(at))
    }

    fn slide(&mut self, at: Vec2, targets: &Targets) -> Option<Action> {
        let down = self.down.as_mut()?;
        let before = std::mem::replace(&mut down.last, at);
        down.furthest = down.furthest.max(at.distance(down.first));
        let has_left = at.distance(down.first) > SLOP * targets.viewport.density;
        match (down.doing, down.press) {
            (_, Press::Control(control)) if control.slides => targets.controls.slide(control, at),
            (Doing::Scrolling, _) => {
                let distance = (before.y - at.y) / targets.viewport.unit;
                self.scrolled += distance;
                Some(Action::Scroll(distance))
            }
            (Doing::Resting | Doing::Looking, Press::Table { spot: Some(spot), .. })
                if has_left =>
            {
                let from = grip(spot, targets)?;
                // After a long press on a card that cannot move, the finger goes on looking.
                if down.doing == Doing::Looking && !can_lift(spot, targets) {
                    return None;
                }
                down.doing = Doing::Dragging;
                Some(Action::Grab { spot, from })
            }
            (Doing::Resting, _) if has_left && targets.screens.top().is_some() => {
                down.doing = Doing::Scrolling;
                None
            }
            _ => None,
        }
    }

    fn lift(&mut self, at: Vec2, now: Duration, targets: &Targets) -> Option<Action> {
        let down = self.down.take()?;
        let has_slipped = down.furthest.max(at.distance(down.first)) < SLIP * targets.layout.card.x;
        let is_quick = now - down.began < LONG_PRESS;
        match (down.doing, down.press) {
            (Doing::Resting, Press::Control(control)) if !control.slides => {
                let is_on_it = targets.controls.at(at) == Some(control) || has_slipped;
                is_on_it.then_some(Action::Press(control))
            }
            (Doing::Dragging, _) if !has_slipped => Some(Action::Release),
            (Doing::Dragging, Press::Table { spot: Some(spot), .. })
                if !is_quick || !can_lift(spot, targets) =>
            {
                Some(Action::LetGo)
            }
            (Doing::Resting | Doing::Dragging, Press::Table { spot, .. }) => {
                let again = self.last_tap.is_some_and(|(then, there)| {
                    now - then < DOUBLE_TAP && at.distance(there) <= SLOP * targets.viewport.density
                });
                self.last_tap = (!again).then_some((now, at));
                Some(Action::Tap { spot, again })
            }
            _ => None,
        }
    }
}

/// Where a finger holds a card so that it stays in sight.
fn grip(spot: Spot, targets: &Targets) -> Option<Vec2> {
    let board = targets.play.board();
    let (pile, index) = board.find(spot.card?);
    let card = targets.layout.card_rect(board, pile, index);
    Some(card.center() + Vec2::Y * card.height() * BELOW_CENTRE)
}

fn can_lift(spot: Spot, targets: &Targets) -> bool {
    let board = targets.play.board();
    spot.depth(board).is_some_and(|count| board.check_lift(spot.pile, count).is_ok())
}

/// A long press shows a buried card, or on a foundation the cards that are needed next. Anywhere
/// else it is a slow tap.
fn hold(
    (mut finger, mut devices, mut wake): (ResMut<Finger>, ResMut<Devices>, ResMut<Wake>),
    targets: Targets,
    time: Res<Time<Real>>,
) {
    let Some(down) = finger.down.as_mut().filter(|down| down.doing == Doing::Resting) else {
        return;
    };
    let Press::Table { spot: Some(spot), .. } = down.press else { return };
    let is_seen = spot.card.is_some_and(|card| targets.play.board().is_face_up(card));
    let is_buried = is_seen && spot.depth(targets.play.board()).is_some_and(|depth| depth > 1);
    if !is_buried && !spot.pile.is_home() {
        return;
    }
    wake.next_frame_if(true);
    if time.elapsed() - down.began >= LONG_PRESS {
        down.doing = Doing::Looking;
        (devices.is_peeking, devices.asks_for_needed) = (is_buried, spot.pile.is_home());
    }
}

fn fling(
    (mut finger, mut wake): (ResMut<Finger>, ResMut<Wake>),
    mut requests: MessageWriter<Requested>,
    (targets, time): (Targets, Res<Time>),
) {
    let (scrolled, seconds) = (std::mem::take(&mut finger.scrolled), time.delta_secs().max(0.001));
    if finger.down.is_some() || scrolled != 0.0 {
        finger.speed = finger.speed.lerp(scrolled / seconds, 0.5);
    } else if finger.speed != 0.0 {
        let distance = finger.speed * (1.0 - ops::exp(-FRICTION * seconds)) / FRICTION;
        requests.write(Requested(Action::Scroll(distance)));
        finger.speed *= ops::exp(-FRICTION * seconds);
    }
    if finger.speed.abs() < SLOWEST_FLING || targets.screens.top().is_none() {
        finger.speed = 0.0;
    }
    wake.next_frame_if(finger.speed != 0.0);
}

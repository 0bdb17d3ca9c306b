//! Wakes the sleeping loop when a pad is used.
//!
//! Bevy reads pads only during a frame, and no pad can ask for one. So the platform listens to
//! them too. It only wakes the loop: the events wait in Bevy's own queue, and none is lost.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::prelude::*;

use super::stick::is_down;
use crate::app::{
    Phase,
    idle::{Alarm, Wake},
    input::Devices,
};

/// Where the system polls its pads, Bevy may hear of an event a little after the platform does.
const LINGER: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shared>().add_systems(Update, linger.in_set(Phase::Rest));
}

#[derive(Resource, Clone, Default)]
pub(in crate::app) struct Shared(Arc<Flags>);

#[derive(Default)]
struct Flags {
    is_ignored: AtomicBool,
    has_stirred: AtomicBool,
}

/// Tells a press from the noise of a resting stick. `Part` names a button or an axis of a pad.
pub(in crate::app) struct Watch<Part> {
    shared: Shared,
    alarm: Alarm,
    /// -1, 0 or 1, for the side that each is held to.
    sides: HashMap<Part, f32>,
}

impl<Part: Eq + Hash> Watch<Part> {
    pub fn new(world: &World) -> Self {
        Self {
            shared: world.resource::<Shared>().clone(),
            alarm: world.resource::<Alarm>().clone(),
            sides: HashMap::new(),
        }
    }

    /// Returns whether the value woke the loop.
    pub fn hear(&mut self, part: Part, value: f32) -> bool {
        let side = self.sides.entry(part).or_default();
        let now = if is_down(*side == value.signum(), value.abs()) { value.signum() } else { 0.0 };
        let has_changed = std::mem::replace(side, now) != now;
        let is_wanted = has_changed && !self.shared.0.is_ignored.load(Ordering::Relaxed);
        if is_wanted {
            self.wake();
        }
        is_wanted
    }

    /// Wakes the loop for a pad that comes or goes, even while the window is out of focus.
    ///
    /// On Linux, gilrs takes in only one such change each time that it is polled. If a pad left and
    /// came back between two frames, Bevy would never hear that it is back.
    pub fn hear_connection(&self) {
        self.wake();
    }

    fn wake(&self) {
        self.shared.0.has_stirred.store(true, Ordering::Relaxed);
        self.alarm.ring();
    }
}

fn linger(
    shared: Res<Shared>,
    devices: Res<Devices>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
    mut until: Local<Duration>,
) {
    shared.0.is_ignored.store(!devices.is_focused, Ordering::Relaxed);
    if shared.0.has_stirred.swap(false, Ordering::Relaxed) {
        *until = time.elapsed() + LINGER;
    }
    wake.next_frame_if(time.elapsed() < *until);
}

//! Wakes the sleeping loop when a pad is used.
//!
//! Bevy reads pads only during a frame, and a pad cannot ask for a frame. So the platform listens
//! to the pads too, only in order to wake the loop. The events themselves wait in Bevy's queue.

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
    base::{
        frame::{AddToStage, Phase},
        sleep::{LoopWaker, Wake},
    },
    input::devices::Devices,
};

/// The loop stays awake this long after a press. Where the system polls its pads, Bevy may get an
/// event a little later than the platform does.
const LINGER: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.init_resource::<SharedFlags>().add_to(Phase::Finish, stay_awake_briefly);
}

#[derive(Resource, Clone, Default)]
struct SharedFlags(Arc<Flags>);

#[derive(Default)]
struct Flags {
    is_ignored: AtomicBool,
    was_used: AtomicBool,
}

/// Tells a press from the noise of a resting stick. `Part` names a button or an axis of a pad.
pub struct PadWatcher<Part> {
    shared: SharedFlags,
    waker: LoopWaker,
    /// The side that each part is held to: -1, 0 or 1.
    sides: HashMap<Part, f32>,
}

impl<Part: Eq + Hash> PadWatcher<Part> {
    pub fn new(world: &World) -> Self {
        Self {
            shared: world.resource::<SharedFlags>().clone(),
            waker: world.resource::<LoopWaker>().clone(),
            sides: HashMap::new(),
        }
    }

    /// Takes a part's new value, and wakes the loop if it is a press or a release. Returns whether
    /// it did.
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
        self.shared.0.was_used.store(true, Ordering::Relaxed);
        self.waker.wake();
    }
}

fn stay_awake_briefly(
    shared: Res<SharedFlags>,
    devices: Res<Devices>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
    mut until: Local<Duration>,
) {
    shared.0.is_ignored.store(!devices.is_focused, Ordering::Relaxed);
    if shared.0.was_used.swap(false, Ordering::Relaxed) {
        *until = time.elapsed() + LINGER;
    }
    wake.next_frame_if(time.elapsed() < *until);
}

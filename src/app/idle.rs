//! Drawing only while something moves.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// Motion keeps real time, except in the first frame after a sleep. That frame advances it by this
/// much at most, or it would skip the animation that it starts.
const STEP_AFTER_SLEEP: Duration = Duration::from_millis(40);
/// No frame takes this long. Such a gap means that the system was suspended or the tab was hidden.
const LONGEST_FRAME: Duration = Duration::from_secs(10);
/// Bevy's loop keeps its last deadline, and spins, if the next one is too far off to compute.
const LONG_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);
/// Shaders load over the first frames, and nothing is drawn until they have.
const START_UP_FRAMES: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    // Bevy would take each frame's time from the end of the one before, which may be a whole sleep ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Wake>()
        .init_resource::<Pace>()
        .init_resource::<Alarm>()
        .init_resource::<WinitSettings>()
        .add_systems(Last, set_pace);
}

/// How soon the next frame is needed.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pace {
    #[default]
    OnInput,
    EachSecond,
    /// Work on another thread will ring the alarm.
    OnAlarm,
    EachFrame,
}

/// Collects what the systems of this frame ask for.
#[derive(Resource, Default)]
pub(super) struct Wake(Pace);

impl Wake {
    pub fn next_frame_if(&mut self, is_moving: bool) {
        if is_moving {
            self.0 = Pace::EachFrame;
        }
    }

    pub fn on_alarm_if(&mut self, is_working: bool) {
        if is_working {
            self.0 = self.0.max(Pace::OnAlarm);
        }
    }

    pub fn within_a_second_if(&mut self, is_waiting: bool) {
        if is_waiting {
            self.0 = self.0.max(Pace::EachSecond);
        }
    }
}

/// Lets another thread wake the loop. With no window there is no sleep to wake from.
#[derive(Resource, Clone)]
pub(super) struct Alarm(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl Alarm {
    pub fn ring(&self) {
        // It fails only once the loop has ended.
        let _ = self.0.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }
}

pub(super) fn set_pace(
    mut wake: ResMut<Wake>,
    mut pace: ResMut<Pace>,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames: Local<u32>,
) {
    *frames = frames.saturating_add(1);
    wake.next_frame_if(*frames < START_UP_FRAMES);
    *pace = std::mem::take(&mut wake.0);
    trace!(frame = *frames, pace = ?*pace);
    if *pace == Pace::EachFrame {
        redraw.write(RequestRedraw);
    }
    time.set_max_delta(if *pace == Pace::EachFrame { LONGEST_FRAME } else { STEP_AFTER_SLEEP });
    let wait = if *pace == Pace::OnInput { LONG_SLEEP } else { Duration::from_secs(1) };
    winit.focused_mode = UpdateMode::reactive_low_power(wait);
    winit.unfocused_mode = winit.focused_mode;
}

//! Lets the loop sleep, so that the game draws only while something moves.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::frame::{AddToStage, FrameEnd};

/// Animations run in real time, except in the first frame after a sleep. That frame advances them
/// by this much at most, so that it does not skip the animation that it starts.
const STEP_AFTER_SLEEP: Duration = Duration::from_millis(40);
/// No frame takes this long. Such a gap means that the system was suspended or the tab was hidden.
const LONGEST_FRAME: Duration = Duration::from_secs(10);
/// The timeout when no frame is needed. With a timeout that overflows, Bevy's loop would keep its
/// old deadline and spin.
const LONG_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

pub fn plugin(app: &mut App) {
    app.init_resource::<Wake>()
        .init_resource::<Pace>()
        .init_resource::<LoopWaker>()
        .init_resource::<WinitSettings>()
        .add_to(FrameEnd::Sleep, set_pace);
}

/// How soon the next frame is needed.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    #[default]
    OnInput,
    EachSecond,
    /// Work on another thread will wake the loop when it is done.
    OnWake,
    EachFrame,
}

/// Collects how soon the systems of this frame need the next one.
#[derive(Resource, Default)]
pub struct Wake(Pace);

impl Wake {
    pub fn next_frame_if(&mut self, is_moving: bool) {
        if is_moving {
            self.0 = Pace::EachFrame;
        }
    }

    pub fn when_done_if(&mut self, is_working: bool) {
        if is_working {
            self.0 = self.0.max(Pace::OnWake);
        }
    }

    pub fn within_a_second_if(&mut self, is_waiting: bool) {
        if is_waiting {
            self.0 = self.0.max(Pace::EachSecond);
        }
    }
}

/// Lets another thread wake the loop. It does nothing in an app without a window, which never
/// sleeps.
#[derive(Resource, Clone)]
pub struct LoopWaker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for LoopWaker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl LoopWaker {
    pub fn wake(&self) {
        // Sending fails only after the loop has ended.
        let _ = self.0.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }
}

fn set_pace(
    mut wake: ResMut<Wake>,
    mut pace: ResMut<Pace>,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    *pace = std::mem::take(&mut wake.0);
    trace!(pace = ?*pace);
    if *pace == Pace::EachFrame {
        redraw.write(RequestRedraw);
    }
    time.set_max_delta(if *pace == Pace::EachFrame { LONGEST_FRAME } else { STEP_AFTER_SLEEP });
    let wait = if *pace == Pace::OnInput { LONG_SLEEP } else { Duration::from_secs(1) };
    winit.focused_mode = UpdateMode::reactive_low_power(wait);
    winit.unfocused_mode = winit.focused_mode;
}

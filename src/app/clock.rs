//! The game's clock runs only while the player is at the table.

use std::time::Duration;

use bevy::prelude::*;

use super::{Phase, Play, idle::Wake, input::Devices, ui::Screens};

/// A running clock wakes the loop each second, so a gap this long means that the system slept.
const SYSTEM_SLEEP: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tick.run_if(is_running).in_set(Phase::Measure))
        .add_systems(Update, keep_awake.run_if(is_running).in_set(Phase::Rest))
        .add_systems(
            Last,
            save_on_exit.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems),
        );
}

fn is_running(play: Res<Play>, devices: Res<Devices>, screens: Res<Screens>) -> bool {
    play.clock_runs() && devices.is_focused && screens.top().is_none()
}

/// Runs before this frame's input, so the time since the last frame is judged as it was spent.
fn tick(time: Res<Time<Real>>, mut play: ResMut<Play>) {
    if time.delta() < SYSTEM_SLEEP {
        play.tick(time.delta());
    }
}

fn keep_awake(mut wake: ResMut<Wake>) {
    wake.within_a_second_if(true);
}

fn save_on_exit(mut play: ResMut<Play>) {
    play.flush();
}

//! Environment variables with which scripts test and photograph a dev build. A release ignores them.

use std::{env, fs, path::PathBuf};

use bevy::prelude::*;

use crate::app::{
    base::{
        capabilities::Platform,
        frame::{AddToStage, Phase},
    },
    platform::render::Renderer,
    play::happened::{GameEvent, Happened},
};

/// `FREECELL_DEBUG_TOUCH` shows the screens as a phone does. `FREECELL_DEBUG_SLOW` makes every
/// animation ten times as slow. `FREECELL_DEBUG_CRASH` makes the first move panic.
pub fn plugin(app: &mut App) {
    let is_set = |name| cfg!(debug_assertions) && env::var_os(name).is_some();
    app.world_mut().resource_mut::<Platform>().is_touch |= is_set("FREECELL_DEBUG_TOUCH");
    if is_set("FREECELL_DEBUG_SLOW") {
        app.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed(0.1);
    }
    if is_set("FREECELL_DEBUG_CRASH") {
        app.add_systems(Update, crash_after_a_move);
    }
}

fn crash_after_a_move(mut happened: MessageReader<Happened>) {
    if happened.read().any(|it| matches!(it.event, GameEvent::Stepped(..))) {
        panic!("FREECELL_DEBUG_CRASH is set");
    }
}

/// `FREECELL_DEBUG_GRAPHICS_FAULT` names a file. The graphics device is lost in each frame while that
/// file exists. An empty file is removed, and so causes one loss.
pub fn graphics_faults(app: &mut App) {
    let file = env::var_os("FREECELL_DEBUG_GRAPHICS_FAULT").filter(|_| cfg!(debug_assertions));
    let Some(file) = file.map(PathBuf::from) else { return };
    app.add_to(Phase::Finish, move |mut renderer: NonSendMut<Renderer>| {
        let Ok(fault) = fs::metadata(&file) else { return };
        renderer.lose_device();
        if fault.len() == 0 {
            let _ = fs::remove_file(&file);
        }
    });
}

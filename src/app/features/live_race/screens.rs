//! Keeps the open screens and the race's stage in step.

use bevy::prelude::*;

use super::{
    lobby::LobbyScreen,
    pause::PauseScreen,
    result::RaceResultScreen,
    state::{LiveRace, Stage},
};
use crate::app::{
    base::{
        frame::{AddToStage, FollowUp},
        player::Player,
    },
    ui::{
        kit::block,
        presentation::Presentation,
        screen::Screen,
        stack::{Screens, close_all_screens, open},
        view::View,
        widget::Widget,
    },
};

pub fn plugin(app: &mut App) {
    app.add_to(FollowUp::Features, follow_stage);
}

/// It is open for as long as the window is split, and so keeps the main table's features quiet.
#[derive(Debug)]
struct SplitScreen;

impl Screen for SplitScreen {
    fn build(&self, _view: &View) -> Widget {
        block()
    }

    fn presentation(&self) -> Presentation {
        Presentation::Split
    }
}

/// The stage that the open screens stand for.
fn stage_on_screen(screens: &Screens) -> Stage {
    let stages = [
        (screens.has::<PauseScreen>(), Stage::Paused),
        (screens.has::<SplitScreen>(), Stage::Playing),
        (screens.has::<RaceResultScreen>(), Stage::Result),
        (screens.has::<LobbyScreen>(), Stage::Lobby),
    ];
    stages.into_iter().find(|it| it.0).map_or(Stage::Away, |it| it.1)
}

/// A new stage opens its screens. If the player has closed a screen instead, the stage follows that.
fn follow_stage(world: &mut World, mut last: Local<Stage>) {
    let (shown, mut stage) =
        (stage_on_screen(world.resource()), world.resource::<LiveRace>().stage());
    if stage == *last && stage != shown {
        world.resource_scope(|world, mut live: Mut<LiveRace>| {
            let must_wait = shown == Stage::Playing && live.seats_without_pad().next().is_some();
            stage = if must_wait { Stage::Paused } else { shown };
            live.go_to(stage, &mut world.resource_mut::<Player>());
        });
    }
    *last = stage;
    if stage == shown {
        return;
    }
    close_all_screens(world);
    match stage {
        Stage::Away => {}
        Stage::Lobby => open(LobbyScreen).apply(world),
        Stage::Playing => open(SplitScreen).apply(world),
        Stage::Paused => open(SplitScreen).then(open(PauseScreen)).apply(world),
        Stage::Result => open(RaceResultScreen).apply(world),
    }
}

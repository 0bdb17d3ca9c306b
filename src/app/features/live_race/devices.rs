//! Devices that join a race, leave it and come back, and what their shortcuts do during it.

use bevy::prelude::*;

use super::{
    command::LiveRaceCommand,
    lobby::LobbyScreen,
    state::{LiveRace, SeatedPad, Stage},
};
use crate::{
    app::{
        base::{
            action::Action,
            frame::{AddToStage, FollowUp},
            player::Player,
        },
        input::{
            devices::{Device, Devices},
            dispatch::{AddInput, Handling, Priority},
            intent::Intent,
            pad::translate::{PadPluggedIn, PadUnplugged},
            played_with::PlayedWith,
            shortcut::Shortcut,
        },
        play::{command::PlayCommand, happened::GameEvent, referee::PlayAt, tables::Recipient},
        ui::{slot::FillSlot, stack::Screens, view::View},
    },
    language::say,
};

/// These go on working during a race. They quit, and switch to full screen.
const WINDOW_SHORTCUTS: [Shortcut; 2] = [Shortcut::Command('q'), Shortcut::Function(11)];

pub fn plugin(app: &mut App) {
    app.add_observer(|it: On<PadUnplugged>, live: ResMut<LiveRace>| note_plug(live, it.0, false))
        .add_observer(|it: On<PadPluggedIn>, live: ResMut<LiveRace>| note_plug(live, it.0, true))
        .add_intent_handler(Priority::BeforeScreen, take_intent)
        .add_to(FollowUp::Features, miss_devices)
        .fill(0, take_shortcut);
}

fn note_plug(mut live: ResMut<LiveRace>, pad: Entity, is_plugged_in: bool) {
    for seated in live.pads.values_mut().filter(|seated| seated.pad == pad) {
        seated.is_plugged_in = is_plugged_in;
    }
}

/// A pad that has gone leaves the lobby, and pauses a race. So does a window that loses the focus.
fn miss_devices(mut live: ResMut<LiveRace>, devices: Res<Devices>, mut player: ResMut<Player>) {
    match live.stage() {
        Stage::Lobby => {
            let mut entrants = live.draft.entrants.clone();
            entrants.retain(|entrant| !live.lacks_pad(entrant));
            if entrants != live.draft.entrants {
                (live.draft.entrants, live.dealing) = (entrants, None);
            }
        }
        Stage::Playing if !devices.is_focused || live.seats_without_pad().next().is_some() => {
            live.go_to(Stage::Paused, &mut player);
        }
        Stage::Away | Stage::Playing | Stage::Paused | Stage::Result => {}
    }
}

fn take_intent(
    In(intent): In<Intent>,
    (mut live, devices, recipient): (ResMut<LiveRace>, Res<Devices>, Recipient),
    (screens, mut commands): (Res<Screens>, Commands),
) -> Handling {
    let is_press = match devices.last {
        Device::Pad(_) => {
            matches!(intent, Intent::Select | Intent::Erase | Intent::ToCell | Intent::Any)
        }
        Device::Keyboard => intent == Intent::Select,
        Device::Mouse | Device::Touch => false,
    };
    match (live.stage(), devices.last) {
        (Stage::Lobby, device)
            if is_press && !live.has_joined(device) && screens.top::<LobbyScreen>().is_some() =>
        {
            let Some(seat) = live.free_seat() else { return Handling::Pass };
            commands.queue(LiveRaceCommand::Join(seat));
        }
        (Stage::Paused, device @ Device::Pad(pad)) if is_press => {
            let entrants = live.race.iter().flat_map(|race| &race.setup.entrants);
            let has_seat = entrants.into_iter().any(|it| live.device_of(it) == Some(device));
            let Some(seat) = live.seats_without_pad().next().filter(|_| !has_seat) else {
                return Handling::Pass;
            };
            live.pads.insert(seat, SeatedPad { pad, is_plugged_in: true });
        }
        (Stage::Playing, Device::Keyboard)
            if intent == Intent::Cancel && recipient.of(&intent).is_none() =>
        {
            commands.queue(Shortcut::Menu);
        }
        // These would put another game on the main table, or open another screen.
        (Stage::Playing | Stage::Paused, _)
            if matches!(intent, Intent::Paste(_) | Intent::File(_) | Intent::RawButton(_)) => {}
        _ => return Handling::Pass,
    }
    Handling::Done
}

/// The table of the device that was used last. If the keys have no seat, they help the mouse.
fn table_of_last_device(world: &mut World) -> Option<Entity> {
    let last = world.resource::<Devices>().last;
    let mut tables = world.query::<(Entity, &PlayedWith)>();
    let mut of = |device| tables.iter(world).find(|it| it.1.device == Some(device));
    let (table, played_with) =
        of(last).or_else(|| of(Device::Mouse).filter(|_| last == Device::Keyboard))?;
    played_with.may_play.then_some(table)
}

/// During a race, no shortcut reaches the player's own game.
fn take_shortcut(view: &View, &shortcut: &Shortcut) -> Option<Action> {
    let stage = view.get::<LiveRace>().stage();
    let act = move |world: &mut World| match (shortcut, table_of_last_device(world)) {
        (Shortcut::Menu, _) if stage == Stage::Playing => {
            LiveRaceCommand::Show(Stage::Paused).apply(world)
        }
        (Shortcut::Undo, Some(table)) => PlayAt(table, PlayCommand::Undo).apply(world),
        (Shortcut::Redo, Some(table)) => PlayAt(table, PlayCommand::Redo).apply(world),
        (Shortcut::Restart, Some(table)) => PlayAt(table, PlayCommand::Restart).apply(world),
        (Shortcut::SendHome, Some(table)) => PlayAt(table, PlayCommand::SendAllHome).apply(world),
        (Shortcut::Hint, Some(table)) => {
            world.write_message(GameEvent::Objected(say::live_no_hints()).on(table));
        }
        _ => {}
    };
    (stage.has_tables() && !WINDOW_SHORTCUTS.contains(&shortcut)).then(|| Action::new(act))
}

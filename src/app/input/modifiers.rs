//! Which modifier keys were down at each key press, by the window system's own account.
//!
//! Following the presses and releases of the modifier keys is not enough, because a system shortcut
//! such as macOS's Cmd+Shift+4 swallows the releases. Bevy does not pass on winit's
//! `ModifiersChanged`, so this module reads winit's raw events. They hold the same key presses in
//! the same order as Bevy's events, so the nth press of a frame is the same press in both.

use std::collections::VecDeque;

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::{event::WindowEvent, keyboard::ModifiersState};

use crate::app::base::{
    capabilities::Platform,
    frame::{AddToStage, Phase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Modifiers>()
        .add_message::<RawWinitWindowEvent>()
        .add_message::<RawKeyboardEvent>()
        .add_to(Phase::Measure, (read_raw_events, assign_to_presses));
}

/// What one of winit's events means for the modifiers. Tests send these, since only winit can make
/// its own key events.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum RawKeyboardEvent {
    KeyPressed,
    ModifiersChanged(ModifiersState),
    FocusLost,
    Other,
}

#[derive(Resource, Default)]
pub struct Modifiers {
    latest: ModifiersState,
    /// The modifiers of each key press of this frame that has not been handled yet.
    of_presses: VecDeque<ModifiersState>,
}

impl Modifiers {
    /// The modifiers of this frame's next key press. It must be called once for every press.
    pub fn of_next_press(&mut self) -> ModifiersState {
        self.of_presses.pop_front().unwrap_or(self.latest)
    }
}

fn read_raw_events(
    mut raw: MessageReader<RawWinitWindowEvent>,
    mut events: MessageWriter<RawKeyboardEvent>,
) {
    events.write_batch(raw.read().map(|raw| match &raw.event {
        // Bevy leaves out the presses that winit makes up when the window gets the focus.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
            if event.state.is_pressed() =>
        {
            RawKeyboardEvent::KeyPressed
        }
        WindowEvent::ModifiersChanged(new) => RawKeyboardEvent::ModifiersChanged(new.state()),
        WindowEvent::Focused(false) => RawKeyboardEvent::FocusLost,
        _ => RawKeyboardEvent::Other,
    }));
}

fn assign_to_presses(
    mut events: MessageReader<RawKeyboardEvent>,
    mut modifiers: ResMut<Modifiers>,
    platform: Res<Platform>,
) {
    use RawKeyboardEvent::{FocusLost, KeyPressed, ModifiersChanged};
    let Modifiers { latest, of_presses } = &mut *modifiers;
    of_presses.clear();
    let events: Vec<RawKeyboardEvent> = events.read().copied().collect();
    for index in 0..events.len() {
        match events[index..] {
            [ModifiersChanged(new), ..] => *latest = new,
            // This change comes from the loss of the focus, and says nothing about the key.
            [KeyPressed, ModifiersChanged(_), FocusLost, ..] => of_presses.push_back(*latest),
            // In a browser, winit reports a key's modifiers just after the key, and not before it.
            [KeyPressed, ModifiersChanged(new), ..]
                if !platform.capabilities.reports_modifiers_first =>
            {
                of_presses.push_back(new);
            }
            [KeyPressed, ..] => of_presses.push_back(*latest),
            _ => {}
        }
    }
}

//! Turns key presses into intents.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use winit::keyboard::ModifiersState;

use super::{
    devices::{Device, Devices},
    dispatch::AddInput,
    editing_keys::{editing_shortcut, plain_editing_key},
    intent::{Intent, RunLength, TabTo},
    key_layout::{plain_character, shortcut_character},
    modifiers::Modifiers,
    shortcut::Shortcut,
};
use crate::app::base::{capabilities::Platform, direction::Direction, foreground::Foreground};

/// Holding this key lights up the next cards that the foundations need.
const NEEDED_KEY: char = 'n';
const PAGE: f32 = 240.0;

pub fn plugin(app: &mut App) {
    app.add_device(translate);
}

/// The kind of key press, by the modifiers that are held.
#[derive(Clone, Copy, PartialEq)]
enum Chord {
    Plain,
    /// The key is pressed with Ctrl, or with Cmd on Apple's systems.
    Shortcut,
    /// The key is pressed with another modifier, and belongs to the system.
    System,
}

impl Chord {
    fn of(modifiers: ModifiersState, platform: &Platform) -> Self {
        let command =
            if platform.is_apple { ModifiersState::SUPER } else { ModifiersState::CONTROL };
        match modifiers.difference(ModifiersState::SHIFT) {
            held if held.is_empty() => Self::Plain,
            held if held == command => Self::Shortcut,
            _ => Self::System,
        }
    }
}

fn translate(
    In(event): In<WindowEvent>,
    mut devices: ResMut<Devices>,
    mut modifiers: ResMut<Modifiers>,
    (platform, foreground): (Res<Platform>, Res<Foreground>),
) -> Option<Intent> {
    let WindowEvent::KeyboardInput(input) = &event else { return None };
    let held = input.state.is_pressed().then(|| modifiers.of_next_press());
    let chord = held.map(|held| Chord::of(held, &platform));
    if plain_character(input) == Some(NEEDED_KEY) {
        devices.asks_for_needed = chord == Some(Chord::Plain);
        devices.own_aim(Device::Keyboard).asks_for_needed = devices.asks_for_needed;
    }
    let shift = held.is_some_and(|held| held.shift_key());
    let intent = match chord {
        None | Some(Chord::System) => return None,
        _ if is_modifier(input) => return None,
        Some(Chord::Plain)
            if devices.has_text_field
                && let Some(edit) = plain_editing_key(input, shift) =>
        {
            edit
        }
        Some(Chord::Shortcut)
            if devices.has_text_field
                && let Some(edit) = editing_shortcut(input, shift, &platform) =>
        {
            edit
        }
        Some(chord)
            if !platform.capabilities.has_all_shortcuts
                && is_kept_by_browser(input, chord, shift, &platform) =>
        {
            return None;
        }
        Some(Chord::Shortcut) => shortcut(input, shift).map_or(Intent::Any, Intent::Shortcut),
        Some(Chord::Plain)
            if foreground.moves_cards() && plain_character(input) == Some(NEEDED_KEY) =>
        {
            Intent::Any
        }
        Some(Chord::Plain) => plain(input, shift),
    };
    devices.last = Device::Keyboard;
    (!input.repeat || repeats(&intent)).then_some(intent)
}

/// Whether a browser uses this key for a shortcut of its own. That includes paste, which the page
/// sends to the game separately.
fn is_kept_by_browser(
    input: &KeyboardInput,
    chord: Chord,
    shift: bool,
    platform: &Platform,
) -> bool {
    use Key::{ContextMenu, Enter, F1, F4, F5, F6, F7, F10, F11};
    if chord == Chord::Shortcut {
        match shortcut_character(input) {
            Some('z') => false,
            // Cmd+Y opens the history, and C with Shift the inspector.
            Some('y') => platform.is_apple || shift,
            Some('c') => shift,
            _ => input.logical_key != Enter,
        }
    } else {
        matches!(input.logical_key, F1 | F4 | F5 | F6 | F7 | F10 | F11 | ContextMenu)
    }
}

/// Whether a key is a modifier. The key's meaning decides and not its place, since some people put
/// Ctrl on Caps Lock.
fn is_modifier(input: &KeyboardInput) -> bool {
    // With Shift down, X11 calls the Alt key Meta. A Shift key may also switch between layouts.
    matches!(input.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Meta | Key::Super)
        || matches!(input.key_code, KeyCode::ShiftLeft | KeyCode::ShiftRight)
}

fn shortcut(input: &KeyboardInput, shift: bool) -> Option<Shortcut> {
    Some(match (shortcut_character(input), &input.logical_key) {
        (Some('z'), _) if shift => Shortcut::Redo,
        (Some('z'), _) => Shortcut::Undo,
        (Some('y'), _) => Shortcut::Redo,
        (Some('n'), _) => Shortcut::NewGame,
        (Some('r'), _) => Shortcut::Restart,
        (_, Key::Enter) => Shortcut::SendHome,
        (key, _) => Shortcut::Command(key?),
    })
}

fn plain(input: &KeyboardInput, shift: bool) -> Intent {
    let function_key = |number| Intent::Shortcut(Shortcut::Function(number));
    match input.logical_key {
        Key::ArrowUp if shift => Intent::Hold(RunLength::Longer),
        Key::ArrowDown if shift => Intent::Hold(RunLength::Shorter),
        Key::ArrowUp => Intent::Point(Direction::Up),
        Key::ArrowDown => Intent::Point(Direction::Down),
        Key::ArrowLeft => Intent::Point(Direction::Left),
        Key::ArrowRight => Intent::Point(Direction::Right),
        Key::Tab if shift => Intent::Tab(TabTo::Previous),
        Key::Tab => Intent::Tab(TabTo::Next),
        Key::PageUp => Intent::Scroll(-PAGE),
        Key::PageDown => Intent::Scroll(PAGE),
        Key::Space => Intent::Select,
        Key::Enter => Intent::Confirm,
        Key::Character(ref typed) if typed == "\n" => Intent::Confirm,
        Key::Escape => Intent::Cancel,
        Key::Backspace | Key::Delete => Intent::Erase,
        Key::Home => Intent::Shortcut(Shortcut::SendHome),
        Key::F1 => Intent::Shortcut(Shortcut::Help),
        Key::Character(ref typed) if typed == "?" => Intent::Shortcut(Shortcut::Help),
        Key::F2 => Intent::Shortcut(Shortcut::NewGame),
        Key::F3 => function_key(3),
        Key::F4 => function_key(4),
        Key::F5 => function_key(5),
        Key::F6 => function_key(6),
        Key::F7 => function_key(7),
        Key::F8 => function_key(8),
        Key::F9 => function_key(9),
        Key::F11 => function_key(11),
        Key::F12 => function_key(12),
        Key::F10 | Key::ContextMenu => Intent::Shortcut(Shortcut::Menu),
        _ => plain_character(input).map_or(Intent::Any, Intent::Type),
    }
}

/// Whether a held key repeats its intent. Moves do not repeat, so that a key held too long does not
/// play a second one.
fn repeats(intent: &Intent) -> bool {
    use Intent::{Edit, Erase, Hold, Point, Scroll, Tab};
    matches!(
        intent,
        Point(_)
            | Tab(_)
            | Scroll(_)
            | Hold(_)
            | Erase
            | Edit(_)
            | Intent::Shortcut(Shortcut::Undo | Shortcut::Redo)
    )
}

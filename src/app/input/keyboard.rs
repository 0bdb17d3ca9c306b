//! Keys become actions.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use winit::keyboard::ModifiersState;

use super::{
    Device, Devices, Turn,
    key_layout::{plain_character, shortcut_character},
    modifiers::Modifiers,
};
use crate::{
    app::{Play, action::Action, layout::Direction, platform::Platform, share, ui::Screen},
    store::Settings,
};

/// Held down, it lights up the next cards that the foundations need.
const NEEDED_KEY: char = 'n';
const PAGE: f32 = 240.0;

/// What the modifiers make of a key press.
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

pub(super) fn translate(
    mut turn: ResMut<Turn>,
    mut devices: ResMut<Devices>,
    mut modifiers: ResMut<Modifiers>,
    (play, platform): (Res<Play>, Res<Platform>),
) {
    let Some(WindowEvent::KeyboardInput(input)) = &turn.event else { return };
    let held = input.state.is_pressed().then(|| modifiers.of_next_press());
    let chord = held.map(|held| Chord::of(held, &platform));
    if plain_character(input) == Some(NEEDED_KEY) {
        devices.asks_for_needed = chord == Some(Chord::Plain);
    }
    let shift = held.is_some_and(|held| held.shift_key());
    let action = match chord {
        None | Some(Chord::System) => return,
        _ if is_modifier(input) => return,
        Some(chord) if platform.is_browser && is_of_browser(input, chord, shift, &platform) => {
            return;
        }
        Some(Chord::Shortcut) => shortcut(input, shift, &play),
        Some(Chord::Plain) => plain(input, shift, &play),
    };
    devices.last = Device::Keyboard;
    if !input.repeat || repeats(&action) {
        turn.action = Some(action);
    }
}

/// A browser keeps its shortcuts, and sends a paste by itself.
fn is_of_browser(input: &KeyboardInput, chord: Chord, shift: bool, platform: &Platform) -> bool {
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

/// Goes by what the key does, since people put Ctrl on Caps Lock.
fn is_modifier(input: &KeyboardInput) -> bool {
    // With Shift down, X11 calls the Alt key Meta. A Shift key may also switch between layouts.
    matches!(input.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Meta | Key::Super)
        || matches!(input.key_code, KeyCode::ShiftLeft | KeyCode::ShiftRight)
}

fn shortcut(input: &KeyboardInput, shift: bool, play: &Play) -> Action {
    match (shortcut_character(input), &input.logical_key) {
        (Some('z'), _) if shift => Action::Redo,
        (Some('z'), _) => Action::Undo,
        (Some('y'), _) => Action::Redo,
        (Some('c'), _) => Action::Share(share::Order::CopyLink),
        (Some('v'), _) => Action::Share(share::Order::Paste),
        (Some('n'), _) => Action::NewGame,
        (Some('r'), _) => Action::Restart,
        (Some('q'), _) => Action::Quit,
        (Some('g'), _) => Action::Open(Screen::Games(play.board().rules())),
        (Some(','), _) => Action::Open(Screen::Settings),
        (_, Key::Enter) => Action::SendAllHome,
        _ => Action::Any,
    }
}

fn plain(input: &KeyboardInput, shift: bool, play: &Play) -> Action {
    let (rules, settings) = (play.board().rules(), play.settings());
    match input.logical_key {
        Key::ArrowUp if shift => Action::Lengthen(true),
        Key::ArrowDown if shift => Action::Lengthen(false),
        Key::ArrowUp => Action::Point(Direction::Up),
        Key::ArrowDown => Action::Point(Direction::Down),
        Key::ArrowLeft => Action::Point(Direction::Left),
        Key::ArrowRight => Action::Point(Direction::Right),
        Key::Tab => Action::Tab(!shift),
        Key::PageUp => Action::Scroll(-PAGE),
        Key::PageDown => Action::Scroll(PAGE),
        Key::Space => Action::Select,
        Key::Enter => Action::Confirm,
        Key::Character(ref typed) if typed == "\n" => Action::Confirm,
        Key::Escape => Action::Cancel,
        Key::Backspace | Key::Delete => Action::Erase,
        Key::Home => Action::SendAllHome,
        Key::F1 => Action::Open(Screen::Help(rules)),
        Key::Character(ref typed) if typed == "?" => Action::Open(Screen::Help(rules)),
        Key::F2 => Action::NewGame,
        Key::F3 => Action::Open(Screen::select_deal()),
        Key::F4 => Action::Open(Screen::Statistics(rules)),
        Key::F5 => Action::Open(Screen::Settings),
        Key::F6 => Action::Open(Screen::Games(rules)),
        Key::F7 => Action::Open(Screen::themes()),
        Key::F10 | Key::ContextMenu => Action::Open(Screen::Menu),
        Key::F11 => {
            Action::Configure(Settings { full_screen: !settings.full_screen, ..settings.clone() })
        }
        _ => plain_character(input)
            .filter(|&key| key != NEEDED_KEY)
            .map_or(Action::Any, Action::Type),
    }
}

/// A key held a moment too long must not play a second move.
fn repeats(action: &Action) -> bool {
    use Action::{Erase, Lengthen, Point, Redo, Scroll, Tab, Undo};
    matches!(action, Point(_) | Tab(_) | Scroll(_) | Lengthen(_) | Erase | Undo | Redo)
}

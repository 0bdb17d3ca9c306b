//! Keys become actions.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Device, Devices, Turn};
use crate::{
    app::{Play, action::Action, layout::Direction, platform::Platform, share, ui::Screen},
    store::Settings,
};

/// Held down, it lights up the next cards that the foundations need.
const NEEDED_KEY: char = 'n';
const PAGE: f32 = 240.0;

/// Followed event by event, as `ButtonInput` only tells how the frame ended.
#[derive(Default)]
pub(super) struct Modifiers(ButtonInput<KeyCode>);

impl Modifiers {
    /// Ctrl, or Cmd on Apple's systems.
    fn command(&self, platform: &Platform) -> bool {
        self.0.any_pressed(if platform.is_apple {
            [KeyCode::SuperLeft, KeyCode::SuperRight]
        } else {
            [KeyCode::ControlLeft, KeyCode::ControlRight]
        })
    }

    fn shift(&self) -> bool {
        self.0.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Other than the command key, keys pressed with these belong to the system.
    fn any(&self) -> bool {
        use KeyCode::{AltLeft, ControlLeft, ControlRight, SuperLeft, SuperRight};
        self.0.any_pressed([AltLeft, ControlLeft, ControlRight, SuperLeft, SuperRight])
    }
}

pub(super) fn translate(
    mut turn: ResMut<Turn>,
    mut devices: ResMut<Devices>,
    mut modifiers: Local<Modifiers>,
    (play, platform): (Res<Play>, Res<Platform>),
) {
    let input = match &turn.event {
        Some(WindowEvent::KeyboardInput(input)) => input,
        Some(WindowEvent::WindowFocused(change)) if !change.focused => {
            return modifiers.0.reset_all();
        }
        _ => return,
    };
    let is_press = input.state.is_pressed();
    if let Some(modifier) = modifier(input) {
        return if is_press { modifiers.0.press(modifier) } else { modifiers.0.release(modifier) };
    }
    let command = modifiers.command(&platform);
    if character(input) == Some(NEEDED_KEY) {
        devices.asks_for_needed = is_press && !command;
    }
    let is_taken = platform.is_browser && is_of_browser(input, &modifiers, &platform);
    if !is_press || is_taken || (modifiers.any() && !command) {
        return;
    }
    let action = if command {
        shortcut(input, modifiers.shift(), &play)
    } else {
        plain(input, modifiers.shift(), &play)
    };
    devices.last = Device::Keyboard;
    if !input.repeat || repeats(&action) {
        turn.action = Some(action);
    }
}

/// A browser keeps its shortcuts, and sends a paste by itself.
fn is_of_browser(input: &KeyboardInput, modifiers: &Modifiers, platform: &Platform) -> bool {
    use Key::{ContextMenu, Enter, F1, F4, F5, F6, F7, F10, F11};
    if modifiers.command(platform) {
        match character(input) {
            Some('z') => false,
            // Cmd+Y opens the history, and C with Shift the inspector.
            Some('y') => platform.is_apple || modifiers.shift(),
            Some('c') => modifiers.shift(),
            _ => input.logical_key != Enter,
        }
    } else {
        matches!(input.logical_key, F1 | F4 | F5 | F6 | F7 | F10 | F11 | ContextMenu)
    }
}

/// Goes by what the key does, since people put Ctrl on Caps Lock.
fn modifier(input: &KeyboardInput) -> Option<KeyCode> {
    use KeyCode::{
        AltLeft, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight,
    };
    match (input.key_code, &input.logical_key) {
        (ControlRight, Key::Control) | (ShiftLeft | ShiftRight, _) | (SuperRight, Key::Super) => {
            Some(input.key_code)
        }
        (_, Key::Control) => Some(ControlLeft),
        (_, Key::Super) => Some(SuperLeft),
        // With Shift down, X11 calls the Alt key Meta.
        (_, Key::Alt | Key::Meta) => Some(AltLeft),
        _ => None,
    }
}

/// The letter or digit typed. Where the layout gives another character, as French does for the
/// digits and Russian for the letters, the key's place decides.
fn character(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else { return None };
    let typed = text.chars().next()?.to_ascii_lowercase();
    if typed.is_ascii_alphanumeric() || typed == '#' {
        return Some(typed);
    }
    let code = format!("{:?}", input.key_code);
    let by_place =
        code.strip_prefix("Digit").or(code.strip_prefix("Key").filter(|_| !typed.is_ascii()));
    Some(
        by_place.and_then(|name| name.chars().next()).map_or(typed, |key| key.to_ascii_lowercase()),
    )
}

fn shortcut(input: &KeyboardInput, shift: bool, play: &Play) -> Action {
    match (character(input), &input.logical_key) {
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
        Key::F1 => Action::Open(Screen::Help(rules.variant())),
        Key::Character(ref typed) if typed == "?" => Action::Open(Screen::Help(rules.variant())),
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
        _ => character(input).filter(|&key| key != NEEDED_KEY).map_or(Action::Any, Action::Type),
    }
}

/// A key held a moment too long must not play a second move.
fn repeats(action: &Action) -> bool {
    use Action::{Erase, Lengthen, Point, Redo, Scroll, Tab, Undo};
    matches!(action, Point(_) | Tab(_) | Scroll(_) | Lengthen(_) | Erase | Undo | Redo)
}

//! The keys and buttons that run a command, and their names.

use std::hash::Hash;

use bevy::prelude::*;

use crate::app::base::capabilities::Platform;

/// A feature binds a shortcut to one of its own commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shortcut {
    NewGame,
    Restart,
    Undo,
    Redo,
    SendHome,
    Hint,
    Menu,
    Help,
    /// The function key with this number.
    Function(u8),
    /// This character, with Ctrl or Cmd.
    Command(char),
}

impl Shortcut {
    /// The keys as they are shown, such as `Ctrl+Z`, if the game gets them on this platform.
    pub fn label(self, platform: &Platform) -> Option<String> {
        let has_all = platform.capabilities.has_all_shortcuts;
        let with_command = |keys: &str| format!("{}+{keys}", command_key_name(platform));
        Some(match self {
            Self::Restart | Self::Command('q') | Self::Function(1 | 4..=7 | 10 | 11)
                if !has_all =>
            {
                return None;
            }
            Self::NewGame => "F2".to_owned(),
            Self::Restart => with_command("R"),
            Self::Undo => with_command("Z"),
            Self::Redo => with_command(if platform.is_apple { "Shift+Z" } else { "Y" }),
            Self::SendHome => "Home".to_owned(),
            Self::Hint => "H".to_owned(),
            Self::Menu => "Esc".to_owned(),
            Self::Help => if has_all { "F1" } else { "?" }.to_owned(),
            Self::Function(number) => format!("F{number}"),
            Self::Command(key) => with_command(&key.to_uppercase().to_string()),
        })
    }
}

/// The name of the key that most shortcuts are pressed with.
pub fn command_key_name(platform: &Platform) -> &'static str {
    if platform.is_apple { "Cmd" } else { "Ctrl" }
}

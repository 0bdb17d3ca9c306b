//! The keys and buttons that run a command, and their names.

use std::hash::Hash;

use bevy::prelude::*;

use crate::{
    app::base::capabilities::Platform,
    language::{Words, say},
};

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
    pub fn label(self, platform: &Platform) -> Option<Words> {
        let has_all = platform.capabilities.has_all_shortcuts;
        let with_command = |key: char| {
            together([command_key_name(platform), Words::verbatim(key.to_ascii_uppercase())])
        };
        Some(match self {
            Self::Restart | Self::Command('q') | Self::Function(1 | 4..=7 | 10 | 11)
                if !has_all =>
            {
                return None;
            }
            Self::NewGame => Words::verbatim("F2"),
            Self::Restart => with_command('r'),
            Self::Undo => with_command('z'),
            Self::Redo if platform.is_apple => {
                together([command_key_name(platform), say::key_shift(), Words::verbatim('Z')])
            }
            Self::Redo => with_command('y'),
            Self::SendHome => say::key_home(),
            Self::Hint => Words::verbatim('H'),
            Self::Menu => say::key_escape(),
            Self::Help => Words::verbatim(if has_all { "F1" } else { "?" }),
            Self::Function(number) => Words::verbatim(format!("F{number}")),
            Self::Command(key) => with_command(key),
        })
    }
}

/// The name of the key that most shortcuts are pressed with.
pub fn command_key_name(platform: &Platform) -> Words {
    if platform.is_apple { say::key_command() } else { say::key_control() }
}

/// Keys that are pressed at once.
pub fn together<const N: usize>(keys: [Words; N]) -> Words {
    Words::joined(Words::verbatim('+'), keys)
}

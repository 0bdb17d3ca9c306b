//! What the player is told about their files.

use std::{fmt, io};

/// Something that went wrong and did not stop play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Notice {
    #[error("A damaged file of your {0} was set aside, and its good copy is in use.")]
    Restored(Subject),
    #[error("A damaged file of your {0} had no good copy, and was set aside.")]
    Lost(Subject),
    #[error("Files from a newer version are left alone, so some progress will not be saved.")]
    Newer,
    #[error("Storage is full, so your progress is not being saved.")]
    DiskFull,
    #[error("Storage is blocked or cannot be reached, so your progress is not being saved.")]
    Unavailable,
    #[cfg(any(test, feature = "app"))]
    #[error("Another window is playing this game too, and Saved games in the menu has both.")]
    TwoWindows,
}

impl Notice {
    /// Whether a player who has had this notice would learn nothing from the other.
    pub(super) fn covers(self, other: Self) -> bool {
        let stops_saving = |notice| matches!(notice, Self::DiskFull | Self::Unavailable);
        self == other || (stops_saving(self) && stops_saving(other))
    }
}

impl From<io::Error> for Notice {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unavailable,
        }
    }
}

/// What a file holds, in the player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Settings,
    SavedGame,
    Statistics,
    History,
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Settings => "settings",
            Self::SavedGame => "saved game",
            Self::Statistics => "statistics",
            Self::History => "history",
        })
    }
}

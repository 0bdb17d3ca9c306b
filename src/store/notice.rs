//! What the player is told about their files.

use std::{fmt, io};

use crate::language::{Words, say};

/// Something that went wrong and did not stop play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// A damaged file was set aside, and its good copy is in use.
    Restored(Subject),
    /// A damaged file was set aside, and it had no good copy.
    Lost(Subject),
    /// A file is from a newer version, and is left alone.
    Newer,
    DiskFull,
    /// Storage is blocked or cannot be reached.
    Unavailable,
    /// Another window is playing the same game.
    #[cfg(any(test, feature = "app"))]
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

impl From<Subject> for Words {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Settings => say::storage_subject_settings(),
            Subject::SavedGame => say::storage_subject_saved_game(),
            Subject::Statistics => say::storage_subject_statistics(),
            Subject::History => say::storage_subject_history(),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::from(*self).in_english())
    }
}

impl From<Notice> for Words {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Restored(subject) => say::storage_restored(subject),
            Notice::Lost(subject) => say::storage_lost(subject),
            Notice::Newer => say::storage_newer(),
            Notice::DiskFull => say::storage_full(),
            Notice::Unavailable => say::storage_unavailable(),
            #[cfg(any(test, feature = "app"))]
            Notice::TwoWindows => say::storage_two_windows(),
        }
    }
}

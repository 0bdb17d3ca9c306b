//! The files: their names, their size limits, and the versioned RON around their contents.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Notice, Subject, text};
use crate::{daily::Challenge, rules::Rules};

/// The version that is written. Version 2 only adds files, fields that have defaults, and values, so
/// the same reader reads version 1.
const VERSION: u64 = 2;
const VERSION_FIELD: &str = "version:";

/// The folder that holds a folder for each rule set.
pub(super) const GAMES: &str = "games";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum File {
    Settings,
    Recent,
    SideGames,
    Daily(Challenge),
    LiveRace,
    Help,
    Table(Rules),
    Statistics(Rules),
    Order(Rules),
    Page(Rules, u32),
    /// A profile, which holds all the other files in one, for moving them to another device.
    Profile,
}

/// The contents of a file.
pub(super) trait Document: Serialize + DeserializeOwned + Default {
    /// Whether parsed contents are consistent, and belong in `file`.
    fn is_valid(&self, _file: File) -> bool {
        true
    }
}

/// Why some bytes cannot be used as a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unusable {
    Missing,
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u64,
    content: T,
}

impl File {
    pub(super) fn key(self) -> String {
        match self {
            Self::Settings => "settings.ron".to_owned(),
            Self::Recent => "recent.ron".to_owned(),
            Self::SideGames => "side.ron".to_owned(),
            Self::Daily(Challenge::FreeCell) => "daily.ron".to_owned(),
            Self::Daily(other) => format!("daily-{}.ron", other.name()),
            Self::LiveRace => "race.ron".to_owned(),
            Self::Help => "help.ron".to_owned(),
            Self::Profile => "freecell-profile.ron".to_owned(),
            Self::Table(rules) => table_key(&text::rules::name(rules)),
            Self::Statistics(rules) => format!("{}/statistics.ron", folder(rules)),
            Self::Order(rules) => format!("{}/order.ron", folder(rules)),
            Self::Page(rules, page) => format!("{}/{page:06}.ron", history_folder(rules)),
        }
    }

    /// The key of the second copy, which is written straight after the first.
    pub(super) fn copy_key(self) -> String {
        self.key() + ".bak"
    }

    /// The most bytes that the file may have.
    pub(super) const fn limit(self) -> usize {
        match self {
            Self::Settings | Self::Recent | Self::Statistics(_) => 64 << 10,
            Self::Help => 256 << 10,
            Self::Table(_) | Self::SideGames | Self::Daily(_) | Self::LiveRace => 4 << 20,
            Self::Page(..) | Self::Order(_) => 32 << 20,
            Self::Profile => 128 << 20,
        }
    }

    pub(super) fn subject(self) -> Subject {
        match self {
            Self::Settings => Subject::Settings,
            Self::Recent | Self::Table(_) | Self::SideGames | Self::LiveRace => Subject::SavedGame,
            Self::Statistics(_) | Self::Daily(_) | Self::Help => Subject::Statistics,
            Self::Page(..) | Self::Order(_) | Self::Profile => Subject::History,
        }
    }

    /// The text of the file. It fails if the text is over the size limit, because it could not be
    /// read back.
    pub(super) fn encode(self, content: &impl Document) -> Result<String, Notice> {
        let style = ron::ser::PrettyConfig::new().new_line("\n").indentor("  ").depth_limit(3);
        let text = ron::ser::to_string_pretty(&Envelope { version: VERSION, content }, style);
        let text = text.map_err(|_| Notice::Unavailable)? + "\n";
        if text.len() <= self.limit() { Ok(text) } else { Err(Notice::Unavailable) }
    }

    /// The position and the cause of the error in bytes that [`Self::decode`] reports as damaged.
    pub(super) fn diagnose<T: Document>(bytes: &[u8]) -> Option<ron::error::SpannedError> {
        let text = String::from_utf8_lossy(bytes);
        ron::from_str::<Envelope<T>>(text.trim_start_matches('\u{feff}')).err()
    }

    /// Reads a file's content without checking it against the file that it belongs in.
    pub(super) fn parse<T: Document>(bytes: &[u8]) -> Option<T> {
        let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
        ron::from_str::<Envelope<T>>(text).ok().map(|envelope| envelope.content)
    }

    pub(super) fn decode<T: Document>(self, bytes: Option<&[u8]>) -> Result<T, Unusable> {
        let bytes = bytes.ok_or(Unusable::Missing)?;
        if claimed_version(bytes).is_some_and(|version| version > VERSION) {
            return Err(Unusable::Newer);
        }
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= self.limit());
        // Windows editors add a byte-order mark.
        let text = text.ok_or(Unusable::Damaged)?.trim_start_matches('\u{feff}');
        match ron::from_str::<Envelope<T>>(text) {
            Ok(Envelope { version: 1..=VERSION, content }) if content.is_valid(self) => Ok(content),
            Err(error) if text::rules::are_unknown(&error.code) => Err(Unusable::Newer),
            _ => Err(Unusable::Damaged),
        }
    }
}

fn folder(rules: Rules) -> String {
    format!("{GAMES}/{}", text::rules::name(rules))
}

pub(super) fn history_folder(rules: Rules) -> String {
    format!("{}/history", folder(rules))
}

/// The version that a file states. It is found without parsing, because a newer file may be bigger
/// or have a syntax that we cannot read.
fn claimed_version(bytes: &[u8]) -> Option<u64> {
    let head = head(bytes);
    let after = head.split_once(VERSION_FIELD)?.1.trim_start();
    after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// Whether the bytes start as every file of the store does. The rest may be damaged or missing.
pub(super) fn starts_as_document(bytes: &[u8]) -> bool {
    let head = head(bytes);
    let head = head.trim_start_matches('\u{feff}').trim_start();
    // The `/` is for a comment that someone has added.
    head.starts_with(['(', '/']) && head.contains(VERSION_FIELD)
}

/// The start of a file, in which its version is looked for.
fn head(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&bytes[..bytes.len().min(1024)])
}

/// The key of the saved games in the folder with this name.
pub(super) fn table_key(folder: &str) -> String {
    format!("{GAMES}/{folder}/table.ron")
}

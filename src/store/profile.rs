//! A player's whole profile as one file, which moves it between devices.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Calendar, Notice, Recent, SavedGame, Settings, Store,
    attempt::Stored,
    file::{Document, File, GAMES, Unusable, starts_as_document},
    help::Help,
    history::{Entry, MAX_STEPS},
    order::dedup_and_sort,
    side_games::SideGames,
    table::MAX_SAVED_GAMES,
    text,
};
use crate::{
    daily::Challenge,
    language::{Words, say},
    rules::Rules,
};

/// The most bytes in a profile.
pub(crate) const PROFILE_LIMIT: usize = File::Profile.limit();

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub settings: Settings,
    pub(super) recent: Recent,
    pub(super) games: Vec<Games>,
    pub(super) side: SideGames,
    /// The wins of FreeCell's daily deals, and of the rest of the daily set.
    pub(super) daily: Calendar,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) other_dailies: BTreeMap<Challenge, Calendar>,
    #[serde(default)]
    pub(super) help: Help,
}

/// The games of one rule set. Its other statistics are computed from its history.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Games {
    #[serde(with = "text::rules")]
    pub rules: Rules,
    pub best_streak: u32,
    /// These are not replayed yet, because a replayed game takes a hundred times the memory of its
    /// text.
    pub table: Vec<SavedGame<Stored>>,
    pub history: Vec<Entry>,
}

impl Document for Profile {
    /// Checks that each part would be valid in the file that it is imported into.
    fn is_valid(&self, _file: File) -> bool {
        let rule_sets: BTreeSet<Rules> = self.games.iter().map(|games| games.rules).collect();
        self.recent.is_valid(File::Recent)
            && self.side.is_valid(File::SideGames)
            && self.help.is_valid(File::Help)
            && File::SideGames.encode(&self.side).is_ok()
            && File::Daily(Challenge::FreeCell).encode(&self.daily).is_ok()
            && self.other_dailies.iter().all(|(&it, wins)| File::Daily(it).encode(wins).is_ok())
            && rule_sets.len() == self.games.len()
            && self.games.iter().all(Games::is_valid)
    }
}

impl Games {
    fn is_valid(&self) -> bool {
        let Self { rules, table, history, .. } = self;
        let fits = |entry: &Entry| {
            entry.record.rules() == *rules && entry.record.step_count() <= MAX_STEPS
        };
        let is_legal = |game: &Stored| {
            Attempt::try_from(game.clone()).is_ok_and(|game| game.rules() == *rules)
        };
        table.len() <= MAX_SAVED_GAMES
            && ron::to_string(table).is_ok_and(|text| text.len() < File::Table(*rules).limit())
            && table.iter().flat_map(SavedGame::attempts).all(is_legal)
            && history.iter().all(fits)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Words::from(self).in_english())]
pub(crate) enum ProfileError {
    TooLarge,
    Newer,
    Damaged(String),
    Full,
    Storage,
}

impl From<&ProfileError> for Words {
    fn from(error: &ProfileError) -> Self {
        match error {
            ProfileError::TooLarge => say::profile_too_large(PROFILE_LIMIT >> 20),
            ProfileError::Newer => say::profile_newer(),
            ProfileError::Damaged(detail) => say::profile_damaged(Words::verbatim(detail)),
            ProfileError::Full => say::profile_storage_full(),
            ProfileError::Storage => say::profile_storage_failed(),
        }
    }
}

impl From<Notice> for ProfileError {
    fn from(notice: Notice) -> Self {
        if notice == Notice::DiskFull { Self::Full } else { Self::Storage }
    }
}

impl Store {
    /// The whole profile as text. It includes changes that could not be written, so it can rescue
    /// games when storage fails.
    pub(crate) fn export(&self) -> Result<String, ProfileError> {
        let mut games = Vec::new();
        self.pending.files.storage.list(GAMES).map_err(Notice::from)?;
        for rules in self.known_rules() {
            let table =
                self.saved_games(rules).into_iter().filter_map(SavedGame::converted).collect();
            let best_streak = self.tally(rules).best_streak;
            let mut history = Vec::new();
            self.visit_history(rules, |entry| history.push(entry))?;
            dedup_and_sort(&mut history, Entry::summary);
            games.push(Games { rules, best_streak, table, history });
        }
        let mut calendars = BTreeMap::from(Challenge::ALL.map(|it| (it, self.calendar(it))));
        calendars.retain(|_, calendar| !calendar.0.is_empty());
        let profile = Profile {
            settings: self.read_settings(),
            recent: self.read_recent(),
            games,
            side: self.side(),
            daily: calendars.remove(&Challenge::FreeCell).unwrap_or_default(),
            other_dailies: calendars,
            help: self.help(),
        };
        File::Profile.encode(&profile).map_err(|_| ProfileError::TooLarge)
    }
}

impl Profile {
    /// Whether a file that starts with these bytes looks like a profile, even a damaged one.
    pub(crate) fn could_start_with(bytes: &[u8]) -> bool {
        starts_as_document(bytes)
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ProfileError> {
        if bytes.len() > PROFILE_LIMIT {
            return Err(ProfileError::TooLarge);
        }
        File::Profile.decode(Some(bytes)).map_err(|problem| match problem {
            Unusable::Newer => ProfileError::Newer,
            Unusable::Missing | Unusable::Damaged => ProfileError::Damaged(explain(bytes)),
        })
    }
}

/// Says where a profile is damaged and how. The parser's own messages would name Rust types.
fn explain(bytes: &[u8]) -> String {
    use ron::Error::{Message, MissingStructField, NoSuchEnumVariant, NoSuchStructField};
    if !Profile::could_start_with(bytes) {
        return "it does not begin as a file from Export does".to_owned();
    }
    let Some(error) = File::diagnose::<Profile>(bytes) else {
        return "a part is too large, or has an illegal move or the wrong rules".to_owned();
    };
    let line = error.span.end.line;
    let is_cut_short = !bytes.trim_ascii_end().ends_with(b"\n)")
        && line > bytes.trim_ascii_end().iter().filter(|&&byte| byte == b'\n').count();
    let cause = match error.code {
        Message(cause) => cause,
        MissingStructField { field, .. } => format!("“{field}” is missing"),
        _ if is_cut_short => "the file ends too early".to_owned(),
        NoSuchStructField { found, .. } | NoSuchEnumVariant { found, .. } => {
            format!("“{found}” does not belong there")
        }
        _ => "the text there cannot be read".to_owned(),
    };
    format!("line {line}: {:.120}", cause.replace(char::is_control, " "))
}

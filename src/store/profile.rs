//! A player's whole profile as one file, which moves it between devices.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Calendar, Notice, Recent, Seat, Settings, Store,
    attempt::Stored,
    file::{Document, File, GAMES, Unusable},
    files::Access,
    history::{Entry, MOST_STEPS, PAGE_LENGTH, Page},
    side::Side,
    table::MOST_SEATS,
    text,
};
use crate::rules::Rules;

/// The most bytes in a profile.
pub(crate) const PROFILE_LIMIT: usize = File::Profile.limit();

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Profile {
    pub settings: Settings,
    pub recent: Recent,
    pub games: Vec<Games>,
    pub side: Side,
    pub daily: Calendar,
}

/// All of one rule set. Its other statistics are the sum of its history.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Games {
    #[serde(with = "text::rules")]
    pub rules: Rules,
    pub best_streak: u32,
    /// Not yet replayed, as a game takes a hundred times the memory of its text.
    pub table: Vec<Seat<Stored>>,
    pub history: Vec<Entry>,
}

impl Document for Profile {
    /// Each part must be fit for the file that it goes to.
    fn is_sound(&self, _file: File) -> bool {
        let rule_sets: BTreeSet<Rules> = self.games.iter().map(|games| games.rules).collect();
        self.recent.is_sound(File::Recent)
            && self.side.is_sound(File::Side)
            && File::Side.encode(&self.side).is_ok()
            && File::Daily.encode(&self.daily).is_ok()
            && rule_sets.len() == self.games.len()
            && self.games.iter().all(Games::is_sound)
    }
}

impl Games {
    fn is_sound(&self) -> bool {
        let Self { rules, table, history, .. } = self;
        let fits = |entry: &Entry| {
            entry.record.start.rules() == *rules && entry.record.steps.len() <= MOST_STEPS
        };
        let is_legal = |game: &Stored| {
            Attempt::try_from(game.clone()).is_ok_and(|game| game.rules() == *rules)
        };
        table.len() <= MOST_SEATS
            && ron::to_string(table).is_ok_and(|text| text.len() < File::Table(*rules).limit())
            && table.iter().flat_map(Seat::attempts).all(is_legal)
            && history.iter().all(fits)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ProfileError {
    #[error("it is over the limit of {} MiB for a profile", PROFILE_LIMIT >> 20)]
    TooLarge,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is no profile, or a damaged one: {0}")]
    Damaged(String),
    #[error("storage is full")]
    Full,
    #[error("the game's own files cannot be read or written")]
    Storage,
}

impl From<Notice> for ProfileError {
    fn from(notice: Notice) -> Self {
        if notice == Notice::DiskFull { Self::Full } else { Self::Storage }
    }
}

impl Store {
    /// Includes what storage has refused, so it also rescues a session that cannot be saved.
    pub(crate) fn export(&self) -> Result<String, ProfileError> {
        let mut games = Vec::new();
        self.backlog.files.storage.list(GAMES).map_err(Notice::from)?;
        for rules in self.known_rules() {
            let seats = self.with_ledger(rules, |ledger| ledger.table.seats().to_vec());
            let table = seats.into_iter().filter_map(Seat::converted).collect();
            let best_streak = self.tally(rules).best_streak;
            games.push(Games { rules, best_streak, table, history: self.whole_history(rules)? });
        }
        let profile = Profile {
            settings: self.read_settings(),
            recent: self.recent.clone(),
            games,
            side: self.side(),
            daily: self.calendar(),
        };
        File::Profile.encode(&profile).map_err(|_| ProfileError::TooLarge)
    }

    /// Oldest first.
    pub(super) fn whole_history(&self, rules: Rules) -> Result<Vec<Entry>, Notice> {
        let (on_pages, unwritten) = self.with_ledger(rules, |ledger| {
            (ledger.entries_on_pages(), ledger.unwritten_entries.clone())
        });
        let mut entries = Vec::new();
        let pages = self.backlog.files.pages(rules)?.into_iter();
        for page in pages.filter(|&page| page < on_pages.div_ceil(PAGE_LENGTH)) {
            let page = self.backlog.files.read::<Page>(File::Page(rules, page), Access::Look)?;
            entries
                .extend(page.unwrap_or_default().0.into_iter().filter(|it| it.number < on_pages));
        }
        entries.extend(unwritten);
        Ok(entries)
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Profile, ProfileError> {
    if bytes.len() > PROFILE_LIMIT {
        return Err(ProfileError::TooLarge);
    }
    File::Profile.decode(Some(bytes)).map_err(|fault| match fault {
        Unusable::Newer => ProfileError::Newer,
        _ => ProfileError::Damaged(File::diagnose::<Profile>(bytes).map_or_else(
            || "a part is too large, or has an illegal move or the wrong rules".to_owned(),
            |error| {
                let cause = error.code.to_string().replace(char::is_control, " ");
                format!("line {}: {cause:.120}", error.span.start.line)
            },
        )),
    })
}

//! A player's whole profile as one file, which moves it between devices.
//!
//! An import only adds, so it loses nothing and does no harm when it is repeated.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Choice, Notice, Recent, Seat, Settings, Store,
    file::{Document, File, GAMES, Unusable},
    files::Access,
    history::{Entry, MOST_STEPS, PAGE_LENGTH, Page},
    moment::Id,
    side::{Calendar, Side},
    table::{MOST_SEATS, Stamp, Table},
    text,
};
use crate::rules::Rules;

/// The most bytes in a profile.
pub(crate) const PROFILE_LIMIT: usize = File::Profile.limit();

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Profile {
    settings: Settings,
    recent: Recent,
    games: Vec<Games>,
    side: Side,
    daily: Calendar,
}

/// All of one rule set. Its statistics are the sum of its history.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Games {
    #[serde(with = "text::rules")]
    rules: Rules,
    table: Vec<Seat>,
    history: Vec<Entry>,
}

impl Document for Profile {
    fn is_sound(&self, _file: File) -> bool {
        self.games.iter().all(|Games { rules, table, history }| {
            let fits = |entry: &Entry| {
                entry.record.start.rules() == *rules && entry.record.steps.len() <= MOST_STEPS
            };
            table.len() <= MOST_SEATS
                && table.iter().flat_map(Seat::attempts).all(|game| game.rules() == *rules)
                && history.iter().all(fits)
        })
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

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub results: usize,
    pub in_progress: usize,
}

impl std::fmt::Display for Imported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { results, in_progress } = *self;
        let plural = if results == 1 { "" } else { "s" };
        write!(f, "Imported the settings, {results} new result{plural} and ")?;
        write!(f, "{in_progress} game{} in progress", if in_progress == 1 { "" } else { "s" })
    }
}

impl Store {
    /// Includes what storage has refused, so it also rescues a session that cannot be saved.
    pub(crate) fn export(&self) -> Result<String, ProfileError> {
        let mut games = Vec::new();
        self.backlog.files.storage.list(GAMES).map_err(Notice::from)?;
        for rules in self.known_rules() {
            let seats = self.with_ledger(rules, |ledger| ledger.table.seats().to_vec());
            let table = seats.into_iter().map(Seat::unstamped).collect();
            games.push(Games { rules, table, history: self.whole_history(rules)? });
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

    /// Adds a profile's games to these, and takes its settings. Its theme is taken only if this
    /// device `has_theme`.
    pub(crate) fn import(
        &mut self,
        bytes: &[u8],
        has_theme: impl Fn(&Choice) -> bool,
    ) -> Result<Imported, ProfileError> {
        let Profile { settings, recent, games, side, daily } = read(bytes)?;
        self.flush();
        let mut imported = Imported::default();
        let added = games.into_iter().try_for_each(|games| self.add(games, &mut imported));
        self.refresh();
        added?;
        self.add_to_calendar(&daily);
        self.add_to_side(&side);
        // As a new window, this one resumes the imported game and leaves its own beside it.
        self.last_save = Stamp { window: Id::random(), save: 0 };
        recent.all().rev().for_each(|rules| self.note_played(rules));
        let own = self.read_settings();
        let theme = if has_theme(&settings.theme) { settings.theme.clone() } else { own.theme };
        let Settings { window_size, full_screen, interface_scale, tips_seen, .. } = own;
        self.save_settings(Settings {
            theme,
            window_size,
            full_screen,
            interface_scale,
            tips_seen,
            ..settings
        });
        self.flush();
        Ok(imported)
    }

    fn add(&self, games: Games, imported: &mut Imported) -> Result<(), Notice> {
        let (Games { rules, table, mut history }, files) = (games, &self.backlog.files);
        let _lock = files.storage.lock()?;
        self.refresh();
        let own = self.whole_history(rules)?;
        let mut known: BTreeSet<(Id, bool)> = own.iter().map(|it| (it.id, it.won)).collect();
        history.retain(|it| !known.contains(&(it.id, true)) && known.insert((it.id, it.won)));
        let mut before = files.statistics(rules, Access::Edit)?;
        // A reset remembers the results that it erased, which a backup is to bring back.
        if own.len() == before.entries as usize {
            before.forget(|id| {
                history.iter().any(|it| it.id == id) && own.iter().all(|it| it.id != id)
            });
            files.write(File::Statistics(rules), &before)?;
        }
        let statistics = files.add_results(rules, &history)?;
        imported.results += statistics.entries.saturating_sub(before.entries) as usize;

        let mut own: Table = files.read(File::Table(rules), Access::Edit)?.unwrap_or_default();
        own.retain(|seat| {
            !seat.current.is_open() || history.iter().all(|it| it.id != seat.current.id)
        });
        files.write(File::Table(rules), &own)?;
        let is_live = |seat: &Seat| {
            let game = &seat.current;
            let has_ended = [false, true].iter().any(|&won| known.contains(&(game.id, won)));
            let is_behind =
                |own: &Seat| own.current.id == game.id && own.current.clock >= game.clock;
            seat.holds_progress(&statistics)
                && !(game.is_open() && has_ended)
                && !own.seats().iter().any(is_behind)
        };
        for seat in table.into_iter().rev().filter(is_live) {
            let stamp = Stamp { window: Id::random(), save: 0 };
            // With no ledger to compare it with, the save is not taken for another window's.
            self.refresh();
            self.backlog.write_seat(rules, seat.unstamped(), stamp)?;
            imported.in_progress += 1;
        }
        Ok(())
    }

    /// Oldest first.
    fn whole_history(&self, rules: Rules) -> Result<Vec<Entry>, Notice> {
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

fn read(bytes: &[u8]) -> Result<Profile, ProfileError> {
    if bytes.len() > PROFILE_LIMIT {
        return Err(ProfileError::TooLarge);
    }
    File::Profile.decode(Some(bytes)).map_err(|fault| match fault {
        Unusable::Newer => ProfileError::Newer,
        _ => ProfileError::Damaged(File::diagnose::<Profile>(bytes).map_or_else(
            || "its parts do not agree".to_owned(),
            |error| {
                let cause = error.code.to_string().replace(char::is_control, " ");
                format!("line {}: {cause:.120}", error.span.start.line)
            },
        )),
    })
}

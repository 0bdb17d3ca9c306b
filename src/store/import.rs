//! Joining another device's profile to this one. Repeating it counts nothing twice.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use super::{
    Choice, Notice, ProfileError, Seat, Settings, Store,
    attempt::Stored,
    file::File,
    files::Access,
    history::Entry,
    moment::Id,
    profile::{Games, Profile, read},
    statistics::Statistics,
    table::{Stamp, Table},
};
use crate::{rules::Rules, words::counted};

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub results: usize,
    pub in_progress: usize,
    /// The settings, the side games or the calendar are only in memory.
    pub is_partly_unsaved: bool,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (results, games) =
            (counted(self.results, "new result"), counted(self.in_progress, "game"));
        let caveat = if self.is_partly_unsaved { ", but not all of it could be saved" } else { "" };
        write!(f, "Imported the settings, {results} and {games} in progress{caveat}")
    }
}

impl Store {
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
        self.add_to_side(&side.fitted_beside(&self.side()));
        // As a new window, this one resumes the imported game and leaves its own beside it.
        self.last_save = Stamp::first();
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
        Ok(Imported {
            is_partly_unsaved: !self.backlog.state().are_shared_files_written(),
            ..imported
        })
    }

    fn add(&self, games: Games, imported: &mut Imported) -> Result<(), Notice> {
        let Games { rules, best_streak, table, history } = games;
        let _lock = self.backlog.files.storage.lock()?;
        self.refresh();
        let own = self.whole_history(rules)?;
        let ended = own.iter().chain(&history).map(|entry| entry.id).collect();
        imported.results += self.add_results(rules, own, (&history, best_streak))?;
        let seats = table.into_iter().rev().filter_map(Seat::converted);
        imported.in_progress += self.add_seats(rules, seats, &history, &ended)?;
        Ok(())
    }

    /// Returns how many of theirs were new.
    fn add_results(
        &self,
        rules: Rules,
        own: Vec<Entry>,
        (theirs, their_best_streak): (&[Entry], u32),
    ) -> Result<usize, Notice> {
        let (files, file) = (&self.backlog.files, File::Statistics(rules));
        let mut before = files.statistics(rules, Access::Edit)?;
        let lost = lost_here(&own, theirs, &before);
        files.put_back(rules, &lost)?;
        let mut joined = [own, lost].concat();

        let mut known: BTreeSet<(Id, bool)> = joined.iter().map(|it| (it.id, it.won)).collect();
        let is_new = |it: &&Entry| !known.contains(&(it.id, true)) && known.insert((it.id, it.won));
        let news: Vec<Entry> = theirs.iter().filter(is_new).cloned().collect();
        // A reset remembers the results that it erased, which a backup is to bring back.
        if joined.len() == before.entries as usize {
            before.forget(|id| {
                news.iter().any(|it| it.id == id) && joined.iter().all(|it| it.id != id)
            });
            files.write(file, &before)?;
        }
        joined.extend_from_slice(&news);
        let best_streak = before.tally().best_streak.max(their_best_streak);
        let after =
            files.add_results_and(rules, &news, |it| it.join_streaks(best_streak, &joined))?;
        Ok(after.entries.saturating_sub(before.entries) as usize)
    }

    /// Returns how many were taken. A game that has ended on either device is over on both.
    fn add_seats(
        &self,
        rules: Rules,
        seats: impl Iterator<Item = Seat>,
        their_results: &[Entry],
        ended: &BTreeSet<Id>,
    ) -> Result<usize, Notice> {
        let (files, file) = (&self.backlog.files, File::Table(rules));
        let mut own: Table = files.read(file, Access::Edit)?.unwrap_or_default();
        own.drop_games(|game| !game.has_won && their_results.iter().any(|it| it.id == game.id));
        files.write(file, &own)?;
        let (statistics, mut taken) = (files.statistics(rules, Access::Look)?, 0);
        for mut seat in seats.filter(|seat| !ended.contains(&seat.current.id)) {
            seat.replaced.take_if(|(left, _)| ended.contains(&left.id));
            let (game, mut is_behind) = (&mut seat.current, false);
            let id = game.id;
            for twin in own.seats().iter().map(|it| &it.current).filter(|it| it.id == id) {
                is_behind |= !Stored::from(game.clone()).is_further_than(&twin.clone().into());
                (game.clock, game.assisted) =
                    (game.clock.max(twin.clock), game.assisted | twin.assisted);
            }
            if seat.holds_progress(&statistics) && !is_behind {
                // With no ledger to compare it with, the save is not taken for another window's.
                self.refresh();
                self.backlog.write_seat(rules, seat, Stamp::first())?;
                taken += 1;
            }
        }
        Ok(taken)
    }
}

/// The results in a backup that were counted here, and whose page has been lost since.
///
/// Two histories are one up to the last game that both have at the same number.
fn lost_here(own: &[Entry], theirs: &[Entry], statistics: &Statistics) -> Vec<Entry> {
    let own: BTreeMap<u32, Id> = own.iter().map(|it| (it.number, it.id)).collect();
    let is_missing = |it: &Entry| it.number < statistics.entries && !own.contains_key(&it.number);
    let is_shared = |it: &Entry| {
        own.get(&it.number) == Some(&it.id)
            || (is_missing(it) && statistics.counted(it.id).is_some())
    };
    let shared = theirs.iter().rposition(is_shared).map_or(0, |last| last + 1);
    theirs[..shared].iter().filter(|it| is_missing(it)).cloned().collect()
}

//! Joining another device's profile to this one. Repeating it counts nothing twice, and it removes no
//! game that can still be won.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use super::{
    Attempt, Id, Notice, Profile, ProfileError, SavedGame, Store, ThemeChoice,
    attempt::Stored,
    file::File,
    files::Access,
    history::{Entry, Progress, Summary},
    order::arrange,
    profile::Games,
    side::SideChange,
    statistics::Statistics,
    table::{Place, Table},
};
use crate::{rules::Rules, words::counted};

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub results: usize,
    pub in_progress: usize,
    pub changed_settings: bool,
    /// The games in progress for which there was no room.
    pub left_out: usize,
    /// The settings, the side games or the calendar are only in memory.
    pub is_partly_unsaved: bool,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (results, games) =
            (counted(self.results, "new result"), counted(self.in_progress, "game"));
        let caveat = if self.is_partly_unsaved { ", but not all of it could be saved" } else { "" };
        let settings = if self.changed_settings { "the settings, " } else { "" };
        write!(f, "Imported {settings}{results} and {games} in progress{caveat}")?;
        if self.left_out > 0 {
            let games = counted(self.left_out, "more game");
            write!(f, ". There was no room for {games}. Finish some games, and import again")?;
        }
        Ok(())
    }
}

impl Store {
    /// Adds a profile's games to these, and takes its settings. Its theme is taken only if this
    /// device `has_theme`.
    pub(crate) fn import(
        &mut self,
        profile: Profile,
        has_theme: impl Fn(&ThemeChoice) -> bool,
    ) -> Result<Imported, ProfileError> {
        let Profile { settings, recent, games, side, daily, help } = profile;
        self.flush();
        let mut imported = Imported::default();
        let added = games.into_iter().try_for_each(|games| self.add(games, &mut imported));
        self.refresh();
        added?;
        let (side, left_out) = side.fitted_beside(&self.side());
        imported.left_out += left_out;
        self.change(|state| {
            state.calendar.push(daily);
            state.help.push(help);
            state.side.push(SideChange::Join(side));
        });
        // The imported game is resumed, and this window's own stays beside it.
        self.shown.clear();
        recent.all().rev().for_each(|rules| self.note_played(rules));
        let own = self.read_settings();
        let settings = own.replaced_by(&settings, has_theme);
        imported.changed_settings = settings != own;
        self.change_settings(own, settings);
        self.flush();
        let is_partly_unsaved = !self.backlog.state().are_shared_files_written();
        Ok(Imported { is_partly_unsaved, ..imported })
    }

    fn add(&self, games: Games, imported: &mut Imported) -> Result<(), Notice> {
        let Games { rules, best_streak, table, history } = games;
        let _lock = self.backlog.files.storage.lock()?;
        self.refresh();
        let mut seats: Vec<SavedGame> =
            table.into_iter().filter_map(SavedGame::converted).collect();
        let (mut own, mut given_up) = (Vec::new(), BTreeSet::new());
        self.visit_history(rules, |entry| {
            let mut theirs = seats.iter().flat_map(SavedGame::attempts);
            given_up.extend(theirs.any(|game| entry.includes(game)).then_some(entry.id));
            own.push(entry.summary());
        })?;
        let results = own.iter().copied().chain(history.iter().map(Entry::summary));
        let won: BTreeSet<Id> = results.filter(|it| it.progress.won).map(|it| it.id).collect();
        imported.results += self.add_results(rules, own, history, best_streak)?;

        // An old backup does not bring back a game that has ended here since.
        let has_ended = |game: &Attempt| won.contains(&game.id) || given_up.contains(&game.id);
        drop_games(&mut seats, has_ended);
        self.add_seats(rules, seats, &won, imported)
    }

    /// Returns how many of theirs were new.
    fn add_results(
        &self,
        rules: Rules,
        mut own: Vec<Summary>,
        mut theirs: Vec<Entry>,
        their_best_streak: u32,
    ) -> Result<usize, Notice> {
        let files = &self.backlog.files;
        let mut statistics = files.statistics(rules, Access::Edit)?;
        let lost = take_lost_here(&own, &mut theirs, &statistics);
        own.extend(lost.iter().map(Entry::summary));
        let is_whole = own.len() == statistics.entries as usize;

        let mut known: BTreeMap<Id, Progress> = BTreeMap::new();
        for Summary { id, progress, .. } in own {
            let furthest = known.entry(id).or_insert(progress);
            *furthest = progress.max(*furthest);
        }
        arrange(&mut theirs, Entry::summary);
        theirs.retain(|it| known.get(&it.id).is_none_or(|own| !own.won && *own < it.progress()));
        if lost.is_empty() && theirs.is_empty() {
            return Ok(0);
        }
        files.put_back(rules, lost)?;
        // A reset remembers the results that it erased, which a backup is to bring back.
        if is_whole {
            statistics.forget(|id| !known.contains_key(&id) && theirs.iter().any(|it| it.id == id));
        }
        statistics.count_imported(&mut theirs, their_best_streak);
        let added = theirs.len();
        files.write_results(rules, theirs, &statistics)?;
        files.sort_history(rules)?;
        Ok(added)
    }

    /// A game that is won on either device is over on both.
    fn add_seats(
        &self,
        rules: Rules,
        seats: Vec<SavedGame>,
        won: &BTreeSet<Id>,
        imported: &mut Imported,
    ) -> Result<(), Notice> {
        let (files, file) = (&self.backlog.files, File::Table(rules));
        let mut table: Table = files.read(file, Access::Edit)?.unwrap_or_default();
        drop_games(&mut table.0, |game| !game.has_won && won.contains(&game.id));
        let statistics = files.statistics(rules, Access::Look)?;
        for mut seat in seats.into_iter().rev() {
            let is_here = |game: &Attempt| table.saves_of(game.id).any(|own| own.follows(game));
            seat.replaced.take_if(|(left, _)| is_here(left));
            if is_here(&seat.current) || !seat.holds_progress(&statistics) {
                continue;
            }
            let (theirs, mut place) = (Stored::from(seat.current.clone()), Place::First);
            for own in table.saves_of(theirs.id) {
                seat.current.update_from(own);
                if !theirs.is_further_than(&own.clone().into()) {
                    place = Place::Last;
                }
            }
            if table.join(seat, place, &statistics) {
                imported.in_progress += 1;
            } else {
                imported.left_out += 1;
            }
        }
        files.write(file, &table)
    }
}

/// Takes out of a backup the results that were counted here, and whose page has been lost since.
///
/// Two histories are one up to the last game that both have at the same number.
fn take_lost_here(own: &[Summary], theirs: &mut Vec<Entry>, statistics: &Statistics) -> Vec<Entry> {
    let own: BTreeMap<u32, Id> = own.iter().map(|it| (it.number, it.id)).collect();
    let is_missing = |it: &Entry| it.number < statistics.entries && !own.contains_key(&it.number);
    let is_shared = |it: &Entry| {
        own.get(&it.number) == Some(&it.id)
            || (is_missing(it) && statistics.counted(it.id).is_some())
    };
    theirs.sort_by_key(|entry| entry.number);
    let shared = theirs.iter().rposition(is_shared).map_or(0, |last| last + 1);
    theirs.extract_if(..shared, |entry| is_missing(entry)).collect()
}

/// Removes the games that are over from some saves, and from where undo would bring them back.
fn drop_games(saves: &mut Vec<SavedGame>, is_over: impl Fn(&Attempt) -> bool) {
    saves.retain_mut(|saved| {
        saved.replaced.take_if(|(left, _)| is_over(left));
        !is_over(&saved.current)
    });
}

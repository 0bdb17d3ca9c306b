//! Merges another device's profile into this one. Importing it again counts nothing twice, and no
//! game that can still be won is removed.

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
    order::dedup_and_sort,
    profile::Games,
    side_games::SideChange,
    statistics::Statistics,
    table::{Place, Table},
};
use crate::{
    daily::Challenge,
    language::{Words, say},
    rules::Rules,
};

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub results: usize,
    pub in_progress: usize,
    pub changed_settings: bool,
    /// How many games in progress there was no room for.
    pub left_out: usize,
    /// Whether the settings, the side games or the calendar could not be written to storage.
    pub is_partly_unsaved: bool,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::from(*self).in_english())
    }
}

impl From<Imported> for Words {
    fn from(imported: Imported) -> Self {
        let results = say::profile_results(imported.results);
        let games = say::profile_games(imported.in_progress);
        let added = match (imported.changed_settings, imported.is_partly_unsaved) {
            (false, false) => say::profile_imported(results, games),
            (true, false) => say::profile_imported_with_settings(results, games),
            (false, true) => say::profile_imported_unsaved(results, games),
            (true, true) => say::profile_imported_with_settings_unsaved(results, games),
        };
        match imported.left_out {
            0 => added,
            count => say::label_and_detail(added, say::profile_no_room(count)),
        }
    }
}

impl Store {
    /// Adds a profile's games to this store, and takes its settings. Its theme is taken only if
    /// `has_theme` says that this device has it.
    pub(crate) fn import(
        &mut self,
        profile: Profile,
        has_theme: impl Fn(&ThemeChoice) -> bool,
    ) -> Result<Imported, ProfileError> {
        let Profile { settings, recent, games, side, daily, other_dailies, help } = profile;
        self.flush();
        let mut imported = Imported::default();
        let added = games.into_iter().try_for_each(|games| self.add(games, &mut imported));
        self.refresh();
        added?;
        let (side, left_out) = side.limited_to_room_in(&self.side());
        imported.left_out += left_out;
        self.change(|state| {
            for (challenge, wins) in other_dailies.into_iter().chain([(Challenge::FreeCell, daily)])
            {
                state.calendar(challenge).push(wins);
            }
            state.help.push(help);
            state.side.push(SideChange::Join(side));
        });
        // Resume the imported game next. This window's own game stays among the saved games.
        self.shown.clear();
        recent.all().rev().for_each(|rules| self.mark_as_played(rules));
        let own = self.read_settings();
        let settings = own.replaced_by(&settings, has_theme);
        imported.changed_settings = settings != own;
        self.change_settings(own, settings);
        self.flush();
        let is_partly_unsaved = !self.pending.state().are_shared_files_written();
        Ok(Imported { is_partly_unsaved, ..imported })
    }

    fn add(&self, games: Games, imported: &mut Imported) -> Result<(), Notice> {
        let Games { rules, best_streak, table, history } = games;
        let _lock = self.pending.files.storage.lock()?;
        self.refresh();
        let mut saved_games: Vec<SavedGame> =
            table.into_iter().filter_map(SavedGame::converted).collect();
        let (mut own, mut given_up) = (Vec::new(), BTreeSet::new());
        self.visit_history(rules, |entry| {
            let mut theirs = saved_games.iter().flat_map(SavedGame::attempts);
            given_up.extend(theirs.any(|game| entry.includes(game)).then_some(entry.id));
            own.push(entry.summary());
        })?;
        let results = own.iter().copied().chain(history.iter().map(Entry::summary));
        let won: BTreeSet<Id> = results.filter(|it| it.progress.won).map(|it| it.id).collect();
        imported.results += self.add_results(rules, own, history, best_streak)?;

        // An old backup does not bring back a game that has ended here since.
        let has_ended = |game: &Attempt| won.contains(&game.id) || given_up.contains(&game.id);
        drop_games(&mut saved_games, has_ended);
        self.add_saved_games(rules, saved_games, &won, imported)
    }

    /// Adds the other device's results, and returns how many were new.
    fn add_results(
        &self,
        rules: Rules,
        mut own: Vec<Summary>,
        mut theirs: Vec<Entry>,
        their_best_streak: u32,
    ) -> Result<usize, Notice> {
        let files = &self.pending.files;
        let mut statistics = files.statistics(rules, Access::ForWriting)?;
        let lost = take_results_of_lost_pages(&own, &mut theirs, &statistics);
        own.extend(lost.iter().map(Entry::summary));
        let is_whole = own.len() == statistics.entries as usize;

        let mut known: BTreeMap<Id, Progress> = BTreeMap::new();
        for Summary { id, progress, .. } in own {
            let furthest = known.entry(id).or_insert(progress);
            *furthest = progress.max(*furthest);
        }
        dedup_and_sort(&mut theirs, Entry::summary);
        theirs.retain(|it| known.get(&it.id).is_none_or(|own| !own.won && *own < it.progress()));
        if lost.is_empty() && theirs.is_empty() {
            return Ok(0);
        }
        files.restore_results(rules, lost)?;
        // After a reset, the statistics still remember the ids of the erased results. Forget those,
        // so that a backup can restore them.
        if is_whole {
            statistics.forget(|id| !known.contains_key(&id) && theirs.iter().any(|it| it.id == id));
        }
        statistics.count_imported(&mut theirs, their_best_streak);
        let added = theirs.len();
        files.write_results(rules, theirs, &statistics)?;
        files.sort_history(rules)?;
        Ok(added)
    }

    /// Adds the other device's saved games. A game that is won on either device is over on both.
    fn add_saved_games(
        &self,
        rules: Rules,
        saved_games: Vec<SavedGame>,
        won: &BTreeSet<Id>,
        imported: &mut Imported,
    ) -> Result<(), Notice> {
        let (files, file) = (&self.pending.files, File::Table(rules));
        let mut table: Table = files.read(file, Access::ForWriting)?.unwrap_or_default();
        drop_games(&mut table.0, |game| !game.has_won && won.contains(&game.id));
        let statistics = files.statistics(rules, Access::ReadOnly)?;
        for mut saved_game in saved_games.into_iter().rev() {
            let is_here = |game: &Attempt| table.saves_of(game.id).any(|own| own.follows(game));
            saved_game.replaced.take_if(|(left, _)| is_here(left));
            if is_here(&saved_game.current) || !saved_game.holds_progress(&statistics) {
                continue;
            }
            let (theirs, mut place) = (Stored::from(saved_game.current.clone()), Place::First);
            for own in table.saves_of(theirs.id) {
                saved_game.current.update_from(own);
                if !theirs.is_further_than(&own.clone().into()) {
                    place = Place::Last;
                }
            }
            if table.join(saved_game, place, &statistics) {
                imported.in_progress += 1;
            } else {
                imported.left_out += 1;
            }
        }
        files.write(file, &table)
    }
}

/// Removes from `theirs`, and returns, the results that were counted here but whose page has since
/// been lost.
///
/// The two histories are taken to be the same up to the last game that both have under the same
/// number.
fn take_results_of_lost_pages(
    own: &[Summary],
    theirs: &mut Vec<Entry>,
    statistics: &Statistics,
) -> Vec<Entry> {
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

/// Removes the saves whose game is over. It also removes such games where a save keeps them for
/// undo.
fn drop_games(saves: &mut Vec<SavedGame>, is_over: impl Fn(&Attempt) -> bool) {
    saves.retain_mut(|saved| {
        saved.replaced.take_if(|(left, _)| is_over(left));
        !is_over(&saved.current)
    });
}

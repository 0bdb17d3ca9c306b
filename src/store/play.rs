//! The methods of [`Store`] for a window that plays games. The subcommands do not need them.

use std::collections::BTreeMap;

use super::{
    Attempt, Calendar, DailyGame, DailyWin, DailyWins, Day, Id, SavedGame, SavedRace, SideGame,
    SideGameKind, Store, Timestamp, claim::Claim, file::File, help::Help, history::Entry,
    rule_set::Change, side_games::SideChange, statistics::Counted, table_change::TableChange,
};
use crate::{
    daily::Challenge,
    rules::{DealNumber, Rules, Start},
};

impl Store {
    /// Whether any setting has ever been changed.
    #[cfg(target_family = "wasm")]
    pub(crate) fn has_settings(&self) -> bool {
        self.pending.files.storage.read(&File::Settings.key(), 0).is_ok_and(|file| file.is_some())
    }

    /// Makes the player's own game of these rules the one that the next window opens with.
    pub(crate) fn note_on_table(&mut self, game: &Attempt) {
        self.shown.insert(game.rules(), game.id);
        self.pending.state().side.push(SideChange::Leave);
        self.mark_as_played(game.rules());
    }

    /// Records that this window has resumed a saved game. Its next saves replace that save and no
    /// other.
    pub(crate) fn claim_save(&mut self, saved_game: &SavedGame) {
        self.claim = Claim::new(saved_game.stamp());
    }

    /// Whether a saved game is the one that this window is playing, and no other window has changed
    /// it.
    pub(crate) fn is_own(&self, saved_game: &SavedGame) -> bool {
        self.claim.covers(saved_game.stamp())
    }

    pub(crate) fn save(&mut self, saved_game: &SavedGame) {
        let change = TableChange::Save(self.claim.advance(), Box::new(saved_game.clone()));
        self.with_rule_set(saved_game.current.rules(), |data| data.save(change));
        self.note_on_table(&saved_game.current);
    }

    /// Saves only the clock and the help of the player's own game on this window's table.
    pub(crate) fn update(&mut self, game: &Attempt) {
        let change = TableChange::Update(self.claim, game.as_update());
        self.with_rule_set(game.rules(), |data| data.save(change));
        self.writer.wake();
    }

    /// Adds a win to the statistics. It is written with the next [`Self::save`].
    pub(crate) fn count_win(&mut self, game: &Attempt) {
        let result = Change::Result(Box::new(Entry::new(game, Timestamp::now())));
        self.with_rule_set(game.rules(), |data| data.change(result));
    }

    /// Adds the par to a recent win in the history.
    pub(crate) fn note_par(&mut self, rules: Rules, game: Id, par: usize) {
        self.with_rule_set(rules, |data| data.change(Change::Par { game, par }));
        self.writer.wake();
    }

    /// Adds an abandoned game to the statistics, unless another window is playing it. It is written
    /// with the next [`Self::save`].
    pub(crate) fn count_loss(&mut self, game: &Attempt, left: Timestamp) {
        self.refresh();
        self.with_rule_set(game.rules(), |data| {
            if !data.is_in_play(game) {
                data.change(Change::Result(Box::new(Entry::new(game, left))));
            }
        });
    }

    /// The streak that undoing New Game would restore. Returns `None` unless the replaced game
    /// counts as a loss.
    pub(crate) fn streak_before_loss(&self, left: &Attempt) -> Option<u32> {
        self.with_rule_set(left.rules(), |data| {
            data.is_undoable_loss(left).then(|| data.statistics.tally().streak)
        })
    }

    /// Whether the statistics have this game among their recent wins, from any window.
    pub(crate) fn is_counted_as_won(&self, game: &Attempt) -> bool {
        self.with_rule_set(game.rules(), |it| it.statistics.counted(game.id) == Some(Counted::Won))
    }

    pub(crate) fn reset_statistics(&mut self, rules: Rules) {
        self.with_rule_set(rules, |data| {
            data.change(Change::Reset { open_games: data.open_games().into_iter().collect() });
        });
        self.writer.wake();
    }

    pub(crate) fn is_deal_won(&self, rules: Rules, deal: DealNumber) -> bool {
        self.with_rule_set(rules, |data| data.statistics.won_deals.contains(deal))
    }

    pub(crate) fn next_unwon(&self, rules: Rules) -> Option<DealNumber> {
        let is_fair = |deal: &DealNumber| !deal.is_known_lost(rules);
        self.with_rule_set(rules, |data| data.statistics.won_deals.unwon().find(is_fair))
    }

    /// Whether the writer thread still has changes to write.
    #[cfg(feature = "app")]
    pub(crate) fn is_saving(&self) -> bool {
        self.writer.has_thread() && !self.pending.is_empty()
    }

    pub(crate) fn daily_wins(&self) -> DailyWins {
        DailyWins(Challenge::ALL.into_iter().map(|it| (it, self.calendar(it))).collect())
    }

    pub(crate) fn add_daily_win(&mut self, DailyGame { day, challenge }: DailyGame, win: DailyWin) {
        self.change(|state| state.calendar(challenge).push(Calendar(BTreeMap::from([(day, win)]))));
    }

    pub(crate) fn saved_race(&self) -> Option<SavedRace> {
        self.read_with_changes(File::LiveRace, |state| &state.race)
    }

    pub(crate) fn save_race(&mut self, race: SavedRace) {
        self.change(|state| state.race.push(race));
    }

    pub(crate) fn note_help(&mut self, start: Start, day: Day) {
        self.change(|state| state.help.push(Help::with(start, day)));
    }

    /// The side games, most recently saved first.
    pub(crate) fn side_games(&self) -> Vec<SideGame> {
        self.side().games
    }

    /// Every save of one side game, the latest first.
    pub(crate) fn saves_of_side_game(&self, id: Id) -> Vec<SavedGame> {
        let saves = self.side_games().into_iter().filter(|game| game.id() == id);
        saves.filter_map(|game| game.saved_game()).collect()
    }

    pub(crate) fn save_side_game(&mut self, kind: &SideGameKind, attempt: &Attempt) {
        let claim = self.claim.advance();
        let game = SideGame::new(kind.clone(), attempt.clone(), claim.stamp);
        self.change(|state| state.side.push(SideChange::Save(claim, Box::new(game))));
    }

    /// Saves only the clock and the help of the side game that this window has on its table.
    pub(crate) fn update_side_game(&mut self, attempt: &Attempt) {
        let change = SideChange::Update(self.claim, attempt.as_update());
        self.change(|state| state.side.push(change));
    }
}

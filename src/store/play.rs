//! The methods of [`Store`] for a window that plays games. The subcommands do not need them.

use std::collections::BTreeMap;

use super::{
    Attempt, Calendar, DailyWin, Day, Id, SavedGame, SideGame, SideGameKind, Store, Timestamp,
    claim::Claim, help::Help, history::Entry, ledger::Change, side::SideChange,
    statistics::Counted, table_change::TableChange,
};
use crate::rules::{DealNumber, Rules, Start};

impl Store {
    /// Whether any setting has ever been changed.
    #[cfg(target_family = "wasm")]
    pub(crate) fn has_settings(&self) -> bool {
        self.backlog
            .files
            .storage
            .read(&super::file::File::Settings.key(), 0)
            .is_ok_and(|file| file.is_some())
    }

    /// Makes the player's own game of these rules the one that the next window opens with.
    pub(crate) fn note_on_table(&mut self, game: &Attempt) {
        self.shown.insert(game.rules(), game.id);
        self.backlog.state().side.push(SideChange::Leave);
        self.note_played(game.rules());
    }

    /// The window has put this seat on its table. Its saves replace that one's, and no other.
    pub(crate) fn claim_save(&mut self, seat: &SavedGame) {
        self.claim = Claim::new(seat.stamp());
    }

    /// Whether a stored seat is the one on this window's table, and no other window has changed it.
    pub(crate) fn is_own(&self, seat: &SavedGame) -> bool {
        self.claim.covers(seat.stamp())
    }

    pub(crate) fn save(&mut self, seat: &SavedGame) {
        let change = TableChange::Save(self.claim.advance(), Box::new(seat.clone()));
        self.with_ledger(seat.current.rules(), |ledger| ledger.save(change));
        self.note_on_table(&seat.current);
    }

    /// Saves only the clock and the help of the player's own game on this window's table.
    pub(crate) fn update(&mut self, game: &Attempt) {
        let change = TableChange::Update(self.claim, game.as_update());
        self.with_ledger(game.rules(), |ledger| ledger.save(change));
        self.writer.wake();
    }

    /// Adds a win to the statistics. It is written with the next [`Self::save`].
    pub(crate) fn count_win(&mut self, game: &Attempt) {
        let result = Change::Result(Box::new(Entry::new(game, Timestamp::now())));
        self.with_ledger(game.rules(), |ledger| ledger.change(result));
    }

    /// Adds a game that was left to the statistics, unless another window is playing it. It is
    /// written with the next [`Self::save`].
    pub(crate) fn count_loss(&mut self, game: &Attempt, left: Timestamp) {
        self.refresh();
        self.with_ledger(game.rules(), |ledger| {
            if !ledger.is_in_play(game) {
                ledger.change(Change::Result(Box::new(Entry::new(game, left))));
            }
        });
    }

    /// If a game that New Game has replaced counts as a loss, the streak that undo would bring back.
    pub(crate) fn streak_before_loss(&self, left: &Attempt) -> Option<u32> {
        self.with_ledger(left.rules(), |ledger| {
            ledger.is_undoable_loss(left).then(|| ledger.statistics.tally().streak)
        })
    }

    /// Whether any window has won this game lately.
    pub(crate) fn is_counted_as_won(&self, game: &Attempt) -> bool {
        self.with_ledger(game.rules(), |it| it.statistics.counted(game.id) == Some(Counted::Won))
    }

    pub(crate) fn reset_statistics(&mut self, rules: Rules) {
        self.with_ledger(rules, |ledger| {
            ledger.change(Change::Reset { open_games: ledger.open_games().into_iter().collect() });
        });
        self.writer.wake();
    }

    pub(crate) fn is_deal_won(&self, rules: Rules, deal: DealNumber) -> bool {
        self.with_ledger(rules, |ledger| ledger.statistics.won_deals.contains(deal))
    }

    pub(crate) fn next_unwon(&self, rules: Rules) -> Option<DealNumber> {
        let is_fair = |deal: &DealNumber| !deal.is_known_lost(rules);
        self.with_ledger(rules, |ledger| ledger.statistics.won_deals.unwon().find(is_fair))
    }

    /// Whether another thread has yet to write something.
    pub(crate) fn is_saving(&self) -> bool {
        self.writer.has_thread() && !self.backlog.is_empty()
    }

    pub(crate) fn add_daily_win(&mut self, day: Day, win: DailyWin) {
        self.change(|state| state.calendar.push(Calendar(BTreeMap::from([(day, win)]))));
    }

    pub(crate) fn note_help(&mut self, start: Start, day: Day) {
        self.change(|state| state.help.push(Help::with(start, day)));
    }

    /// The side games, the one that was saved last first.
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

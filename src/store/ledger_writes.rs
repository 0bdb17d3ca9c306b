//! Writes the results and the saves of each rule set, in an order that a crash cannot spoil.

use super::{
    Notice, SavedGame, Timestamp, backlog::Backlog, file::File, files::Access, history::Entry,
    ledger::Change, table::Table, table_change::TableChange, unwritten::Unwritten,
};
use crate::rules::Rules;

impl Backlog {
    pub(super) fn write_ledgers(&self) {
        let rule_sets: Vec<Rules> = self.state().ledgers.keys().copied().collect();
        for rules in rule_sets {
            self.files.or_tell(self.write_ledger(rules));
        }
    }

    /// Results go first. A crash then leaves a game that is counted but not yet over, and the
    /// statistics know it by name. The other way round, the result would be gone.
    fn write_ledger(&self, rules: Rules) -> Result<(), Notice> {
        loop {
            let next = self.with_ledger(rules, |ledger| {
                (ledger.unwritten_changes.front().cloned(), ledger.unwritten_saves.clone())
            });
            let stored = match next.unwrap_or_default() {
                (Some(Change::Result(result)), _) => self.files.add_result(rules, *result)?,
                (Some(Change::Reset { open_games }), _) => self.files.reset(rules, &open_games)?,
                (None, saves) if saves.is_empty() => return Ok(()),
                (None, saves) => return self.write_table(rules, &saves),
            };
            self.with_ledger(rules, |ledger| {
                ledger.unwritten_changes.pop_front();
                ledger.adopt_statistics(stored);
            });
        }
    }

    fn write_table(&self, rules: Rules, saves: &Unwritten<Table>) -> Result<(), Notice> {
        let (files, file) = (&self.files, File::Table(rules));
        let mut table = saves.applied_to(files.read(file, Access::Edit)?.unwrap_or_default());
        // With one window, saving a move never opens the statistics.
        if table.saved_games().len() > 1 {
            let mut stored = files.statistics(rules, Access::Look)?;
            table.tidy(&stored);
            let crowded_out = table.take_crowded_out();
            for game in
                crowded_out.iter().flat_map(SavedGame::attempts).filter(|game| game.is_open())
            {
                stored = files.add_result(rules, Entry::new(game, Timestamp::now()))?;
            }
            self.with_ledger(rules, |ledger| ledger.adopt_statistics(stored));
        }
        files.write(file, &table)?;
        let is_own =
            |seat: &SavedGame| saves.changes().map(TableChange::claim).any(|it| seat.is_in(it));
        self.with_ledger(rules, |ledger| {
            let is_news = |seat: &SavedGame| !is_own(seat) && !ledger.table.has_save(seat.stamp());
            if table.saved_games().len() > 1 && table.saved_games().iter().any(is_news) {
                files.tell(Notice::TwoWindows);
            }
            ledger.adopt_table(table, saves);
        });
        Ok(())
    }
}

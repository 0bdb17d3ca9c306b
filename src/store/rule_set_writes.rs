//! Writes the results and the saves of each rule set, in an order that is safe in a crash.

use super::{
    Notice, SavedGame, Timestamp, file::File, files::Access, history::Entry,
    pending::PendingWrites, rule_set::Change, table::Table, table_change::TableChange,
    unwritten::Unwritten,
};
use crate::rules::Rules;

impl PendingWrites {
    pub(super) fn write_rule_sets(&self) {
        let rule_sets: Vec<Rules> = self.state().rule_sets.keys().copied().collect();
        for rules in rule_sets {
            self.files.or_notify(self.write_rule_set(rules));
        }
    }

    /// Results are written before saves. After a crash in between, the game is counted but still in
    /// progress, and the statistics have its id so that it is not counted again. In the other
    /// order, the result would be lost.
    fn write_rule_set(&self, rules: Rules) -> Result<(), Notice> {
        loop {
            let next = self.with_rule_set(rules, |data| {
                (data.unwritten_changes.front().cloned(), data.unwritten_saves.clone())
            });
            let stored = match next.unwrap_or_default() {
                (Some(Change::Result(result)), _) => self.files.add_result(rules, *result)?,
                (Some(Change::Par { game, par }), _) => self.files.add_par(rules, game, par)?,
                (Some(Change::Reset { open_games }), _) => self.files.reset(rules, &open_games)?,
                (None, saves) if saves.is_empty() => return Ok(()),
                (None, saves) => return self.write_table(rules, &saves),
            };
            self.with_rule_set(rules, |data| {
                data.unwritten_changes.pop_front();
                data.adopt_statistics(stored);
            });
        }
    }

    fn write_table(&self, rules: Rules, saves: &Unwritten<Table>) -> Result<(), Notice> {
        let (files, file) = (&self.files, File::Table(rules));
        let mut table = saves.applied_to(files.read(file, Access::ForWriting)?.unwrap_or_default());
        // With one window there is one saved game, so saving a move does not read the statistics.
        if table.saved_games().len() > 1 {
            let mut stored = files.statistics(rules, Access::ReadOnly)?;
            table.remove_redundant(&stored);
            let overflow = table.take_overflow();
            for game in overflow.iter().flat_map(SavedGame::attempts).filter(|game| game.is_open())
            {
                stored = files.add_result(rules, Entry::new(game, Timestamp::now()))?;
            }
            self.with_rule_set(rules, |data| data.adopt_statistics(stored));
        }
        files.write(file, &table)?;
        let is_own = |saved_game: &SavedGame| {
            saves.changes().map(TableChange::claim).any(|it| saved_game.is_covered_by(it))
        };
        self.with_rule_set(rules, |data| {
            let is_from_other_window = |saved_game: &SavedGame| {
                !is_own(saved_game) && !data.table.has_save(saved_game.stamp())
            };
            if table.saved_games().len() > 1 && table.saved_games().iter().any(is_from_other_window)
            {
                files.notify(Notice::TwoWindows);
            }
            data.adopt_table(table, saves);
        });
        Ok(())
    }
}

//! Writes a history of any length without playing its games.

use std::time::Duration;

use crate::{
    rules::{Record, Rules, Start},
    session::tests::number,
    store::{
        GameResult, Id, MemoryStorage, Timestamp, files::Files, history::Entry,
        statistics::Statistics,
    },
};

/// Writes these results, oldest first, as games of the deals from 1 on. The games have no moves to
/// review.
pub(crate) fn write_history(
    storage: &MemoryStorage,
    rules: Rules,
    results: impl IntoIterator<Item = GameResult>,
) {
    let (files, mut statistics) = (Files::new(Box::new(storage.clone())), Statistics::default());
    let entry = |(deal, result): (i64, GameResult)| {
        let GameResult { won, assisted, time, moves, par, ended, is_numbered_deal } = result;
        let dealt = Start::Deal(rules, number(deal));
        let start = if is_numbered_deal { dealt } else { Start::Board(dealt.board()) };
        let (id, time_ms, record) = (Id::random(), time.into(), (&Record::new(start)).into());
        let mut entry = Entry { number: 0, id, won, assisted, time_ms, moves, par, ended, record };
        assert!(statistics.count(&mut entry));
        entry
    };
    let entries = (1..).zip(results).map(entry).collect();
    files.write_results(rules, entries, &statistics).unwrap();
}

/// A win without help at this time, in 100 moves and two minutes.
pub(crate) fn win_at(seconds: u64) -> GameResult {
    GameResult {
        won: true,
        assisted: false,
        is_numbered_deal: true,
        time: Duration::from_secs(120),
        moves: 100,
        par: None,
        ended: Timestamp(seconds),
    }
}

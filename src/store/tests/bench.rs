//! What a long history costs.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    rules::{Rules, Start},
    session::{
        StartRequest,
        tests::{TestWindow, deal, number, won_game},
    },
    store::{
        Attempt, FileStorage, Store, Timestamp, WriteMode,
        file::{Document, File},
        history::{Entry, PAGE_LENGTH, Page, page_of},
        statistics::Statistics,
    },
};

/// Writes a history of wins, each as long as a real one, that covers the classic deals.
fn fill(folder: &Path, games: u32) {
    fn write(folder: &Path, file: File, document: &impl Document) {
        let text = file.encode(document).unwrap();
        fs::create_dir_all(folder.join(file.key()).parent().unwrap()).unwrap();
        fs::write(folder.join(file.key()), &text).unwrap();
        fs::write(folder.join(file.copy_key()), &text).unwrap();
    }
    let (rules, game) = (Rules::default(), won_game(617));
    let (mut statistics, mut page) = (Statistics::default(), Page::default());
    for index in 0..games {
        let attempt = Attempt { game: game.clone(), has_won: true, ..Attempt::new(deal(617)) };
        let mut entry = Entry::new(&attempt, Timestamp::now());
        let mut record = game.record().clone();
        record.start = Start::Deal(rules, number(i64::from(index) + 1));
        entry.record = (&record).into();
        page.0.extend(statistics.count(&mut entry).then_some(entry));
        if page.0.len() == PAGE_LENGTH as usize || index + 1 == games {
            write(folder, File::Page(rules, page_of(index)), &std::mem::take(&mut page));
        }
    }
    write(folder, File::Statistics(rules), &statistics);
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    times.push(began.elapsed());
    result
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn bench_storage_with_100_000_games() {
    const ROUNDS: u32 = 21;
    let (rules, solution) = (Rules::default(), won_game(617).record().steps.clone());
    let folders = [0, 100_000].map(|games| {
        let folder = tempfile::tempdir().unwrap();
        fill(folder.path(), games);
        (games, folder)
    });
    let mut times: [[Vec<Duration>; 5]; 2] = Default::default();
    // The two take turns, so that other work on the machine slows both alike.
    for round in 0..ROUNDS {
        for ((games, folder), times) in folders.iter().zip(&mut times) {
            let [start_up, statistics, in_frame, to_disk, win] = times;
            let mut session = timed(start_up, || {
                let disk = FileStorage::in_folder(folder.path());
                let store = Store::new(disk, WriteMode::InBackground);
                TestWindow::open(store, StartRequest::Start(deal(617)), number(1))
            });
            let (tally, _, _, _, recent) = timed(statistics, || {
                session.refresh_statistics();
                let (won, next) = (session.classic_deals_won(rules), session.next_unwon(rules));
                let recent = session.history(rules, 0, 100);
                (session.tally(rules), session.played_rules(), won, next, recent)
            });
            assert_eq!((tally.won, recent.len() as u32), (games + round, tally.won.min(100)));
            session.flush();
            for (count, step) in (1..).zip(&solution) {
                timed(if count == solution.len() { win } else { to_disk }, || {
                    timed(in_frame, || session.play(step.played).unwrap());
                    session.flush();
                });
            }
        }
    }
    println!("\n{:<34}{:>12}{:>16}", "median, ms", "no history", "100,000 games");
    let names = [
        "start-up",
        "statistics, with 100 past games",
        "a move, in the frame",
        "a move, until it is on disk",
        "a win, until it is on disk",
    ];
    for (row, name) in names.into_iter().enumerate() {
        let [empty, full] = times.each_mut().map(|times| {
            times[row].sort();
            times[row][times[row].len() / 2].as_secs_f64() * 1000.0
        });
        println!("{name:<34}{empty:>12.2}{full:>16.2}");
    }
}

//! A real process, killed while it saves to a real folder.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
};

use super::*;
use crate::store::{Attempt, FileStorage, SavedGame, Store, WriteMode};

/// Set for the copy of the test that plays and is killed.
const VICTIM_FOLDER: &str = "FREECELL_TEST_VICTIM_FOLDER";

/// Enough of a game to tell it from the one a step before.
fn describe(attempt: &Attempt) -> String {
    format!("{:?} {} {:?}", attempt.id, attempt.game.record().cursor, attempt.clock)
}

/// Wins and loses in turn, and reports each state once it is saved.
fn play_until_killed(folder: &Path) -> ! {
    let (endgame, moves) = endgame();
    let store = Store::new(FileStorage::in_folder(folder), WriteMode::InBackground);
    let mut session = TestWindow::open(store, StartRequest::Resume, number(FRESH));
    loop {
        session.flush();
        assert_eq!(session.take_notices(), []);
        println!("\nsaved {} {}", session.score().1, describe(&session.saved.current));
        session.tick(seconds(1));
        match (session.start().deal(), session.game().record().cursor) {
            (Some(_), 0) => session.play_anything(),
            (Some(_), _) => session.deal(endgame),
            (None, cursor) if cursor < moves.len() => session.play(moves[cursor]).unwrap(),
            (None, _) => session.deal(deal(2)),
        }
    }
}

/// Whether `found` is the state that was reported as saved, or one step of the victim after it.
fn follows(saved: &str, found: &SavedGame) -> bool {
    let same_game = |attempt: &Attempt| saved.starts_with(&format!("{:?} ", attempt.id));
    let cursor = found.current.game.record().cursor;
    let stepped = same_game(&found.current)
        && saved.split(' ').nth(1).unwrap().parse::<usize>().unwrap() + 1 == cursor;
    let dealt = found.replaced.as_ref().is_some_and(|(left, _)| same_game(left));
    describe(&found.current) == saved || stepped || dealt
}

#[test]
fn two_hundred_kills_damage_nothing() {
    if let Some(folder) = env::var_os(VICTIM_FOLDER) {
        play_until_killed(Path::new(&folder));
    }
    let folder = tempfile::tempdir().unwrap();
    let look = || Store::new(FileStorage::in_folder(folder.path()), WriteMode::Never);
    for kill in 0..200 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["two_hundred_kills_damage_nothing", "--nocapture"])
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut reports = lines.filter_map(|line| Some(line.ok()?.strip_prefix("saved ")?.into()));
        let first: String = reports.next().expect("the victim opens the folder with no notice");
        thread::sleep(Duration::from_micros(RandomState::new().hash_one(kill) % 20_000));
        assert_eq!(victim.try_wait().unwrap(), None, "the victim met trouble");
        victim.kill().unwrap();
        victim.wait().unwrap();

        let report = reports.last().unwrap_or(first);
        let (won, saved) = report.split_once(' ').unwrap();
        let (won, mut store) = (won.parse::<u32>().unwrap(), look());
        let found = store.last_saved(Rules::default()).unwrap();
        assert!(follows(saved, &found), "kill {kill}: {saved} became {found:?}");
        assert!((won..=won + 1).contains(&store.tally(Rules::default()).won), "kill {kill}");
        assert_eq!(store.take_notices(), []);
    }
    let (mut store, rules) = (look(), Rules::default());
    let games = store.latest_games(rules, usize::MAX);
    assert_eq!((games.len(), store.take_notices()), (store.history_len(rules), vec![]));
    assert_eq!(games.iter().filter(|game| game.won).count(), store.tally(rules).won as usize);
    assert!(games.windows(2).all(|pair| pair[0].won != pair[1].won), "a result is lost or doubled");
    assert!(games.iter().all(|game| Game::replay(&game.record).is_ok()));
}

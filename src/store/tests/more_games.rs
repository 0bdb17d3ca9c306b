//! Opens the second sample folder of version 2, which has the daily set, a lesson, scores and a game
//! of the player's own.

use std::{path::Path, time::Duration};

use tempfile::TempDir;

use super::released::copy_folder;
use crate::{
    coach::run_to_end,
    daily::Challenge,
    lessons::{Lesson, Stage},
    rules::{
        Game, GameId, Rules, Start,
        description::Scoring,
        tests::games::{recorded_win, rules_of},
    },
    session::tests::number,
    store::{
        CoachParts, DailyGame, Day, FileStorage, Settings, SideGameKind, Store, WriteMode,
        settings::{CoachView, ScoreSetting, WinEffect},
        text,
    },
};

const SAMPLE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/store/version-2-more-games");

/// The folder does not have this game's file, because each save holds the rules.
pub(super) fn own_game() -> Rules {
    let text = include_str!("../../../tests/fixtures/games/version-1-translations.ron");
    GameId::load("short-course", text).unwrap().into()
}

pub(super) fn vegas_klondike() -> Rules {
    text::rules::named("klondike_passes-1").unwrap()
}

#[test]
fn the_second_folder_of_version_2_opens_whole() {
    let folder = TempDir::new().unwrap();
    copy_folder(Path::new(SAMPLE), folder.path());
    let mut store = Store::new(FileStorage::in_folder(folder.path()), WriteMode::AtOnce);
    check_settings(&store);
    check_games_in_progress(&store);
    check_results(&store);
    check_side_games(&store);
    assert_eq!(store.take_notices(), []);
}

fn check_settings(store: &Store) {
    let names = |names: &[&str]| names.iter().map(ToString::to_string).collect();
    let expected = Settings {
        language: Some("pt-BR".to_owned()),
        local_letters: true,
        favourites: names(&["pyramid", "spider"]),
        score: ScoreSetting::Vegas,
        carry_balance: true,
        win_effect: WinEffect::Fireworks,
        lessons_offered: names(&["freecell", "klondike"]),
        lessons_done: names(&["klondike"]),
        coach: CoachParts { view: CoachView::AllSeeing, ..CoachParts::default() },
        ..Settings::default()
    };
    assert_eq!(store.read_settings(), expected);
}

fn check_games_in_progress(store: &Store) {
    let (pyramid, spider) = (rules_of("pyramid"), rules_of("spider"));
    let saved = [(pyramid, 1, 24), (spider, 3, 24), (vegas_klondike(), 4, 1), (own_game(), 5, 1)];
    assert_eq!(Vec::from_iter(store.recent().all()), saved.map(|it| it.0));
    for (rules, deal, steps) in saved {
        let game = store.unfinished(rules).remove(0).current.game;
        let record = game.record();
        assert_eq!((record.start, record.cursor), (Start::Deal(rules, number(deal)), steps));
    }
    // Each of these is the start of a known win.
    for rules in [pyramid, spider] {
        let (saved, mut won) = (store.unfinished(rules).remove(0).current, recorded_win(rules));
        won.go_to(24);
        assert_eq!((saved.game.board(), saved.clock), (won.board(), Duration::from_secs(46)));
    }
}

fn check_results(store: &Store) {
    let (own, vegas) = (own_game(), vegas_klondike());
    let results = |rules| {
        let all = run_to_end(store.history_of(rules).results());
        Vec::from_iter(all.map(|it| (it.won, it.moves, it.time.as_secs(), it.par)))
    };
    assert_eq!(results(own), [(true, 49, 96, Some(45))]);
    assert_eq!(results(vegas), [(false, 8, 14, None)]);
    let win = Game::replay(&store.latest_games(own, 1).remove(0).record).unwrap();
    assert!(win.board().is_won() && store.is_deal_won(own, number(4)));
    let best = [(own, Scoring::Streaks), (vegas, Scoring::Standard), (vegas, Scoring::Vegas)];
    assert_eq!(best.map(|(rules, kind)| store.best_score(rules, kind)), [1040, 50, -32].map(Some));
    assert_eq!(store.vegas_balance(vegas), -32);
}

fn check_side_games(store: &Store) {
    let (kind, saved) = store.side_game_on_table().unwrap();
    assert_eq!(kind, SideGameKind::Lesson("freecell".to_owned()));
    let stage = Lesson::named("freecell").unwrap().stage(&saved.current.game);
    assert!(matches!(stage, Stage::Step(2, _)), "{stage:?}");

    let (day, side_games) = (Day::try_from("2026-12-31".to_owned()).unwrap(), store.side_games());
    for (place, challenge, moves) in [(1, Challenge::Puzzle, 5), (2, Challenge::TriPeaks, 37)] {
        let (daily, played) = (DailyGame { day, challenge }, side_games[place].attempt().unwrap());
        assert_eq!((played.start(), played.is_won_now()), (daily.start(), true));
        let win = store.daily_wins().get(daily).unwrap();
        assert_eq!((win.moves, win.time(), win.on_the_day), (moves, played.clock, true));
    }
}

//! Opens the player's folder that release e64bfa2 wrote. The `README.md` beside it lists its contents.

use std::{fs, path::Path, time::Duration};

use tempfile::TempDir;

use crate::{
    rules::{Autoplay, DealNumber, Game, Options, Rules, Start, Variant},
    store::{
        Attempt, CoachParts, Day, FileStorage, NewGames, PadButton, PadCommand, PastGame,
        RivalKind, SideGameKind, Speed, Store, ThemeChoice, Timestamp, WriteMode,
    },
};

const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/releases/e64bfa2/saves");

#[test]
fn the_released_folder_opens_whole() {
    let folder = copy_of_the_saves();
    let mut store = open(&folder);
    check_settings(&store);
    check_freecell_results(&store);
    check_the_wins_of_the_other_games(&store);
    check_games_in_progress(&store);
    check_side_games(&store);
    #[cfg(feature = "themes")]
    check_theme(&store, folder.path());
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_new_result_is_added_to_the_released_history() {
    let (folder, classic) = (copy_of_the_saves(), Rules::default());
    let mut store = open(&folder);
    let mut expected = results(&store, classic);
    let mut saved = store.unfinished(classic).remove(0);
    store.claim_save(&saved);
    let given_up = std::mem::replace(&mut saved.current, Attempt::new(deal(classic, 3)));
    store.save(&saved);
    // The loss must be the newest result, whatever date this computer has.
    store.count_loss(&given_up, Timestamp(u32::MAX.into()));
    store.save(&saved);
    assert_eq!(store.take_notices(), []);
    drop(store);

    let mut store = open(&folder);
    expected.insert(0, (deal(classic, 2), false));
    assert_eq!(results(&store, classic), expected);
    let tally = store.tally(classic);
    assert_eq!((tally.played, tally.won, tally.streak, tally.best_streak), (35, 3, 0, 1));
    assert_eq!(store.unfinished(classic)[0].current.start(), deal(classic, 3));
    assert_eq!(store.take_notices(), []);
}

fn check_settings(store: &Store) {
    let settings = store.read_settings();
    let turned_on = [
        settings.one_click,
        settings.reduced_motion,
        settings.card_by_card,
        settings.left_handed,
        settings.full_screen,
        settings.high_contrast,
        settings.four_colours,
        settings.together,
    ];
    let turned_off = [
        settings.sound,
        settings.show_timer,
        settings.move_warning,
        settings.rumble,
        settings.show_rival,
    ];
    assert_eq!((turned_on, turned_off), ([true; 8], [false; 5]));
    assert_eq!(
        (settings.autoplay, settings.speed, settings.new_games),
        (Autoplay::Full, Speed::Slow, NewGames::Hard)
    );
    assert_eq!((settings.volume, settings.interface_scale, settings.tips_seen), (30, 125, 3));
    assert_eq!(settings.window_size, Some((1024, 700)));
    assert_eq!(settings.site.as_deref(), Some("https://example.org/freecell/"));
    assert_eq!(
        settings.coach,
        CoachParts { status: false, show_me: false, ..CoachParts::default() }
    );
    assert_eq!(
        [PadCommand::Confirm, PadCommand::Cancel].map(|it| settings.pad_buttons.button(it)),
        [Some(PadButton::East), Some(PadButton::South)]
    );
    let deck = Some("large-print".into());
    assert_eq!(
        settings.theme,
        ThemeChoice { deck, index_overlay: true, ..ThemeChoice::of("plum") }
    );
}

fn check_freecell_results(store: &Store) {
    let classic = Rules::default();
    let mut expected = vec![(deal(classic, 617), true), (deal(classic, 26), true)];
    expected.extend((101..=131).rev().map(|number| (deal(classic, number), false)));
    expected.push((deal(classic, 1), true));
    assert_eq!(results(store, classic), expected);
    let helped = history(store, classic).into_iter().filter(|game| game.assisted);
    assert_eq!(helped.map(|game| game.record.start).collect::<Vec<_>>(), [deal(classic, 26)]);

    let tally = store.tally(classic);
    assert_eq!((tally.played, tally.in_progress, tally.won, tally.assisted), (35, 1, 3, 1));
    assert_eq!((tally.streak, tally.best_streak), (1, 1));
    assert_eq!((tally.best_time, tally.fewest_moves), (Some(Duration::from_secs(174)), Some(88)));
    assert_eq!(store.classic_deals_won(classic), 2);
}

fn check_the_wins_of_the_other_games(store: &Store) {
    let wins = [
        (Variant::BakersGame.into(), 1),
        (Variant::EightOff.into(), 1),
        (Variant::Seahaven.into(), 1),
        (Variant::Klondike.into(), 3),
        (klondike_draw_3(), 3),
        (Variant::Bisley.into(), 1),
        (Variant::KingAlbert.into(), 3),
    ];
    for (rules, number) in wins {
        assert_eq!(results(store, rules), [(deal(rules, number), true)]);
        assert_eq!(store.tally(rules).won, 1, "{rules}");
    }
    // The two other rule sets are FreeCell, and Baker's Game with options.
    assert_eq!(store.played_rules().len(), wins.len() + 2);
}

fn check_games_in_progress(store: &Store) {
    let classic = store.recent().last();
    let own = store.unfinished(classic).remove(0).current;
    assert_eq!((own.start(), own.clock), (deal(Rules::default(), 2), Duration::from_secs(4)));
    let record = own.game.record();
    let from_the_coach: Vec<bool> = record.steps.iter().map(|step| step.assisted).collect();
    assert_eq!((record.cursor, from_the_coach), (3, vec![false, false, false, true]));
    assert!(own.assisted);

    let klondike =
        store.unfinished(store.recent().rules_for(Variant::Klondike.into())).remove(0).current;
    let position = Start::Board(deal(klondike_draw_3(), 5).board());
    assert_eq!((klondike.start(), klondike.game.record().cursor), (position, 3));

    let bakers = store.recent().rules_for(Variant::BakersGame.into());
    assert_eq!((bakers.cells(), bakers.columns(), bakers.take_back()), (2, 9, true));
    let saved = store.unfinished(bakers).remove(0);
    assert_eq!(saved.current.start(), deal(bakers, 8));
    assert_eq!(saved.replaced.map(|(game, _)| game.start()), Some(deal(bakers, 7)));
}

fn check_side_games(store: &Store) {
    let (kind, race) = store.side_game_on_table().unwrap();
    let SideGameKind::Race(rival) = &kind else { panic!("{kind:?} is on the table") };
    assert_eq!(rival.who, RivalKind::Yourself);
    assert!(Game::replay(&rival.record).unwrap().board().is_won());
    assert_eq!(race.current.game.record().cursor, 3);

    let last_day = Day::try_from("2026-12-29".to_owned()).unwrap();
    let day_before = last_day.before().unwrap();
    let games = store.side_games().into_iter().map(|game| {
        let attempt = game.attempt().unwrap();
        (game.kind, attempt.start(), attempt.is_won_now())
    });
    let classic = Rules::default();
    let expected = [
        (kind, deal(classic, 1), false),
        (SideGameKind::Branch, deal(classic, 1), false),
        (SideGameKind::Shared, deal(classic, 11982), false),
        (SideGameKind::Daily(day_before), day_before.deal(), false),
        (SideGameKind::Daily(last_day), last_day.deal(), true),
    ];
    assert_eq!(games.collect::<Vec<_>>(), expected);
    let calendar = store.calendar(crate::daily::Challenge::FreeCell);
    assert_eq!((store.daily_wins().streak(last_day), calendar.0[&last_day].par), (1, Some(40)));
}

#[cfg(feature = "themes")]
fn check_theme(store: &Store, folder: &Path) {
    let library = crate::theme::Library::at(FileStorage::in_folder(folder).themes());
    assert_eq!(library.load(&store.read_settings().theme).unwrap().title(), "Plum");
}

fn history(store: &Store, rules: Rules) -> Vec<PastGame> {
    store.latest_games(rules, store.history_len(rules))
}

/// Replays each game of the history, newest first, and gives its start and whether it was won.
fn results(store: &Store, rules: Rules) -> Vec<(Start, bool)> {
    let replay = |past: PastGame| {
        let game = Game::replay(&past.record).unwrap();
        assert_eq!((game.board().is_won(), game.move_count()), (past.won, past.moves));
        (past.record.start, past.won)
    };
    history(store, rules).into_iter().map(replay).collect()
}

fn deal(rules: Rules, number: i64) -> Start {
    Start::Deal(rules, DealNumber::new(number).unwrap())
}

fn klondike_draw_3() -> Rules {
    Rules::new(Variant::Klondike, Options { draw: Some(3), ..Options::default() }).unwrap()
}

fn open(folder: &TempDir) -> Store {
    Store::new(FileStorage::in_folder(folder.path()), WriteMode::AtOnce)
}

fn copy_of_the_saves() -> TempDir {
    let folder = TempDir::new().unwrap();
    copy_folder(Path::new(SAVES), folder.path());
    folder
}

pub(super) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}
